"""What lights a hall: its torches, the gold, the way out and the runner's own lamp."""

from functools import cache

from tilecade.logic.core.entities import Cell
from tilecade.logic.runner.blocks import ESCAPE_LADDER, GOLD
from tilecade.logic.runner.state import Board
from tilecade.models.core.colours import WHITE, blend, rgb, shaded
from tilecade.models.runner.palettes import APPLE, Palette
from tilecade.models.runner.tiles import BACK
from tilecade.scenes.core.lighting import Light, Lighting
from tilecade.scenes.core.picture import Figure
from tilecade.scenes.runner.figures import cells_of

HELMET_LAMP = rgb("#FFF0C8")


@cache
def hall_lighting(palette: Palette) -> Lighting:
    """Daylight falls in shafts from windows high on the left."""
    mist = shaded(palette.wall.light, 0.08)
    return Lighting(palette.daylight, palette.shade, -36, 34, 0.95, dapple=0.75, mist=mist)


def torch_lights(cell: Cell, palette: Palette) -> list[Light]:
    """One stands out from the wall, to reach the bricks' faces. One lights the wall itself."""
    pale = WHITE if palette is APPLE else blend(palette.lamp, WHITE, 0.25)
    return [
        Light(*cell, 1.3, pale, radius=6, strength=0.75, flicker=0.15),
        Light(*cell, BACK + 0.5, palette.lamp, radius=4.2, strength=1.1, flicker=0.25, haze=0.25),
    ]


def ornament_light(cell: Cell, palette: Palette) -> Light:
    pale = blend(palette.lamp, WHITE, 0.5)
    return Light(*cell, BACK + 1, pale, radius=3, strength=0.55, haze=0.4)


def board_lights(board: Board, palette: Palette) -> list[Light]:
    gold = [Light(x, y, -0.4, palette.gold.base, 1.6, 0.4) for x, y in cells_of(board, GOLD)]
    ladders = cells_of(board, ESCAPE_LADDER) if board.exit_open else []
    return gold + [Light(x, y, 0.5, palette.escape.base, 2.5, 0.5) for x, y in ladders]


def miners_lamp(hero: Figure) -> list[Light]:
    """A beam the way he faces, and a little light all round him."""
    ahead = 0 if hero.pose == "climbing" else -1 if hero.flip else 1
    x, y, beam = hero.x, hero.y - 0.3, (ahead, 0, -0.2)
    return [
        Light(x + 0.3 * ahead, y, 0.1, HELMET_LAMP, 8, 1.2, beam=beam, id="beam", haze=0.1),
        Light(x, y, 1.4, HELMET_LAMP, 3.5, 0.35, id="helmet"),
    ]
