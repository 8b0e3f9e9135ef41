"""The lit view: the 2.5D view's solids, with shadows, point lights and post-processing."""

from math import ceil, log2

from panda3d.core import (
    AlphaTestAttrib,
    AntialiasAttrib,
    GraphicsOutput,
    NodePath,
    PTA_LMatrix4f,
    invert,
)

from tilecade.models.core.mesh import Vector
from tilecade.scenes.batching.atlas import Atlas
from tilecade.scenes.core.picture import Figure, Picture
from tilecade.scenes.ui.widgets import Rect
from tilecade.scenes.views.camera import CameraRig
from tilecade.scenes.views.figures import Origin
from tilecade.scenes.views.lit.layers import LitLayers, set_blended, set_daylight
from tilecade.scenes.views.lit.lights import PointLights, chosen_lights
from tilecade.scenes.views.lit.post import PostProcess
from tilecade.scenes.views.lit.shaders import LitUnavailable, Uniforms, check_shaders, load_shader
from tilecade.scenes.views.lit.sun import SUN_MASK, ShadowMap, direction_of
from tilecade.scenes.views.lit.surface import SurfaceQuad
from tilecade.scenes.views.mesh_cache import MeshCache, mesh_cache_of
from tilecade.scenes.views.meshes import FOG_ENDS, FOG_STARTS, MeshView

# Times what would show head-on. A tilted camera sees further, most of all from above.
LIT_AREA, LIT_AREA_FROM_ABOVE = 1.2, 1.5
MAX_SHADOW_PIXELS = 4096
# The disc under a figure stays, fainter, to show where a jump will land.
CONTACT_SHADOW = 0.6
# The clock starts again after this many seconds, before 32-bit floats make it jerky.
CLOCK_PERIOD = 3600
_NO_FOG = (1e8, 1e9)


