"""The sun's direction, and the depth map that it casts shadows with."""

from math import ceil, cos, radians, sin

from panda3d.core import (
    BitMask32,
    Camera,
    CullFaceAttrib,
    FrameBufferProperties,
    GraphicsOutput,
    LMatrix4,
    LPoint3,
    LVector3,
    NodePath,
    OrthographicLens,
    PTA_LMatrix4f,
    RenderState,
    SamplerState,
    ShaderAttrib,
    Texture,
)

from tilecade.models.core.mesh import Vector
from tilecade.scenes.core.lighting import Lighting
from tilecade.scenes.views.lit.shaders import Uniforms, load_shader, make_buffer

# What is hidden from this camera mask casts no shadow.
SUN_MASK = BitMask32.bit(1)
BLUR_TILES = 0.07
DEPTH_TILES = 3  # how far from the play plane shadows are sure to fall
# Shadows cover whole steps of this many tiles, so that they keep still as the camera zooms.
AREA_STEP = 4
_SORT = -30


def direction_of(lighting: Lighting, from_above: bool) -> Vector:
    """Toward the sun."""
    angle, height = radians(lighting.sun_angle), radians(lighting.sun_height)
    right, near, up = sin(angle) * cos(height), cos(angle) * cos(height), sin(height)
    return (right, -near, up) if from_above else (right, up, near)


class ShadowMap:
    def __init__(self, window: GraphicsOutput, scene: NodePath, pixels: int) -> None:
        wanted, depth = FrameBufferProperties(), Texture("shadows")
        wanted.set_depth_bits(24)
        self.buffer = make_buffer(window, _SORT, (pixels, pixels), wanted)
        self.buffer.add_render_texture(
            depth, GraphicsOutput.RTM_bind_or_copy, GraphicsOutput.RTP_depth
        )
        self.buffer.set_clear_color_active(False)
        self.buffer.set_clear_depth_active(True)
        depth.minfilter = depth.magfilter = SamplerState.FT_shadow
        self._pixels, self._lens = pixels, OrthographicLens()
        camera = Camera("sun", self._lens)
        camera.camera_mask = SUN_MASK
        # Most solids have no back, so every face must cast.
        camera.initial_state = RenderState.make(
            ShaderAttrib.make(load_shader("shadow"), 1),
            CullFaceAttrib.make(CullFaceAttrib.M_cull_none),
        )
        self._camera = scene.attach_new_node(camera)
        self.buffer.make_display_region().camera = self._camera
        self._matrix, self._uniforms = PTA_LMatrix4f.empty_array(1), Uniforms(scene)
        scene.set_shader_inputs(shadow_map=depth, world_to_sun=self._matrix)
        self._aim: object = None

    def aim(self, to_sun: Vector, middle: tuple[float, ...], size: tuple[float, float]) -> None:
        """Cover a rectangle of the play plane."""
        x, y = round(middle[0]), round(middle[1])
        width, height = ceil(size[0] / AREA_STEP) * AREA_STEP, ceil(size[1] / AREA_STEP) * AREA_STEP
        if self._aim == (aim := (*to_sun, x, y, width, height)):
            return
        self._aim = aim
        self._camera.set_pos(0, 0, 0)
        self._camera.look_at(-LPoint3(*to_sun), LVector3(0, 1, 0.01))
        right, forward, up = (self._camera.get_mat().get_row3(row) for row in range(3))
        across, high = (
            abs(axis.x) * width + abs(axis.y) * height + abs(axis.z) * 2 * DEPTH_TILES
            for axis in (right, up)
        )
        # Moving by whole texels keeps the edges of shadows from crawling as the picture scrolls.
        place = LVector3(x, y, 0)
        for axis, side in ((right, across), (up, high)):
            place -= axis * (place.dot(axis) % (side / self._pixels))
        reach = max(width, height)
        self._camera.set_pos(place - forward * reach)
        self._lens.set_film_size(across, high)
        self._lens.set_near_far(0, 2 * reach)
        world_to_camera = self._camera.get_transform().get_inverse().get_mat()
        self._matrix[0] = LMatrix4(world_to_camera * self._lens.get_projection_mat())
        blur = max(BLUR_TILES, 1.5 * max(across, high) / self._pixels)
        self._uniforms.set(shadow_blur=(blur / across, blur / high, blur))

    def close(self) -> None:
        self._camera.remove_node()
        self.buffer.get_engine().remove_window(self.buffer)
