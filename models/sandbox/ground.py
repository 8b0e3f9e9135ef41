"""Earth, rock and masonry: tiles that join into one mass."""

from collections.abc import Callable
from functools import cache, partial

import numpy as np

from tilecade.models.core.colours import Colour, Ramp
from tilecade.models.core.looks import Joins, TileLook
from tilecade.models.core.materials import GLOSSY, MATTE, METAL, Material
from tilecade.models.core.mesh import Mesh
from tilecade.models.core.pixels import Pixels, fill_box, stroke, to_pixel, to_pixels
from tilecade.models.core.solids import bevelled_block, box
from tilecade.models.sandbox import palettes as p
from tilecade.models.sandbox.palettes import TILE_PIXELS as SIZE
from tilecade.models.sandbox.shapes import canvas, orb, plate

# In the 2.5D view, blocks reach from FRONT to BACK and figures stand between.
FRONT, BACK = 0.4, -2
# Ground that is too dark to see is not drawn, but what is beside it still joins it.
UNLIT = "fx/unlit"

_BEVEL, _EDGE_LIGHT = 0.06, 1.4
# The light at the back of a block. A dark back tells a tunnel's floor from the rock's face.
_OPEN_AIR, _HOLLOW = 0.85, 0.25
_DARK_GRAIN_CHANCE = 0.07
# In pixels: the range of how far grass, snow or moss hangs down a tile.
_SHORTEST_COVER, _LONGEST_COVER = 4, 8
_SUNLIT = ("sand", "planks", "bricks", "conduit")

_NUGGETS = (
    ((5.5, 6), (11.5, 11.5), (12.5, 3.5), (4, 13)),
    ((10, 8), (4, 11.5), (5, 3), (13, 13.5)),
    ((7.5, 11.5), (9.5, 4), (3, 6), (13.5, 8.5)),
)

# The strokes of each sign that the old makers cut in their stone.
_CARVINGS = (((4, 4, 8, 1), (7, 4, 1, 7), (4, 10, 4, 1)), (), ((5, 4, 1, 7), (5, 7, 6, 1)))

Texture = Callable[[int], Pixels]


def grains(material: Ramp, variant: int) -> Pixels:
    random, shades = np.random.default_rng(variant), np.full((SIZE, SIZE), 2)
    for shade, count in ((1, 7), (3, 5)):
        for x, y, length in random.integers((0, 0, 1), (SIZE - 1, SIZE - 1, 4), (count, 3)):
            shades[y, x : x + length] = shade
            shades[y + 1, x : x + length - 1] = 1
    return to_pixels(material)[shades]


def _cobbles(material: Ramp, variant: int, count: int = 5) -> Pixels:
    """Cells round scattered points. The first few are in every variant, so that edges meet."""
    points = np.random.default_rng(11).uniform(0, SIZE, (count, 2))
    points[-1] = np.random.default_rng(variant).uniform(5, 11, 2)
    ys, xs = np.indices((SIZE, SIZE))
    apart = np.abs(np.stack([xs, ys], axis=-1)[:, :, None] - points)
    cell = (np.minimum(apart, SIZE - apart) ** 2 * (1, 2)).sum(axis=-1).argmin(axis=-1)
    shades = np.full((SIZE, SIZE), 2)
    shades[(cell != np.roll(cell, 1, 0)) & (cell % 2 == variant % 2)] = 3
    shades[(cell != np.roll(cell, -1, 0)) | (cell != np.roll(cell, -1, 1))] = 1
    return to_pixels(material)[shades]


