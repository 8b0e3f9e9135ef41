"""The trees and rocks that surround a map. There are many, so each solid has few faces."""

from collections.abc import Callable
from functools import cache, partial

import numpy as np

from tilecade.models.core.colours import Ramp
from tilecade.models.core.looks import Joins, TileLook, solid_tile
from tilecade.models.core.mesh import Mesh, joined
from tilecade.models.core.pixels import (
    Pixels,
    blank,
    fill_box,
    outlined,
    paste,
    to_pixel,
    to_pixels,
    trimmed,
)
from tilecade.models.core.solids import lathe
from tilecade.models.towers.island import HILL_TOP
from tilecade.models.towers.palettes import PIXEL, WOOD, Theme
from tilecade.models.towers.shapes import glowing, revolved, spike, stick
from tilecade.models.towers.views import billboard, solid_of, sprite_of

VARIANTS = 16
# Pixels. A sprite is centred on its cell, so that it keeps off the row behind.
_SINK = 6
_CANVAS = 40
_TRUNK = 11
# Balls of leaves as x, y and radius, from the back to the front.
_CROWN = ((20, 12, 8), (13, 16, 7), (27, 16, 7), (20, 18, 8), (13, 22, 6), (27, 22, 6), (20, 24, 6))
# For the solids: their mean scale, and how far scale and place (in tiles) may vary.
_MEAN_SCALE, _SCALE_VARIATION, _SCATTER = 0.9, 0.14, 0.16


def _palm(theme: Theme) -> Mesh:
    frond = spike(3.6, 13, theme.leaves.base, 3).turned(y=104).moved(z=19)
    return joined([spike(3, 21, WOOD.dark, 3), *(frond.turned(z=60 * n) for n in range(6))])


def _cactus(theme: Theme) -> Mesh:
    green = theme.leaves.base
    arm = stick((0, 0, 7), (7, 0, 9), green, 2.2)
    arm += revolved([(2.4, 8), (2.2, 16)], green, 4).moved(7)
    return revolved([(3.6, 0), (3.6, 20), (0, 23)], green, 5) + arm + arm.turned(z=170).moved(z=-3)


def _dead_tree(theme: Theme) -> Mesh:
    bough = spike(2, 14, WOOD.deep, 3).turned(y=52)
    boughs = (bough.turned(z=130 * n).moved(z=6 + 4 * n) for n in range(3))
    return joined([spike(4.4, 28, WOOD.deep), *boughs])


def _boulder(theme: Theme) -> Mesh:
    rock = theme.rock
    return revolved([(12, 0), (9, 10)], rock.dark, 5) + spike(9, 4, rock.light, 5).moved(z=10)


def _mesa(theme: Theme) -> Mesh:
    foot = revolved([(14, 0), (12, 9)], theme.rock.dark, 5)
    return foot + revolved([(10.5, 9), (9, 19)], theme.rock.base, 5)


def _crag(theme: Theme) -> Mesh:
    peak = revolved([(13, 0), (8, 15), (0, 27)], theme.rock.base, 5)
    return peak + spike(6, 13, theme.rock.light).moved(8, -6)


def _vent(theme: Theme) -> Mesh:
    lava = glowing(spike(5, 1.5, theme.pond.base, 6)).moved(z=14)
    return revolved([(14, 0), (6.5, 14)], theme.rock.dark, 6) + lava


_MODELS: dict[str, Callable[[Theme], Mesh]] = {
    "palm": _palm,
    "cactus": _cactus,
    "dead-tree": _dead_tree,
    "boulder": _boulder,
    "mesa": _mesa,
    "crag": _crag,
    "vent": _vent,
}


def _crown(leaves: Ramp, variant: int, droop: int = 1) -> Pixels:
    """Each ball is lit from the upper left. Noise, `droop` pixels tall, breaks it into leaves."""
    random, pixels = np.random.default_rng(variant), blank(_CANVAS, _CANVAS)
    ys, xs = np.indices((_CANVAS, _CANVAS)) + 0.5
    grain = random.uniform(-1, 1, (_CANVAS, _CANVAS)).repeat(1 + droop, 0).repeat(1 + droop % 2, 1)
    grain, inks = grain[:_CANVAS, :_CANVAS], to_pixels(leaves)
    for x, y, radius in _CROWN + random.uniform(-1.2, 1.2, (len(_CROWN), 3)):
        across, down = (xs - x) / radius, (ys - y) / radius
        inside = np.hypot(across, down / (1 + (down > 0) * (droop - 1) / 6)) < 1 + 0.12 * grain
        light = 0.28 * grain - 0.45 * across - 0.7 * down + (18 - y) / 24
        pixels[inside] = inks[np.digitize(light, (-0.8, -0.15, 0.55))][inside]
    return pixels


