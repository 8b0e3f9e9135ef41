"""The score of a finished run, and what to do next."""

from collections.abc import Callable, Sequence
from typing import Any

from tilecade.game.loaded import LoadedGame
from tilecade.game.screens.records import board_title
from tilecade.game.session import Session
from tilecade.game.storage.records import Score
from tilecade.scenes.i18n import _, grouped
from tilecade.scenes.ui import layout, theme
from tilecade.scenes.ui.menu_buttons import MENU_BUTTONS
from tilecade.scenes.ui.screen import Screen
from tilecade.scenes.ui.widgets import Button, Control, Field, Rect, Text, Widget, heading

COUNT_UP_SECONDS = 0.8
MAX_NAME_LENGTH = 16


class Results(Screen):
    overlay = True

    def __init__(
        self,
        game: LoadedGame,
        session: Session[Any],
        outcome: str,
        play_again: Callable[[], None],
        leave: Callable[[], None],
        play_next: Callable[[], None] | None = None,
        rematches: Sequence[Button] = (),
    ) -> None:
        self._rematches = rematches
        self._named = session.entry.scoring.name(session.run.state) is not None
        self._play_next = play_next
        self.focus = "next" if play_next else "again"
        self._game, self._session, self._settings = game, session, game.services.settings
        self._outcome, self._play_again, self._leave = outcome, play_again, leave
        self._score = session.score(self._settings.player_name)
        self._age = 0.0

    def update(self, seconds: float, on_top: bool) -> None:
        self._age += seconds

    def press(self, button: str, repeat: bool) -> bool:
        """Someone still mashing the game's keys must not dismiss it unseen."""
        return button == "space" or (self._age < 0.4 and button in MENU_BUTTONS)

    def back(self) -> bool:
        self._leave()
        return True

    def widgets(self, area: Rect) -> list[Widget]:
        controls = self._controls()
        height = layout.column_height(len(controls)) + (58 + 14 * self._named if self._score else 0)
        widgets, inside = layout.dialog(self._outcome, area, 270, height)
        if self._score:
            points, inside = inside.cut_top(30)
            if self._named:
                who, inside = inside.cut_top(14)
                widgets.append(Text(self._score.name, who, theme.GOLD, align="centre"))
            rank, inside = inside.cut_top(22, 6)
            counted = round(self._score.points * min(1, self._age / COUNT_UP_SECONDS))
            widgets += [
                heading(grouped(counted), points, size=24),
                Text(self._rank_text(self._score), rank, theme.MUTED, align="centre"),
            ]
        return widgets + layout.column(controls, inside)

    def _controls(self) -> list[Control]:
        game, name = self._game, self._settings.player_name
        field = Field("name", name, self._rename, Rect(), _("Your name"), MAX_NAME_LENGTH)
        replay = game.saves.replay_path(self._session.summary.run)
        return [
            *([field] if self._score and not self._named else []),
            *([Button("next", _("Next level"), self._play_next)] if self._play_next else []),
            Button("again", _("Play again"), self._play_again),
            *self._rematches,
            Button("watch", _("Watch the replay"), lambda: game.services.runs.watch(replay)),
            Button("back", _("Back to the title"), self._leave),
        ]

    def _rename(self, name: str) -> None:
        self._settings.player_name = name
        self._score = self._session.score(name)

    def _rank_text(self, score: Score) -> str:
        board = self._game.saves.records.board(score.board, score.assisted)
        title = board_title(self._game.entry, score.board, score.assisted)
        if score not in board:
            return _("{board}: the best is {points:,}", board=title, points=board[0].points)
        if place := board.index(score):
            return _("{board}: rank {place}", board=title, place=place + 1)
        return _("{board}: a new best!", board=title)
