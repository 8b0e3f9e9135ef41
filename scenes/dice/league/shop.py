"""League's shop: Deluxe's, with an item, the next level and the lock."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

from tilecade.logic.core.messages import N_, Message
from tilecade.logic.dice.deluxe.dice import SetPowers
from tilecade.logic.dice.league import duel, shop
from tilecade.logic.dice.league.game import League
from tilecade.logic.dice.league.items import ITEMS, MAX_ITEMS
from tilecade.logic.dice.league.shop import LeaguePlayer
from tilecade.models.dice.art import dice_art
from tilecade.scenes.dice.deluxe.shop import Shop
from tilecade.scenes.dice.wording import price_tag
from tilecade.scenes.i18n import _, ngettext, translated
from tilecade.scenes.ui import theme
from tilecade.scenes.ui.widgets import Button

# A hand that averages less than this far past the limit often runs out of dice.
COMFORTABLE_MARGIN = 2


@dataclass
class LeagueShop(Shop):
    game: League

    perks: ClassVar[Mapping[str, Message]] = duel.PERKS
    set_powers: ClassVar[SetPowers] = duel.SET_POWERS
    set_texts: ClassVar[Mapping[str, Message]] = {
        "green": N_("{size} different green: add up to {power} when you stop, if it fits"),
        "red": N_("{size} different red: a rival you beat loses {power} more health"),
        "purple": N_("{size} different purple: once a duel, undo a roll up to {power} too high"),
    }

    @property
    def player(self) -> LeaguePlayer:
        return self.game.contenders[self.seat]

    def offers(self) -> list[Button]:
        return [*super().offers(), self._item()]

    def controls(self) -> list[Button]:
        reroll, ready = super().controls()
        return [self._level(), reroll, self._lock(), ready]

    def forecast(self) -> str:
        total = round(sum(sum(die.faces) for die in self.player.hand) / 6)
        if total < self.game.limit + COMFORTABLE_MARGIN:
            return _("Your dice add up to only about {total}. You may run out.", total=total)
        return _("Your dice add up to about {total}, which is enough.", total=total)

    def warning(self) -> str:
        """An empty slot is filled from the bench when the duel starts."""
        return ""

    def _item(self) -> Button:
        if not (name := self.player.item_offer):
            full = len(self.player.items) == MAX_ITEMS
            return Button("item", _("Items full") if full else _("Sold"), colour=theme.BACKGROUND)
        item, refusal = ITEMS[name], shop.why_no_item(self.player)
        kept = ngettext(
            "It lasts all game. You can own {n} item.",
            "It lasts all game. You can own {n} items.",
            MAX_ITEMS,
        )
        return Button(
            "item",
            translated(item.title),
            self.send("item"),
            icon=dice_art().icon(name),
            value=price_tag(item.price),
            tooltip=_tooltip(refusal, f"{translated(item.text)} {kept}"),
            enabled=refusal is None,
        )

    def _level(self) -> Button:
        player, refusal = self.player, shop.why_no_level(self.player)
        if (price := player.level_price) is None:
            return Button("level", _("Top level"), colour=theme.BACKGROUND)
        text = ngettext(
            "The next level lets your hand hold {n} die.",
            "The next level lets your hand hold {n} dice.",
            player.hand_size + 1,
        )
        return Button(
            "level",
            _("Level {level}", level=player.level + 1),
            self.send("level"),
            value=price_tag(price),
            tooltip=_tooltip(refusal, text),
            enabled=refusal is None,
        )

    def _lock(self) -> Button:
        locked = self.player.locked
        return Button(
            "lock",
            _("Locked") if locked else _("Lock"),
            self.send("lock"),
            icon=dice_art().icon("locked" if locked else "unlocked"),
            tooltip=_("Keep these offers for the next round. It is free."),
            selected=locked,
        )


def _tooltip(refusal: Message | None, text: str) -> str:
    """A refusal comes first, since that line is shown when a disabled button is pressed."""
    return f"{translated(refusal)}\n{text}" if refusal else text
