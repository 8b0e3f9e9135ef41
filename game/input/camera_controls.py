"""Turns, zooms and slides the camera.

The games use every pad and mouse button between them. So in play the camera has them only while
its own key, the middle mouse button or the pad's view button is held.
"""

from collections.abc import Callable
from math import dist

from tilecade.game.display import WindowDisplay
from tilecade.logic.core.directions import Direction
from tilecade.scenes.core.bindings import Bindings
from tilecade.scenes.core.orbit import Orbit
from tilecade.scenes.core.picture import View
from tilecade.scenes.ui.pad_buttons import PAD_LABELS

TURN_SPEED = 50  # degrees a second
SLIDE_SPEED = 1.2  # halves of the view a second
ZOOM_SPEED, WHEEL_ZOOM = 2.2, 1.12  # factors, for a second and for a notch
DRAG_DEGREES = 110  # for the window's height
DRAG_THRESHOLD = 4  # pixels; a shorter drag is a click

_TURNS = {f"{device}_{each}": each.step for device in ("arrow", "aim") for each in Direction}
_SLIDES = {f"pad_{each}": each.step for each in Direction} | {
    key: Direction(name).step
    for key, name in (("w", "up"), ("a", "left"), ("s", "down"), ("d", "right"))
}
_ZOOMS = {"e": 1, "page_up": 1, "rshoulder": 1, "q": -1, "page_down": -1, "lshoulder": -1}
_WHEEL = {"mouse_wheel_up": WHEEL_ZOOM, "mouse_wheel_down": 1 / WHEEL_ZOOM}
_RESETS = ("r", "home", "rstick")
_DRAGS = ("mouse_left", "mouse_middle", "mouse_right")


class CameraControls:
    """Takes every button that moves the camera, as in photo mode."""

    def __init__(self, orbit: Orbit, display: WindowDisplay) -> None:
        self.orbit, self._display = orbit, display
        #: Whether the camera has been moved since this was last cleared.
        self.used = False
        self._down: set[str] = set()
        self._dragged_from: tuple[float, float] | None = None

    def press(self, button: str) -> bool:
        if button in _DRAGS:
            self._down.add(button)
            self._dragged_from = self._display.canvas.pointer_pixel()
            return True
        if button in _WHEEL:
            self.orbit.magnify(_WHEEL[button])
        elif button in _RESETS:
            self.orbit.reset()
        elif button in _TURNS or button in _SLIDES or button in _ZOOMS:
            self._down.add(button)
        else:
            return False
        self.used = True
        return True

    def release(self, button: str) -> None:
        self._down.discard(button)

    def release_all(self) -> None:
        self._down.clear()

    def update(self, seconds: float) -> None:
        for button in self._down:
            if step := _TURNS.get(button):
                self.orbit.turn(step[0] * TURN_SPEED * seconds, -step[1] * TURN_SPEED * seconds)
            elif step := _SLIDES.get(button):
                self.orbit.slide(step[0] * SLIDE_SPEED * seconds, step[1] * SLIDE_SPEED * seconds)
            elif button in _ZOOMS:
                self.orbit.magnify(ZOOM_SPEED ** (_ZOOMS[button] * seconds))
        if not self._down.isdisjoint(_DRAGS):
            self._drag()

    def _drag(self) -> None:
        """The world follows the pointer, so the camera goes the other way."""
        canvas, start = self._display.canvas, self._dragged_from
        pixel = canvas.pointer_pixel()
        if not (pixel and start) or (not self.used and dist(pixel, start) < DRAG_THRESHOLD):
            return
        across, down = ((start[axis] - pixel[axis]) / canvas.scale for axis in (0, 1))
        width, height = canvas.area.width, canvas.area.height
        if "mouse_right" in self._down:
            self.orbit.slide(2 * across / width, 2 * down / height)
        else:
            self.orbit.turn(DRAG_DEGREES * across / height, -DRAG_DEGREES * down / height)
        self._dragged_from, self.used = pixel, True


class HeldCameraControls:
    """Takes buttons only while a camera button is held in 2.5D. A tap on one keeps its own use."""

    def __init__(
        self,
        orbit: Orbit,
        display: WindowDisplay,
        bindings: Bindings,
        middle_click: Callable[[], object] = lambda: None,
    ) -> None:
        self._controls = CameraControls(orbit, display)
        self._display, self._bindings, self._middle_click = display, bindings, middle_click
        self._held: str | None = None
        self._tap: Callable[[], object] = orbit.reset

    def press(self, button: str, repeat: bool) -> bool:
        if self._held == "mouse_middle" and button == "mouse_left":
            return self._controls.press(_RESETS[0])
        if self._held:
            return button == self._held or self._controls.press(button)
        if repeat or self._display.settings.view is View.CARDS or not (tap := self._tap_of(button)):
            return False
        self._held, self._tap, self._controls.used = button, tap, False
        if button == "mouse_middle":
            self._controls.press(button)
        return True

    def release(self, button: str) -> None:
        self._controls.release(button)
        if button == self._held:
            self._let_go()
            if not self._controls.used:
                self._tap()

    def update(self, seconds: float, on_top: bool) -> None:
        if on_top:
            self._controls.update(seconds)
        else:
            self._let_go()

    def _let_go(self) -> None:
        self._held = None
        self._controls.release_all()

    def _tap_of(self, button: str) -> Callable[[], object] | None:
        """What a tap does, if it is a camera button."""
        names = {action.name for action in self._bindings.actions_of(button)}
        if button == "mouse_middle":
            return self._middle_click
        # Not if the player has given the key to one of the game's actions.
        if names == {"camera"}:
            return self._controls.orbit.reset
        return self._display.switch_view if "view" in names and button in PAD_LABELS else None
