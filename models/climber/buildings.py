"""The city in 2.5D: streets of towers that fade into a glowing haze, and a crane among them.

The ground is never drawn. It has the sky's own colour, and the towers' bases fade into it.
"""

from functools import partial
from itertools import pairwise

import numpy as np

from tilecade.models.climber.palettes import GOLD, RED, Sky
from tilecade.models.core.colours import Colour, blend
from tilecade.models.core.looks import FigureLook, TileLook, solid_tile, still
from tilecade.models.core.materials import Material
from tilecade.models.core.mesh import Mesh, joined, quads
from tilecade.models.core.pixels import Pixels, blank, to_pixel, to_pixels
from tilecade.models.core.solids import box, rod

STREETS = 3
# In tiles.
HAZE_WIDTH, CRANE_HEIGHT = 16, 21

# Degrees. Towers stand corner-on, so that each shows a lit wall and a shaded one.
_STREET_ANGLE = 38
_WALL_PIXELS = 10  # to a tile
_VISIBLE_FACES = ("front", "left", "top")
# The haze from the bottom up: a height over the ground, and how much it glows there.
_HAZE = ((0, 0), (3.2, 1), (6.5, 0.5), (10.5, 0))
# How brightly a window may be lit, and the chance of each.
_WINDOW_LIGHTS, _WINDOW_CHANCES = (0, 0.5, 1), (0.72, 0.17, 0.11)
# How far the last street fades into the haze, from 0 to 1.
_FARTHEST_HAZE = 0.7
# In tiles.
_NARROWEST_TOWER, _WIDEST_TOWER = 2, 2.9
_TOWER_VARIANTS = 6
_BEACON = box(0.18, 0.18, 0.18, RED.base, faces=_VISIBLE_FACES).made_of(Material(glow=4))


