"""Commands laid out in time."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence

from tilecade.logic.core.commands import Command


class Script:
    def __init__(self, lines: Iterable[tuple[int, Command]] = ()) -> None:
        self.lines = sorted(lines, key=lambda line: line[0])
        self._by_tick: defaultdict[int, list[Command]] = defaultdict(list)
        for tick, command in self.lines:
            self._by_tick[tick].append(command)

    @property
    def last_tick(self) -> int:
        return self.lines[-1][0] if self.lines else 0

    def at(self, tick: int) -> Sequence[Command]:
        return self._by_tick.get(tick, ())


def release_keys(held: Collection[str]) -> list[Command]:
    """For a bot between two scripts, each of which begins with nothing held."""
    return [Command("hold")] if held else []
