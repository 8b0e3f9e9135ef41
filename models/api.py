"""The public names for a game's pictures and sounds. docs/add-on-api.md describes them."""

from tilecade.models.core.assets import Jingle, Sprite
from tilecade.models.core.colours import Colour, rgb

__all__ = ["Colour", "Jingle", "Sprite", "rgb"]
