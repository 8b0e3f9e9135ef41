"""The shop: offers, the hand and the bench, and what the hand is likely to do."""

from collections.abc import Callable
from statistics import fmean

from logic.dice.deluxe import shop
from logic.dice.deluxe.dice import (
    ALIKE_TO_MERGE,
    SET_COLOURS,
    SET_POWERS,
    SET_SIZES,
    SET_TEXTS,
    Owned,
    set_power,
    set_size,
)
from logic.dice.deluxe.duel import LIMIT, forecast
from logic.dice.deluxe.shop import Contender
from models.core.colours import blend
from models.dice.art import dice_art
from models.dice.dice import deluxe_name
from models.dice.palettes import DIE_COLOURS
from scenes.dice import hud
from scenes.dice.hud import Frame, Sender
from scenes.ui import theme
from scenes.ui.widgets import Box, Button, Rect, Text, Widget, panel

FOOT = 76
FORECAST_TRIES = 120
_OFFER = 27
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
        *_offers(player, frame.left, send, label),
        *_outlook(player, frame.log),
        *_owned(player, shop.hand_size(round_number), frame.actions, send, pad),
    ]


def describe(die: Owned) -> str:
    kind, stars = die.kind, f", {die.stars} stars" * (die.stars > 1)
    faces = " ".join(map(str, die.faces))
    return f"{kind.title} ({kind.colour}{stars})\nRolls {faces}. {die.perk}".strip()


def _offers(
    player: Contender, rect: Rect, send: Sender, label: Callable[[str], str]
) -> list[Widget]:
    rect = rect._replace(height=min(rect.height, (shop.OFFERS + 2) * (_OFFER + 4) + 12))
    title, rect = rect.cut_top(12)
    *rows, reroll, ready = rect.rows(shop.OFFERS + 2, 3)
    return [
        Text("For sale", title, theme.QUIET, theme.SMALL_SIZE, align="centre"),
        *(_offer(player, number, row, send) for number, row in enumerate(rows)),
        Button(
            "New offers",
            send("reroll"),
            reroll,
            "reroll",
            value=f"{shop.REROLL_PRICE}g",
            tooltip=f"Five new offers for {shop.REROLL_PRICE} gold. {label('reroll')} does it too.",
        ),
        Button("Fight!", send("ready"), ready, "ready", value=label("ready"), colour=hud.GO),
    ]


def _offer(player: Contender, number: int, rect: Rect, send: Sender) -> Button:
    key, name = f"offer {number}", player.offers[number]
    if not name:
        return Button("Sold", None, rect, key, colour=theme.NIGHT)
    die, held = Owned(name), len(player.alike(name))
    merges = held == ALIKE_TO_MERGE - 1
    notes = [
        describe(die),
        "Buying this merges three into a stronger one!" if merges else "You have one." * held,
        shop.why_not_buy(player, number),
    ]
    return Button(
        die.kind.title + " ×3" * merges,
        send("buy", number),
        rect,
        key,
        dice_art().icon(deluxe_name(die)),
        f"{die.price}g",
        tooltip="\n".join(filter(None, notes)),
        selected=bool(held),
        enabled=shop.why_not_buy(player, number) is None,
        colour=blend(theme.PANEL, DIE_COLOURS[die.kind.colour].deep, 0.5),
    )


def _outlook(player: Contender, rect: Rect) -> list[Widget]:
    hand, counts = player.hand, forecast(player.hand, FORECAST_TRIES)
    safe = [count for count in counts if count < LIMIT]
    usual, busts = fmean(safe or [LIMIT]), 1 - len(safe) / len(counts)
    summary = f"This hand makes about {usual:.0f}, and busts about {busts:.0%} of the time"
    top, *rows = rect.inset(6, 3).rows(len(SET_COLOURS) + 1, 0)
    widgets: list[Widget] = [panel(rect), Text(summary, top, theme.GOLD, 10)]
    for colour, row in zip(SET_COLOURS, rows, strict=True):
        size, power = set_size(hand, colour), set_power(hand, colour)
        (few, many), (weak, strong) = SET_SIZES, SET_POWERS[colour]
        bonus = f"{few} kinds: {SET_TEXTS[colour].format(power=weak)}. {many} kinds: {strong}."
        name, text = row.cut_left(66)
        widgets += [
            Text(f"{size} {colour}" + ": on" * bool(power), name, DIE_COLOURS[colour].light, 10),
            Text(bonus, text, theme.TEXT if power else theme.QUIET, 9),
        ]
    return widgets


def _owned(
    player: Contender, most_in_hand: int, rect: Rect, send: Sender, pad: bool
) -> list[Widget]:
    widgets: list[Widget] = [panel(rect)]
    hint, inside = rect.inset(4, 2).cut_bottom(13)
    for in_hand, row in zip((True, False), inside.inset(0, 1).rows(2, 2), strict=True):
        dice = [(index, die) for index, die in enumerate(player.dice) if die.in_hand == in_hand]
        name, row = row.cut_left(38)
        widgets.append(Text("Hand" if in_hand else "Bench", name, theme.QUIET, 10))
        slots = row.columns(max(_BENCH_SLOTS, len(dice)), 2)
        widgets += [
            _die(index, die, slot, send) for (index, die), slot in zip(dice, slots, strict=False)
        ]
        if in_hand:
            widgets += [
                Box(slot, theme.NIGHT, theme.EDGE) for slot in slots[len(dice) : most_in_hand]
            ]
    how = (
        "Pad A moves a die. Pad X sells it."
        if pad
        else "Click or Enter moves a die. Right-click or Delete sells it."
    )
    return [*widgets, Text(how, hint, theme.QUIET, theme.SMALL_SIZE, align="centre")]


def _die(index: int, die: Owned, rect: Rect, send: Sender) -> Button:
    return Button(
        "",
        send("pick", index),
        rect,
        f"die {index}",
        dice_art().icon(deluxe_name(die)),
        on_other=send("sell", index),
        tooltip=f"{describe(die)}\nSells for {die.price} gold.",
        colour=hud.GO if die.in_hand else theme.BUTTON,
    )
