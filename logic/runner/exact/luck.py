"""The only two draws: how long a guard carries gold, and where it respawns."""

import re
from collections.abc import Iterator

from msgspec import Struct

from tilecade.logic.core.entities import Cell
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.random_stream import RandomStream
from tilecade.logic.core.values import quoted

CARRY_COUNTS = (12, 37)
FIRST_RESPAWN_ROW = 1


class GivenLuck(Struct, frozen=True, array_like=True):
    """Outcomes that each attempt uses, in order, before it draws any."""

    carry: tuple[int, ...] = ()
    respawn: tuple[Cell, ...] = ()


class Luck(Struct, array_like=True):
    random: RandomStream
    given_carry: list[int]
    given_respawn: list[Cell]
    # The columns that are still to be dealt.
    deck: list[int] = []

    def carry_count(self) -> int:
        return self.given_carry.pop(0) if self.given_carry else self.random.between(*CARRY_COUNTS)

    def respawn_cells(self, width: int, height: int) -> Iterator[Cell]:
        """Cells to try, without end: a row lower each time that the first column comes again."""
        row, first = FIRST_RESPAWN_ROW, self._deal(width)
        yield first, row
        while True:
            col = self._deal(width)
            if col == first:
                row = (row + 1) % height
            yield col, row

    def _deal(self, width: int) -> int:
        if not self.deck:
            self.deck = list(range(width))
            self.random.shuffle(self.deck)
        return self.deck.pop()


def parse_luck(carry: str, respawn: str) -> GivenLuck:
    """From the options, such as `27,32` and `16:1,14:1`."""
    counts = _entries(carry, "option carry", "(0*[1-9][0-9]{0,5})", "counts above 0, such as 27,32")
    return GivenLuck(tuple(n for (n,) in counts), tuple(parse_cells(respawn, "option respawn")))


def parse_cells(text: str, option: str) -> list[Cell]:
    cells = _entries(text, option, "([0-9]{1,6}):([0-9]{1,6})", "cells, such as 16:1,14:1")
    return [(col, row) for col, row in cells]


def _entries(text: str, option: str, pattern: str, wanted: str) -> Iterator[tuple[int, ...]]:
    for word in text.replace(",", " ").split():
        if not (entry := re.fullmatch(pattern, word)):
            raise BadInput(f"{option}={quoted(text)}: it must be a list of {wanted}")
        yield tuple(map(int, entry.groups()))
