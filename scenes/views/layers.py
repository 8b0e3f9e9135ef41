"""One batch for each layer of tiles, rebuilt only when the layer changes."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import Any

from numpy.typing import NDArray
from panda3d.core import NodePath, TransparencyAttrib

from tilecade.models.core.mesh import UV, Vector
from tilecade.scenes.batching.batch import Batch
from tilecade.scenes.core.picture import Layer
from tilecade.scenes.views.mesh_cache import MeshCache
from tilecade.scenes.views.order import layer_order
from tilecade.scenes.views.tiles import layer_vertices


@dataclass
class _CachedLayer:
    batch: Batch
    layer: Layer | None = None
    position: Vector | None = None
    style: Hashable = None


class LayerBatches:
    def __init__(self, parent: NodePath, solid: bool) -> None:
        self._parent, self._solid = parent, solid
        self._cached: dict[Hashable, _CachedLayer] = {}

    def draw(self, layers: Sequence[Layer], meshes: MeshCache, origin: tuple[int, int]) -> None:
        for stale in self._cached.keys() - {(layer.key, meshes) for layer in layers}:
            self._cached.pop(stale).batch.path.remove_node()
        for layer in layers:
            if (key := (layer.key, meshes)) not in self._cached:
                self._cached[key] = _CachedLayer(Batch(self._parent, "layer"))
            cached = self._cached[key]
            self._update(cached.batch, cached.layer, layer, meshes)
            cached.layer = layer
            across, down = layer.shift
            position = layer.x - origin[0] + across, origin[1] - layer.y - down, layer.z
            if cached.position != position:
                cached.position = position
                cached.batch.path.set_pos(*position)
            if cached.style != (style := (layer.z, layer.tint, layer.translucent)):
                cached.style = style
                self._style(cached.batch.path, layer)

    def _update(self, batch: Batch, old: Layer | None, layer: Layer, meshes: MeshCache) -> None:
        if old is None or not (same_tiles(old, layer) and same_array(old.light, layer.light)):
            self._fill(batch, layer, meshes)

    def _fill(self, batch: Batch, layer: Layer, meshes: MeshCache) -> None:
        vertices = layer_vertices(layer, meshes, self._solid)
        batch.fill(vertices)
        batch.cull_to(vertices)
        # Not solids, which Panda3D's own software renderer would then paint white.
        batch.shade_flat(not self._solid and layer.light is None)
        if (vertices[:, UV] == meshes.atlas.white).all():
            batch.path.set_texture_off()  # in software, this nearly halves its cost
        else:
            batch.path.clear_texture()

    def _style(self, path: NodePath, layer: Layer) -> None:
        path.set_color_scale(layer.tint)
        path.set_bin("fixed", layer_order(layer, self._solid))
        if layer.translucent:
            path.set_transparency(TransparencyAttrib.M_alpha)
            path.set_depth_write(False)


def same_tiles(old: Layer, new: Layer) -> bool:
    return same_array(old.tiles, new.tiles) and old.names == new.names


def same_array(old: NDArray[Any] | None, new: NDArray[Any] | None) -> bool:
    if old is new or old is None or new is None:
        return old is new
    return old.shape == new.shape and old.tobytes() == new.tobytes()
