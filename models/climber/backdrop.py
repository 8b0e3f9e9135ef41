"""Flat cards, and two kinds of tile for what stands behind the play."""

from collections.abc import Callable

from models.climber.palettes import TILE_PIXELS
from models.core.looks import TileLook
from models.core.mesh import Mesh
from models.core.pixels import Pixels, blank
from models.core.solids import card


def flat(sprite: Pixels, scale: float = 1) -> Mesh:
    height, width = sprite.shape[:2]
    return card(sprite, scale * width / TILE_PIXELS, scale * height / TILE_PIXELS)


def painted(sprite: Callable[[int], Pixels], variants: int = 1, scale: float = 1) -> TileLook:
    """Flat in both views. In 2.5D it is scaled to make up for its distance."""
    return TileLook(
        lambda joins, variant: sprite(variant),
        lambda joins, variant: flat(sprite(variant), scale),
        variants=variants,
    )


def modelled(solid: Callable[[int], Mesh], variants: int = 1) -> TileLook:
    """For layers that only the 2.5D view draws."""
    return TileLook(
        lambda joins, variant: blank(1, 1), lambda joins, variant: solid(variant), variants=variants
    )
