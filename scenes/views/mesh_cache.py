"""Builds and caches the vertices of a game's looks. A card is a mesh of one quad."""

from functools import lru_cache

import numpy as np

from tilecade.models.core.looks import Art, Joins
from tilecade.models.core.mesh import NORMAL, POSITION, UV, VERTEX_FLOATS, Floats, Mesh
from tilecade.models.core.pixels import Pixels
from tilecade.models.core.solids import cut_out, extruded
from tilecade.scenes.batching.atlas import Atlas
from tilecade.scenes.batching.batch import NO_VERTICES

_EXTRUDED_PIXELS = 3
_MIRROR = np.ones(VERTEX_FLOATS, np.float32)
_MIRROR[[POSITION.start, NORMAL.start]] = -1


class MeshCache:
    def __init__(self, art: Art) -> None:
        self.art = art
        self.atlas = Atlas(art.atlas_pixels)
        self._tiles: dict[tuple[str, int, int, bool], Floats] = {}
        self._figures: dict[tuple[str, str, int, bool, bool], Floats] = {}
        self._frame_counts: dict[tuple[str, str], int] = {}
        #: The names of the looks that the lit view leaves out.
        self.stand_in_tiles = {name for name, look in art.tiles.items() if look.stand_in}
        self.stand_in_figures = {name for name, look in art.figures.items() if look.stand_in}

    @property
    def shapes_built(self) -> int:
        return len(self._tiles) + len(self._figures)

    def tile(self, name: str, join_bits: int, variant: int, solid: bool) -> Floats:
        key = name, join_bits, variant, solid
        if key not in self._tiles:
            look = self.art.tiles[name]
            joins = Joins(*(bool(join_bits >> bit & 1) for bit in range(len(Joins._fields))))
            if solid and look.solid:
                mesh = look.solid(joins, variant)
            else:
                mesh = self._from_sprite(look.sprite(joins, variant), look.sprite_scale, solid)
            self._tiles[key] = self._vertices(mesh.made_of(look.material))
        return self._tiles[key]

    def figure(self, name: str, pose: str, frame: int, flip: bool, solid: bool) -> Floats:
        if (name, pose) not in self._frame_counts:
            self._frame_counts[name, pose] = self.art.figure(name).poses[pose]
        frame %= self._frame_counts[name, pose]
        key = name, pose, frame, flip, solid
        if key not in self._figures:
            look = self.art.figure(name)
            if flip:
                # Reversing the order keeps each mirrored quad facing outward.
                self._figures[key] = self.figure(name, pose, frame, False, solid)[::-1] * _MIRROR
            else:
                if solid and look.solid:
                    mesh = look.solid(pose, frame)
                else:
                    mesh = self._from_sprite(look.sprite(pose, frame), look.sprite_scale, solid)
                self._figures[key] = self._vertices(mesh.made_of(look.material))
        return self._figures[key]

    def _from_sprite(self, sprite: Pixels, scale: float, solid: bool) -> Mesh:
        pixel = scale / self.art.tile_pixels
        if solid:
            return extruded(sprite, pixel, _EXTRUDED_PIXELS * pixel)
        return cut_out(sprite, pixel)

    def _vertices(self, mesh: Mesh) -> Floats:
        pieces = [NO_VERTICES]
        for vertices, texture, material in mesh.merged().parts:
            pieces.append(vertices.copy())
            if texture is None:
                pieces[-1][:, UV] = self.atlas.white_of(material)
            else:
                pieces[-1][:, UV] = self.atlas.locate(texture, vertices[:, UV], material)
        return np.concatenate(pieces)


# Each holds an atlas and every shape, so only the latest are kept.
@lru_cache(maxsize=2)
def mesh_cache_of(art: Art) -> MeshCache:
    return MeshCache(art)