def _wall(sky: Sky, colour: Colour, width: float, height: float, haze: float, seed: int) -> Pixels:
    random = np.random.default_rng(seed)
    pixels = blank(round(width * _WALL_PIXELS), round(height * _WALL_PIXELS), colour)
    rows, cols = np.indices(pixels.shape[:2])
    pitch = 4 + seed % 2
    panes = (rows % 6 >= 3) & (cols % pitch >= 2) & (cols < cols.max()) & (rows > 2)
    lit = random.choice(3, pixels.shape[:2], p=_WINDOW_CHANCES)[rows // 6, cols // pitch]
    glass = [blend(sky.city.deep, sky.windows, fraction) for fraction in _WINDOW_LIGHTS]
    # A lit window shows through the haze better than a dark one does.
    fades = (0.5 + 0.5 * haze - 0.5 * fraction for fraction in _WINDOW_LIGHTS)
    colours = to_pixels(
        [blend(each, colour, fade) for each, fade in zip(glass, fades, strict=True)]
    )
    pixels[panes] = colours[lit[panes]]
    pixels[0] = to_pixel(blend(colour, sky.low, 0.4))
    # Its lowest three tiles fade into the ground.
    opacity = ((len(pixels) - rows) / (3 * _WALL_PIXELS)).clip(0, 1)[..., None]
    wall: Pixels = (pixels * opacity + to_pixel(sky.high) * (1 - opacity)).round().astype(np.uint8)
    return wall


def _tower(sky: Sky, street: int, variant: int) -> Mesh:
    """It stands on its tile. Street 0 is the nearest."""
    random, haze = np.random.default_rng((street, variant)), _FARTHEST_HAZE * street / (STREETS - 1)
    width, height = (
        random.uniform(_NARROWEST_TOWER, _WIDEST_TOWER),
        (sky.roof_height + 2) * random.uniform(0.5, 1),
    )
    sunny, shady, roof = (
        blend(colour, sky.low, 0.75 * haze)
        for colour in (
            blend(sky.city.light, sky.low, 0.12),
            sky.city.base,
            blend(sky.city.light, sky.low, 0.3),
        )
    )
    parts = [box(width, height, width, roof, faces=["top"])]
    for face, colour in (("left", sunny), ("front", shady)):
        texture = _wall(sky, colour, width, height, haze, variant + 8 * (face == "left"))
        parts.append(box(width, height, width, texture=texture, faces=[face]))
    rise = random.uniform(0.3, 0.9)
    penthouse = box(width / 2, rise, width / 2, sunny, faces=_VISIBLE_FACES)
    parts.append(penthouse.moved(0.2, (height + rise) / 2, -0.2))
    if variant % 3 == 0:
        parts.append(
            box(0.08, 1.4, 0.08, shady, faces=_VISIBLE_FACES[:2]).moved(y=height / 2 + rise + 0.5)
        )
        parts.append(_BEACON.moved(y=height / 2 + rise + 1.2))
    return joined(parts).turned(y=_STREET_ANGLE).moved(y=height / 2, z=random.uniform(-1.5, 1.5))


def _haze(sky: Sky, variant: int) -> Mesh:
    left, right = -HAZE_WIDTH / 2, HAZE_WIDTH / 2
    levels = [(y, blend(sky.high, sky.low, glow)) for y, glow in _HAZE]
    return joined(
        quads(
            [(left, low, 0), (right, low, 0), (right, high, 0), (left, high, 0)],
            [below, below, above, above],
        )
        for (low, below), (high, above) in pairwise(levels)
    )


def _crane_colour(sky: Sky) -> Colour:
    """A crane's yellow, dimmed so that it stays in the background."""
    return blend(GOLD.dark, sky.high, 0.55)


def _lattice(length: int, width: float, colour: Colour) -> Mesh:
    """Rises from the origin."""
    chord = box(0.1, length, 0.1, colour, faces=("front", "left", "right"))
    slope = np.degrees(np.arctan(width))
    brace = box(0.06, np.hypot(1, width), 0, colour, faces=["front"])
    chords = [chord.moved(side * width / 2, length / 2) for side in (-1, 1)]
    zigzag = brace.turned(z=slope), brace.turned(z=-slope)
    return joined(chords + [zigzag[n % 2].moved(y=n + 0.5) for n in range(length)])


def _crane_mast(sky: Sky, variant: int) -> Mesh:
    side = _lattice(CRANE_HEIGHT, 0.8, _crane_colour(sky)).moved(z=0.4)
    return (side + side.turned(y=-90)).turned(y=_STREET_ANGLE)


def _crane_jib(sky: Sky) -> Mesh:
    """About the top of the mast, reaching to the right."""
    paint, cable = _crane_colour(sky), blend(sky.high, sky.low, 0.45)
    peak, hook = (0, 2, 0), (8.5, -2.2, 0)
    return joined(
        [
            _lattice(13, 0.55, paint).turned(z=-90).moved(-3, 0.3),
            box(1.2, 1, 1, paint).moved(0.3, -0.4),
            box(0.6, 0.45, 1.04, sky.windows).moved(0.62, -0.3),
            box(1.2, 1, 0.8, sky.city.light).moved(-2.6),
            rod((0, 0, 0), peak, 0.14, paint),
            *(rod(peak, (x, 0.6, 0), 0.04, cable) for x in (-2.8, 7)),
            rod((hook[0], 0, 0), hook, 0.04, cable),
            box(0.4, 0.3, 3, blend(sky.girder.dark, sky.high, 0.45)).moved(*hook),
            _BEACON.moved(*peak),
        ]
    )


def crane_jib(sky: Sky) -> FigureLook:
    return still(partial(blank, 1, 1), partial(_crane_jib, sky))


def building_looks(sky: Sky) -> dict[str, TileLook]:
    towers = {
        f"tower-{n}": solid_tile(partial(_tower, sky, n), _TOWER_VARIANTS) for n in range(STREETS)
    }
    return towers | {
        "haze": solid_tile(partial(_haze, sky)),
        "crane-mast": solid_tile(partial(_crane_mast, sky)),
    }
