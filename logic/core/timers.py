"""Time is counted in whole ticks."""

from bisect import insort
from typing import Generic, TypeVar

from msgspec import Struct

T = TypeVar("T")


class Countdown(Struct, array_like=True):
    """True while it runs."""

    left: int = 0

    def __bool__(self) -> bool:
        return self.left > 0

    def start(self, ticks: int) -> None:
        self.left = ticks

    def tick(self) -> bool:
        """Count one tick, and say whether that was the last."""
        if self.left == 0:
            return False
        self.left -= 1
        return self.left == 0


class Schedule(Struct, Generic[T], array_like=True):
    """Things that fall due on later ticks. Waiting costs nothing."""

    pending: list[tuple[int, T]] = []

    def add(self, due: int, item: T) -> None:
        insort(self.pending, (due, item), key=lambda entry: entry[0])

    def take_due(self, now: int) -> list[T]:
        """Remove and return what is due: earliest first, then in the order of adding."""
        items = []
        while self.pending and self.pending[0][0] <= now:
            items.append(self.pending.pop(0)[1])
        return items
