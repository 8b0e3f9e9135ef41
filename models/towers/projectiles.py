"""Each tower's shot with its trail. All fly to the right, with the head in the middle."""

from collections.abc import Callable

import numpy as np

from tilecade.models.core.colours import WHITE, Ramp
from tilecade.models.core.looks import FigureLook
from tilecade.models.core.materials import GLOWING, UNLIT
from tilecade.models.core.mesh import Mesh
from tilecade.models.core.pixels import Pixels, blank, disc, fill_box, stroke, to_pixel
from tilecade.models.core.solids import cut_out
from tilecade.models.towers.palettes import BONE, INK, IRON, PIXEL, STONE, TOWER_COLOURS
from tilecade.models.towers.shapes import gem
from tilecade.models.towers.views import solid_of

FRAMES = 4
_WIDTH, _HEIGHT = 44, 14
_GLOWING = GLOWING._replace(glow=1.6)
_X, _Y = _WIDTH // 2, _HEIGHT // 2

Painter = Callable[[Pixels, Ramp, int], None]


def _arrow(pixels: Pixels, colours: Ramp, frame: int) -> None:
    fill_box(pixels, _X - 18 + frame % 2, _Y, 6, 1, BONE.light)
    fill_box(pixels, _X - 9, _Y, 10, 1, colours.deep)
    fill_box(pixels, _X - 9, _Y - 1, 10, 1, colours.light)
    fill_box(pixels, _X - 10, _Y - 2, 3, 4, colours.base)
    fill_box(pixels, _X, _Y - 2, 2, 4, WHITE)
    fill_box(pixels, _X + 2, _Y - 1, 2, 2, WHITE)


def _shell(pixels: Pixels, colours: Ramp, frame: int) -> None:
    for puff, colour in enumerate((colours.base, STONE.light, STONE.base, STONE.dark)):
        disc(pixels, (_X - 5 - 4 * puff, _Y + (puff + frame) % 2 - 0.5), 2.8 - puff * 0.5, colour)
    disc(pixels, (_X, _Y), 4, INK)
    disc(pixels, (_X - 0.4, _Y - 0.4), 2.8, IRON.base)
    disc(pixels, (_X - 1, _Y - 1), 1, IRON.light)


def _crystal(pixels: Pixels, colours: Ramp, frame: int) -> None:
    for chip in range(3):
        size = 3 - chip
        fill_box(pixels, _X - 9 - 4 * chip, _Y - 2 + (chip + frame) % 2 * 2, size, size, WHITE)
    ys, xs = np.indices((_HEIGHT, _WIDTH)) + 0.5
    rotated = (xs - _X + 1j * (ys - _Y)) * np.exp(1j * np.pi * frame / FRAMES)
    away = np.abs(rotated.real) / 5.6 + np.abs(rotated.imag) / 3.8
    for fraction, colour in ((1, colours.deep), (0.75, colours.base), (0.4, colours.light)):
        pixels[away < fraction] = to_pixel(colour)


def _bolt(pixels: Pixels, colours: Ramp, frame: int) -> None:
    random = np.random.default_rng(frame)
    for width, colour in ((2, colours.base), (1.2, colours.light)):
        ys = [_Y, *(_Y + (-1) ** (n + frame) * random.uniform(0.5, 4) for n in range(5))]
        for n in range(5):
            stroke(pixels, (_X - 4 * n, ys[n]), (_X - 4 * n - 4, ys[n + 1]), width, colour)
    disc(pixels, (_X, _Y), 3.6, colours.dark)
    disc(pixels, (_X, _Y), 2.4, WHITE)


def _droplet(pixels: Pixels, colours: Ramp, frame: int) -> None:
    for drip in range(3):
        y = _Y + 2 * np.sin(drip * 1.8 + frame * np.pi / 2)
        disc(pixels, (_X - 7 - 4 * drip, y), 1.9 - drip * 0.4, colours.dark)
    wobble = (0, 0.8, 1.4, 0.8)[frame]
    for radius, colour in ((3.8, colours.deep), (2.8, colours.base)):
        stroke(pixels, (_X - wobble, _Y), (_X + wobble, _Y), 2 * radius - wobble, colour)
    disc(pixels, (_X - 1, _Y - 1), 1, colours.light)


def _beam(pixels: Pixels, colours: Ramp, frame: int) -> None:
    stroke(pixels, (2, _Y), (_X, _Y), 2, colours.dark)
    stroke(pixels, (8, _Y), (_X + 2, _Y), 4, colours.base)
    stroke(pixels, (10, _Y), (_X + 3, _Y), 2, WHITE)


_PAINTERS: dict[str, Painter] = {
    "arrow": _arrow,
    "cannon": _shell,
    "ice": _crystal,
    "lightning": _bolt,
    "poison": _droplet,
    "railgun": _beam,
    "glacier": _crystal,
    "plague": _droplet,
    "storm": _bolt,
    "viper": _arrow,
    "meteor": _shell,
    "marksman": _beam,
    "volley": _arrow,
    "mortar": _shell,
    "quake": _shell,
    "blizzard": _crystal,
    "icicle": _crystal,
    "tempest": _bolt,
    "lance": _beam,
    "miasma": _droplet,
    "acid": _droplet,
}


def _look(kind: str) -> FigureLook:
    colours = TOWER_COLOURS.get(kind, TOWER_COLOURS["cannon"])

    def sprite(pose: str, frame: int) -> Pixels:
        pixels = blank(_WIDTH, _HEIGHT)
        _PAINTERS[kind](pixels, colours, frame)
        return pixels

    def solid(pose: str, frame: int) -> Mesh:
        pixels = sprite(pose, frame)
        head = gem(2.4, 5, tuple(pixels[_Y, _X] / 255)).moved(z=-2)
        return cut_out(pixels, PIXEL) + solid_of(head)

    material = UNLIT if _PAINTERS[kind] in (_arrow, _shell) else _GLOWING
    return FigureLook(sprite, solid, {"": FRAMES}, material)


def projectile_looks() -> dict[str, FigureLook]:
    return {f"{kind}-shot": _look(kind) for kind in _PAINTERS}
