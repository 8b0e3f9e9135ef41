"""What a part is. It acts on the hero from outside, so the hero's movement knows of none."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from tilecade.logic.climber.collision import BODY_BOX, touches
from tilecade.logic.climber.parts.layout import StageLayout
from tilecade.logic.climber.state import Board, State
from tilecade.logic.climber.terrain import HERO_SIZE, Platform, Terrain
from tilecade.logic.climber.units import tiles
from tilecade.logic.core.entities import TILE, Cell, Entity
from tilecade.logic.core.events import Event
from tilecade.logic.core.messages import N_

TOUCH_RADIUS = tiles(0.45)

# A mistake in a map, and the cell that it is reported at.
Problem = tuple[Cell, str]


class PartContext:
    """All that a part may see and change during a tick."""

    def __init__(self, state: State, layout: StageLayout, terrain: Terrain) -> None:
        self.state, self.layout, self.terrain = state, layout, terrain
        self.stage, self.board, self.hero = state.stage, state.board, state.board.hero
        self._underfoot = layout.underfoot(self.hero, HERO_SIZE, self.board.gone)

    def stood_on(self, letters: str) -> list[Cell]:
        return [cell for cell in self._underfoot if self.layout.at(cell) in letters]

    def touched(self, letter: str) -> list[Cell]:
        hero = self.hero
        return [
            (col, row)
            for col, row in self.layout.cells(letter)
            if abs(col * TILE - hero.x) < TILE
            and touches(hero, BODY_BOX, Entity(x=col * TILE, y=row * TILE), TOUCH_RADIUS)
        ]


def _nothing(*_: object) -> tuple[()]:
    return ()


@dataclass(frozen=True)
class Part:
    # It is left out of a stage that has none of these.
    letters: str
    # One tick, after the hero and the barrels have moved.
    act: Callable[[PartContext], Iterable[Event]]
    # The solid cells that it wants out of the way.
    opens: Callable[[StageLayout, Board], Iterable[Cell]] = _nothing
    platforms: Callable[[StageLayout, Board], Iterable[Platform]] = _nothing
    problems: Callable[[StageLayout], Iterable[Problem]] = _nothing


def place_of(cell: Cell) -> dict[str, float]:
    return {"x": cell[0], "y": cell[1]}


def unsupported(layout: StageLayout, letter: str, what: str) -> Iterator[Problem]:
    for col, row in layout.cells(letter):
        if layout.terrain.span_at(col, row + 1) is None:
            cause = N_("the {what} ({letter}) needs a girder in the row below")
            yield (col, row), cause.with_params(what=what, letter=letter)
