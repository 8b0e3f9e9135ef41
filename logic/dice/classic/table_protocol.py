"""What a die may use of the table. `Table` holds the dice, so they cannot import it."""

from collections.abc import Sequence
from typing import Any, Literal, Protocol

from tilecade.logic.core.events import Event

Life = Literal["living", "undead", "dead"]


class SeatProtocol(Protocol):
    die: Any
    life: Life

    @property
    def alive(self) -> bool: ...


class TableProtocol(Protocol):
    turn: int
    direction: int
    limit: int

    @property
    def seats(self) -> Sequence[SeatProtocol]: ...

    @property
    def roller(self) -> SeatProtocol: ...

    @property
    def multiplier(self) -> int: ...

    def are_rivals(self, seat: int, other: int) -> bool: ...

    def living_after(self, seat: int) -> list[int]: ...

    def next_living(self, seat: int) -> int: ...

    def dead_teammates(self, seat: int) -> list[int]: ...

    def add(self, amount: int, source: str) -> list[Event]: ...

    def check_limit(self, cause: str, by: int | None) -> list[Event]: ...

    def eliminate(self, seat: int, cause: str, by: int | None = None) -> list[Event]: ...
