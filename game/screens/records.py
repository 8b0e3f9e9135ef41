"""The lists of a game's scores and replays."""

from functools import partial
from pathlib import Path
from typing import Any

from tilecade.game.catalog.entry import GameEntry
from tilecade.game.loaded import LoadedGame
from tilecade.game.storage.records import SCORES_PER_BOARD, Score
from tilecade.game.storage.replays import Summary
from tilecade.logic.core.achievements import BoardId
from tilecade.scenes.i18n import _, grouped, pgettext, translated
from tilecade.scenes.menus.confirm import Confirm
from tilecade.scenes.ui import layout, theme
from tilecade.scenes.ui.formatting import dotted, format_time
from tilecade.scenes.ui.screen import Screen
from tilecade.scenes.ui.widgets import Button, Rect, Text, Widget

WIDTH = 400
REPLAYS_PER_PAGE = 8


class ScoreList(Screen):
    overlay = True

    def __init__(self, game: LoadedGame) -> None:
        self._game, self._records = game, game.saves.records
        self._boards = sorted({(score.assisted, score.board) for score in self._records.scores})
        self._board = self._boards[0] if self._boards else None

    def widgets(self, area: Rect) -> list[Widget]:
        back = Button("back", _("Back"), self._game.services.screens.pop)
        if self._board is None:
            text = _("Finish a run and its score will be here.")
            return _empty_list(_("Scores"), text, back, area)
        assisted, board = self._board
        chooser = layout.choice(
            "board",
            pgettext("scoreboard", "Board"),
            self._boards,
            self._board,
            self._choose,
            self._title,
        )
        scores = self._records.board(board, assisted)[:SCORES_PER_BOARD]
        rows = [self._row(place, score) for place, score in enumerate(scores, 1)]
        return layout.menu(_("Scores"), [chooser, *rows, back], area, WIDTH)

    def _choose(self, board: tuple[bool, BoardId]) -> None:
        self._board = board

    def _title(self, board: tuple[bool, BoardId]) -> str:
        return board_title(self._game.entry, board[1], assisted=board[0])

    def _row(self, place: int, score: Score) -> Button:
        name = score.name or _("Player")
        title = self._game.entry.scoring.reached_title
        reached = [translated(title(score.reached))] if score.reached else []
        return Button(
            score.run,
            dotted(f"{place}.  {name}", *reached, score.date),
            partial(self._game.services.runs.watch, self._game.saves.replay_path(score.run)),
            value=grouped(score.points),
        )


class ReplayList(Screen):
    overlay = True

    def __init__(self, game: LoadedGame) -> None:
        self._game, self._screens = game, game.services.screens
        self._replays = game.saves.replays()
        self._pager = layout.Pager()

    def widgets(self, area: Rect) -> list[Widget]:
        back = Button("back", _("Back"), self._screens.pop)
        if not self._replays:
            text = _("Every run that you play is recorded here.")
            return _empty_list(_("Replays"), text, back, area)
        rows = [self._row(*each) for each in self._pager.page_of(self._replays, REPLAYS_PER_PAGE)]
        controls = [*rows, *self._pager.buttons(), back]
        widgets, inside = layout.dialog(
            _("Replays"), area, WIDTH, layout.column_height(len(controls)) + 28
        )
        note, inside = inside.cut_bottom(24, 4)
        folder = self._game.saves.folder / "replays"
        text = _(
            "Delete, right-click or Pad X removes one. The files are in {folder}", folder=folder
        )
        return [
            *widgets,
            *layout.column(controls, inside),
            Text(text, note, theme.MUTED, theme.SMALL_SIZE),
        ]

    def _row(self, path: Path, summary: Summary) -> Button:
        board = board_title(self._game.entry, summary.board, summary.assisted)
        stage = summary.stage and translated(self._game.entry.stage_title(summary.stage))
        names = [*filter(None, (stage, board))] or [_("Not scored")]
        return Button(
            path.name,
            dotted(summary.date, format_time(summary.seconds), *names),
            partial(self._game.services.runs.watch, path),
            value=" " if summary.points is None else grouped(summary.points),
            on_secondary=partial(self._ask_to_delete, path),
        )

    def _ask_to_delete(self, path: Path) -> None:
        delete = partial(self._delete, path)
        self._screens.push(
            Confirm(_("Delete this replay?"), _("Delete"), delete, self._screens.pop)
        )

    def _delete(self, path: Path) -> None:
        self._game.saves.delete_replay(path)
        self._replays = self._game.saves.replays()


def board_title(entry: GameEntry[Any], board: BoardId, assisted: bool) -> str:
    # An id that the game does not know comes from a later version, or from an edited file.
    title = translated(entry.scoring.board_title(board) or ", ".join(board))
    return _("{board} (assisted)", board=title) if assisted and title else title


def _empty_list(title: str, text: str, back: Button, area: Rect) -> list[Widget]:
    widgets, inside = layout.dialog(title, area, 260, 60)
    foot, inside = inside.cut_bottom(theme.ROW, 6)
    return [*widgets, Text(text, inside, theme.MUTED, align="centre"), *layout.row([back], foot)]
