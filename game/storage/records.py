"""Scores, goals, stages' best results and a game's lasting progress."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct, field, structs

from tilecade.game.storage import format_1
from tilecade.game.storage.json_files import json_file
from tilecade.game.storage.writer import BackgroundWriter
from tilecade.logic.core.achievements import BoardId
from tilecade.logic.core.stages import MOST_MEDALS, StageResult

FORMAT = 2
SCORES_PER_BOARD = 10
LOCK_SECONDS = 5


class Score(Struct):
    # Also the name of its replay.
    run: str
    board: BoardId
    points: int
    assisted: bool
    date: str
    name: str
    # The world that it was made in, if any, which has one score however many runs it takes.
    world: str | None = None
    lowest_wins: bool = False
    reached: int = 0

    @property
    def rank_key(self) -> int:
        """The best score has the least."""
        return self.points if self.lowest_wins else -self.points


def won_key(board: BoardId) -> str:
    """Where `Records.kept` notes that a run for this board was won."""
    return "/".join(("won", *board))


class Awards(Struct):
    medals: Annotated[int, Meta(ge=0, le=MOST_MEDALS)] = 0
    unassisted_medals: Annotated[int, Meta(ge=0, le=MOST_MEDALS)] = 0
    collected: list[str] = []


class Records(Struct):
    scores: list[Score] = []
    goals: list[str] = []
    # Ticks, by level. None is a level that has only been finished with assistance.
    best_times: dict[str, int | None] = field(default_factory=dict, name="laps")
    # Under the same keys as the times.
    awards: dict[str, Awards] = {}
    # Whatever else the game wants kept, such as upgrades bought.
    kept: dict[str, int] = {}

    def board(self, board: BoardId, assisted: bool) -> list[Score]:
        on_it = [each for each in self.scores if (each.board, each.assisted) == (board, assisted)]
        return sorted(on_it, key=lambda score: score.rank_key)

    def add_score(self, score: Score) -> None:
        """A run has one score: a later one, or a new name, replaces it."""
        others = [each for each in self.scores if each.run != score.run]
        if score.world is not None:
            others = [each for each in others if each.world != score.world]
        self.scores = [*others, score]
        for beaten in self.board(score.board, score.assisted)[SCORES_PER_BOARD:]:
            self.scores.remove(beaten)

    def add_goal(self, name: str) -> None:
        if name not in self.goals:
            self.goals.append(name)

    def add_result(self, result: StageResult, assisted: bool) -> None:
        """Assisted play opens all that other play opens, but sets no time."""
        key = result.key
        times = [self.best_times.get(key), None if assisted else result.ticks]
        self.best_times[key] = min((each for each in times if each is not None), default=None)
        old, medals = self.awards.get(key, Awards()), min(result.medals, MOST_MEDALS)
        self.awards[key] = Awards(
            max(old.medals, medals),
            max(old.unassisted_medals, 0 if assisted else medals),
            sorted({*old.collected, *result.collected}),
        )

    def keep(self, name: str, value: int) -> None:
        self.kept[name] = value
        if not value:
            del self.kept[name]


class _Score1(Score):
    board: str  # type: ignore[assignment]


class _Records1(Records):
    scores: list[_Score1] = []  # type: ignore[assignment]


def _upgrade(game: str, data: bytes, version: int) -> Records:
    old = msgspec.json.decode(data, type=_Records1)
    scores = [
        Score(each.run, format_1.board_id(game, each.board), *structs.astuple(each)[2:])
        for each in old.scores
    ]
    times = {format_1.time_key(name): ticks for name, ticks in old.best_times.items()}
    return Records(scores, old.goals, times)


class RecordStore:
    def __init__(
        self, folder: Path, writer: BackgroundWriter, notify: Callable[[str], None]
    ) -> None:
        upgrade = partial(_upgrade, folder.name)
        self._file = json_file(folder / "records.json", Records, FORMAT, notify, upgrade)
        self._lock = folder / "records.lock"
        self._writer = writer
        self.records = self._file.load() or Records()

    def change(self, change: Callable[[Records], None]) -> None:
        """The change is made again to what is on disk, where another window may have added."""
        change(self.records)
        self._writer.submit(lambda: self._change_on_disk(change))

    def _change_on_disk(self, change: Callable[[Records], None]) -> None:
        from filelock import FileLock  # slow to import, and the launcher only reads

        self._lock.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(self._lock, LOCK_SECONDS):
            records = self._file.load() or Records()
            change(records)
            self._file.save(records)
