"""One player's shop: offers, the hand and the bench, and what the hand is likely to do."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from statistics import fmean
from typing import ClassVar

from msgspec import structs

from tilecade.logic.core.messages import N_, Message
from tilecade.logic.dice.deluxe import shop
from tilecade.logic.dice.deluxe.dice import (
    COPIES_TO_MERGE,
    PERKS,
    SET_COLOURS,
    SET_POWERS,
    SET_SIZES,
    Colour,
    OwnedDie,
    SetPowers,
    set_size,
)
from tilecade.logic.dice.deluxe.duel import LIMIT, forecast
from tilecade.logic.dice.deluxe.game import Deluxe
from tilecade.logic.dice.deluxe.shop import Contender
from tilecade.models.core.colours import CLEAR, blend
from tilecade.models.dice.art import dice_art
from tilecade.models.dice.dice import deluxe_name
from tilecade.models.dice.palettes import DIE_COLOURS
from tilecade.scenes.dice import hud
from tilecade.scenes.dice.hud import CommandSender, HudLayout
from tilecade.scenes.dice.wording import die_tooltip, price_tag
from tilecade.scenes.i18n import _, ngettext, pgettext, translated
from tilecade.scenes.ui import theme
from tilecade.scenes.ui.widgets import Box, Button, Rect, Text, Widget

FOOT = 74
FORECAST_TRIES = 120
_ROW = 28
_SLOTS = 9


def has_idle_die(game: Deluxe, player: Contender) -> bool:
    """Whether a die is on the bench while the hand has room for it."""
    return len(player.hand) < min(len(player.dice), game.hand_size(player.seat))


@dataclass
class Shop:
    game: Deluxe
    seat: int
    send: CommandSender
    # The name of an action's key.
    label: Callable[[str], str]
    fight: Callable[[], object]

    perks: ClassVar[Mapping[str, Message]] = PERKS
    set_powers: ClassVar[SetPowers] = SET_POWERS
    set_texts: ClassVar[Mapping[str, Message]] = {
        "green": N_("{size} different green: add up to {power} at the end, if it fits"),
        "red": N_("{size} different red: the rival starts {power} behind"),
        "purple": N_("{size} different purple: you start {power} ahead"),
    }

    @property
    def player(self) -> Contender:
        return self.game.contenders[self.seat]

    def widgets(self, frame: HudLayout, pad: bool) -> list[Widget]:
        """The whole screen's worth, for one person."""
        buttons = [*self.offers(), *self.controls()]
        left = frame.left._replace(height=min(frame.left.height, _ROW * len(buttons) + 14))
        title, left = left.cut_top(14)
        rows = zip(buttons, left.rows(len(buttons), 2), strict=True)
        placed = (structs.replace(button, rect=row) for button, row in rows)
        top, *sets = frame.log.inset(4, 2).rows(len(SET_COLOURS) + 1, 0)
        hint, owned = frame.actions.inset(4, 2).cut_bottom(13)
        widgets = [
            *hud.with_panel([hud.caption(_("For sale"), title), *placed]),
            Text(self.forecast(), top, theme.GOLD, 10),
            Box(frame.actions, CLEAR, theme.EDGE),
            self._hint(hint, pad),
        ]
        for colour, row in zip(SET_COLOURS, sets, strict=True):
            pips, text = row.cut_left(33, 5)
            widgets += [*self.set_pips(colour, pips), self.set_bonus(colour, text)]
        for in_hand, row in zip((True, False), owned.inset(0, 1).rows(2, 2), strict=True):
            name, row = row.cut_left(38)
            widgets.append(
                Text(pgettext("of dice", "Hand") if in_hand else _("Bench"), name, theme.MUTED, 10)
            )
            widgets += self.owned(in_hand, row)
        return widgets

    def offers(self) -> list[Button]:
        return [self._offer(number) for number in range(shop.OFFERS)]

    def controls(self) -> list[Button]:
        price = shop.REROLL_PRICE
        return [
            Button(
                "reroll",
                self.with_key(_("Reroll"), "reroll"),
                self.send("reroll"),
                value=price_tag(price),
                tooltip=ngettext(
                    "Get five new offers for {n} gold.", "Get five new offers for {n} gold.", price
                ),
            ),
            Button(
                "ready", self.with_key(_("Fight!"), "ready"), self.fight, colour=theme.GO_BUTTON
            ),
        ]

    def with_key(self, text: str, action: str) -> str:
        key = self.label(action)
        return _("{action} [{key}]", action=text, key=key) if key else text

    def forecast(self) -> str:
        counts = forecast(self.player.hand, FORECAST_TRIES)
        safe = [count for count in counts if count < LIMIT]
        return _(
            "This hand makes about {count:.0f}, and busts about {chance:.0%} of the time",
            count=fmean(safe or [LIMIT]),
            chance=1 - len(safe) / len(counts),
        )

    def warning(self) -> str:
        idle = has_idle_die(self.game, self.player)
        return _("Your hand has an empty slot. Move a die up from the bench.") if idle else ""

    def set_pips(self, colour: Colour, rect: Rect) -> list[Widget]:
        """A pip for each different die of the colour in the hand."""
        size, shades = set_size(self.player.hand, colour), DIE_COLOURS[colour]
        return [
            Box(pip.middle(9, 9), shades.base if number < size else theme.BACKGROUND, shades.dark)
            for number, pip in enumerate(rect.columns(max(SET_SIZES), 0))
        ]

    def set_bonus(self, colour: Colour, rect: Rect) -> Text:
        """What the set gives, or would give at its smallest."""
        size = set_size(self.player.hand, colour)
        tier = size >= max(SET_SIZES)
        power = self.set_powers[colour][tier]
        text = translated(self.set_texts[colour], size=SET_SIZES[tier], power=power)
        if size == min(SET_SIZES):
            stronger = self.set_powers[colour][1]
            text = _("{bonus} ({power} with a third)", bonus=text, power=stronger)
        return Text(text, rect, DIE_COLOURS[colour].light if size > 1 else theme.MUTED, 10)

    def owned(self, in_hand: bool, row: Rect) -> list[Widget]:
        """The hand or the bench, with its empty slots."""
        dice = [pair for pair in enumerate(self.player.dice) if pair[1].in_hand == in_hand]
        slots = row.columns(max(_SLOTS, len(dice)), 2 if row.width > 200 else 1)
        empty = slots[len(dice) : self.game.hand_size(self.seat) if in_hand else None]
        edge = theme.BAD if self.warning() else theme.GO_BUTTON
        return [
            *(self._die(*pair, slot) for pair, slot in zip(dice, slots, strict=False)),
            *(Box(slot, theme.BACKGROUND, edge if in_hand else theme.BUTTON) for slot in empty),
        ]

    def _hint(self, rect: Rect, pad: bool) -> Text:
        how = (
            _("Pad A moves a die. Pad X sells it.")
            if pad
            else _("Click or Enter moves a die. Right-click or Delete sells it.")
        )
        warning = self.warning()
        colour = theme.BAD if warning else theme.MUTED
        return Text(warning or how, rect, colour, theme.SMALL_SIZE, align="centre")

    def _offer(self, number: int) -> Button:
        key, name = f"offer {number}", self.player.offers[number]
        if not name:
            return Button(key, _("Sold"), colour=theme.BACKGROUND)
        die, held = OwnedDie(name), len(self.player.copies(name))
        merges = held == COPIES_TO_MERGE - 1
        refusal = shop.why_not_buy(self.player, number)
        holding = _("You have two. A third merges them.") if merges else _("You have one.")
        notes = refusal and translated(refusal), die_tooltip(die, self.perks), held and holding
        return Button(
            key,
            _("{die}: merge!", die=die.kind.title) if merges else translated(die.kind.title),
            self.send("buy", number),
            icon=dice_art().icon(deluxe_name(die)),
            value=price_tag(die.price),
            tooltip="\n".join(note for note in notes if isinstance(note, str)),
            selected=bool(held),
            enabled=refusal is None,
            colour=blend(theme.PANEL, DIE_COLOURS[die.kind.colour].deep, 0.5),
        )

    def _die(self, index: int, die: OwnedDie, rect: Rect) -> Button:
        price = ngettext("It sells for {n} gold.", "It sells for {n} gold.", die.price)
        return Button(
            f"die {index}",
            "",
            self.send("pick", index),
            rect,
            dice_art().icon(deluxe_name(die)),
            on_secondary=self.send("sell", index),
            tooltip=f"{die_tooltip(die, self.perks)} {price}",
            colour=theme.GO_BUTTON if die.in_hand else theme.BUTTON,
        )
