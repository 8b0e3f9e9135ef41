"""What a finished run came to."""

from typing import TYPE_CHECKING

from tilecade.game.screens.records import board_title
from tilecade.scenes.core.controls import MENU_BUTTONS
from tilecade.scenes.ui import layout, theme
from tilecade.scenes.ui.screen import Screen
from tilecade.scenes.ui.widgets import Button, Control, Field, Rect, Text, Widget, heading

if TYPE_CHECKING:
    from tilecade.game.screens.play import Play

COUNT_UP_SECONDS = 0.8
MOST_NAME_CHARACTERS = 16


class Results(Screen):
    overlay = True
    focus = "Play again"

    def __init__(self, play: "Play") -> None:
        self._play, self._settings = play, play.app.settings
        self._score = play.session.score(self._settings.player_name)
        self._age = 0.0

    def update(self, seconds: float, on_top: bool) -> None:
        self._age += seconds

    def press(self, button: str, repeat: bool) -> bool:
        """Someone still mashing the game's keys must not dismiss it unseen."""
        return button == "space" or (self._age < 0.4 and button in MENU_BUTTONS)

    def back(self) -> bool:
        self._play.leave()
        return True

    def widgets(self, area: Rect) -> list[Widget]:
        play, controls = self._play, self._controls()
        height = layout.column_height(len(controls)) + (58 if self._score else 0)
        widgets, inside = layout.dialog(play.scene.outcome(play.run.state), area, 270, height)
        if self._score:
            points, inside = inside.cut_top(30)
            rank, inside = inside.cut_top(22, 6)
            counted = round(self._score.points * min(1, self._age / COUNT_UP_SECONDS))
            widgets += [
                heading(f"{counted:,}", points, size=24),
                Text(self._rank_text(), rank, theme.QUIET, align="centre"),
            ]
        return widgets + layout.column(controls, inside)

    def _controls(self) -> list[Control]:
        play, name = self._play, self._settings.player_name
        field = Field("name", name, self._rename, Rect(), "Your name", MOST_NAME_CHARACTERS)
        replay = play.cabinet.shelf.replay_path(play.session.summary.run)
        return [
            *([field] if self._score else []),
            Button("Play again", play.restart),
            Button("Watch the replay", lambda: play.cabinet.watch(replay)),
            Button("Back to the title", play.leave),
        ]

    def _rename(self, name: str) -> None:
        self._settings.player_name = name
        self._score = self._play.session.score(name)

    def _rank_text(self) -> str:
        if (score := self._score) is None:
            return ""
        board = self._play.cabinet.shelf.book.records.board(score.board, score.assisted)
        title = board_title((score.assisted, score.board))
        if score not in board:
            return f"{title}: the best is {board[0].points:,}"
        place = board.index(score) + 1
        return f"{title}: a new best!" if place == 1 else f"{title}: number {place}"
