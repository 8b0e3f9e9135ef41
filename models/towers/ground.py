"""Road, pond and patches of ground. In 2D plain grass is not drawn: it is the sky's colour."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial

import numpy as np

from tilecade.logic.core.directions import RIGHT
from tilecade.models.core.colours import Colour, blend
from tilecade.models.core.looks import Joins, TileLook
from tilecade.models.core.mesh import Floats
from tilecade.models.core.pixels import Pixels, blank, fill_box, from_text, paste, to_pixel
from tilecade.models.core.solids import cut_out
from tilecade.models.towers.palettes import PIXEL, TILE_PIXELS, Theme

# The direction of a chevron after each quarter turn anticlockwise.
CHEVRON_DIRECTIONS = tuple(RIGHT.turned(-quarters) for quarters in range(4))
# Pixels that a road or a pond spills past its tile. A pedestal leaves as many free.
_OVERLAP = 2
_SIZE = TILE_PIXELS + 2 * _OVERLAP
_COBBLE_WIDTH, _COBBLE_HEIGHT = 6, 4
_PATCH_SIZES = ((62, 28), (40, 34), (30, 18), (54, 36), (48, 22), (38, 26))

SpriteFunction = Callable[[Joins, int], Pixels]
# In pixels: the radius of a bend, and how far a bank wanders.
_ROAD_ROUNDNESS, _ROAD_WAVINESS = 10, 0.35
_POND_ROUNDNESS, _POND_WAVINESS = 16, 0.9
# Pixels below the grass.
_ROAD_DEPTH, _POND_DEPTH = 2, 6
# The fraction of a road's first variant that is cobbled, and what each later one adds.
_COBBLED, _COBBLED_STEP = 0.08, 0.1


def flat_look(
    sprite: SpriteFunction, variants: int = 1, family: str = "", z: float = 0
) -> TileLook:
    """A look that lies flat on the ground in both views."""
    return TileLook(
        sprite,
        lambda joins, variant: cut_out(sprite(joins, variant), PIXEL).moved(z=z),
        family,
        variants,
        uses_corners=bool(family),
    )


def _places() -> Floats:
    """Each pixel's y and x within its tile."""
    return np.indices((_SIZE, _SIZE)) + 0.5 - _OVERLAP


def _bank_distance(joins: Joins, roundness: float, waviness: float) -> Floats:
    """How far inside the bank each pixel is. The bank is wavy, but meets its neighbours'."""
    ys, xs = _places()
    gaps = {"top": ys, "bottom": TILE_PIXELS - ys, "left": xs, "right": TILE_PIXELS - xs}
    distance = np.full((_SIZE, _SIZE), float(_SIZE))
    for side in joins.open_sides:
        distance = np.minimum(distance, gaps[side])
    for upright in ("top", "bottom"):
        for level in ("left", "right"):
            down, across = gaps[upright], gaps[level]
            if upright in joins.open_sides and level in joins.open_sides:
                inward = np.hypot((roundness - down).clip(0), (roundness - across).clip(0))
                distance = np.where(inward > 0, np.minimum(distance, roundness - inward), distance)
            elif not getattr(joins, f"{upright}_{level}"):
                distance = np.minimum(distance, np.hypot(down, across))
    turn = 2 * np.pi / TILE_PIXELS
    return distance + waviness * (np.sin(xs * turn) + np.sin(ys * turn) - 1)


def _lowered_bank_distance(distance: Floats, drop: int) -> Floats:
    """The same distance for what lies `drop` pixels lower, where the far bank's face shows."""
    lowered = np.pad(distance, ((drop, 0), (0, 0)), "edge")[:-drop]
    return np.minimum(distance, lowered)


def _edged(surface: Pixels, distance: Floats, joins: Joins, theme: Theme) -> Pixels:
    surface[distance < -0.4] = to_pixel(theme.grass.deep)
    surface[distance < -1.6] = 0
    # Where the neighbour is of the same kind, it draws the overlap itself.
    for turns, joined in enumerate((joins.top, joins.right, joins.bottom, joins.left)):
        np.rot90(surface, turns)[: _OVERLAP * joined] = 0
    return surface


@cache
def _cobbles(theme: Theme, variant: int) -> Pixels:
    """Rows of stones, worn away to the earth more in some tiles than in others."""
    road, random = theme.road, np.random.default_rng(variant)
    pixels, laid = blank(_SIZE, _SIZE, road.base), _COBBLED + _COBBLED_STEP * variant
    mortar = blend(road.base, road.dark, 0.7)
    for course, y in enumerate(range(_OVERLAP, _OVERLAP + TILE_PIXELS, _COBBLE_HEIGHT)):
        for x in range(_OVERLAP + course % 2 * 3, TILE_PIXELS - 2, _COBBLE_WIDTH):
            chance, shine = random.random(2)
            if chance < laid:
                stone = blend(road.base, road.light, 0.3 + 0.7 * shine)
                letters = {"s": stone, "m": mortar, "d": road.dark}
                paste(pixels, from_text("msssm. sssssm sssssd mdddd.", letters), x, y)
            elif chance > 0.75:
                fill_box(pixels, x + round(3 * shine), y + 2, 2, 1, mortar)
    return pixels


