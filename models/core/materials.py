"""How a solid answers light. Only the lit view shows the difference."""

from typing import NamedTuple

from tilecade.models.core.colours import Colour

MAX_GLOW = 4


class Material(NamedTuple):
    # The least brightness that it has. At 1 it shows its own colour in the dark, and above, blooms.
    glow: float = 0
    # From 0 to 1, how strong its highlights are.
    gloss: float = 0
    # From 0 to 1, how far it mirrors its surroundings in its own colour.
    metal: float = 0
    # From 0 to 1, how much it ripples.
    liquid: float = 0
    # If any are given, a texture's pixels of other colours stay matte.
    only: tuple[Colour, ...] = ()


MATTE = Material()
# For skies and distant scenery, which take neither light nor shadow.
UNLIT = Material(glow=1)
GLOWING = Material(glow=2.2)
GLOSSY = Material(gloss=0.6)
METAL = Material(gloss=1, metal=1)
WATER = Material(gloss=1, liquid=1)
LAVA = Material(glow=1.6, liquid=1)
