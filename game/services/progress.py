"""A game's stored records, as its menus read them."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any

from tilecade.game.catalog.entry import GameEntry
from tilecade.game.storage.records import Awards, won_key
from tilecade.game.storage.saves import SaveStore
from tilecade.logic.core.achievements import BoardId
from tilecade.logic.core.stages import StageRecord, StageTotals, best_of, medals_by_time, stage_of


class GameProgress:
    def __init__(self, saves: SaveStore, entry: GameEntry[Any]) -> None:
        self._saves, self._entry = saves, entry

    @property
    def best_times(self) -> Mapping[str, int | None]:
        return self._saves.records.best_times

    def best_score(self, board: BoardId | None = None) -> int | None:
        scores = [each for each in self._saves.records.scores if not each.assisted]
        on_it = (each for each in scores if board in (None, each.board))
        best = min(on_it, key=lambda score: score.rank_key, default=None)
        return None if best is None else best.points

    def has_won(self, board: BoardId) -> bool:
        return bool(self.kept(won_key(board)))

    def goals(self) -> list[tuple[str, bool]]:
        return [(goal.text, goal.name in self._saves.records.goals) for goal in self._entry.goals]

    def stage(self, key: str) -> StageRecord:
        # Variants may tick at other rates, so a time is only ever the key's own.
        return self._stages([key])[0]._replace(ticks=self.best_times.get(key))

    def totals(self, keys: Iterable[str] | None = None) -> StageTotals:
        records = self._stages(self._entry.stage_keys() if keys is None else keys)
        return StageTotals(
            len(records),
            sum(each.cleared for each in records),
            sum(each.medals for each in records),
            sum(len(each.collected) for each in records),
        )

    def par(self, key: str) -> int | None:
        return self._entry.par(key)

    def seconds(self, ticks: int, key: str) -> float:
        return ticks / self._entry.stage_tick_rate(key)

    def kept(self, name: str) -> int:
        return self._saves.records.kept.get(name, 0)

    def keep(self, name: str, value: int = 1) -> None:
        if value != self.kept(name):
            self._saves.change_records(lambda records: records.keep(name, value))

    def _stages(self, keys: Iterable[str]) -> list[StageRecord]:
        stored_under = defaultdict(list)
        for stored in self.best_times:
            for key in {stored, stage_of(stored)}:
                stored_under[key].append(stored)
        return [best_of(map(self._record, stored_under[key])) for key in keys]

    def _record(self, key: str) -> StageRecord:
        ticks, awards = self.best_times[key], self._saves.records.awards.get(key, Awards())
        # Worked out afresh, so that times from before there were medals earn theirs.
        unassisted = max(awards.unassisted_medals, medals_by_time(ticks, self.par(key)))
        medals = max(awards.medals, unassisted)
        return StageRecord(True, ticks, medals, unassisted, frozenset(awards.collected))
