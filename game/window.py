"""Panda3D's window, or a buffer in its place where there is no display."""

import ctypes
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import cast

from direct.showbase.ShowBase import ShowBase
from direct.task.Task import Task
from panda3d.core import (
    Filename,
    GraphicsPipe,
    GraphicsPipeSelection,
    GraphicsWindow,
    MultiplexStream,
    Notify,
    PNMImage,
    StringStream,
    WindowProperties,
    load_prc_file_data,
)

from tilecade.game import crash
from tilecade.game.storage.home import log_file
from tilecade.levels.writing import write_atomically
from tilecade.logic.core.errors import BadInput

Size = tuple[int, int]
Place = tuple[int, int]

# On macOS true fullscreen captures every display, so a window without a frame stands in for it.
_FRAMELESS_FULLSCREEN = sys.platform == "darwin"
_CENTRED = -2, -2
_OPENAL_CONFIG = Path(__file__).with_name("openal.txt")

_CONFIG = """
window-title Tilecade
textures-power-2 none
print-pipe-types false
model-cache-dir
"""
_NO_DISPLAY = (
    "cannot open a window: there is no display, or it lacks OpenGL. "
    "`tilecade simulate` and `tilecade screenshot` work without one"
)

_STDERR = 2
_AFTER_PANDAS_DRAWING = 51

# Panda3D keeps only a pointer to the stream that it logs to.
_log = MultiplexStream()


@contextmanager
def _stderr_to_log() -> Iterator[None]:
    """ALSA, Xlib and Mesa write their warnings straight to standard error. Log them instead."""
    _configure()
    with ExitStack() as undo:
        with suppress(OSError):
            log, original = undo.enter_context(log_file().open("ab")), os.dup(_STDERR)
            undo.callback(os.close, original)
            undo.callback(os.dup2, original, _STDERR)
            os.dup2(log.fileno(), _STDERR)
        yield


@_stderr_to_log()
def has_display() -> bool:
    return any(pipe.get_supported_types() & GraphicsPipe.OT_window for pipe in _pipes("pandagl"))


@_stderr_to_log()
def open_window(size: Size, fullscreen: bool) -> ShowBase:
    if not has_display():
        raise BadInput(_NO_DISPLAY)
    if sys.platform == "linux":
        os.environ.setdefault("ALSOFT_CONF", str(_OPENAL_CONFIG))
    base = ShowBase(windowType="none")
    crash.before_dialog.callback(base.graphics_engine.remove_all_windows)
    base.pipe = pipe = _pipes("pandagl")[0]
    properties = _properties(base, size, fullscreen)
    properties.title = "Tilecade"
    base.windowType = "onscreen"
    if not base.openDefaultWindow(props=properties, pipe=pipe, requireWindow=False):
        raise BadInput(_NO_DISPLAY)
    if sys.platform == "linux":
        _draw_while_python_runs(base)
    return _without_default_camera(base)


@_stderr_to_log()
def open_offscreen(size: Size) -> ShowBase:
    """With OpenGL if there is any, and else with Panda3D's own software renderer."""
    load_prc_file_data("", "audio-library-name null\nsync-video false")
    base = ShowBase(windowType="none")
    base.windowType = "offscreen"
    for module in ("p3headlessgl", "pandagl", "p3tinydisplay"):
        for pipe in _pipes(module):
            base.pipe = pipe
            if base.openDefaultWindow(pipe=pipe, size=size, requireWindow=False):
                return _without_default_camera(base)
    raise BadInput("Panda3D has no way to draw on this machine")


def is_fullscreen(base: ShowBase) -> bool:
    window = base.win
    if not isinstance(window, GraphicsWindow):
        return False
    properties = window.get_properties()
    return properties.get_undecorated() if _FRAMELESS_FULLSCREEN else window.is_fullscreen()


def cover_menu_bar(base: ShowBase, in_front: bool) -> None:
    """A frameless window lies over macOS's menu bar and Dock, but only while it is in use."""
    if _FRAMELESS_FULLSCREEN and is_fullscreen(base):
        properties = WindowProperties()
        properties.z_order = WindowProperties.Z_top if in_front else WindowProperties.Z_normal
        cast(GraphicsWindow, base.win).request_properties(properties)


def set_fullscreen(
    base: ShowBase, fullscreen: bool, window_size: Size, place: Place | None = None
) -> None:
    if not fullscreen:
        # Window managers take a window as large as the desktop for a fullscreen one.
        desktop = _properties(base, window_size, fullscreen=True)
        scale = min(
            1,
            0.9 * desktop.get_x_size() / window_size[0],
            0.9 * desktop.get_y_size() / window_size[1],
        )
        window_size = round(window_size[0] * scale), round(window_size[1] * scale)
    properties = _properties(base, window_size, fullscreen, place)
    cast(GraphicsWindow, base.win).request_properties(properties)


def clear_depth_each_frame(base: ShowBase, clear: bool) -> None:
    """ShowBase clears it twice. Only the mesh view uses it, and clears it for itself."""
    for surface in (base.win, base.cam2d.node().get_display_region(0)):
        surface.set_clear_depth_active(clear)


def save_picture(base: ShowBase, path: Path) -> bool:
    """False while the window is still opening or changing size, and so has no picture."""
    image, stream = PNMImage(), StringStream()
    if not base.win.get_screenshot(image):
        return False
    image.remove_alpha()
    image.write(stream, "picture.png")
    write_atomically(path, stream.data)
    return True


@cache
def _configure() -> None:
    load_prc_file_data("", _CONFIG)
    with suppress(OSError):
        _log.add_file(Filename.from_os_specific(str(crash.start_log())))
    Notify.ptr().set_ostream_ptr(_log, False)


@cache
def _pipes(module: str) -> list[GraphicsPipe]:
    selection = GraphicsPipeSelection.get_global_ptr()
    pipes = [selection.make_module_pipe(module)]
    if module == "p3tinydisplay":
        pipes.append(selection.make_pipe("TinyOffscreenGraphicsPipe", module))
    return [pipe for pipe in pipes if pipe is not None and pipe.is_valid()]


def _properties(
    base: ShowBase, window_size: Size, fullscreen: bool, place: Place | None = None
) -> WindowProperties:
    desktop = base.pipe.get_display_width(), base.pipe.get_display_height()
    properties = WindowProperties()
    properties.set_size(*(desktop if fullscreen else window_size))
    if not fullscreen:
        properties.set_origin(*(place or _CENTRED))
    if _FRAMELESS_FULLSCREEN:
        properties.undecorated = fullscreen
        properties.z_order = WindowProperties.Z_top if fullscreen else WindowProperties.Z_normal
        if fullscreen:
            properties.set_origin(0, 0)
    else:
        properties.fullscreen = fullscreen
    return properties


def _draw_while_python_runs(base: ShowBase) -> None:
    """With no GPU, Mesa starts on a frame only when told to, and Panda3D tells it a frame later."""
    flush = ctypes.CDLL("libGL.so.1").glFlush

    def start_drawing(task: Task) -> int:
        flush()
        return task.cont

    base.task_mgr.add(start_drawing, "flush", sort=_AFTER_PANDAS_DRAWING)


def _without_default_camera(base: ShowBase) -> ShowBase:
    """Renderers bring their own cameras and clear their own regions."""
    base.disableMouse()
    base.camNode.set_active(False)
    base.setBackgroundColor(0, 0, 0)
    clear_depth_each_frame(base, False)
    return base
