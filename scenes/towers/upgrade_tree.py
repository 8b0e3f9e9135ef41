"""The screen where stars buy lasting upgrades."""

from functools import partial

from tilecade.logic.core.messages import N_
from tilecade.logic.towers.upgrades import TOP_RANK, UPGRADES, stars_spent
from tilecade.models.core.colours import WHITE
from tilecade.models.core.pixels import Pixels
from tilecade.models.towers.fighters import hero_portrait
from tilecade.models.towers.icons import icon
from tilecade.models.towers.music import REALM_SONG
from tilecade.models.towers.towers import tower_portrait
from tilecade.scenes.core.services import Progress, Services
from tilecade.scenes.i18n import _, ngettext, translated
from tilecade.scenes.stages.awards import award_row
from tilecade.scenes.ui import layout, theme
from tilecade.scenes.ui.screen import Screen
from tilecade.scenes.ui.widgets import Box, Button, Image, Rect, Text, Widget

NODE_HEIGHT, LINK_HEIGHT = 96, 12

# Each one's name, and what a rank gives.
WORDS = {
    "steel": (N_("Steel"), N_("Arrows and shells deal {amount}% more damage.")),
    "reach": (N_("Reach"), N_("Towers reach {amount}% further.")),
    "sorcery": (N_("Sorcery"), N_("Magic and poison deal {amount}% more damage.")),
    "haste": (N_("Haste"), N_("Spells are ready {amount}% sooner.")),
    "valour": (N_("Valour"), N_("The hero and soldiers are {amount}% stronger.")),
    "purse": (N_("Purse"), N_("A stage begins with {amount} more gold.")),
}


def ranks_of(progress: Progress) -> dict[str, int]:
    return {name: max(0, min(TOP_RANK, progress.kept(name))) for name in UPGRADES}


def stars_left(progress: Progress) -> int:
    return progress.totals().medals - stars_spent(ranks_of(progress))


def can_buy(progress: Progress) -> bool:
    lowest = min(ranks_of(progress).values())
    return lowest < min(TOP_RANK, stars_left(progress))


class UpgradeTree(Screen):
    overlay = True

    def __init__(self, services: Services) -> None:
        self._services, self._progress = services, services.progress

    def update(self, seconds: float, on_top: bool) -> None:
        self._services.audio.want_music(REALM_SONG)

    def widgets(self, area: Rect) -> list[Widget]:
        height = 18 + 2 * NODE_HEIGHT + LINK_HEIGHT + 8 + theme.ROW
        widgets, inside = layout.dialog(_("Upgrades"), area, 470, height)
        top, inside = inside.cut_top(14, 4)
        bottom, inside = inside.cut_bottom(theme.ROW, 8)
        ranks, stars = ranks_of(self._progress), stars_left(self._progress)
        words = ngettext("You have {n} star to spend.", "You have {n} stars to spend.", stars)
        widgets.append(Text(words, top, theme.GOLD, align="centre"))
        branches = [(each.needs, name) for name, each in UPGRADES.items() if each.needs]
        for (root, leaf), column in zip(branches, inside.columns(len(branches)), strict=True):
            upper, lower = column.rows(2, LINK_HEIGHT)
            widgets.append(
                Box(column.middle(3, LINK_HEIGHT), theme.GOLD if ranks[root] else theme.EDGE)
            )
            widgets += self._node(root, ranks, stars, upper) + self._node(leaf, ranks, stars, lower)
        buttons = [
            Button("reset", _("Take all stars back"), self._reset),
            Button("back", _("Back"), self._services.screens.pop),
        ]
        return widgets + layout.row(buttons, bottom)

    def _node(self, name: str, ranks: dict[str, int], stars: int, rect: Rect) -> list[Widget]:
        (title, gives), upgrade, rank = WORDS[name], UPGRADES[name], ranks[name]
        locked, reason = bool(upgrade.needs) and not ranks[upgrade.needs], ""
        if rank == TOP_RANK:
            reason = _("It is at its top rank")
        elif locked:
            reason = _("Buy a rank of {upgrade} first", upgrade=WORDS[upgrade.needs][0])
        elif stars <= rank:
            reason = _("Win more stars first")
        buy, rest = rect.inset(4).cut_bottom(19, 2)
        head, about = rest.cut_top(32)
        picture, words = head.cut_left(30, 4)
        label, pips = words.rows(2, 0)
        price = ngettext("Buy for {n} star", "Buy for {n} stars", rank + 1)
        return [
            Box(rect, theme.BACKGROUND, theme.GOLD if rank else theme.EDGE),
            Image(_picture(name), picture, theme.DISABLED_TINT if locked else WHITE),
            Text(translated(title), label),
            *award_row(self._services.info, rank, pips.cut_left(42)[0]),
            Text(
                translated(gives, amount=upgrade.per_rank * max(1, rank)),
                about,
                theme.TEXT if rank else theme.MUTED,
                theme.SMALL_SIZE,
            ),
            Button(
                name,
                _("Top rank") if rank == TOP_RANK else price,
                partial(self._buy, name, rank + 1),
                buy,
                tooltip=reason,
                enabled=not reason,
                colour=theme.BUTTON if reason else theme.GO_BUTTON,
            ),
        ]

    def _buy(self, name: str, rank: int) -> None:
        self._progress.keep(name, rank)
        self._services.audio.play(f"medal-{rank}")

    def _reset(self) -> None:
        for name in UPGRADES:
            self._progress.keep(name, 0)


def _picture(name: str) -> Pixels:
    if kind := {"steel": "cannon", "sorcery": "lightning"}.get(name):
        return tower_portrait(kind, 3)
    if name == "valour":
        return hero_portrait()
    return icon({"haste": "meteor", "purse": "coin"}.get(name, name))
