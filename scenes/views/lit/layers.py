"""Layers for the lit view. Their light goes in a texture, so that a lamp can still undo it."""

import numpy as np
from msgspec.structs import replace
from panda3d.core import ColorWriteAttrib, NodePath, SamplerState, Texture

from tilecade.models.core.mesh import Floats
from tilecade.scenes.batching.batch import Batch
from tilecade.scenes.core.picture import Layer
from tilecade.scenes.views.layers import LayerBatches, same_array, same_tiles
from tilecade.scenes.views.lit.sun import SUN_MASK
from tilecade.scenes.views.mesh_cache import MeshCache


class LitLayers(LayerBatches):
    def _update(self, batch: Batch, old: Layer | None, layer: Layer, meshes: MeshCache) -> None:
        if old is None or not same_tiles(old, layer):
            names = ["" if name in meshes.stand_in_tiles else name for name in layer.names]
            self._fill(batch, replace(layer, names=names, light=None), meshes)
        if old is None or not same_array(old.light, layer.light):
            set_daylight(batch.path, layer.light)

    def _style(self, path: NodePath, layer: Layer) -> None:
        super()._style(path, layer)
        path.set_shader_input("grain", float(layer.grain))
        if layer.translucent:
            set_blended(path)
        if not layer.casts_shadow:
            path.hide(SUN_MASK)


def set_daylight(path: NodePath, light: Floats | None) -> None:
    """How much of the sun and the sky reaches each cell. With None, all of it does."""
    cells = np.ones((1, 1, 3)) if light is None else light
    texture, size = Texture("daylight"), (cells.shape[1], cells.shape[0])
    texture.setup_2d_texture(*size, Texture.T_float, Texture.F_rgb16)
    texture.set_ram_image(cells[..., ::-1].astype(np.float32).tobytes())
    texture.minfilter = texture.magfilter = SamplerState.FT_linear
    texture.wrap_u = texture.wrap_v = SamplerState.WM_clamp
    path.set_shader_inputs(daylight=texture, daylight_size=size)


def set_blended(path: NodePath) -> None:
    """What can be seen through casts no shadow, and leaves the nearness in alpha as it was."""
    path.set_shader_input("blended", 1.0)
    path.set_attrib(ColorWriteAttrib.make(ColorWriteAttrib.C_rgb))
    path.hide(SUN_MASK)
