"""What lies behind a hollow in the ground: its back wall, and dripstones."""

import numpy as np

from tilecade.models.core.colours import Colour, Ramp, shaded
from tilecade.models.core.looks import Joins, TileLook
from tilecade.models.core.mesh import Mesh, joined
from tilecade.models.core.pixels import Pixels, fill_box, stroke
from tilecade.models.core.solids import card, lathe
from tilecade.models.sandbox import palettes as p
from tilecade.models.sandbox.ground import BACK, ROCKS, STRATA, face_of, grains
from tilecade.models.sandbox.palettes import TILE_PIXELS as SIZE
from tilecade.models.sandbox.shapes import canvas

DRIPSTONES = ("dripstone/hanging", "dripstone/standing")

_BUILT = 0.66, 0.62, 0.66, 1
# Dripstones are only scenery, and are dim so that nobody takes them for spikes.
_DRIPSTONE_LIGHT = 0.62
# For each variant, its spikes: how far across each is and how long, in pixels.
_SPIKES = (((5, 15), (11, 8)), ((9, 12),), ((4, 6), (10, 16)))
# The tint of a natural wall, and how much of its contrast it keeps.
_NATURAL, _WALL_CONTRAST = (0.44, 0.42, 0.55, 1), 0.65


def _wall(name: str, dimming: Colour = _NATURAL) -> TileLook:
    def sprite(joins: Joins, variant: int) -> Pixels:
        face = face_of(name, variant)
        # Dimmer and flatter than the block, so that nobody takes it for one.
        flat = _WALL_CONTRAST * face + (1 - _WALL_CONTRAST) * face.mean(axis=(0, 1))
        return (flat * dimming).round().astype(np.uint8)

    return TileLook(sprite, lambda *look: backing(sprite(*look)), variants=2)


def _window() -> Pixels:
    """Only its frame and a glint are drawn, so that the sky shows through."""
    pixels = canvas()
    fill_box(pixels, 0, 0, SIZE, 1, p.GLASS.deep)
    fill_box(pixels, 0, 0, 1, SIZE, p.GLASS.deep)
    for start, end in (((4, 8), (8, 4)), ((7, 11), (12, 6))):
        stroke(pixels, start, end, 1, p.GLASS.base)
    return pixels


def _lake_bank() -> Pixels:
    return grains(Ramp(p.SLATE.deep, p.SLATE.dark, p.WATER.deep, p.SLATE.base), 0)


def backing(sprite: Pixels) -> Mesh:
    return card(sprite).moved(z=BACK + 0.08)


def _dripstone(rock: Ramp, hanging: bool) -> TileLook:
    def sprite(joins: Joins, variant: int) -> Pixels:
        pixels = canvas()
        for x, length in _SPIKES[variant]:
            for y in range(length):
                half = 1 + (length - y) // 6
                fill_box(pixels, x - half, y, 2 * half, 1, rock.dark)
                fill_box(pixels, x - half, y, half, 1, rock.base)
        return pixels if hanging else pixels[::-1]

    def solid(joins: Joins, variant: int) -> Mesh:
        spikes = joined(
            lathe([(0.12 + length / 90, -0.5), (0, 1.4 * length / SIZE - 0.5)], rock.base, 5)
            .turned(x=90 if hanging else -90)
            .moved(x=x / SIZE - 0.5)
            for x, length in _SPIKES[variant]
        )
        # From above, the roof would hide one that hung further back.
        return spikes.moved(z=-0.4 if hanging else -1.2)

    return TileLook(sprite, solid, variants=len(_SPIKES))


def cave_looks() -> dict[str, TileLook]:
    looks = {f"wall/{name}": _wall(name) for name in ("dirt", "stone", "slate", "basalt")}
    # Sunk a little, or its top edge would show through the water's surface as a dashed line.
    looks["wall/lake"] = TileLook(
        lambda *_: _lake_bank(), lambda *_: backing(_lake_bank()).moved(y=-0.03, z=-0.01)
    )
    looks["plank-wall"], looks["brick-wall"] = _wall("planks", _BUILT), _wall("bricks", _BUILT)
    looks["glass-wall"] = TileLook(lambda *_: _window(), lambda *_: backing(_window()))
    for ending, rock in zip(STRATA, ROCKS.values(), strict=True):
        for name, hanging in zip(DRIPSTONES, (True, False), strict=True):
            looks[name + ending] = _dripstone(
                Ramp(*(shaded(each, _DRIPSTONE_LIGHT) for each in rock)), hanging
            )
    return looks
