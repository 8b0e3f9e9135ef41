"""The mouse cursor, which hides while the player uses only keys or a pad."""

from panda3d.core import GraphicsOutput, GraphicsWindow, WindowProperties

VISIBLE_SECONDS = 3


class MouseCursor:
    def __init__(self, window: GraphicsOutput) -> None:
        self._window = window
        self._place: tuple[float, float] | None = None
        self._seconds_left = 0.0
        self._hidden = False

    @property
    def visible(self) -> bool:
        return self._seconds_left > 0

    def show(self) -> None:
        self._seconds_left = VISIBLE_SECONDS

    def update(self, place: tuple[float, float] | None, seconds: float, over_menu: bool) -> None:
        if not over_menu:
            self._seconds_left -= seconds
        if self._place and place != self._place:
            self.show()
        self._place = place
        if self._hidden == self.visible and isinstance(self._window, GraphicsWindow):
            self._hidden = not self.visible
            properties = WindowProperties()
            properties.cursor_hidden = self._hidden
            self._window.request_properties(properties)