def _courses(material: Ramp, height: int, length: int, joint: int, variant: int) -> Pixels:
    ys, xs = np.indices((SIZE, SIZE))
    shades = np.where(
        np.random.default_rng(variant).random((SIZE, SIZE)) < _DARK_GRAIN_CHANCE, 1, 2
    )
    shades[ys % height == 0] = 3
    shades[
        ((xs + ys // height * (length // 2 + 1)) % length == 0) | (ys % height == height - 1)
    ] = joint
    return to_pixels(material)[shades]


def _seam(rock: Ramp, ore: Ramp, variant: int, radius: float = 3.2) -> Pixels:
    """Nuggets of falling sizes, at places that differ enough to hide the grid."""
    pixels = _cobbles(rock, variant)
    for number, centre in enumerate(_NUGGETS[variant]):
        orb(pixels, centre, radius - 0.45 * number, ore)
    return pixels


def _carved(variant: int) -> Pixels:
    pixels = canvas()
    plate(pixels, 0, 0, SIZE, SIZE, p.SLATE)
    for x, y, width, height in _CARVINGS[variant]:
        fill_box(pixels, x, y + 1, width, height, p.SLATE.deep)
        fill_box(pixels, x, y, width, height, p.COLD_LIGHT.dark)
    return pixels


def _flecked(texture: Texture, fleck: Colour, percent: int, variant: int) -> Pixels:
    """With some of its joints in another colour, such as that of moss or of embers."""
    pixels = texture(variant)
    joints = pixels[..., :3].sum(axis=-1) == pixels[..., :3].sum(axis=-1).min()
    patches = np.random.default_rng(variant).integers(0, 100, (4, 4)).repeat(4, 0).repeat(4, 1)
    pixels[joints & (patches < percent)] = to_pixel(fleck)
    return pixels


def _lode(ore: Ramp, variant: int) -> Pixels:
    pixels = _seam(p.BASALT, ore, variant, 3.6)
    orb(pixels, (8, 8), 4, p.FIRE)
    return pixels


def _conduit(variant: int) -> Pixels:
    pixels = _courses(p.BRICK, 4, 8, 0, variant)
    for start, end in (((0, 8), (16, 8)), ((8, 0), (8, 16))):
        stroke(pixels, start, end, 2, p.RED.dark)
    orb(pixels, (8, 8), 3.5, p.COPPER)
    return pixels


SEAMS = {
    "coal-seam": p.COAL,
    "copper-seam": p.COPPER,
    "iron-seam": p.IRON_ORE,
    "gold-seam": p.GOLD,
    "crystal-seam": p.CRYSTAL,
    "cobalt-seam": p.COBALT,
    "brimstone-seam": p.BRIMSTONE,
}
ROCKS = {
    "stone": p.STONE,
    "slate": p.SLATE,
    "basalt": p.BASALT,
    "mossrock": p.MOSSROCK,
    "frostrock": p.FROST,
    "scorchrock": p.SCORCH,
}
# A seam has a look for each rock that it can lie in, named with one of these endings.
STRATA = tuple("" if rock == "stone" else f"/{rock}" for rock in ROCKS)
# What grows or settles on these wherever their top is bare.
_CRUSTS = {"mossrock": p.MOSS, "frostrock": p.SNOW, "scorchrock": p.ASH, "moss-bricks": p.MOSS}

# Each terrain tile with its texture, the material of its edges, and what lies on top of it.
TERRAIN_TILES: dict[str, tuple[Texture, Ramp, Ramp | None]] = {
    "dirt": (partial(grains, p.DIRT), p.DIRT, None),
    "grass": (partial(grains, p.DIRT), p.DIRT, p.GRASS),
    "snow": (partial(grains, p.DIRT), p.DIRT, p.SNOW),
    "sand": (partial(grains, p.SAND), p.SAND, None),
    "gravel": (partial(_cobbles, p.GRAVEL, count=22), p.GRAVEL, None),
    "sandstone": (partial(_courses, p.SANDSTONE, 8, 32, 1), p.SANDSTONE, None),
    "stone": (partial(_cobbles, p.STONE), p.STONE, None),
    "slate": (partial(_cobbles, p.SLATE), p.SLATE, None),
    "basalt": (partial(_cobbles, p.BASALT, count=7), p.BASALT, None),
    "bedrock": (partial(_cobbles, p.BEDROCK, count=9), p.BEDROCK, None),
    **{
        f"{seam}{suffix}": (partial(_seam, rock, ore), rock, None)
        for seam, ore in SEAMS.items()
        for suffix, rock in zip(STRATA, ROCKS.values(), strict=True)
    },
    "mossrock": (
        partial(_flecked, partial(_cobbles, p.MOSSROCK, count=4), p.MOSS.dark, 30),
        p.MOSSROCK,
        None,
    ),
    "frostrock": (partial(_cobbles, p.FROST, count=3), p.FROST, None),
    "scorchrock": (partial(_cobbles, p.SCORCH, count=7), p.SCORCH, None),
    "obsidian": (partial(_cobbles, p.OBSIDIAN, count=4), p.OBSIDIAN, None),
    "moss-bricks": (
        partial(_flecked, partial(_courses, p.STONE, 8, 8, 0), p.MOSS.dark, 55),
        p.STONE,
        None,
    ),
    "carved-stone": (_carved, p.SLATE, None),
    "forge-bricks": (
        partial(_flecked, partial(_courses, p.IRON, 8, 16, 0), p.CINDERS.base, 45),
        p.IRON,
        None,
    ),
    "lode": (partial(_lode, p.COPPER), p.BASALT, None),
    "iron-lode": (partial(_lode, p.IRON_ORE), p.BASALT, None),
    "coal-lode": (partial(_lode, p.COAL), p.BASALT, None),
    "planks": (partial(_courses, p.WOOD, 4, 16, 1), p.WOOD, None),
    "bricks": (partial(_courses, p.BRICK, 4, 8, 0), p.BRICK, None),
    "conduit": (_conduit, p.BRICK, None),
}


_MATERIALS = {
    **{seam: METAL._replace(only=ore) for seam, ore in SEAMS.items()},
    "coal-seam": GLOSSY._replace(only=p.COAL),
    "crystal-seam": Material(glow=1.5, gloss=1, only=p.CRYSTAL[1:]),
    "frostrock": GLOSSY,
    "obsidian": GLOSSY,
    **dict.fromkeys(("lode", "iron-lode", "coal-lode", "carved-stone"), p.LUMINOUS),
}


@cache
def face_of(name: str, variant: int, cover: Ramp | None = None) -> Pixels:
    pixels = TERRAIN_TILES[name][0](variant)
    if cover:
        lengths = (
            np.random.default_rng(variant)
            .integers(_SHORTEST_COVER, _LONGEST_COVER, SIZE // 2)
            .repeat(2)
        )
        for x, length in enumerate(lengths.tolist()):
            fill_box(pixels, x, 0, 1, length + 1, cover.deep)
            fill_box(pixels, x, 0, 1, length, cover.dark)
            fill_box(pixels, x, 0, 1, length - 2, cover.base)
            fill_box(pixels, x, 0, 1, 1 + length % 2, cover.light)
    return pixels


def _cover(name: str, joins: Joins) -> Ramp | None:
    return TERRAIN_TILES[name][2] or (None if joins.top else _CRUSTS.get(name))


def _terrain_sprite(name: str, joins: Joins, variant: int) -> Pixels:
    # Only floors and the inside of a mass vary, which halves the room taken in the atlas.
    variant = variant if joins.bottom and joins.left and joins.right else 0
    edge, cover = TERRAIN_TILES[name][1], _cover(name, joins)
    pixels = face_of(name, variant, cover).copy()
    top = 5 if cover else 0
    if not (joins.top or cover):
        pixels[0], pixels[1] = to_pixel(edge.deep), to_pixel(edge.light)
    if not joins.left:
        pixels[top:, 0] = to_pixel(edge.deep)
    if not joins.right:
        pixels[top:, -2], pixels[top:, -1] = to_pixel(edge.dark), to_pixel(edge.deep)
    if not joins.bottom:
        pixels[-2, 1:-1], pixels[-1] = to_pixel(edge.dark), to_pixel(edge.deep)
    return pixels


def block_solid(front: Pixels, sides: Pixels, joins: Joins, back_light: float = _OPEN_AIR) -> Mesh:
    """Its edges catch the light, and what lies behind them sinks into shadow."""
    block = bevelled_block(front, FRONT - BACK, _BEVEL, joins.open_sides, sides).moved(z=FRONT)
    depths, lights = (BACK, FRONT - _BEVEL, FRONT), (back_light, _EDGE_LIGHT, 1)
    return block.shaded(lambda x, y, z: np.interp(z, depths, lights))


def _terrain_solid(name: str, joins: Joins, variant: int) -> Mesh:
    cover = _cover(name, joins)
    front, sides = _terrain_sprite(name, joins, variant), face_of(name, variant, cover)
    if cover is None or joins.top:
        return block_solid(front, sides, joins, _OPEN_AIR if name in _SUNLIT else _HOLLOW)
    top_face = box(1, 1, FRONT - BACK, texture=_top_texture(cover, variant), faces=["top"])
    top_face = top_face.shaded(lambda x, y, z: np.where(z > 0, _EDGE_LIGHT, _OPEN_AIR))
    return block_solid(front, sides, joins._replace(top=True)) + top_face.moved(
        z=(FRONT + BACK) / 2
    )


@cache
def _top_texture(cover: Ramp, variant: int) -> Pixels:
    return grains(cover, variant)


def ground_looks() -> dict[str, TileLook]:
    looks = {
        name: TileLook(
            partial(_terrain_sprite, name),
            partial(_terrain_solid, name),
            "ground",
            3,
            material=_MATERIALS.get(name.partition("/")[0], MATTE),
        )
        for name in TERRAIN_TILES
    }
    return looks | {UNLIT: TileLook(lambda *_: canvas(), lambda *_: Mesh(), "ground")}