class LitView(MeshView):
    def __init__(self, parent: NodePath, window: GraphicsOutput, rig: CameraRig) -> None:
        if not window.get_gsg().get_supports_glsl():
            raise LitUnavailable("the driver has no GLSL")
        super().__init__(parent)
        self._window, self._rig = window, rig
        root = self.root
        root.set_shader(load_shader("solid"))
        root.set_shader_inputs(repeats=0.0, blended=0.0, fill=0.0, grain=0.0)
        root.set_antialias(AntialiasAttrib.M_multisample)
        root.clear_attrib(AlphaTestAttrib)
        set_daylight(root, None)
        self._layers = LitLayers(root, solid=True)
        self._surface, self._lights = SurfaceQuad(root), PointLights(root)
        self._to_screen, self._to_world = PTA_LMatrix4f.empty_array(1), PTA_LMatrix4f.empty_array(1)
        root.set_shader_inputs(world_to_screen=self._to_screen, screen_to_world=self._to_world)
        self._uniforms = Uniforms(root)
        self._figure_uniforms = [Uniforms(each.path) for each in (self._solids, self._translucent)]
        for batch in (self._translucent, self._shadows, self._glows, self._ground_marks):
            set_blended(batch.path)
        for batch in (self._glows, self._ground_marks, self._marks):
            batch.path.set_shader_off()
        self._marks.path.hide(SUN_MASK)
        self._shadows.path.set_alpha_scale(CONTACT_SHADOW)
        self._atlas: Atlas | None = None
        self._passes: tuple[ShadowMap, PostProcess] | None = None
        self._sky: object = None
        self._to_sun: Vector = (0, 0, 1)
        self._size, self._seconds = (0, 0), 0.0

    def draw(self, picture: Picture, origin: Origin) -> None:
        super().draw(picture, origin)
        self._surface.draw(picture.surface, picture.art.tile_pixels, origin)
        atlas = mesh_cache_of(picture.art).atlas
        materials = atlas.materials()
        if atlas is not self._atlas:
            self._atlas, size = atlas, (atlas.size, atlas.size)
            self.root.set_shader_inputs(atlas=atlas.texture, materials=materials, atlas_size=size)

    def light(self, picture: Picture, viewport: Rect, swing: float, seconds: float) -> NodePath:
        """Set the lights for a frame. Returns the camera that sees the finished picture."""
        check_shaders()
        rig, shot = self._rig, picture.shot
        self._seconds = (self._seconds + seconds) % CLOCK_PERIOD
        scale = (LIT_AREA_FROM_ABOVE if shot.from_above else LIT_AREA) / rig.zoom
        x, y = rig.to_world(*viewport.centre)
        size = viewport.width * scale, viewport.height * scale
        lights = chosen_lights(picture.lights, (x, y), size)
        self._lights.fill(lights, rig.origin)
        self._set_sky(picture)
        to_screen = rig.world_to_film()
        self._to_screen[0], self._to_world[0] = to_screen, invert(to_screen)
        fog = rig.furthest + FOG_STARTS, rig.furthest + FOG_ENDS
        self._uniforms.set(
            seconds=self._seconds,
            swing=swing,
            light_count=len(lights),
            eye=tuple(rig.path.get_pos(self.root)),
            fog_range=fog if picture.fog else _NO_FOG,
            tile_pixels=rig.zoom,
            sharp_area=(*self._placed(shot.x, shot.y), shot.width / 2, shot.height / 2),
        )
        shadows, post = self._passes_for((round(viewport.width), round(viewport.height)))
        shadows.aim(self._to_sun, self._placed(x, y), size)
        post.scene_buffer.set_clear_color((*picture.sky[:3], 0))
        return post.camera

    def _set_sky(self, picture: Picture) -> None:
        lighting, glow, from_above = picture.lighting, picture.sky_glow, picture.shot.from_above
        if self._sky == (sky := (lighting, glow, from_above, picture.sky, self._rig.origin)):
            return
        self._sky, self._to_sun = sky, direction_of(lighting, from_above)
        self._uniforms.set(
            up=(0, 0, 1) if from_above else (0, 1, 0),
            background=picture.sky[:3],
            sky_colour=lighting.sky[:3],
            sun_colour=lighting.sun[:3],
            to_sun=self._to_sun,
            mist=lighting.mist[:3],
            dapple=lighting.dapple,
            orb_place=self._placed(*glow.orb),
            orb_colour=glow.orb_colour[:3],
            horizon_place=self._placed(*glow.horizon),
            horizon_colour=glow.horizon_colour[:3],
            zenith_tint=glow.zenith_tint[:3],
        )
        for uniforms in self._figure_uniforms:
            uniforms.set(fill=lighting.fill)

    def _placed(self, x: float, y: float, *z: float) -> tuple[float, ...]:
        """In Panda3D's coordinates."""
        return x - self._rig.origin[0], self._rig.origin[1] - y, *z

    def release(self) -> None:
        """Give back the buffers. They are made again when next needed."""
        for each in self._passes or ():
            each.close()
        self._passes = None

    def _passes_for(self, size: tuple[int, int]) -> tuple[ShadowMap, PostProcess]:
        if self._passes is None or size != self._size:
            self.release()
            pixels = min(MAX_SHADOW_PIXELS, 2 ** ceil(log2(max(size))))
            self._size = size
            self._passes = (
                ShadowMap(self._window, self.root, pixels),
                PostProcess(self._window, self.root, self._rig.path, size),
            )
            # Beside a real window, a buffer is not valid until the engine has opened it.
            self._window.get_engine().open_windows()
        shadows, post = self._passes
        if not (shadows.buffer.is_valid() and post.scene_buffer.is_valid()):
            raise LitUnavailable("the driver refused a buffer")
        return self._passes

    def _shown(self, picture: Picture, meshes: MeshCache) -> list[Figure]:
        figures, stand_ins = super()._shown(picture, meshes), meshes.stand_in_figures
        return [each for each in figures if each.name not in stand_ins] if stand_ins else figures
