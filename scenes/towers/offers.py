"""The forks or fusions that a tower may become, side by side, before any gold is paid."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from tilecade.logic.core.commands import Command, command
from tilecade.logic.towers import building
from tilecade.logic.towers.names import TOWER_NAMES
from tilecade.logic.towers.state import State, Tower
from tilecade.logic.towers.towers import FUSION_PRICE, TOP_LEVEL, fusion_of
from tilecade.models.towers.palettes import TOWER_COLOURS
from tilecade.models.towers.towers import tower_portrait
from tilecade.scenes.i18n import _, translated
from tilecade.scenes.towers import wording
from tilecade.scenes.towers.cards import LINE, stat_line, tower_stat_lines
from tilecade.scenes.ui import theme
from tilecade.scenes.ui.widgets import Box, Button, Image, Rect, Text, Widget, heading, panel

CARD_WIDTH, CARD_HEIGHT = 164, 124
# The height of the heading over the cards, and of the button under them.
_BAR = 20


class Offer(NamedTuple):
    name: str
    level: int
    price: int
    command: Command
    # The tower that a fusion uses up.
    partner: Tower | None = None

    @property
    def key(self) -> str:
        return f"become-{self.name}"


def fork_offers(state: State, tower: Tower) -> list[Offer]:
    price = state.upgrade_price(tower.kind, tower.level)
    return [
        Offer(name, tower.level + 1, price, command("upgrade", *tower.cell, number))
        for number, name in enumerate(building.forks_of(state, tower), 1)
    ]


def fusion_offers(state: State, tower: Tower) -> list[Offer]:
    """One for each recipe. Of two partners that would do, the one that has done less goes."""
    partners = sorted(building.fusion_partners(state, tower), key=lambda each: -each.damage_dealt)
    by_result = {fusion_of(tower.kind, each.kind) or "": each for each in partners}
    return [
        Offer(name, TOP_LEVEL, FUSION_PRICE, command("fuse", *tower.cell, *other.cell), other)
        for name, other in sorted(by_result.items())
    ]


def offer_widgets(
    state: State,
    tower: Tower,
    offers: list[Offer],
    accept: Callable[[Offer], None],
    cancel: Callable[[], object],
    area: Rect,
) -> list[Widget]:
    """In the half of the map that the tower is not in, so that its new range shows."""
    cut = area.inset(4).cut_top if 2 * tower.row >= state.map.height else area.inset(4).cut_bottom
    height = CARD_HEIGHT + 2 * _BAR + 8
    frame = cut(height)[0].middle(len(offers) * (CARD_WIDTH + 4) + 8, height)
    top, rest = frame.inset(6, 4).cut_top(_BAR - 4, 2)
    bottom, cards = rest.cut_bottom(_BAR - 2, 4)
    title = _("Fuse the two towers") if offers[0].partner else _("Choose what it becomes")
    widgets: list[Widget] = [panel(frame, theme.GOLD), Text(title, top, theme.GOLD, align="centre")]
    for offer, rect in zip(offers, cards.columns(len(offers)), strict=True):
        widgets += _card(state, tower, offer, partial(accept, offer), rect)
    return [*widgets, Button("not-now", _("Not now"), cancel, bottom.middle(110, bottom.height))]


def _card(
    state: State, tower: Tower, offer: Offer, accept: Callable[[], None], rect: Rect
) -> list[Widget]:
    buy, rest = rect.inset(3).cut_bottom(19, 2)
    head, rest = rest.cut_top(52, 1)
    portrait, words = head.cut_left(38, 4)
    name, blurb = words.cut_top(11, 2)
    title, reason = translated(TOWER_NAMES[offer.name]), building.why_not_pay(state, offer.price)
    widgets: list[Widget] = [
        Box(rect, theme.BACKGROUND),
        Image(tower_portrait(offer.name, offer.level), portrait),
        heading(title.upper(), name, TOWER_COLOURS[offer.name].light, align="left"),
        Text(wording.about_tower(offer.name, state), blurb, theme.MUTED, theme.SMALL_SIZE),
    ]
    now = tower_stat_lines(state.stats(tower.name, tower.level))
    after = tower_stat_lines(state.stats(offer.name, offer.level))
    for (_label, before), (label, value) in zip(now, after, strict=True):
        line, rest = rest.cut_top(LINE)
        widgets += stat_line(label, before, value, line.inset(2, 0), theme.GOLD)
    button = Button(
        offer.key,
        title,
        accept,
        buy,
        value=_("{gold}G", gold=offer.price),
        tooltip=translated(reason or ""),
        enabled=not reason,
        colour=theme.BUTTON if reason else theme.GO_BUTTON,
    )
    return [*widgets, button]
