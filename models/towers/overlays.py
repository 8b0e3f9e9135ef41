"""Health bars, the overlays for slow, poison and stun, and marks on the ground."""

from collections.abc import Callable
from math import cos, sin, tau

import numpy as np

from tilecade.models.core.colours import CLEAR, WHITE
from tilecade.models.core.looks import FigureLook
from tilecade.models.core.materials import UNLIT
from tilecade.models.core.pixels import (
    Pixels,
    blank,
    disc,
    fill_box,
    from_text,
    outlined,
    paste,
    stroke,
)
from tilecade.models.core.solids import cut_out
from tilecade.models.towers.palettes import (
    CAMERA_TILT,
    FROST,
    GOLD,
    INK,
    IRON,
    PIXEL,
    RED,
    TEAL,
    TILE_PIXELS,
    VENOM,
)

# A bar's frame is how many of its pixels are full.
BAR_PIXELS = {"": 14, "boss": 30, "friend": 10}
# By pose. A large decal has a picture of its own, or its pixels would be as big as enemies.
DECAL_SIZES = {"small": 1, "large": 4}
# In each animated overlay.
_FRAMES = 4
_FROST_SHARDS, _STUN_STARS = 7, 3


def _health_bar(pose: str, full: int) -> Pixels:
    width = BAR_PIXELS[pose]
    colours = VENOM if 2 * full > width else GOLD if 4 * full > width else RED
    colours = FROST if pose == "friend" else colours
    pixels = blank(width + 2, 4, INK)
    fill_box(pixels, 1, 1, width, 2, IRON.dark)
    fill_box(pixels, 1, 1, full, 2, colours.base)
    fill_box(pixels, 1, 2, full, 1, colours.dark)
    return pixels


def _frost(pose: str, frame: int) -> Pixels:
    pixels = blank(24, 14)
    for shard in range(_FROST_SHARDS):
        angle = tau * (shard + frame / _FRAMES) / _FROST_SHARDS
        x, y = 12 + 9.5 * cos(angle), 8 + 4 * sin(angle)
        if y > 6.5:
            stroke(pixels, (x, y), (x, y - 2), 2.2, FROST.base)
            disc(pixels, (x, y - 2.5), 0.8, WHITE)
    return outlined(pixels, FROST.deep)


def _bubbles(pose: str, frame: int) -> Pixels:
    pixels = blank(20, 14)
    for bubble, x in enumerate((2.5, 17.5, 14.5)):
        age = (frame + bubble * 3) % _FRAMES
        disc(pixels, (x, 11.5 - age * 3), 1.2 + age * 0.25, VENOM.base)
        disc(pixels, (x, 10.5 - age * 3), 0.6, VENOM.light)
    return outlined(pixels, VENOM.deep)


def _shield(pose: str, frame: int) -> Pixels:
    pixels = blank(24, 24)
    disc(pixels, (12, 12), 12, FROST.base)
    disc(pixels, (12, 12), 10.9, CLEAR)
    x, y = 12 + 11 * cos(tau * frame / _FRAMES + 0.8), 12 + 11 * sin(tau * frame / _FRAMES + 0.8)
    disc(pixels, (x, y), 1.6, WHITE)
    stroke(pixels, (5, 7), (7, 5), 1.4, WHITE)
    return pixels


def _stun_stars(pose: str, frame: int) -> Pixels:
    pixels = blank(20, 10)
    for star in range(_STUN_STARS):
        angle = tau * (star + frame / _FRAMES) / _STUN_STARS
        x, y = round(9 + 7 * cos(angle)), round(4 + 2 * sin(angle))
        fill_box(pixels, x - 1, y, 3, 1, GOLD.base)
        fill_box(pixels, x, y - 1, 1, 3, GOLD.light)
    return outlined(pixels, INK)


def _decal(pose: str, frame: int) -> Pixels:
    """A splash, whose drops are smaller the further they flew."""
    size, random = DECAL_SIZES[pose], np.random.default_rng(frame)
    pixels, middle = blank(20 * size, 20 * size), 10 * size
    disc(pixels, (middle, middle), middle / 2, WHITE)
    for angle, away in random.uniform((0, 0.4), (tau, 0.9), (9 * size, 2)).tolist():
        centre = middle * (1 + away * cos(angle)), middle * (1 + away * sin(angle))
        disc(pixels, centre, 5 * (1 - away) * size**0.5, WHITE)
    return pixels


