"""Dice 31's title screen."""

from collections.abc import Callable
from functools import partial

from tilecade.logic.core.messages import N_
from tilecade.logic.core.rules import Setup
from tilecade.scenes.core.services import PlayRequest
from tilecade.scenes.dice.setup import SetupScreen
from tilecade.scenes.dice.wording import MODE_NAMES, MODE_TEXTS
from tilecade.scenes.i18n import _, translated
from tilecade.scenes.menus.title import TitleScreen
from tilecade.scenes.ui import theme
from tilecade.scenes.ui.widgets import Button, Control, Rect, Text, Widget, panel

_MODES = {
    "play-party": "party",
    "play-league": "league",
    "play": "classic",
    "play-deluxe": "deluxe",
}
_LINES = {key: MODE_TEXTS[mode] for key, mode in _MODES.items()} | {
    "set-up-a-game": N_("Add friends and pads, and choose names, bots and dice.")
}
_LINE_WIDTH = 350


class DiceTitle(TitleScreen):
    _wide = True

    def controls(self) -> list[Control]:
        rows: list[tuple[str, str, Callable[[], None]]] = [
            (key, _("Play {mode}", mode=MODE_NAMES[mode]), partial(self._play, mode))
            for key, mode in _MODES.items()
        ]
        rows.append(("set-up-a-game", _("Set up a game"), self._set_up))
        return [
            Button(key, text, on_click, tooltip="" if self._wide else translated(_LINES[key]))
            for key, text, on_click in rows
        ]

    def widgets(self, area: Rect) -> list[Widget]:
        """Each row is explained beside it. A tall window has no room, and uses tooltips."""
        self._wide = area.width > area.height
        widgets = super().widgets(area)
        rows = [each for each in widgets if isinstance(each, Button) and each.key in _LINES]
        if not (rows and self._wide):
            return widgets
        left, top = rows[0].rect.right + theme.PAD + theme.GAP, rows[0].rect.y
        board = Rect(left, top, min(_LINE_WIDTH, area.right - left - 6), rows[-1].rect.bottom - top)
        widgets.append(panel(board.inset(0, -theme.GAP)))
        for row in rows:
            place = row.rect._replace(x=left, width=board.width).inset(8, 0)
            colour = theme.TEXT if row.key == self.focus else theme.MUTED
            widgets.append(Text(translated(_LINES[row.key]), place, colour, 10))
        return widgets

    def _play(self, mode: str) -> None:
        setup = Setup() if mode == "classic" else Setup("", {"mode": mode})
        self.services.runs.play(PlayRequest(setup))

    def _set_up(self) -> None:
        services = self.services
        services.screens.push(
            SetupScreen(services.choices, services.screens, services.runs, services.seats)
        )
