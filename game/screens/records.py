"""The lists of a game's scores and replays."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from tilecade.game.storage.records import SCORES_A_BOARD, Score
from tilecade.game.storage.replays import Summary
from tilecade.scenes.menus.confirm import Confirm
from tilecade.scenes.ui import layout, theme
from tilecade.scenes.ui.screen import Screen
from tilecade.scenes.ui.widgets import Button, Rect, Text, Widget
from tilecade.scenes.ui.wording import clock, dotted

if TYPE_CHECKING:
    from tilecade.game.cabinet import GameCabinet

WIDTH = 400
REPLAYS_A_PAGE = 8


class ScoreList(Screen):
    overlay = True

    def __init__(self, cabinet: "GameCabinet") -> None:
        self._cabinet, self._records = cabinet, cabinet.shelf.book.records
        self._boards = sorted({(score.assisted, score.board) for score in self._records.scores})
        self._board = self._boards[0] if self._boards else None

    def widgets(self, area: Rect) -> list[Widget]:
        back = Button("Back", self._cabinet.pop)
        if self._board is None:
            return _nothing_yet("Scores", "Finish a run and its score will be here.", back, area)
        assisted, name = self._board
        chooser = layout.choice("Board", self._boards, self._board, self._choose, board_title)
        scores = self._records.board(name, assisted)[:SCORES_A_BOARD]
        rows = [self._row(place, score) for place, score in enumerate(scores, 1)]
        return layout.menu("Scores", [chooser, *rows, back], area, WIDTH)

    def _choose(self, board: tuple[bool, str]) -> None:
        self._board = board

    def _row(self, place: int, score: Score) -> Button:
        return Button(
            dotted(f"{place}.  {score.name or 'Player'}", score.date),
            partial(self._cabinet.watch, self._cabinet.shelf.replay_path(score.run)),
            key=score.run,
            value=f"{score.points:,}",
        )


class ReplayList(Screen):
    overlay = True

    def __init__(self, cabinet: "GameCabinet") -> None:
        self._cabinet = cabinet
        self._replays = cabinet.shelf.replays()
        self._pager = layout.Pager()

    def widgets(self, area: Rect) -> list[Widget]:
        back = Button("Back", self._cabinet.pop)
        if not self._replays:
            return _nothing_yet("Replays", "Every run that you play is recorded here.", back, area)
        rows = [self._row(*each) for each in self._pager.cut(self._replays, REPLAYS_A_PAGE)]
        controls = [*rows, *self._pager.buttons(), back]
        widgets, inside = layout.dialog(
            "Replays", area, WIDTH, layout.column_height(len(controls)) + 28
        )
        note, inside = inside.cut_bottom(24, 4)
        folder = self._cabinet.folder / "replays"
        text = f"Delete, right click or Pad X removes one. The files are in {folder}"
        return [
            *widgets,
            *layout.column(controls, inside),
            Text(text, note, theme.QUIET, theme.SMALL_SIZE),
        ]

    def _row(self, path: Path, summary: Summary) -> Button:
        board = board_title((summary.assisted, summary.board))
        parts = filter(None, (summary.date, clock(summary.seconds), board))
        return Button(
            dotted(*parts),
            partial(self._cabinet.watch, path),
            key=path.name,
            value=" " if summary.points is None else f"{summary.points:,}",
            on_other=lambda: self._cabinet.push(
                Confirm(
                    "Delete this replay?", "Delete", partial(self._delete, path), self._cabinet.pop
                )
            ),
        )

    def _delete(self, path: Path) -> None:
        self._cabinet.shelf.delete_replay(path)
        self._replays = self._cabinet.shelf.replays()


def board_title(board: tuple[bool, str]) -> str:
    assisted, name = board
    return f"{name} (assisted)" if assisted else name


def _nothing_yet(title: str, text: str, back: Button, area: Rect) -> list[Widget]:
    widgets, inside = layout.dialog(title, area, 260, 60)
    foot, inside = inside.cut_bottom(theme.ROW, 6)
    return [*widgets, Text(text, inside, theme.QUIET, align="centre"), *layout.row([back], foot)]
