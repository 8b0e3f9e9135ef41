"""The circuit overlay: arrows along whatever is live, and a cross on whatever is not."""

from tilecade.logic.core.directions import CLOCKWISE, Direction
from tilecade.logic.core.entities import Cell
from tilecade.logic.sandbox.content.registry import MEDIA, Medium
from tilecade.logic.sandbox.world.networks import Network, Networks
from tilecade.models.core.colours import Colour, rgb
from tilecade.models.sandbox.ground import FRONT
from tilecade.scenes.core.picture import Figure
from tilecade.scenes.sandbox.world.visible_cells import VisibleCells

COLOURS: dict[Medium, Colour] = {
    "power": rgb("#FFE14A"),
    "flow": rgb("#6FD8FF"),
    "drive": rgb("#9CF57A"),
}
_DEAD = rgb("#C8C2DA")


def flows(visible: VisibleCells) -> dict[tuple[Cell, Direction], Medium]:
    """Each live cell in view with the direction of its flow, which is away from a source."""
    world, networks = visible.world, Networks(visible.world)
    found: dict[Network, None] = dict.fromkeys(networks.around(_parts(visible)))
    arrows: dict[tuple[Cell, Direction], Medium] = {}
    for network in filter(networks.live, found):
        source = next(port for port in network.outputs if world.is_on(world.corner(port[0])))
        entered: dict[tuple[Cell, int], Direction] = {}
        for (cell, side), role in networks.walk(network.medium, source):
            if role in "cx" and visible.area.holds(cell):
                entered.setdefault((cell, side % 2 if role == "x" else 0), CLOCKWISE[side].opposite)
        for (cell, _), direction in entered.items():
            belt = world.behaviour(cell) in ("conveyor", "sorter")
            arrows[cell, world.facing(cell) if belt else direction] = network.medium
    return arrows


class Overlay:
    def __init__(self, visible: VisibleCells) -> None:
        self._world, self._arrows = visible.world, flows(visible)
        world, live = visible.world, {cell for cell, _ in self._arrows}
        self._dead = [
            cell
            for cell in _parts(visible)
            if cell not in live
            and any("c" in world.registry.ports[each][world.circuit(cell)] for each in MEDIA)
        ]

    def figures(self, time: float) -> list[Figure]:
        slide = (time * 1.5 % 1 - 0.5) * 0.6
        return [
            Figure(
                "fx/arrow",
                col + direction.step[0] * slide,
                row + direction.step[1] * slide,
                self._z((col, row)),
                turn=-90 * CLOCKWISE.index(direction),
                scale=1.2,
                tint=COLOURS[medium],
            )
            for ((col, row), direction), medium in self._arrows.items()
        ] + [Figure("fx/cross", *cell, self._z(cell), tint=_DEAD) for cell in self._dead]

    def _z(self, cell: Cell) -> float:
        """Just in front of the part. Any further, and the 2.5D view would see it out of line."""
        return 0.03 + FRONT * self._world.solid(cell)


def _parts(visible: VisibleCells) -> list[Cell]:
    return visible.area.cells_where(visible.world.registry.part_table[visible.circuit])
