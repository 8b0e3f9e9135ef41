"""Loading shaders, feeding them numbers, and the buffers that they draw into."""

import re
from functools import cache
from pathlib import Path

from panda3d.core import (
    FrameBufferProperties,
    GraphicsOutput,
    GraphicsPipe,
    NodePath,
    PTA_float,
    Shader,
    WindowProperties,
)

# The vertex shader that goes with each fragment shader.
PROGRAMS = {"solid": "solid", "shadow": "solid", "glow": "screen", "finish": "screen"}
_INCLUDE = re.compile(r'#pragma include "(\w+)\.glsl"')


class LitUnavailable(Exception):
    """This machine cannot draw the lit view."""


def shader_source(name: str) -> str:
    """Panda3D follows an include only in a shader that it loads from a file itself."""
    text = Path(__file__).with_name(f"{name}.glsl").read_text("utf-8")
    return _INCLUDE.sub(lambda line: shader_source(line[1]), text)


@cache
def load_shader(name: str) -> Shader:
    vertex, fragment = shader_source(f"{PROGRAMS[name]}.vert"), shader_source(f"{name}.frag")
    return Shader.make(Shader.SL_GLSL, vertex, fragment)


def compile_shaders(window: GraphicsOutput) -> None:
    """In the next frame, rather than in the first that uses them."""
    if (gsg := window.get_gsg()).get_supports_glsl():
        for name in PROGRAMS:
            load_shader(name).prepare(gsg.get_prepared_objects())


def check_shaders() -> None:
    """A driver compiles a shader when it first draws with it, so a fault shows a frame late."""
    for name in PROGRAMS:
        if load_shader(name).get_error_flag():
            raise LitUnavailable(f"the {name} shader did not compile")


class Uniforms:
    """Shader inputs that are changed in place. Setting one anew makes Panda3D rebuild its state."""

    def __init__(self, path: NodePath) -> None:
        self._path = path
        self._arrays: dict[str, memoryview] = {}

    def set(self, **values: float | tuple[float, ...]) -> None:
        for name, value in values.items():
            numbers = value if isinstance(value, tuple) else (value,)
            if name not in self._arrays:
                array = PTA_float.empty_array(len(numbers))
                self._path.set_shader_input(name, array)
                self._arrays[name] = memoryview(array)  # type: ignore[arg-type]
            view = self._arrays[name]
            for index, number in enumerate(numbers):
                view[index] = number  # type: ignore[call-overload]


def make_buffer(
    window: GraphicsOutput, sort: int, size: tuple[int, int], wanted: FrameBufferProperties
) -> GraphicsOutput:
    """Buffers are drawn from the lowest `sort`, and the window at 0."""
    buffer = window.get_engine().make_output(
        window.get_pipe(),
        "lit",
        sort,
        wanted,
        WindowProperties(size=size),
        GraphicsPipe.BF_refuse_window,
        window.get_gsg(),
        window,
    )
    if buffer is None:
        raise LitUnavailable("the driver has no offscreen buffers")
    return buffer
