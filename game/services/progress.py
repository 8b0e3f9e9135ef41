"""A game's stored records, as its menus read them."""

from collections.abc import Mapping, Sequence
from typing import Any

from tilecade.game.storage.saves import SaveStore
from tilecade.logic.core.achievements import BoardId, Goal


class GameProgress:
    def __init__(self, saves: SaveStore, goals: Sequence[Goal[Any]]) -> None:
        self._saves, self._goals = saves, goals

    @property
    def best_times(self) -> Mapping[str, int | None]:
        return self._saves.records.best_times

    def best_score(self, board: BoardId | None = None) -> int | None:
        scores = [each for each in self._saves.records.scores if not each.assisted]
        return max((each.points for each in scores if board in (None, each.board)), default=None)

    def goals(self) -> list[tuple[str, bool]]:
        return [(goal.text, goal.name in self._saves.records.goals) for goal in self._goals]
