"""The light in a picture, and the surface that catches it. See docs/lighting.md."""

from collections.abc import Hashable, Iterable, Sequence
from typing import Any, NamedTuple

from msgspec import Struct

from tilecade.models.core.colours import BLACK, WHITE, Colour, blend, rgb
from tilecade.models.core.materials import MATTE, Material
from tilecade.models.core.mesh import Vector
from tilecade.models.core.pixels import Pixels
from tilecade.scenes.core.easing import keyframed


class Lighting(NamedTuple):
    """The light that is everywhere. Indoors, the sun is whatever casts the shadows."""

    sun: Colour = rgb("#A39A85")
    # What is left in the shade.
    sky: Colour = rgb("#858599")
    # Degrees round from behind the viewer, to the right. Past 90, the sun faces the viewer.
    sun_angle: float = -40
    # Degrees above the horizon.
    sun_height: float = 42
    # The least light on figures, so that they read in the darkest place.
    fill: float = 0.7
    # From 0 to 1, how uneven the sun is: under clouds from above, and in shafts from the side.
    dapple: float = 0
    # It lightens what is behind the play plane, such as the back of a cave.
    mist: Colour = BLACK

    def blended(self, other: "Lighting", amount: float) -> "Lighting":
        pairs: Iterable[tuple[Any, Any]] = zip(self, other, strict=True)
        return Lighting._make(
            blend(a, b, amount) if isinstance(a, tuple) else a + (b - a) * amount for a, b in pairs
        )


DAY = Lighting()
DAWN = Lighting(rgb("#E6A878"), rgb("#7A7099"), -58, 22)
DUSK = Lighting(rgb("#F08C4A"), rgb("#665A8C"), 58, 20)
NIGHT = Lighting(rgb("#3D5285"), rgb("#3B4270"), 30, 48)
INDOORS = Lighting(rgb("#85828A"), rgb("#47455E"), -30, 28)


def lighting_at(moment: float, keyframes: Sequence[tuple[float, Lighting]]) -> Lighting:
    """Blended between keyframes, which are in order. Beyond them, the nearest holds."""
    return keyframed(moment, keyframes, Lighting.blended)


class Light(Struct):
    """A point of light. List them all: the view picks those that matter most."""

    x: float
    y: float
    z: float
    colour: Colour = WHITE
    # Tiles to where it has faded to nothing.
    radius: float = 5
    strength: float = 1
    # The fraction by which it wavers. A torch is about 0.2.
    flicker: float = 0
    # Narrows it to a beam in this direction.
    beam: Vector | None = None
    # With a stable id it is moved smoothly between ticks, as a figure is.
    id: Hashable | None = None
    # From 0 to 1, how much it shows in the air, as a halo or a beam.
    haze: float = 0


class SkyGlow(NamedTuple):
    """The light in an open sky, which also falls over far scenery."""

    # Where the sun or the moon is drawn, and the colour of its halo and its rays.
    orb: Vector = (0, 0, 0)
    orb_colour: Colour = BLACK
    # Any place on the horizon.
    horizon: Vector = (0, 0, 0)
    horizon_colour: Colour = BLACK
    # Multiplies the sky overhead.
    zenith_tint: Colour = WHITE


class Surface(Struct):
    """An endless wall behind the picture, or ground beneath it. Unlit, `Picture.sky` stands in."""

    # It repeats, at the art's `tile_pixels`. Cache it, since a new array is loaded again.
    texture: Pixels
    z: float
    material: Material = MATTE
    tint: Colour = WHITE
