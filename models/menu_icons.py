"""Small pictures that the shared menus use."""

from functools import cache

from tilecade.models.core.colours import rgb
from tilecade.models.core.pixels import Pixels, from_text

_STAR = """
    .....o.....
    ....olo....
    ....olo....
    oooollboooo
    olllllbbbbo
    .ollbbbbbo.
    ..obbbbbo..
    ..obbbbbo..
    .obbbobbbo.
    .obbo.obbo.
    .ooo...ooo.
"""


@cache
def star(won: bool) -> Pixels:
    """Filled when won and hollow when not, so that colour is not the only sign."""
    if won:
        return from_text(_STAR, {"o": rgb("#DB8A1A"), "b": rgb("#FFD23C"), "l": rgb("#FFF8C8")})
    hollow = rgb("#000000", 0)
    return from_text(_STAR, {"o": rgb("#6E6892"), "b": hollow, "l": hollow})
