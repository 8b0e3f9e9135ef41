"""Builds and caches the vertices of a game's looks. A card is a mesh of one quad."""

from collections.abc import Iterable
from functools import lru_cache
from weakref import WeakValueDictionary, finalize

import numpy as np

from tilecade.models.core.looks import Art, Joins
from tilecade.models.core.mesh import NORMAL, POSITION, UV, VERTEX_FLOATS, Floats, Mesh
from tilecade.models.core.pixels import Pixels
from tilecade.models.core.solids import cut_out, extruded
from tilecade.scenes.batching.atlas import Atlas
from tilecade.scenes.batching.batch import NO_VERTICES
from tilecade.scenes.core.picture import Figure

_EXTRUDED_PIXELS = 3
_MIRROR = np.ones(VERTEX_FLOATS + 1, np.float32)
_MIRROR[[POSITION.start, NORMAL.start]] = -1


class MeshCache:
    def __init__(self, art: Art) -> None:
        self.art = art
        self.atlas = Atlas(art.atlas_pixels)
        # Panda3D's caches of render states would keep its pixels for long after.
        finalize(self, self.atlas.texture.clear).atexit = False
        self._tiles: dict[tuple[str, int, int, bool], Floats] = {}
        # By name, pose, flip and solid: each frame's shape, or None until it is needed.
        self._frames: dict[tuple[str, str, bool, bool], list[Floats | None]] = {}
        self.shapes_built = 0
        #: The names of the figures built so far whose sprites have half-clear pixels.
        self.translucent_figures: set[str] = set()
        #: The names of the looks that the lit view leaves out.
        self.stand_in_tiles = {name for name, look in art.tiles.items() if look.stand_in}
        self.stand_in_figures = {name for name, look in art.figures.items() if look.stand_in}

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
            self.shapes_built += 1
        return self._tiles[key]

    def figure(self, name: str, pose: str, frame: int, flip: bool, solid: bool) -> Floats:
        return self._shape(name, pose, frame, flip, solid)[:, :VERTEX_FLOATS]

    def shapes(self, figures: Iterable[Figure], solid: bool) -> list[Floats]:
        """Each one's vertices with a 1 after each, so that one matrix both turns and moves them."""
        shapes = []
        for f in figures:
            # Nearly all are built already, and this spares them a call.
            frames = self._frames.get((f.name, f.pose, f.flip, solid))
            if not frames or (shape := frames[f.frame % len(frames)]) is None:
                shape = self._shape(f.name, f.pose, f.frame, f.flip, solid)
            shapes.append(shape)
        return shapes

    def _shape(self, name: str, pose: str, frame: int, flip: bool, solid: bool) -> Floats:
        if not (frames := self._frames.get(key := (name, pose, flip, solid))):
            frames = self._frames[key] = [None] * self.art.figure(name).poses[pose]
        frame %= len(frames)
        if (shape := frames[frame]) is None:
            shape = frames[frame] = self._build_shape(name, pose, frame, flip, solid)
            self.shapes_built += 1
        return shape

    def _build_shape(self, name: str, pose: str, frame: int, flip: bool, solid: bool) -> Floats:
        if flip:
            # Reversing the order keeps each mirrored quad facing outward.
            return self._shape(name, pose, frame, False, solid)[::-1] * _MIRROR
        look = self.art.figure(name)
        if solid and look.solid:
            mesh = look.solid(pose, frame)
        else:
            sprite = look.sprite(pose, frame)
            mesh = self._from_sprite(sprite, look.sprite_scale, solid)
            if (sprite[..., 3] % 255).any():
                self.translucent_figures.add(name)
        vertices = self._vertices(mesh.made_of(look.material))
        return np.concatenate([vertices, np.ones((len(vertices), 1), np.float32)], axis=1)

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


# Each holds an atlas and every shape, so it lasts only while a view shows it.
_in_use: WeakValueDictionary[Art, MeshCache] = WeakValueDictionary()


@lru_cache(maxsize=1)  # the latest outlasts its view, so that a retry is quick
def mesh_cache_of(art: Art) -> MeshCache:
    return _in_use.get(art) or _in_use.setdefault(art, MeshCache(art))


def clear_mesh_caches() -> None:
    _in_use.clear()
    mesh_cache_of.cache_clear()
