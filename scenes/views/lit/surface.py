"""The endless wall or ground, as one quad whose texture repeats."""

from panda3d.core import NodePath, SamplerState

from tilecade.models.core.mesh import UV
from tilecade.models.core.solids import box
from tilecade.scenes.batching.atlas import material_pixels, pixel_texture
from tilecade.scenes.batching.batch import Batch
from tilecade.scenes.core.lighting import Surface
from tilecade.scenes.views import order
from tilecade.scenes.views.figures import Origin
from tilecade.scenes.views.lit.sun import SUN_MASK

SIDE = 1000  # tiles
# It hides the texture's repeats.
GRAIN = 0.6


class SurfaceQuad:
    def __init__(self, parent: NodePath) -> None:
        self._batch = Batch(parent, "surface")
        self._batch.path.set_bin("fixed", order.SURFACE)
        self._batch.path.hide(SUN_MASK)
        self._surface: Surface | None = None
        self._origin: Origin = (0, 0)

    def draw(self, surface: Surface | None, tile_pixels: int, origin: Origin) -> None:
        old, self._surface, path = self._surface, surface, self._batch.path
        if surface is None:
            self._batch.fill()
            return
        same = old and old.texture is surface.texture and old.material == surface.material
        if not same or origin != self._origin:
            self._origin = origin
            self._load(surface, tile_pixels)
        path.set_z(surface.z)
        path.set_color_scale(surface.tint)

    def _load(self, surface: Surface, tile_pixels: int) -> None:
        height, width = surface.texture.shape[:2]
        vertices = box(SIDE, SIDE, 0, faces=["front"]).parts[0].vertices
        # The texture starts at the top left corner of cell 0, 0.
        corners = (vertices[:, :2] * (1, -1) + 0.5) * tile_pixels
        shift = self._origin[0] * tile_pixels % width, self._origin[1] * tile_pixels % height
        vertices[:, UV] = (corners + shift) / (width, height)
        self._batch.fill(vertices)
        atlas = pixel_texture(surface.texture)
        atlas.minfilter = SamplerState.FT_nearest_mipmap_linear
        materials = pixel_texture(material_pixels(surface.texture, surface.material))
        for texture in (atlas, materials):
            texture.wrap_u = texture.wrap_v = SamplerState.WM_repeat
        self._batch.path.set_shader_inputs(
            atlas=atlas, materials=materials, atlas_size=(width, height), repeats=1.0, grain=GRAIN
        )
