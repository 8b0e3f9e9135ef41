"""The window as screens use it: its canvas, its pointer, and the view that is drawn."""

from collections.abc import Callable

from direct.showbase.ShowBase import ShowBase
from panda3d.core import GraphicsWindow

from tilecade.game.cursor import MouseCursor
from tilecade.game.storage.settings import SettingsFile
from tilecade.game.window import Place, is_fullscreen, set_fullscreen
from tilecade.scenes.core.picture import Picture
from tilecade.scenes.core.pointer import Pointer
from tilecade.scenes.core.settings import LARGEST_WINDOW, SMALLEST_WINDOW
from tilecade.scenes.ui.canvas import Canvas
from tilecade.scenes.views.quality import QualityChooser, is_software
from tilecade.scenes.views.renderer import Renderer


class WindowDisplay:
    def __init__(
        self, base: ShowBase, canvas: Canvas, stored: SettingsFile, sound: Callable[[str], None]
    ) -> None:
        self.canvas, self.settings = canvas, stored.settings
        self.cursor = MouseCursor(base.win)
        self._base, self._stored, self._sound = base, stored, sound
        self._size = (0, 0)
        software = is_software(base.win.get_gsg())
        self.quality = QualityChooser(self.settings, software, stored.notices.append)
        # Not stored: by the next start, the monitor that it was on may be gone.
        self._place: Place | None = None

    def update(self, seconds: float) -> None:
        if self._size != (size := (self._base.win.get_x_size(), self._base.win.get_y_size())):
            self._size = size
            # Panda3D does this itself only for a window, and only a frame later.
            self._base.pixel2d.set_scale(2 / max(size[0], 1), 1, 2 / max(size[1], 1))
            self.canvas.resize(max(size[0], 1), max(size[1], 1))
        self.quality.update(seconds)
        self.canvas.large_text = self.settings.large_text
        self.cursor.update(self.canvas.pointer_pixel(), seconds, self.canvas.covers_pointer())

    @property
    def fullscreen(self) -> bool:
        return is_fullscreen(self._base)

    def switch_fullscreen(self) -> None:
        if isinstance(self._base.win, GraphicsWindow):
            self.remember_size()
            settings, now = self.settings, self._base.win.get_properties()
            settings.fullscreen = not self.fullscreen
            if settings.fullscreen and now.has_origin():
                self._place = now.get_x_origin(), now.get_y_origin()
            set_fullscreen(self._base, settings.fullscreen, settings.window_size, self._place)

    def switch_view(self) -> None:
        self.settings.view = self.settings.view.other
        self._stored.keep_view()
        self._sound("swing")

    def remember_size(self) -> None:
        if isinstance(self._base.win, GraphicsWindow) and not self.fullscreen and all(self._size):
            width, height = (max(SMALLEST_WINDOW, min(side, LARGEST_WINDOW)) for side in self._size)
            self.settings.window_size = width, height

    def renderer(self) -> Renderer:
        return Renderer(self._base.win, self.settings.view, self.quality)

    def viewport(self) -> "WindowViewport":
        return WindowViewport(self)

    def pointer_on(self, renderer: Renderer, hovering: bool = False) -> Pointer | None:
        """None while the mouse is off the window or over a panel."""
        pixel = self.canvas.pointer_pixel()
        if pixel is None or self.canvas.covers_pointer():
            return None
        return renderer.hover(*pixel) if hovering else renderer.pick(*pixel)


class WindowViewport:
    def __init__(self, display: WindowDisplay) -> None:
        self._display = display
        self._renderer = display.renderer()

    def draw(self, picture: Picture, seconds: float) -> None:
        display = self._display
        self._renderer.draw(picture, display.settings.view, seconds, display.canvas.scale)

    def pointer(self) -> Pointer | None:
        return self._display.pointer_on(self._renderer)

    def hide(self) -> None:
        self._renderer.hide()

    def close(self) -> None:
        self._renderer.close()
