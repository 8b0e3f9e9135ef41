"""What a name in a scene looks like: a sprite for the 2D view and a solid for the 2.5D one.

Looks are functions, so that only what is shown is ever drawn.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import NamedTuple

from tilecade.models.core.colours import WHITE
from tilecade.models.core.materials import MATTE, Material
from tilecade.models.core.mesh import Mesh
from tilecade.models.core.pixels import Pixels, blank, disc, soft_disc
from tilecade.models.core.solids import ball, box, card, cut_out


class Joins(NamedTuple):
    """Which neighbours are of a tile's own family. A corner counts only with both its sides."""

    top: bool = False
    bottom: bool = False
    left: bool = False
    right: bool = False
    top_left: bool = False
    top_right: bool = False
    bottom_left: bool = False
    bottom_right: bool = False

    @property
    def open_sides(self) -> list[str]:
        return [side for side, joined in zip(self._fields[:4], self, strict=False) if not joined]


@dataclass(frozen=True)
class TileLook:
    """Both functions take the joins and a variant. Without `solid`, the sprite is extruded."""

    sprite: Callable[[Joins, int], Pixels]
    solid: Callable[[Joins, int], Mesh] | None = None
    # Tiles of one family join up. A tile with none joins nothing.
    family: str = ""
    variants: int = 1
    uses_corners: bool = False
    # For the parts of its solid that have none of their own.
    material: Material = MATTE
    # It is painted light, shadow or background, left out where there is the real thing.
    stand_in: bool = False
    # Scales the sprite. One with twice the art's pixels to a tile has 0.5.
    sprite_scale: float = 1


def flat_tile(
    sprite: Callable[[int], Pixels], pixel: float, variants: int = 1, z: float = 0
) -> TileLook:
    """Flat in both views. In 2.5D it lies at `z`, and each of its pixels is `pixel` tiles wide."""
    return TileLook(
        lambda joins, variant: sprite(variant),
        lambda joins, variant: cut_out(sprite(variant), pixel).moved(z=z),
        variants=variants,
    )


def solid_tile(solid: Callable[[int], Mesh], variants: int = 1) -> TileLook:
    """A tile with a solid and no sprite, for layers that only the 2.5D view draws."""
    return TileLook(
        lambda joins, variant: blank(1, 1), lambda joins, variant: solid(variant), variants=variants
    )


@dataclass(frozen=True)
class FigureLook:
    """Both functions take a pose and a frame. Without `solid`, the sprite is extruded."""

    sprite: Callable[[str, int], Pixels]
    solid: Callable[[str, int], Mesh] | None = None
    # How many frames each pose has. Frame numbers wrap round.
    poses: Mapping[str, int] = field(default_factory=lambda: {"": 1})
    # As for a tile.
    material: Material = MATTE
    stand_in: bool = False
    sprite_scale: float = 1


def still(
    sprite: Callable[[], Pixels],
    solid: Callable[[], Mesh] | None = None,
    material: Material = MATTE,
) -> FigureLook:
    """A look with one pose and one frame."""
    if solid is None:
        return FigureLook(lambda pose, frame: sprite(), material=material)
    return FigureLook(lambda pose, frame: sprite(), lambda pose, frame: solid(), material=material)


@dataclass(frozen=True, eq=False)
class Art:
    """A game's looks. Sprites are centred on their position, at `tile_pixels` per tile."""

    tile_pixels: int
    tiles: Mapping[str, TileLook]
    figures: Mapping[str, FigureLook]
    atlas_pixels: int = 1024

    def figure(self, name: str) -> FigureLook:
        return self.figures.get(name) or _common_figures(self.tile_pixels)[name]

    def icon(self, name: str, pose: str = "", frame: int = 0) -> Pixels:
        """The sprite of a figure or a lone tile, for menus. It is shared, so do not draw on it."""
        return _icon(self, name, pose, frame)


@lru_cache(maxsize=1024)
def _icon(art: Art, name: str, pose: str, frame: int) -> Pixels:
    if name in art.figures:
        return art.figures[name].sprite(pose, frame)
    return art.tiles[name].sprite(Joins(), 0)


@cache
def _common_figures(size: int) -> dict[str, FigureLook]:
    """White shapes one tile wide, which every game may tint."""

    def puff() -> Pixels:
        pixels = blank(size, size)
        disc(pixels, (size / 2, size / 2), size / 2, WHITE)
        return pixels

    return {
        "chip": still(lambda: blank(size, size, WHITE), lambda: box(1, 1, 1)),
        "puff": still(puff, lambda: ball(0.5, sides=6)),
        "glow": still(lambda: soft_disc(size), lambda: card(soft_disc(64))),
    }
