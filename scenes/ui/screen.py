"""The application is a stack of screens."""

from tilecade.scenes.ui.seats import Seats
from tilecade.scenes.ui.widgets import Rect, Widget


class Screen:
    #: An overlay leaves the screen beneath it showing.
    overlay = False
    #: True for an overlay that leaves only the picture beneath it showing.
    hides_hud = False
    #: False for a screen whose own picture fills the window.
    needs_backdrop = True
    #: Whether the menu keys move the focus over its buttons.
    takes_menu_keys = True
    #: The key of the focused control. A screen may set it.
    focus = ""
    #: Set it for pads to join these seats, and then to act only for their own.
    seats: Seats | None = None

    def widgets(self, area: Rect) -> list[Widget]:
        return []

    def labels(self) -> list[Widget]:
        """Text and boxes that move with the world. They lie under the widgets."""
        return []

    def toast_area(self, area: Rect) -> Rect:
        """The part of the window in which toasts may lie."""
        return area

    def update(self, seconds: float, on_top: bool) -> None:
        """Called each frame while it shows."""

    def press(self, button: str, repeat: bool) -> bool:
        """Gets each key, pad and mouse (`mouse_left`) press first. True consumes it."""
        return False

    def release(self, button: str) -> None:
        """A button was released."""

    def back(self) -> bool:
        """Esc or the pad's B. True keeps the screen open."""
        return False

    def lose_focus(self) -> None:
        """The window went behind another, or a pad was unplugged."""

    def save(self) -> str:
        """The program is about to end. Returns why something could not be saved, if so."""
        return ""

    def hide(self) -> None:
        """Another screen now covers it, until `update` is next called."""

    def close(self) -> None:
        """It was removed from the stack, perhaps because the program is ending."""