def _road(theme: Theme, joins: Joins, variant: int) -> Pixels:
    pixels = _cobbles(theme, variant).copy()
    bank = _bank_distance(joins, _ROAD_ROUNDNESS, _ROAD_WAVINESS)
    sunk = _lowered_bank_distance(bank, _ROAD_DEPTH)
    ragged = np.random.default_rng(variant).random(bank.shape)
    pixels[sunk < 1.4 + 2 * ragged] = to_pixel(blend(theme.road.dark, theme.road.base, 0.3))
    pixels[sunk < 0.4] = to_pixel(theme.road.deep)
    return _edged(pixels, bank, joins, theme)


def _pond(theme: Theme, joins: Joins, variant: int) -> Pixels:
    pond, bank = theme.pond, _bank_distance(joins, _POND_ROUNDNESS, _POND_WAVINESS)
    shore, (rows, cols) = _lowered_bank_distance(bank, _POND_DEPTH), np.indices(bank.shape)
    ys, xs = _places() * 2 * np.pi / TILE_PIXELS
    troughs = (np.sin(2 * ys + np.sin(xs)) * np.sin(xs / 2) > 0.8) & (np.sin(ys + 2 * variant) > 0)
    pixels = blank(_SIZE, _SIZE, pond.dark)
    pixels[troughs] = to_pixel(blend(pond.dark, pond.deep, 0.6))
    pixels[shore < 5 + 2 * ((rows + cols) % 2)] = to_pixel(pond.base)
    pixels[shore < 1.6] = to_pixel(pond.light)
    pixels[shore < 0.6] = to_pixel(theme.road.deep)
    gullies = np.random.default_rng(variant).uniform(1, 6, _SIZE).repeat(2)[:_SIZE]
    pixels[(shore < -1) & (bank > 0.6) & (bank < gullies)] = to_pixel(theme.road.dark)
    return _edged(pixels, bank, joins, theme)


def _patch(colour: Colour, joins: Joins, variant: int) -> Pixels:
    """A patch of darker or lighter ground. It is of one colour, so those that overlap merge."""
    random, (width, height) = np.random.default_rng(variant), _PATCH_SIZES[variant]
    ys, xs = np.mgrid[-1 : 1 : height * 1j, -1 : 1 : width * 1j]
    angles = np.arctan2(ys, xs)
    lobes = np.sin(angles * 3 + variant * 2) + np.sin(angles * 5 + variant)
    # Noise that is three pixels tall frays the edge into blades.
    blades = random.random((height, width)).repeat(3, axis=0)[:height]
    pixels = blank(width, height)
    pixels[(xs**4 + ys**4) ** 0.25 < 0.68 + 0.09 * lobes + 0.24 * blades] = to_pixel(colour)
    return pixels


def _ruin(theme: Theme, joins: Joins, variant: int) -> Pixels:
    """The round stone floor of a ruin, flush with the ground."""
    ys, xs = np.indices((46, 58)) - np.array([22.5, 28.5])[:, None, None]
    ring, across = np.divmod(np.hypot(xs, ys * 1.25) / 7.2, 1)
    stone, along = np.divmod((np.arctan2(ys, xs) / np.pi + 1) * ring * 3 + ring * 0.4, 1)
    chance = np.random.default_rng(variant).random(256)[(ring * 32 + stone).astype(int)]
    laid = (ring < 4) & (chance > 0.13 * ring) & (across < 0.84) & (along < 0.86)
    rock, pixels = theme.rock, blank(58, 46)
    pixels[np.roll(laid, 1, axis=0)] = to_pixel(theme.grass.deep)
    pixels[laid] = to_pixel(blend(rock.dark, theme.grass.base, 0.3))
    pixels[laid & (chance > 0.6)] = to_pixel(blend(rock.base, theme.grass.base, 0.35))
    pixels[laid & ~np.roll(laid, 1, axis=0)] = to_pixel(blend(rock.light, theme.grass.base, 0.5))
    return pixels


def _chevron(theme: Theme, turns: int, joins: Joins, variant: int) -> Pixels:
    paint = blend(theme.road.deep, theme.road.dark, 0.5)
    half = from_text("aa.... aaa... .aaa.. ..aaa. ...aaa", {"a": paint})
    return np.rot90(np.concatenate([half, half[::-1]]), turns).copy()


def ground_looks(theme: Theme) -> dict[str, TileLook]:
    grass = theme.grass
    pale = blend(grass.base, grass.light, 0.4)
    return {
        "road": flat_look(partial(_road, theme), 6, "road"),
        "pond": replace(
            flat_look(partial(_pond, theme), 4, "pond", z=-0.004),
            material=theme.liquid._replace(
                only=(*theme.pond, blend(theme.pond.dark, theme.pond.deep, 0.6))
            ),
        ),
        "dark-patch": flat_look(partial(_patch, grass.dark), len(_PATCH_SIZES)),
        "light-patch": flat_look(partial(_patch, pale), len(_PATCH_SIZES), z=0.005),
        "ruin": flat_look(partial(_ruin, theme), 4, z=-0.008),
        **{
            f"to-{direction}": flat_look(partial(_chevron, theme, turns))
            for turns, direction in enumerate(CHEVRON_DIRECTIONS)
        },
    }
