"""Pictures of the machines that the goals ask for, drawn from plans that really work."""

from functools import cache

from tilecade.levels.sandbox.packs import builtin_registry
from tilecade.levels.sandbox.shipped import plans
from tilecade.logic.core.directions import CLOCKWISE
from tilecade.logic.core.entities import Cell
from tilecade.logic.sandbox.content.registry import MEDIA
from tilecade.models.core.pixels import Pixels, paste
from tilecade.models.sandbox.art import sandbox_art
from tilecade.models.sandbox.lines import LINES, line_name
from tilecade.models.sandbox.palettes import TILE_PIXELS
from tilecade.models.sandbox.shapes import canvas


@cache
def plan_picture(name: str) -> Pixels:
    plan = plans()[name]
    cells = {
        (x, y): plan.legend[letter].split()
        for y, row in enumerate(plan.rows)
        for x, letter in enumerate(row)
        if letter in plan.legend
    }
    pixels = canvas(len(plan.rows[0]), len(plan.rows))
    for (x, y), words in cells.items():
        sprite = _sprite(cells, (x, y))[:, :: -1 if "left" in words else 1]
        paste(pixels, sprite, x * TILE_PIXELS, y * TILE_PIXELS)
    return pixels


def _sprite(cells: dict[Cell, list[str]], cell: Cell) -> Pixels:
    art, registry, (name, *words) = sandbox_art(), builtin_registry(), cells[cell]
    if "wet" in words:
        return art.icon("water/7")
    if name not in LINES:
        return art.icon(name, "on")
    ports = registry.ports[MEDIA[list(LINES).index(name)]]
    around = [cells.get(side.from_cell(cell), ["air"])[0] for side in CLOCKWISE]
    sides = [side for side, block in enumerate(around) if ports[registry.blocks.number(block)]]
    # With one neighbour it runs straight on, to the large part that has no letter there.
    sides += [(sides[0] + 2) % 4] * (len(sides) == 1)
    return art.icon(line_name(name, sum(1 << side for side in sides), live=True))
