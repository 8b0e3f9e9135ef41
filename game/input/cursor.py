"""The mouse's arrow, which gets out of the way of someone playing by keys or pad."""

from panda3d.core import GraphicsOutput, GraphicsWindow, WindowProperties

AWAKE_SECONDS = 3


class Cursor:
    def __init__(self, window: GraphicsOutput) -> None:
        self._window = window
        self._place: tuple[float, float] | None = None
        self._seconds_left = 0.0
        self._hidden = False

    @property
    def awake(self) -> bool:
        return self._seconds_left > 0

    def wake(self) -> None:
        self._seconds_left = AWAKE_SECONDS

    def update(self, place: tuple[float, float] | None, seconds: float, over_menu: bool) -> None:
        if not over_menu:
            self._seconds_left -= seconds
        if self._place and place != self._place:
            self.wake()
        self._place = place
        if self._hidden == self.awake and isinstance(self._window, GraphicsWindow):
            self._hidden = not self.awake
            properties = WindowProperties()
            properties.cursor_hidden = self._hidden
            self._window.request_properties(properties)