def _pine_crown(leaves: Ramp, variant: int) -> Pixels:
    """Ragged tiers from the bottom up, each with light or snow along its upper edge."""
    random, pixels = np.random.default_rng(variant), blank(_CANVAS, _CANVAS)
    ys, xs = np.indices((_CANVAS, _CANVAS)) + 0.5
    across, inks = xs - _CANVAS / 2, to_pixels(leaves)
    for top, height, spread in ((14, 16, 0.85), (8, 14, 0.78), (2, 12, 0.62)):
        fringe = random.uniform(0, 2.5, _CANVAS)
        down = (ys - top) / (height - fringe - np.abs(across) / 8)
        inside = (np.abs(across) < (ys - top) * spread) & (down < 1.1)
        light = 1 - down - across / 22 + fringe / 14
        pixels[inside] = inks[np.digitize(light, (-0.05, 0.25, 0.58))][inside]
    return pixels


# Leaves look better painted than baked from a solid.
_PAINTED: dict[str, Callable[[Ramp, int], Pixels]] = {
    "oak": _crown,
    "willow": partial(_crown, droop=4),
    "pine": _pine_crown,
}


def _kind(theme: Theme, variant: int) -> str:
    kinds = theme.trees.split()
    return kinds[variant % len(kinds)]


def _model(theme: Theme, variant: int) -> Mesh:
    model = _MODELS[_kind(theme, variant)](theme)
    return model.turned(z=variant * 23).scaled(1, 1, 0.85 + 0.05 * (variant * 3 % 8))


def _foliage(theme: Theme, variant: int) -> Pixels:
    return outlined(_PAINTED[_kind(theme, variant)](theme.leaves, variant), theme.leaves.deep)


def _sprite(theme: Theme, joins: Joins, variant: int) -> Pixels:
    if _kind(theme, variant) not in _PAINTED:
        return sprite_of(_model(theme, variant).moved(z=-_SINK))
    ys, xs = np.indices((_CANVAS, _CANVAS)) + 0.5
    pixels = blank(_CANVAS, _CANVAS)
    pixels[np.hypot((xs - 21) / 13, (ys - 32) / 4.6) < 1] = to_pixel(theme.grass.deep)
    fill_box(pixels, 17, 26, 6, 8, WOOD.deep)
    fill_box(pixels, 18, 26, 2, 7, WOOD.dark)
    paste(pixels, _foliage(theme, variant), -1, -1)
    return np.roll(pixels, variant * 3 % 5 - 2, axis=1)


def _painted_tree(theme: Theme, variant: int) -> Mesh:
    """Painted leaves on a solid trunk: far fewer faces than a modelled crown, and richer."""
    leaves = trimmed(_foliage(theme, variant))
    crown = billboard(leaves).moved(0, (len(leaves) / 2 - 4) * PIXEL, _TRUNK * PIXEL)
    # With its third face to the back, it has only two to draw.
    trunk = lathe([(5, 0), (2.8, _TRUNK + 2)], WOOD.dark, 3).turned(z=90)
    return crown + solid_of(trunk)


def _solid(theme: Theme, variant: int) -> Mesh:
    """Each differs in size, warmth and place, or the woods would show their rows."""
    size, warmth, x, y = np.random.default_rng(variant).uniform(-1, 1, 4).tolist()
    if _kind(theme, variant) in _PAINTED:
        tree = _painted_tree(theme, variant)
    else:
        tree = solid_of(_model(theme, variant).scaled(1, 1, 1.4))
        tree = tree.shaded(lambda x, y, z: 0.85 + z / 2)
    tree = tree.tinted((1.2 + 0.15 * warmth, 1.2 + 0.08 * warmth, 1.1, 1))
    return tree.scaled(_MEAN_SCALE + _SCALE_VARIATION * size).moved(_SCATTER * x, _SCATTER * y)


def tree_looks(theme: Theme) -> dict[str, TileLook]:
    solid = cache(partial(_solid, theme))
    return {
        "tree": TileLook(
            partial(_sprite, theme), lambda joins, variant: solid(variant), variants=VARIANTS
        ),
        "hill-tree": solid_tile(lambda variant: solid(variant).moved(z=HILL_TOP), VARIANTS),
    }