def _brackets(pose: str, frame: int) -> Pixels:
    corner = from_text("wwwww wwwww ww... ww... ww...", {"w": WHITE})
    quarter = np.pad(corner, ((0, 7), (0, 7), (0, 0)))
    half = np.concatenate([quarter, quarter[:, ::-1]], axis=1)
    return outlined(np.concatenate([half, half[::-1]]), INK)


def _cell_marker(pose: str, frame: int) -> Pixels:
    return from_text("..ww.. ..ww.. wwwwww wwwwww kkwwkk ..ww.. ..kk..", {"w": WHITE, "k": INK})


def _rally_flag(pose: str, frame: int) -> Pixels:
    pixels = blank(16, 18)
    fill_box(pixels, 7, 0, 1, 13, WHITE)
    for x in range(7):
        fill_box(pixels, 8 + x, 1 + (x + frame) // 2 % 2, 1, 5, FROST.base)
    return outlined(pixels, INK)


def _cracks(pose: str, frame: int) -> Pixels:
    """A broken shield, over an enemy that is brittle or corroded."""
    colours = TEAL if pose == "brittle" else VENOM
    shield = from_text("ll.bb ll.bb l.bbb .l.b. ..b..", {"l": colours.light, "b": colours.base})
    return outlined(shield, INK)


def _flight_dot(pose: str, frame: int) -> Pixels:
    return outlined(from_text(".w. www .w.", {"w": FROST.light}), INK)


def _particle(pose: str, frame: int) -> Pixels:
    return blank(TILE_PIXELS, TILE_PIXELS, WHITE)


def _refusal(pose: str, frame: int) -> Pixels:
    pixels = blank(12, 12)
    stroke(pixels, (2, 2), (10, 10), 3, RED.base)
    stroke(pixels, (2, 10), (10, 2), 3, RED.base)
    return outlined(pixels, INK)


# A skull where enemies come in, and a heart where they cost lives.
_SIGNS = {
    "camp": (RED, ".wwwww. wwwwwww w..w..w wwwwwww .ww.ww. .w.w.w."),
    "town": (FROST, ".ww.ww. wwwwwww wwwwwww .wwwww. ..www.. ...w..."),
}


def _gate_sign(pose: str, frame: int) -> Pixels:
    colours, letters = _SIGNS[pose]
    symbol = from_text(letters, {"w": WHITE})
    board = blank(symbol.shape[1] + 4, 9, colours.dark)
    fill_box(board, 0, 8, board.shape[1], 1, colours.deep)
    paste(board, symbol, 2, 1)
    return outlined(board, INK)


def _overlay(
    sprite: Callable[[str, int], Pixels], poses: dict[str, int], tilt: float = CAMERA_TILT
) -> FigureLook:
    return FigureLook(
        sprite, lambda pose, frame: cut_out(sprite(pose, frame), PIXEL).turned(x=tilt), poses, UNLIT
    )


def overlay_looks() -> dict[str, FigureLook]:
    return {
        "health": _overlay(_health_bar, {pose: width + 1 for pose, width in BAR_PIXELS.items()}),
        "signboard": _overlay(_gate_sign, dict.fromkeys(_SIGNS, 1)),
        "frost": _overlay(_frost, {"": _FRAMES}),
        "bubbles": _overlay(_bubbles, {"": _FRAMES}),
        "shield": _overlay(_shield, {"": _FRAMES}),
        "stunned": _overlay(_stun_stars, {"": _FRAMES}),
        "rally-flag": _overlay(_rally_flag, {"": _FRAMES}),
        "cracks": _overlay(_cracks, {"brittle": 1, "corroded": 1}),
        "flight-dot": _overlay(_flight_dot, {"": 1}, tilt=0),
        "particle": _overlay(_particle, {"": 1}),
        "decal": _overlay(_decal, dict.fromkeys(DECAL_SIZES, 4), tilt=0),
        "brackets": _overlay(_brackets, {"": 1}, tilt=0),
        "cell-marker": _overlay(_cell_marker, {"": 1}, tilt=0),
        "refusal": _overlay(_refusal, {"": 1}, tilt=0),
    }
