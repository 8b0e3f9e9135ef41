"""What only the 2.5D view has: turf, cliffs, bridges, the sea and the shadows that things cast."""

from dataclasses import replace
from functools import cache, partial
from itertools import pairwise

import numpy as np

from tilecade.models.core.colours import Colour, blend
from tilecade.models.core.looks import Joins, TileLook, solid_tile
from tilecade.models.core.mesh import Mesh, quads
from tilecade.models.core.pixels import Pixels, blank, fill_box, to_pixel
from tilecade.models.core.solids import box, card, cut_out
from tilecade.models.towers.ground_cover import SWAYS
from tilecade.models.towers.palettes import PIXEL, TILE_PIXELS, WOOD, Theme
from tilecade.models.towers.shapes import block, mirrored, revolved, spike
from tilecade.models.towers.views import solid_of

# Heights in tiles, from the turf.
SEA_LEVEL, HILL_TOP = -1.15, 1.0
# Turf is laid in squares this many cells wide, since small ones cost far more for their area.
TURF_CELLS = 2

# How far the turf lies under the feet of towers, and of the scenery. The road lies in between.
TURF_BELOW_TOWERS, TURF_BELOW_SCENERY = 0.08, 0.04

_ROCK_FACES = 4
# How far out of its tile a cliff stands, in tiles: at its foot and at its top.
_FLARE = np.array([0.22, 0])
_SURF_PIXELS, _EDGE_PIXELS = 12, 6
# Each side of a tile: its turn from the near one, and the sides at its two ends.
_SIDES = {
    "bottom": (0, "left", "right"),
    "right": (90, "bottom", "top"),
    "left": (-90, "top", "bottom"),
    "top": (180, "right", "left"),
}
_SHADE = (0.6, 0.64, 0.74, 1)
# In pixels: the range of the lengths of the stones in a cliff.
_SHORTEST_STONE, _LONGEST_STONE = 6, 15
# A tower's or a tree's shadow, in tiles.
_SHADOW_RADIUS, _SHADOW_LENGTH = 0.46, 0.45
# How much paler every other square of turf is.
_MOWN_CONTRAST = 0.15
# How far each of the sea's three shades goes toward a pond's colour.
_SEA_SHADES = (0.1, 0.25, 0.6)


