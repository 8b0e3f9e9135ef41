"""The city and the sky behind a stage. All of it is tiles, most larger than their cell."""

from collections.abc import Callable
from functools import cache, partial

import numpy as np

from models.climber.palettes import TILE_PIXELS as SIZE
from models.climber.palettes import Sky
from models.core.colours import WHITE, Colour, blend
from models.core.looks import Joins, TileLook
from models.core.mesh import Mesh
from models.core.pixels import Pixels, blank, disc, fill_box, ink, stroke
from models.core.solids import box, card

# The horizon and the towers are built of slabs this many tiles wide and one tall.
SLAB = 3
# The horizon is one picture, cut into slabs so that those behind a tower can be left out.
HORIZON_SLABS, HORIZON_HEIGHT = 11, 10
TOWER_KINDS = 3

_GLOW_BANDS = 8


@cache
def _horizon(sky: Sky) -> Pixels:
    width, height = HORIZON_SLABS * SLAB * SIZE, HORIZON_HEIGHT * SIZE
    rows, cols = np.indices((height, width))
    # Each band melts into the next through a few lines of chequers.
    bands = ((rows + 4 * ((rows + cols) % 2)) // 12 + 1).clip(0, _GLOW_BANDS)
    shades = [blend(sky.high, sky.low, (n / _GLOW_BANDS) ** 1.4) for n in range(_GLOW_BANDS + 1)]
    pixels = np.array([ink(shade) for shade in shades])[bands]
    random = np.random.default_rng(sky.roofs)
    for haze, tallest in ((0.3, sky.roofs + 0.5), (0.62, sky.roofs - 1)):
        _far_roofs(pixels, blend(sky.low, sky.city.light, haze), tallest * SIZE, random)
    if sky.cloud_sea:
        for depth, top in enumerate((100, 76, 50)):
            _cloud_bank(pixels, blend(sky.low, sky.city.light, 0.3 * depth), top, sky, random)
    return pixels


def _far_roofs(pixels: Pixels, colour: Colour, tallest: float, random: np.random.Generator) -> None:
    height, width = pixels.shape[:2]
    x = 0
    while x < width:
        wide, top = int(random.integers(14, 34)), height - int(tallest * random.uniform(0.6, 1))
        fill_box(pixels, x, top, wide, height, colour)
        fill_box(pixels, x + 3, top - 4, wide - 6 - int(random.integers(8)), 4, colour)
        if random.random() < 0.3:
            fill_box(pixels, x + wide // 2, top - 16, 1, 16, colour)
        lights = pixels[top + 5 :: 7, x + 3 : x + wide - 2 : 4]
        lights[random.random(lights.shape[:2]) < 0.3] = ink(blend(colour, WHITE, 0.14))
        x += wide


def _cloud_bank(
    pixels: Pixels, colour: Colour, top: int, sky: Sky, random: np.random.Generator
) -> None:
    height, width = pixels.shape[:2]
    rows, cols = np.arange(height)[:, None], np.arange(width)
    rise = sum(
        size * abs(np.sin(np.pi * cols * humps / width + random.random() * 3))
        for humps, size in ((5, 14), (17, 9))
    )
    pixels[rows > height - top - rise] = ink(blend(colour, sky.orb, 0.35))
    pixels[rows > height - top - rise + 2] = ink(colour)


def _horizon_slab(sky: Sky, row: int, col: int, joins: Joins, variant: int) -> Pixels:
    return _horizon(sky)[row * SIZE :, col * SLAB * SIZE :][:SIZE, : SLAB * SIZE]


def _storey_sprite(sky: Sky, kind: int, joins: Joins, variant: int) -> Pixels:
    random, city, width = np.random.default_rng((kind, variant)), sky.city, SLAB * SIZE
    pixels = blank(width, SIZE, blend(city.dark, city.base, kind / 2))
    fill_box(pixels, width - 4, 0, 4, SIZE, city.deep)
    pane, pitch = ((3, 4), (5, 3), (2, 5))[kind], (7, 10, 6)[kind]
    for y in (5, 15):
        for x in range(5, width - 8, pitch):
            lit = random.choice((0, 0.3, 0.65), p=(0.74, 0.18, 0.08))
            fill_box(pixels, x, y, *pane, blend(city.deep, sky.windows, lit))
    if not joins.top:
        fill_box(pixels, 0, 0, width, 2, city.light)
        fill_box(pixels, 0, 2, width, 1, city.deep)
    return pixels


def _storey_solid(sky: Sky, kind: int, joins: Joins, variant: int) -> Mesh:
    facade, roof = _storey_sprite(sky, kind, joins, variant), sky.city.base
    walls = box(SLAB, 1, SLAB, skin=facade, faces=("front", "left", "right"))
    if joins.top:
        return walls
    hut = box(1.1, 0.4, 1, sky.city.light, faces=("front", "left", "right", "top"))
    return walls + box(SLAB, 1, SLAB, roof, faces=["top"]) + hut.moved(0.6 * kind - 0.6, 0.7)


def _storey_front(sky: Sky, kind: int, joins: Joins, variant: int) -> Mesh:
    """For a storey whose sides its neighbours hide."""
    return card(_storey_sprite(sky, kind, joins, variant), SLAB, 1).moved(z=SLAB / 2)


def _orb(sky: Sky, joins: Joins, variant: int) -> Pixels:
    pixels = blank(56, 56)
    disc(pixels, (28, 28), 28, blend(sky.orb, sky.low, 0.55))
    disc(pixels, (28, 28), 25, sky.orb)
    if sky.orb_at[1] <= HORIZON_HEIGHT:
        for row, gap in ((30, 1), (36, 2), (42, 3), (48, 8)):
            pixels[row : row + gap] = 0
    elif sky.stars:
        for x, y, radius in ((19, 20, 6), (36, 34, 8), (22, 39, 3), (35, 15, 3)):
            disc(pixels, (x, y), radius, blend(sky.orb, sky.low, 0.22))
    return pixels


def _cloud(sky: Sky, joins: Joins, variant: int) -> Pixels:
    random, pixels = np.random.default_rng(variant), blank(100, 22)
    puffs = [(14 + 14 * n, 4 + random.uniform(3, 11) * np.sin(0.4 + n * 0.46)) for n in range(6)]
    for lift, share in ((2, 0.42), (0, 0.24)):
        colour = blend(sky.high, sky.low, share)
        for x, radius in puffs:
            disc(pixels, (x - lift / 2, 19 - lift), radius, colour)
        stroke(pixels, (4, 21 - lift), (96, 21 - lift), 4, colour)
    return pixels


def _star(sky: Sky, joins: Joins, variant: int) -> Pixels:
    pixels, (x, y) = blank(SIZE, SIZE), np.random.default_rng(variant).integers(2, SIZE - 2, 2)
    if variant % 3 == 0:
        pixels[y, x - 1 : x + 2] = pixels[y - 1 : y + 2, x] = ink(blend(sky.high, WHITE, 0.3))
    pixels[y, x] = ink(blend(sky.high, WHITE, 0.75))
    return pixels


def _far_off(sprite: Callable[[Joins, int], Pixels], variants: int = 1) -> TileLook:
    def flat(joins: Joins, variant: int) -> Mesh:
        pixels = sprite(joins, variant)
        return card(pixels, pixels.shape[1] / SIZE, pixels.shape[0] / SIZE)

    return TileLook(sprite, flat, variants=variants)


def skyline_looks(sky: Sky) -> dict[str, TileLook]:
    looks = {
        "orb": _far_off(partial(_orb, sky)),
        "cloud": _far_off(partial(_cloud, sky), 3),
        "far-star": _far_off(partial(_star, sky), 6),
    }
    for number in range(HORIZON_HEIGHT * HORIZON_SLABS):
        slab = partial(_horizon_slab, sky, *divmod(number, HORIZON_SLABS))
        looks[f"horizon-{number}"] = _far_off(slab)
    for kind in range(TOWER_KINDS):
        sprite, solid = partial(_storey_sprite, sky, kind), partial(_storey_solid, sky, kind)
        looks[f"storey-{kind}"] = TileLook(sprite, solid, "storey", variants=4)
        front = partial(_storey_front, sky, kind)
        looks[f"hemmed-in-{kind}"] = TileLook(sprite, front, "storey", variants=4)
    return looks
