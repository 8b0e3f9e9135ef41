"""The land behind the ground in the 2.5D view: terraces, their trees, and the mountains beyond.

Distance is painted in, as a blend toward the haze, and nothing has a skin: without a GPU, fog
and textures would double its cost.
"""

from collections.abc import Callable
from functools import partial
from itertools import product

from models.core.colours import Colour, blend
from models.core.looks import TileLook
from models.core.mesh import Mesh, joined, quads
from models.core.pixels import blank
from models.core.solids import box, lathe
from models.sandbox import palettes as p

# How far into the haze each terrace lies, from the nearest.
HAZES = (0.2, 0.3, 0.4, 0.5)
# A terrace is a row of plots. These are in tiles.
PLOT_WIDTH, PLOT_DEPTH = 2, 2.5
# How far a plot's sides may reach down to meet its neighbours.
DROPS = range(7)
PEAK_HEIGHTS = (6.5, 8, 9.5)

# Each kind of plot with the colours of its top and its sides.
_COVERS = {
    "meadow": (blend(p.GRASS.base, p.GRASS.light, 0.45), p.GRASS.base),
    "forest": (p.GRASS.base, p.GRASS.dark),
    "desert": (p.SAND.light, p.SANDSTONE.light),
    "tundra": (p.SNOW.light, p.SNOW.dark),
    "shore": (p.SAND.light, p.SAND.dark),
    "lake": (p.WATER.base, p.WATER.dark),
}
_SEEN_FACES = ("top", "front", "left", "right")

Hazed = Callable[[Colour], Colour]


def plot_name(cover: str, terrace: int, drop: int) -> str:
    return f"plot/{cover}/{terrace}/{drop}"


def tree_name(biome: str, terrace: int) -> str:
    return f"far-tree/{biome}/{terrace}"


def peak_name(number: int) -> str:
    return f"peak/{number}"


def _plot(cover: str, drop: int, hazed: Hazed, variant: int) -> Mesh:
    """Its top is level with that of a block in its cell, and it reaches back from z = 0."""
    top, sides = map(hazed, _COVERS[cover])
    size = PLOT_WIDTH, drop, PLOT_DEPTH
    # Plots differ a little, like fields, and darken toward the foot of the next terrace.
    field = box(*size, top, faces=["top"]).shaded(lambda x, y, z: 0.92 + 0.025 * variant + 0.03 * z)
    plot = field + box(*size, sides, faces=_SEEN_FACES[1:] if drop else ())
    return plot.moved((PLOT_WIDTH - 1) / 2, (1 - drop) / 2, -PLOT_DEPTH / 2)


def _oak(hazed: Hazed) -> Mesh:
    return joined(
        [
            box(0.3, 1, 0.3, hazed(p.BARK.base), faces=_SEEN_FACES[1:]).moved(y=0.5),
            box(1.6, 1, 1.6, hazed(p.LEAF.base), faces=_SEEN_FACES).moved(y=1.4),
            box(1, 0.5, 1, hazed(p.LEAF.light), faces=_SEEN_FACES).moved(y=2.15),
        ]
    )


def _fir(tip: Colour, hazed: Hazed) -> Mesh:
    skirt = lathe([(0.95, 0.25), (0.3, 1.5)], hazed(p.PINE.base), 5)
    return (skirt + lathe([(0.68, 1.25), (0, 2.8)], hazed(tip), 5)).turned(x=-90)


def _cactus(hazed: Hazed) -> Mesh:
    limbs = (
        (0, 0.9, 0.36, 1.8),
        (0, 0.8, 1.1, 0.22),
        (-0.45, 1.1, 0.22, 0.5),
        (0.45, 1.2, 0.22, 0.7),
    )
    return joined(
        box(width, height, min(width, height), hazed(p.GRASS.base), faces=_SEEN_FACES).moved(x, y)
        for x, y, width, height in limbs
    )


_TREES: dict[str, Callable[[Hazed], Mesh]] = {
    "meadow": _oak,
    "forest": partial(_fir, p.LEAF.base),
    "desert": _cactus,
    "tundra": partial(_fir, p.SNOW.base),
}


def _tree(biome: str, hazed: Hazed, variant: int) -> Mesh:
    """It stands on the plot whose right half is its cell."""
    tree = _TREES[biome](hazed).scaled(0.75 + 0.15 * variant)
    return tree.moved(-0.5, 0.5, -PLOT_DEPTH * (0.5 + 0.14 * variant))


def _peak(height: float, variant: int) -> Mesh:
    """Facets that fan out from a summit, with snow down to a ragged line."""
    lean, summit = 0.12 * variant, (0, height, 0)
    # Where each spur ends, across and forward, and how far down it the snow lies, in heights.
    spurs = ((-1.3, 0, 0.17), (-0.5 + lean, 0.2, 0.26), (0.25 + lean, 0.22, 0.15), (1.3, 0, 0.22))
    feet = [(x * height, 0, z * height) for x, z, _ in spurs]
    snow = [(x * height * down, height * (1 - down), z * height * down) for x, z, down in spurs]
    shades = (
        (p.FAR_ROCK.light, p.FAR_SNOW.light),
        (p.FAR_ROCK.base, p.FAR_SNOW.base),
        (p.FAR_ROCK.dark, p.FAR_SNOW.dark),
    )
    return joined(
        quads([feet[n], feet[n + 1], snow[n + 1], snow[n]], rock)
        + quads([snow[n], snow[n + 1], summit, summit], cap)
        for n, (rock, cap) in enumerate(shades)
    )


def _solid_only(build: Callable[[int], Mesh], variants: int) -> TileLook:
    return TileLook(lambda *_: blank(1, 1), lambda _, variant: build(variant), variants=variants)


def hinterland_looks() -> dict[str, TileLook]:
    looks = {
        peak_name(number): _solid_only(partial(_peak, height), 3)
        for number, height in enumerate(PEAK_HEIGHTS)
    }
    for terrace, haze in enumerate(HAZES):
        hazed = partial(blend, second=p.HAZE, amount=haze)
        for cover, drop in product(_COVERS, DROPS):
            plot = partial(_plot, cover, drop, hazed)
            looks[plot_name(cover, terrace, drop)] = _solid_only(plot, 3)
        for biome in _TREES:
            looks[tree_name(biome, terrace)] = _solid_only(partial(_tree, biome, hazed), 3)
    return looks
