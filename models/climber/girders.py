"""Girders, ladders and wall blocks."""

from functools import partial
from itertools import combinations

import numpy as np

from tilecade.logic.climber.blocks import GIRDER_STEPS, STEPS
from tilecade.models.climber.palettes import OUTLINE, Sky
from tilecade.models.climber.palettes import TILE_PIXELS as SIZE
from tilecade.models.core.colours import Ramp, blend
from tilecade.models.core.looks import FigureLook, Joins, TileLook, still
from tilecade.models.core.materials import Material
from tilecade.models.core.mesh import Mesh, joined
from tilecade.models.core.pixels import Pixels, blank, fill_box, from_text, stroke, to_pixel
from tilecade.models.core.solids import bevelled_block, box

# Where things stand in depth, in tiles. Figures are at 0.
FRONT, BACK = 0.36, -1.15
LADDER_DEPTH = -0.26

# What is stood on or climbed has a least brightness, so that it reads against the sun.
_PAINTED_STEEL, _LADDER_PAINT = Material(glow=0.72, gloss=0.6), Material(glow=1)
_STEP_PIXELS = SIZE // STEPS
_THICKNESS = GIRDER_STEPS / STEPS
_TRUSS = """
    llllllllll
    bbbbbbbbbb
    dkkkbdkkkd
    kkkbddbkkk
    kkbdkkdbkk
    kbdkkkkdbk
    bbbbbbbbbb
    dddddddddd
"""


def _truss(ramp: Ramp) -> Pixels:
    letters = {"l": ramp.light, "b": ramp.base, "d": ramp.dark, "k": ramp.deep}
    return np.tile(from_text(_TRUSS, letters), (1, 2, 1))


def _girder_sprite(ramp: Ramp, drop: int, joins: Joins, variant: int) -> Pixels:
    """Two tiles tall, because a low girder hangs into the tile below."""
    pixels, truss, top = blank(SIZE, 2 * SIZE), _truss(ramp), SIZE // 2 + drop * _STEP_PIXELS
    pixels[top : top + len(truss)] = truss
    fill_box(pixels, 0, top + len(truss), SIZE, 1, OUTLINE)
    for x, continues in ((0, joins.left), (SIZE - 2, joins.right)):
        if not continues:
            fill_box(pixels, x, top + 1, 2, len(truss) - 2, ramp.base)
            pixels[top + 2 : top + 6 : 3, x + (x == 0)] = to_pixel(ramp.light)
    return pixels


def _deck(ramp: Ramp) -> Pixels:
    pixels = blank(SIZE, SIZE, blend(ramp.base, ramp.light, 0.3))
    pixels[:, -1] = to_pixel(blend(ramp.base, ramp.dark, 0.5))
    pixels[2::15, 2::7] = to_pixel(ramp.dark)
    pixels[-1] = to_pixel(ramp.light)
    return pixels


def _girder_solid(ramp: Ramp, drop: int, joins: Joins, variant: int) -> Mesh:
    depth, ends = FRONT - BACK, [side for side in ("left", "right") if side in joins.open_sides]
    girder = box(1, _THICKNESS, depth, texture=_deck(ramp), faces=["top"])
    girder += box(1, _THICKNESS, depth, texture=_truss(ramp), faces=["front"])
    if ends:
        girder += box(1, _THICKNESS, depth, blend(ramp.dark, ramp.base, 0.4), faces=ends)
    girder = girder.moved(0, 0.5 - drop / STEPS - _THICKNESS / 2, (FRONT + BACK) / 2)
    return girder.shaded(lambda x, y, z: np.interp(z, (BACK, FRONT), (0.5, 1.1)))


def _wall_sprite(ramp: Ramp, joins: Joins, variant: int) -> Pixels:
    pixels = blank(SIZE, SIZE, ramp.dark)
    fill_box(pixels, 0, 0, SIZE - 1, SIZE - 1, ramp.light)
    fill_box(pixels, 1, 1, SIZE - 2, SIZE - 2, ramp.base)
    fill_box(pixels, 3, 3, SIZE - 6, SIZE - 6, ramp.deep)
    stroke(pixels, (3, 3), (SIZE - 3, SIZE - 3), 2.4, ramp.dark)
    stroke(pixels, (3, SIZE - 3), (SIZE - 3, 3), 2.4, ramp.base)
    return pixels


def _wall_solid(ramp: Ramp, joins: Joins, variant: int) -> Mesh:
    face = _wall_sprite(ramp, joins, variant)
    return bevelled_block(face, FRONT - BACK, 0.05, joins.open_sides, _deck(ramp)).moved(z=FRONT)


def ladder_name(first: int, last: int) -> str:
    """A ladder ends wherever its girders lie, so a tile may hold only these steps of one."""
    return f"ladder-{first}-{last}"


def _ladder_sprite(ramp: Ramp, first: int, last: int, joins: Joins, variant: int) -> Pixels:
    pixels = blank(SIZE, SIZE)
    pixels[2::5, 4:16], pixels[3::5, 4:16] = to_pixel(ramp.base), to_pixel(ramp.deep)
    for x in (3, 15):
        pixels[:, x], pixels[:, x + 1] = to_pixel(ramp.base), to_pixel(ramp.dark)
        pixels[2::5, x] = to_pixel(ramp.light)
    pixels[: first * _STEP_PIXELS] = pixels[last * _STEP_PIXELS :] = 0
    return pixels


def _ladder_solid(ramp: Ramp, first: int, last: int, joins: Joins, variant: int) -> Mesh:
    top, bottom = 0.5 - first / STEPS, 0.5 - last / STEPS
    rail = box(0.09, top - bottom, 0.14, ramp.base, faces=("front", "left", "right"))
    # Leaning back, one face catches the light as a rung's front and top would together.
    rung = box(0.52, 0.08, 0, blend(ramp.base, ramp.light, 0.3), faces=["front"]).turned(x=-30)
    rails = [rail.moved(x, (top + bottom) / 2) for x in (-0.3, 0.3)]
    rungs = [rung.moved(y=y) for y in (0.375, 0.125, -0.125, -0.375) if bottom < y < top]
    return joined(rails + rungs).moved(z=LADDER_DEPTH)


def girder_looks(sky: Sky) -> dict[str, TileLook]:
    girder = sky.girder
    looks = {
        "wall": TileLook(
            partial(_wall_sprite, girder),
            partial(_wall_solid, girder),
            "wall",
            material=_PAINTED_STEEL,
        ),
    }
    for drop in range(STEPS):
        sprite, solid = partial(_girder_sprite, girder, drop), partial(_girder_solid, girder, drop)
        # A sprite needs an end plate only where the girder stops, but a solid at each step too.
        looks[f"girder-{drop}"] = TileLook(sprite, solid, "girder")
        looks[f"deck-{drop}"] = TileLook(sprite, solid, f"deck-{drop}", material=_PAINTED_STEEL)
    for ends in combinations(range(STEPS + 1), 2):
        looks[ladder_name(*ends)] = TileLook(
            partial(_ladder_sprite, sky.ladder, *ends),
            partial(_ladder_solid, sky.ladder, *ends),
            material=_LADDER_PAINT,
        )
    return looks


def loose_girder(sky: Sky) -> FigureLook:
    """One tile of girder, about its own centre, for when it falls."""
    solid = partial(_girder_solid, sky.girder, (STEPS - GIRDER_STEPS) // 2, Joins(), 0)
    return still(partial(_truss, sky.girder), solid)
