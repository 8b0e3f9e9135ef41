"""The shop: offers, the hand and the bench, and what the hand is likely to do."""

from collections.abc import Callable
from statistics import fmean

from tilecade.logic.core.messages import N_
from tilecade.logic.dice.deluxe import shop
from tilecade.logic.dice.deluxe.dice import (
    COPIES_TO_MERGE,
    SET_COLOURS,
    SET_POWERS,
    SET_SIZES,
    Colour,
    OwnedDie,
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
from tilecade.scenes.dice.hud import CommandSender, HudLayout
from tilecade.scenes.dice.wording import die_tooltip, price_tag
from tilecade.scenes.i18n import _, ngettext, translated
from tilecade.scenes.ui import theme
from tilecade.scenes.ui.widgets import Box, Button, Rect, Text, Widget

FOOT = 74
FORECAST_TRIES = 120
_OFFER = 24
_BENCH_SLOTS = 9
_NO_SET = {
    "green": N_("Green: with {size} different dice, a last nudge of up to {power} toward 30"),
    "red": N_("Red: with {size} different dice, the rival starts {power} behind"),
    "purple": N_("Purple: with {size} different dice, you start at {power}"),
}
_SMALL_SET = {
    "green": N_("Green: a last nudge of up to {power} toward 30 ({next} with a third)"),
    "red": N_("Red: the rival starts {power} behind ({next} with a third)"),
    "purple": N_("Purple: you start at {power} ({next} with a third)"),
}
_FULL_SET = {
    "green": N_("Green: a last nudge of up to {power} toward 30"),
    "red": N_("Red: the rival starts {power} behind"),
    "purple": N_("Purple: you start at {power}"),
}


def widgets(
    player: Contender,
    round_number: int,
    frame: HudLayout,
    send: CommandSender,
    label: Callable[[str], str],
    pad: bool,
) -> list[Widget]:
    return [
        *hud.with_panel(_offers(player, frame.left, send, label)),
        *_forecast(player, frame.log),
        *_owned(player, shop.hand_size(round_number), frame.actions, send, pad),
    ]


def _offers(
    player: Contender, rect: Rect, send: CommandSender, label: Callable[[str], str]
) -> list[Widget]:
    rect = rect._replace(height=min(rect.height, (shop.OFFERS + 2) * (_OFFER + 4) + 14))
    title, rect = rect.cut_top(14)
    *rows, reroll, ready = rect.rows(shop.OFFERS + 2, 3)
    return [
        hud.caption(_("For sale"), title),
        *(_offer(player, number, row, send) for number, row in enumerate(rows)),
        Button(
            "reroll",
            _("Reroll [{key}]", key=label("reroll")),
            send("reroll"),
            reroll,
            value=price_tag(shop.REROLL_PRICE),
            tooltip=ngettext(
                "Five new offers for {n} gold.", "Five new offers for {n} gold.", shop.REROLL_PRICE
            ),
        ),
        Button(
            "ready",
            _("Fight! [{key}]", key=label("ready")),
            send("ready"),
            ready,
            colour=theme.GO_BUTTON,
        ),
    ]


def _offer(player: Contender, number: int, rect: Rect, send: CommandSender) -> Button:
    key, name = f"offer {number}", player.offers[number]
    if not name:
        return Button(key, _("Sold"), None, rect, colour=theme.BACKGROUND)
    die, held = OwnedDie(name), len(player.copies(name))
    merges = held == COPIES_TO_MERGE - 1
    refusal = shop.why_not_buy(player, number)
    holding = _("Buying this merges three into a stronger one!") if merges else _("You have one.")
    notes = (refusal and translated(refusal), die_tooltip(die), holding if held else None)
    return Button(
        key,
        _("{die} merges", die=die.kind.title) if merges else translated(die.kind.title),
        send("buy", number),
        rect,
        dice_art().icon(deluxe_name(die)),
        price_tag(die.price),
        tooltip="\n".join(filter(None, notes)),
        selected=bool(held),
        enabled=refusal is None,
        colour=blend(theme.PANEL, DIE_COLOURS[die.kind.colour].deep, 0.5),
    )


def _forecast(player: Contender, rect: Rect) -> list[Widget]:
    hand, counts = player.hand, forecast(player.hand, FORECAST_TRIES)
    safe = [count for count in counts if count < LIMIT]
    usual, busts = fmean(safe or [LIMIT]), 1 - len(safe) / len(counts)
    summary = _(
        "This hand makes about {count:.0f}, and busts about {chance:.0%} of the time",
        count=usual,
        chance=busts,
    )
    top, *rows = rect.inset(4, 2).rows(len(SET_COLOURS) + 1, 0)
    widgets: list[Widget] = [Text(summary, top, theme.GOLD, 10)]
    for colour, row in zip(SET_COLOURS, rows, strict=True):
        widgets += _set_bonus(hand, colour, row)
    return widgets


def _set_bonus(hand: list[OwnedDie], colour: Colour, row: Rect) -> list[Widget]:
    """A pip for each different die of the colour, and what the set gives or would give."""
    size, power, shades = set_size(hand, colour), set_power(hand, colour), DIE_COLOURS[colour]
    (few, many), (weak, strong) = SET_SIZES, SET_POWERS[colour]
    texts = _NO_SET if not power else _SMALL_SET if size < many else _FULL_SET
    bonus = translated(texts[colour], power=power or weak, size=few, next=strong)
    pips, text = row.cut_left(11 * many, 5)
    return [
        *(
            Box(pip.middle(9, 9), shades.base if number < size else theme.BACKGROUND, shades.dark)
            for number, pip in enumerate(pips.columns(many, 0))
        ),
        Text(bonus, text, shades.light if power else theme.MUTED, 10),
    ]


def _owned(
    player: Contender, max_in_hand: int, rect: Rect, send: CommandSender, pad: bool
) -> list[Widget]:
    widgets: list[Widget] = [Box(rect, CLEAR, theme.EDGE)]
    hint, inside = rect.inset(4, 2).cut_bottom(13)
    for in_hand, row in zip((True, False), inside.inset(0, 1).rows(2, 2), strict=True):
        dice = [(index, die) for index, die in enumerate(player.dice) if die.in_hand == in_hand]
        name, row = row.cut_left(38)
        widgets.append(Text(_("Hand") if in_hand else _("Bench"), name, theme.MUTED, 10))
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
        _("Pad A moves a die. Pad X sells it.")
        if pad
        else _("Click or Enter moves a die. Right-click or Delete sells it.")
    )
    return [*widgets, Text(how, hint, theme.MUTED, theme.SMALL_SIZE, align="centre")]


def _die(index: int, die: OwnedDie, rect: Rect, send: CommandSender) -> Button:
    price = ngettext("Sells for {n} gold.", "Sells for {n} gold.", die.price)
    return Button(
        f"die {index}",
        "",
        send("pick", index),
        rect,
        dice_art().icon(deluxe_name(die)),
        on_secondary=send("sell", index),
        tooltip=f"{die_tooltip(die)}\n{price}",
        colour=theme.GO_BUTTON if die.in_hand else theme.BUTTON,
    )
