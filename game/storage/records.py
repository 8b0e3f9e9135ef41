"""Scores, goals and best times."""

from collections.abc import Callable
from pathlib import Path

from filelock import FileLock
from msgspec import Struct

from tilecade.game.storage.documents import document
from tilecade.game.storage.writer import Writer
from tilecade.logic.core.achievements import Lap

FORMAT = 1
SCORES_A_BOARD = 10
LOCK_SECONDS = 5


class Score(Struct):
    # Also the name of its replay.
    run: str
    board: str
    points: int
    assisted: bool
    date: str
    name: str
    # The world that it was made in, if any, which has one score however many runs it takes.
    world: str | None = None


class Records(Struct):
    scores: list[Score] = []
    goals: list[str] = []
    # Ticks, by lap. None is a lap that has only been finished with assistance.
    laps: dict[str, int | None] = {}

    def board(self, name: str, assisted: bool) -> list[Score]:
        on_it = [each for each in self.scores if (each.board, each.assisted) == (name, assisted)]
        return sorted(on_it, key=lambda score: -score.points)

    def add_score(self, score: Score) -> None:
        """A run has one score: a later one, or a new name, replaces it."""
        others = [each for each in self.scores if each.run != score.run]
        if score.world is not None:
            others = [each for each in others if each.world != score.world]
        self.scores = [*others, score]
        for beaten in self.board(score.board, score.assisted)[SCORES_A_BOARD:]:
            self.scores.remove(beaten)

    def add_goal(self, name: str) -> None:
        if name not in self.goals:
            self.goals.append(name)

    def add_lap(self, lap: Lap, assisted: bool) -> None:
        times = [self.laps.get(lap.name), None if assisted else lap.ticks]
        self.laps[lap.name] = min((time for time in times if time is not None), default=None)


class RecordBook:
    def __init__(self, folder: Path, writer: Writer, notify: Callable[[str], None]) -> None:
        self._file = document(folder / "records.json", Records, FORMAT, notify)
        self._lock = folder / "records.lock"
        self._writer = writer
        self.records = self._file.load() or Records()

    def change(self, change: Callable[[Records], None]) -> None:
        """The change is made again to what is on disk, where another window may have added."""
        change(self.records)
        self._writer.submit(lambda: self._change_on_disk(change))

    def _change_on_disk(self, change: Callable[[Records], None]) -> None:
        self._lock.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(self._lock, LOCK_SECONDS):
            records = self._file.load() or Records()
            change(records)
            self._file.save(records)
