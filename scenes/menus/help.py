"""How to play: pages of illustrated tips, then the player's current bindings."""

from collections.abc import Callable, Sequence

from tilecade.scenes.core.bindings import Bindings
from tilecade.scenes.core.controls import Action
from tilecade.scenes.core.info import GameInfo
from tilecade.scenes.i18n import _, translated
from tilecade.scenes.ui import layout, theme
from tilecade.scenes.ui.screen import Screen
from tilecade.scenes.ui.widgets import Box, Button, Image, Rect, Text, Widget

TIPS_PER_PAGE = 4
KEYS_PER_PAGE = 14


class HowToPlay(Screen):
    overlay = True

    def __init__(
        self, game: GameInfo, bindings: Bindings, close: Callable[[], None], rewinds: bool
    ) -> None:
        self._actions = [
            each for each in bindings.actions.values() if rewinds or each.name != "rewind"
        ]
        self._bindings, self._close = bindings, close
        self._tips = [(tip.picture(), tip.text) for tip in game.tips]
        self._pager = layout.Pager()

    def widgets(self, area: Rect) -> list[Widget]:
        widgets, inside = layout.dialog(_("How to play"), area, 440, 280)
        footer, inside = inside.cut_bottom(theme.ROW, 8)
        tip_pages = range(0, len(self._tips), TIPS_PER_PAGE)
        pages = [(True, first) for first in tip_pages]
        pages += [(False, first) for first in range(0, len(self._actions), KEYS_PER_PAGE)]
        [(is_tip_page, first)] = self._pager.page_of(pages, 1)
        if is_tip_page:
            widgets += self._tip_page(first, inside)
        else:
            widgets += self._key_page(self._actions[first : first + KEYS_PER_PAGE], inside)
        return widgets + layout.row(
            [*self._pager.buttons(), Button("back", _("Back"), self._close)], footer
        )

    def _tip_page(self, first: int, rect: Rect) -> list[Widget]:
        labels = {name: self._bindings.label(name) for name in self._bindings.actions}
        widgets: list[Widget] = []
        for (pixels, text), place in zip(
            self._tips[first:], rect.rows(TIPS_PER_PAGE), strict=False
        ):
            picture, words = place.cut_left(min(108, place.width / 3), 10)
            widgets += [
                Box(picture, theme.BACKGROUND, theme.EDGE),
                Image(pixels, picture.inset(3)),
                Text(translated(text, **labels), words),
            ]
        return widgets

    def _key_page(self, actions: Sequence[Action], rect: Rect) -> list[Widget]:
        widgets: list[Widget] = []
        for number, (action, place) in enumerate(
            zip(actions, rect.rows(KEYS_PER_PAGE, 0), strict=False)
        ):
            if number % 2 == 0:
                widgets.append(Box(place, theme.BUTTON))
            label, keys, pad = place.inset(6, 0).columns(3)
            widgets += [
                Text(translated(action.label), label),
                Text(" / ".join(self._bindings.labels(action.name, pad=False)), keys, theme.GOLD),
                Text(" / ".join(self._bindings.labels(action.name, pad=True)), pad, theme.MUTED),
            ]
        return widgets
