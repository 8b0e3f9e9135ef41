"""The circuit overlay: arrows along whatever is live, and a cross on whatever is not."""

from tilecade.logic.core.entities import Cell
from tilecade.logic.sandbox.kinds import MEDIA, Medium
from tilecade.logic.sandbox.networks import Network, Networks
from tilecade.logic.sandbox.state import STEPS, TURN
from tilecade.models.core.colours import Colour, rgb
from tilecade.models.sandbox.ground import FRONT
from tilecade.scenes.core.picture import Figure
from tilecade.scenes.sandbox.sight import Sight

COLOURS: dict[Medium, Colour] = {
    "power": rgb("#FFE14A"),
    "flow": rgb("#6FD8FF"),
    "drive": rgb("#9CF57A"),
}
_DEAD = rgb("#C8C2DA")


def flows(sight: Sight) -> dict[tuple[Cell, int], Medium]:
    """Each live cell in sight with the way that it runs, which is away from a source."""
    survey, networks = sight.survey, Networks(sight.survey)
    found: dict[Network, None] = dict.fromkeys(networks.around(_parts(sight), ""))
    arrows: dict[tuple[Cell, int], Medium] = {}
    for network in filter(networks.live, found):
        source = next(port for port in network.outputs if survey.is_on(survey.corner(port[0])))
        entered: dict[tuple[Cell, int], int] = {}
        for (cell, side), role in networks.walk(network.medium, source):
            if role in "cx" and sight.area.holds(cell):
                entered.setdefault((cell, side % 2 if role == "x" else 0), (side + 2) % 4)
        for (cell, _), way in entered.items():
            belt = survey.kinds.behaviour[survey.block(cell)] == "conveyor"
            arrows[cell, survey.marks(cell) & TURN if belt else way] = network.medium
    return arrows


class Overlay:
    def __init__(self, sight: Sight) -> None:
        self._survey, self._arrows = sight.survey, flows(sight)
        survey, live = sight.survey, {cell for cell, _ in self._arrows}
        self._dead = [
            cell
            for cell in _parts(sight)
            if cell not in live
            and any("c" in survey.kinds.ports[each][survey.block(cell)] for each in MEDIA)
        ]

    def figures(self, time: float) -> list[Figure]:
        slide = (time * 1.5 % 1 - 0.5) * 0.6
        return [
            Figure(
                "fx/arrow",
                col + STEPS[way][0] * slide,
                row + STEPS[way][1] * slide,
                self._z((col, row)),
                turn=-90 * way,
                scale=1.2,
                tint=COLOURS[medium],
            )
            for ((col, row), way), medium in self._arrows.items()
        ] + [Figure("fx/cross", *cell, self._z(cell), tint=_DEAD) for cell in self._dead]

    def _z(self, cell: Cell) -> float:
        """Just in front of the part. Any further, and the 2.5D view would see it out of line."""
        return 0.03 + FRONT * self._survey.solid(cell)


def _parts(sight: Sight) -> list[Cell]:
    return sight.area.cells_where(sight.survey.kinds.part_table[sight.blocks])