@cache
def _rock_face(theme: Theme, height: int, variant: int) -> Pixels:
    """Layers of rock, lit along their tops, under a fringe of turf."""
    random, rock = np.random.default_rng(variant), theme.cliff
    pixels = blank(TILE_PIXELS, height, rock.deep)
    for top in range(2, height, 7):
        depth = top / height
        joints = [
            0,
            *np.cumsum(random.integers(_SHORTEST_STONE, _LONGEST_STONE, 3)).tolist(),
            3 * TILE_PIXELS,
        ]
        for left, right in pairwise(joints):
            stone = blend(rock.base, rock.dark, min(1, depth * 0.7 + random.uniform(0, 0.5)))
            y, width = top + int(random.integers(2)), right - left - 1
            fill_box(pixels, left, y, width, 6, stone)
            fill_box(pixels, left, y, width - 1, 1, blend(stone, rock.light, 0.7))
            fill_box(pixels, left + 2, y + 5, width - 2, 1, blend(stone, rock.deep, 0.5))
    rows, fringe = np.arange(height)[:, None], random.integers(2, 6, TILE_PIXELS // 2).repeat(2)
    pixels[rows < fringe + 2] = to_pixel(rock.deep)
    pixels[rows < fringe + 1] = to_pixel(theme.grass.dark)
    pixels[rows < fringe - 1] = to_pixel(theme.grass.light)
    return pixels


@cache
def _surf(theme: Theme, variant: int) -> Pixels:
    """The shallows, seen from above with the cliff along the top."""
    rows, cols = np.indices((_SURF_PIXELS, TILE_PIXELS))
    turn = cols * 2 * np.pi / TILE_PIXELS
    out = rows + np.sin(turn * 2 + variant) * np.sin(turn / 2) * 2
    pond, pixels = theme.pond, blank(TILE_PIXELS, _SURF_PIXELS)
    pixels[out < 8.5 + 2 * ((rows + cols) % 2)] = to_pixel(blend(theme.sea, pond.base, 0.5))
    pixels[out < 6 + 2 * ((rows + cols) % 2)] = to_pixel(pond.base)
    pixels[(out < 3) | ((abs(out - 5.5) < 0.5) & ((cols + 5 * variant) % 12 < 7))] = to_pixel(
        pond.light
    )
    return pixels


@cache
def _cliff_edge(theme: Theme, variant: int) -> Pixels:
    """The ragged lip of a cliff that faces away, seen from above with the turf along the top."""
    ragged = np.random.default_rng(variant).integers(0, 3, TILE_PIXELS // 3).repeat(3)
    out, pixels = np.arange(_EDGE_PIXELS)[:, None] - ragged, blank(TILE_PIXELS, _EDGE_PIXELS)
    for reach, colour in ((4, theme.cliff.deep), (3, theme.cliff.base), (1, theme.grass.dark)):
        pixels[out < reach] = to_pixel(colour)
    return pixels


def _cliff(theme: Theme, foot: float, top_z: float, away: str, joins: Joins, variant: int) -> Mesh:
    """Each open side is folded outward down its middle, so that it has facets for the light.

    The top side and the one named `away` face away from the camera, and show only their lips.
    """
    texture = _rock_face(theme, round((top_z - foot) * TILE_PIXELS), variant)
    down, across = np.meshgrid((1, 0), (0, 0.3 + 0.13 * variant, 1), indexing="ij")
    fold = np.outer((0.04 + 0.07 * variant, 0), (0, 1, 0))
    faces = Mesh()
    for side, (turn, first, last) in _SIDES.items():
        if side not in joins.open_sides:
            continue
        if side in ("top", away):
            lip = card(_cliff_edge(theme, variant), 1, _EDGE_PIXELS * PIXEL)
            faces += lip.moved(0, -0.5 - _EDGE_PIXELS * PIXEL / 2, top_z).turned(z=turn)
            continue
        # At a corner it reaches sideways too, to meet the next side.
        ends = np.array([-(first in joins.open_sides), 0, last in joins.open_sides])
        x, y = across - 0.5 + np.outer(_FLARE, ends), -0.5 - _FLARE[:, None] - fold
        grid = np.stack([x, y, top_z + (foot - top_z) * down, across, down], axis=-1)
        corners = np.stack([grid[:-1, :-1], grid[:-1, 1:], grid[1:, 1:], grid[1:, :-1]], axis=2)
        corners = corners.reshape(-1, 4, 5)
        face = quads(corners[..., :3], texture=texture, uv=corners[..., 3:])
        if foot == SEA_LEVEL:
            shore = grid[0, [2, 0], :3]
            reach = np.array([(ends[0], -1, 0), (ends[2], -1, 0)]) * _SURF_PIXELS * PIXEL
            surf = quads([*(shore[::-1] + reach), *shore], texture=_surf(theme, variant))
            face += surf.moved(z=0.01 + turn / 18_000).made_of(theme.liquid)
        faces += face.turned(z=turn)
    return faces


def _cliff_look(theme: Theme, family: str, foot: float, top_z: float, away: str) -> TileLook:
    solid = partial(_cliff, theme, foot, top_z, away)
    return TileLook(lambda joins, variant: blank(1, 1), solid, family, _ROCK_FACES)


def _turf(colour: Colour, cells: int, z: float, variant: int) -> Mesh:
    """A square whose bottom left cell is its own."""
    middle = (cells - 1) / 2
    return box(cells, cells, 0, colour, faces=["front"]).moved(middle, middle, z)


def _bridge(turn: int, variant: int) -> Mesh:
    """It runs along x until it is turned."""
    planks = blank(TILE_PIXELS, TILE_PIXELS, WOOD.base)
    planks[:, 3::4], planks[:, ::8] = to_pixel(WOOD.deep), to_pixel(WOOD.light)
    pile = block((3, 3, 9 - SEA_LEVEL * TILE_PIXELS), WOOD.dark, 0, 12, SEA_LEVEL * TILE_PIXELS)
    rails = block((24, 1.6, 2), WOOD.light, 0, 12, 5) + block((24, 2, 4), WOOD.deep, 0, 12, -3)
    return card(planks).turned(z=turn) + solid_of(mirrored(pile + rails).turned(z=turn))


@cache
def _foam(theme: Theme) -> Pixels:
    """Rings of surf round a rock, seen from above."""
    ys, xs = np.indices((30, 36)) - np.array([14.5, 17.5])[:, None, None]
    out = np.hypot(xs / 1.2, ys) + 0.7 * np.sin(5 * np.arctan2(ys, xs))
    pond, pixels = theme.pond, blank(36, 30)
    pixels[out < 13 + 1.5 * ((xs + ys) % 2)] = to_pixel(blend(theme.sea, pond.base, 0.6))
    pixels[out < 12] = to_pixel(blend(pond.base, pond.light, 0.7))
    return pixels


def _sea_rock(theme: Theme, variant: int) -> Mesh:
    rock = theme.cliff
    stack = revolved([(10, 0), (5, 11 + 4 * variant)], rock.base, 5) + spike(6, 9, rock.dark).moved(
        10
    )
    foam = cut_out(_foam(theme), PIXEL).moved(x=0.12).made_of(theme.liquid)
    turn, size = 70 * variant, 0.7 + 0.12 * variant
    return (solid_of(stack.turned(z=turn)) + foam.turned(z=turn)).scaled(size)


def _wave(theme: Theme, sway: int, variant: int) -> Mesh:
    pixels, crest = blank(TILE_PIXELS, TILE_PIXELS), blend(theme.sea, theme.pond.light, 0.55)
    left, top, width = 2 + variant + sway, 3 + 5 * variant, 7 + 2 * variant + 2 * sway
    fill_box(pixels, left, top + 2, width + 4, 1, blend(theme.sea, theme.pond.base, 0.7))
    fill_box(pixels, left + 2, top + 1, width, 1, crest)
    return cut_out(pixels, PIXEL).moved(z=SEA_LEVEL)


def _shadow(ground: Colour, radius: float, length: float, above: float) -> Mesh:
    """On ground of that colour, under something that stands `above` it. Sizes are in tiles.

    It is opaque, which costs half as much, and falls further to the right than is true, to be seen.
    """
    angles = (np.arange(6) + 0.5) * np.pi / 3
    rim = radius * np.column_stack([np.cos(angles), np.sin(angles), np.zeros(6)])
    rim[[0, 5]] += length, length / 3, 0
    shadow = quads(rim[[(0, 1, 2, 3), (0, 3, 4, 5)], :], ground).tinted(_SHADE)
    return shadow.moved(0, -0.08, 0.003 - above)


def _shadow_look(theme: Theme, z: float) -> TileLook:
    look = solid_tile(lambda variant: _shadow(theme.grass.base, _SHADOW_RADIUS, _SHADOW_LENGTH, -z))
    return replace(look, stand_in=True)


@cache
def sea_texture(theme: Theme) -> Pixels:
    """Long swells in three shades. It repeats."""
    ys, xs = np.indices((4 * TILE_PIXELS,) * 2) * 2 * np.pi / (4 * TILE_PIXELS)
    swell = np.sin(5 * ys + 1.3 * np.sin(2 * xs) + np.sin(3 * xs + ys)) * np.sin(xs + 2 * ys)
    shades = [to_pixel(blend(theme.sea, theme.pond.base, amount)) for amount in _SEA_SHADES]
    texture: Pixels = np.array(shades)[np.digitize(swell, (0.1, 0.75))]
    return texture


def island_looks(theme: Theme) -> dict[str, TileLook]:
    grass = theme.grass
    return {
        "turf": solid_tile(partial(_turf, grass.base, TURF_CELLS, 0)),
        "mown": solid_tile(
            partial(_turf, blend(grass.base, grass.light, _MOWN_CONTRAST), TURF_CELLS, 0)
        ),
        "hilltop": solid_tile(partial(_turf, grass.base, TURF_CELLS, HILL_TOP)),
        **{
            f"{name}-{half}": _cliff_look(theme, name, foot, top_z, away=half)
            for name, foot, top_z in (("cliff", SEA_LEVEL, 0), ("hill", 0, HILL_TOP))
            for half in ("left", "right")
        },
        "shadow": _shadow_look(theme, 0),
        "hill-shadow": _shadow_look(theme, HILL_TOP),
        "bridge-across": solid_tile(partial(_bridge, 0)),
        "bridge-down": solid_tile(partial(_bridge, 90)),
        "sea-rock": solid_tile(lambda variant: _sea_rock(theme, variant).moved(z=SEA_LEVEL), 5),
        **{f"wave-{n}": solid_tile(partial(_wave, theme, sway), 4) for n, sway in enumerate(SWAYS)},
    }
