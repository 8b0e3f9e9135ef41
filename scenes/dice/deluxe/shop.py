"""The shop: offers, the hand and the bench, and what the hand is likely to do."""

from collections.abc import Callable
from statistics import fmean

from tilecade.logic.dice.deluxe import shop
from tilecade.logic.dice.deluxe.dice import (
    ALIKE_TO_MERGE,
    SET_COLOURS,
    SET_POWERS,
    SET_SIZES,
    SET_TEXTS,
    Colour,
    Owned,
    set_power,
    set_size,
)
from tilecade.logic.dice.deluxe.duel import LIMIT, forecast
from tilecade.logic.dice.deluxe.shop import Contender
from tilecade.models.core.colours import CLEAR, blend
from tilecade.models.dice.art import dice_art
from tilecade.models.dice.dice import deluxe_name
from tilecade.models.dice.palettes import DIE_COLOURS
from tilecade.scenes.dice import hud
from tilecade.scenes.dice.hud import Frame, Sender
from tilecade.scenes.dice.wording import about
from tilecade.scenes.ui import theme
from tilecade.scenes.ui.widgets import Box, Button, Rect, Text, Widget

FOOT = 74
FORECAST_TRIES = 120
_OFFER = 24
_BENCH_SLOTS = 9


def widgets(
    player: Contender,
    round_number: int,
    frame: Frame,
    send: Sender,
    label: Callable[[str], str],
    pad: bool,
) -> list[Widget]:
    return [
        *hud.backed(_offers(player, frame.left, send, label)),
        *_outlook(player, frame.log),
        *_owned(player, shop.hand_size(round_number), frame.actions, send, pad),
    ]


def _offers(
    player: Contender, rect: Rect, send: Sender, label: Callable[[str], str]
) -> list[Widget]:
    rect = rect._replace(height=min(rect.height, (shop.OFFERS + 2) * (_OFFER + 4) + 14))
    title, rect = rect.cut_top(14)
    *rows, reroll, ready = rect.rows(shop.OFFERS + 2, 3)
    return [
        hud.caption("For sale", title),
        *(_offer(player, number, row, send) for number, row in enumerate(rows)),
        Button(
            "reroll",
            f"Reroll [{label('reroll')}]",
            send("reroll"),
            reroll,
            value=f"{shop.REROLL_PRICE}G",
            tooltip=f"Five new offers for {shop.REROLL_PRICE} gold.",
        ),
        Button("ready", f"Fight! [{label('ready')}]", send("ready"), ready, colour=theme.GO_BUTTON),
    ]


def _offer(player: Contender, number: int, rect: Rect, send: Sender) -> Button:
    key, name = f"offer {number}", player.offers[number]
    if not name:
        return Button(key, "Sold", None, rect, colour=theme.BACKGROUND)
    die, held = Owned(name), len(player.alike(name))
    merges = held == ALIKE_TO_MERGE - 1
    refusal = shop.why_not_buy(player, number)
    holding = "Buying this merges three into a stronger one!" if merges else "You have one."
    notes = (refusal, about(die), holding if held else None)
    return Button(
        key,
        die.kind.title + (" merges" if merges else ""),
        send("buy", number),
        rect,
        dice_art().icon(deluxe_name(die)),
        f"{die.price}G",
        tooltip="\n".join(filter(None, notes)),
        selected=bool(held),
        enabled=refusal is None,
        colour=blend(theme.PANEL, DIE_COLOURS[die.kind.colour].deep, 0.5),
    )


def _outlook(player: Contender, rect: Rect) -> list[Widget]:
    hand, counts = player.hand, forecast(player.hand, FORECAST_TRIES)
    safe = [count for count in counts if count < LIMIT]
    usual, busts = fmean(safe or [LIMIT]), 1 - len(safe) / len(counts)
    summary = f"This hand makes about {usual:.0f}, and busts about {busts:.0%} of the time"
    top, *rows = rect.inset(4, 2).rows(len(SET_COLOURS) + 1, 0)
    widgets: list[Widget] = [Text(summary, top, theme.GOLD, 10)]
    for colour, row in zip(SET_COLOURS, rows, strict=True):
        widgets += _set_bonus(hand, colour, row)
    return widgets


def _set_bonus(hand: list[Owned], colour: Colour, row: Rect) -> list[Widget]:
    """A pip for each different die of the colour, and what the set gives or would give."""
    size, power, shades = set_size(hand, colour), set_power(hand, colour), DIE_COLOURS[colour]
    (few, many), (weak, strong) = SET_SIZES, SET_POWERS[colour]
    bonus = SET_TEXTS[colour].format(power=power or weak)
    if not power:
        bonus = f"with {few} different dice, {bonus}"
    elif size < many:
        bonus += f" ({strong} with a third)"
    pips, text = row.cut_left(11 * many, 5)
    return [
        *(
            Box(pip.middle(9, 9), shades.base if number < size else theme.BACKGROUND, shades.dark)
            for number, pip in enumerate(pips.columns(many, 0))
        ),
        Text(f"{colour.capitalize()}: {bonus}", text, shades.light if power else theme.MUTED, 10),
    ]


def _owned(
    player: Contender, max_in_hand: int, rect: Rect, send: Sender, pad: bool
) -> list[Widget]:
    widgets: list[Widget] = [Box(rect, CLEAR, theme.EDGE)]
    hint, inside = rect.inset(4, 2).cut_bottom(13)
    for in_hand, row in zip((True, False), inside.inset(0, 1).rows(2, 2), strict=True):
        dice = [(index, die) for index, die in enumerate(player.dice) if die.in_hand == in_hand]
        name, row = row.cut_left(38)
        widgets.append(Text("Hand" if in_hand else "Bench", name, theme.MUTED, 10))
        slots = row.columns(max(_BENCH_SLOTS, len(dice)), 2)
        widgets += [
            _die(index, die, slot, send) for (index, die), slot in zip(dice, slots, strict=False)
        ]
        empty = slots[len(dice) : max_in_hand if in_hand else None]
        widgets += [
            Box(slot, theme.BACKGROUND, theme.GO_BUTTON if in_hand else theme.BUTTON)
            for slot in empty
        ]
    how = (
        "Pad A moves a die. Pad X sells it."
        if pad
        else "Click or Enter moves a die. Right-click or Delete sells it."
    )
    return [*widgets, Text(how, hint, theme.MUTED, theme.SMALL_SIZE, align="centre")]


def _die(index: int, die: Owned, rect: Rect, send: Sender) -> Button:
    return Button(
        f"die {index}",
        "",
        send("pick", index),
        rect,
        dice_art().icon(deluxe_name(die)),
        on_other=send("sell", index),
        tooltip=f"{about(die)}\nSells for {die.price} gold.",
        colour=theme.GO_BUTTON if die.in_hand else theme.BUTTON,
    )
