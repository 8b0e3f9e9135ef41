"""Post-processing: the scene is drawn offscreen, and shaders finish it onto the window."""

from typing import Any

from panda3d.core import (
    Camera,
    CardMaker,
    FrameBufferProperties,
    GraphicsOutput,
    NodePath,
    OrthographicLens,
    SamplerState,
    ShaderAttrib,
    Texture,
)

from tilecade.scenes.views.lit.shaders import load_shader, make_buffer

MULTISAMPLES = 4
GLOW_HEIGHT = 270  # pixels, at most
_SCENE_SORT, _GLOW_SORT = -20, -10


class PostProcess:
    def __init__(
        self, window: GraphicsOutput, root: NodePath, camera: NodePath, size: tuple[int, int]
    ) -> None:
        """Its shaders share the inputs that `root` has by now."""
        wanted = _float_colour()
        wanted.set_depth_bits(24)
        wanted.set_multisamples(MULTISAMPLES)
        self.scene_buffer = make_buffer(window, _SCENE_SORT, size, wanted)
        self.scene_buffer.set_clear_color_active(True)
        self.scene_buffer.set_clear_depth_active(True)
        self.scene_buffer.make_display_region().camera = camera
        # Its mipmaps are blurred copies, which the graphics card makes with no draw call.
        scene = _texture_of(self.scene_buffer, SamplerState.FT_linear_mipmap_linear)

        height = min(GLOW_HEIGHT, size[1] // 3 + 1)
        small = max(1, size[0] * height // size[1]), height
        self.glow_buffer = make_buffer(window, _GLOW_SORT, small, _float_colour())
        glow = _texture_of(self.glow_buffer, SamplerState.FT_linear)
        region = self.glow_buffer.make_display_region()
        region.camera = _screen_camera("glow", root, scene=scene, size=size)

        #: It sees the finished picture.
        self.camera = _screen_camera("finish", root, scene=scene, glow=glow, size=size)

    def close(self) -> None:
        for buffer in (self.scene_buffer, self.glow_buffer):
            buffer.get_engine().remove_window(buffer)


def _float_colour() -> FrameBufferProperties:
    """It can hold colours brighter than white."""
    wanted = FrameBufferProperties()
    wanted.set_rgba_bits(16, 16, 16, 16)
    wanted.set_float_color(True)
    return wanted


def _texture_of(buffer: GraphicsOutput, minfilter: Any) -> Texture:
    texture = Texture()
    texture.minfilter, texture.magfilter = minfilter, SamplerState.FT_linear
    texture.wrap_u = texture.wrap_v = SamplerState.WM_clamp
    buffer.add_render_texture(texture, GraphicsOutput.RTM_bind_or_copy)
    return texture


def _screen_camera(shader: str, root: NodePath, **inputs: Texture | tuple[int, int]) -> NodePath:
    """A camera that sees one quad, which a shader fills."""
    lens, card = OrthographicLens(), CardMaker(shader)
    lens.set_near_far(-1, 1)
    card.set_frame_fullscreen_quad()
    camera = NodePath(Camera(shader, lens))
    quad = camera.attach_new_node(card.generate())
    quad.set_attrib(root.get_attrib(ShaderAttrib))
    quad.set_shader(load_shader(shader))
    quad.set_shader_inputs(**inputs)
    quad.set_depth_test(False)
    quad.set_depth_write(False)
    return camera
