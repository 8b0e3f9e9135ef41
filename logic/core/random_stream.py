"""Random numbers that live in a game's state, so that saves and replays continue them."""

from collections.abc import Sequence
from hashlib import blake2b
from typing import Self, TypeVar

from msgspec import Struct

T = TypeVar("T")

_MASK = (1 << 64) - 1


class RandomStream(Struct, array_like=True):
    """The SplitMix64 generator."""

    position: int

    @classmethod
    def seeded(cls, *parts: int | str) -> Self:
        text = "\0".join(map(str, parts))
        return cls(int.from_bytes(blake2b(text.encode(), digest_size=8).digest()))

    def bits(self) -> int:
        self.position = mixed = (self.position + 0x9E3779B97F4A7C15) & _MASK
        mixed = ((mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & _MASK
        return mixed ^ (mixed >> 31)

    def below(self, limit: int) -> int:
        return (self.bits() * limit) >> 64

    def between(self, lowest: int, highest: int) -> int:
        return lowest + self.below(highest - lowest + 1)

    def chance(self, percent: int) -> bool:
        return self.below(100) < percent

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffle(self, items: list[T]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]
