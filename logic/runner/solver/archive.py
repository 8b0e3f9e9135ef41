"""The positions that rollouts have reached, kept so that a new one can start from any of them."""

from collections import Counter, defaultdict
from collections.abc import Hashable
from dataclasses import dataclass

from tilecade.logic.core.commands import Command
from tilecade.logic.core.random_stream import RandomStream
from tilecade.logic.core.script import Script

POSITIONS_PER_PLACE = 4
# How many places are compared to pick the least tried.
TOURNAMENT_SIZE = 4
# Picks without progress, for each stage further back that the next may come from.
PICKS_PER_STAGE = 12


@dataclass(frozen=True, slots=True)
class Position:
    board: bytes
    #: Gold still to collect, with a penalty for any that seems unreachable.
    work_left: int
    held: tuple[str, ...] = ()
    parent: "Position | None" = None
    #: The commands since the parent.
    lines: tuple[tuple[int, Command], ...] = ()

    def history(self) -> list["Position"]:
        """Every position from the start to this one."""
        positions = [self]
        while parent := positions[-1].parent:
            positions.append(parent)
        return positions[::-1]

    def script(self) -> Script:
        return Script(line for position in self.history() for line in position.lines)


class Archive:
    """Positions are grouped by work left, then by place, so that similar ones cannot dominate."""

    def __init__(self, start: Position, random: RandomStream) -> None:
        self._random = random
        self._places: defaultdict[int, list[Hashable]] = defaultdict(list)
        self._positions: dict[Hashable, list[Position]] = {}
        self._picks: Counter[Hashable] = Counter()
        #: How many picks there have been since the least work last fell.
        self.stale = 0
        self.add(start, None)

    def add(self, position: Position, place: Hashable) -> None:
        if position.work_left < min(self._places, default=0):
            self.stale = 0
        key = position.work_left, place
        if key not in self._positions:
            self._places[position.work_left].append(key)
        kept = self._positions.setdefault(key, [])
        if len(kept) < POSITIONS_PER_PLACE:
            kept.append(position)
        else:
            kept[self._random.below(len(kept))] = position

    def pick(self) -> Position:
        """The longer that progress stalls, the further back this may go."""
        self.stale += 1
        stages = sorted(self._places)
        furthest = min(len(stages), 2 + self.stale // PICKS_PER_STAGE)
        stage = stages[min(self._random.below(furthest), self._random.below(furthest))]
        candidates = [self._random.choice(self._places[stage]) for _ in range(TOURNAMENT_SIZE)]
        key = min(candidates, key=self._picks.__getitem__)
        self._picks[key] += 1
        return self._random.choice(self._positions[key])
