"""Passes a run's events to a scene, and the scene's pictures to a renderer."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Generic

from msgspec.structs import replace

from tilecade.logic.core.events import Event
from tilecade.logic.core.rules import S
from tilecade.models.core.colours import Colour
from tilecade.models.core.sounds import SoundBank
from tilecade.scenes.core.interpolation import Interpolator
from tilecade.scenes.core.picture import Label, Margins, Picture, Shot
from tilecade.scenes.core.scene import Scene
from tilecade.scenes.ui.hud import text_plate
from tilecade.scenes.ui.widgets import Rect, Widget, heading
from tilecade.scenes.views.renderer import Renderer

REDUCED_SHAKE = 0.15
_LABEL_WIDTH = 300


class SceneController(Generic[S]):
    def __init__(self, scene: Scene[S], renderer: Renderer, sounds: SoundBank) -> None:
        self._sounds = sounds
        self.scene, self.renderer = scene, renderer
        self._context = scene.context
        self._interpolator = Interpolator()
        self._ticks = 0
        self._labels: list[Label] = []
        self._canvas_scale = 1.0
        #: Canvas units at the bottom of the window that the screen uses for its own controls.
        self.extra_bottom_margin = 0.0
        #: Adds the screen's own figures, such as a ghost, to each picture.
        self.add_figures: Callable[[Picture], None] = lambda picture: None

    def handle_events(self, events: Iterable[Event], state: S, ticks: int = 0) -> None:
        """Pass on the events of a command, or of `ticks` ticks, and play their sounds."""
        self._ticks += ticks
        for event in events:
            self.scene.react(event, state)
            sound = self.scene.sound_of(event, state)
            if sound and (sound != event.kind or self._sounds.effect(event.kind)):
                self._context.sound(sound)

    def jump(self, state: S, ticks: int = 0) -> None:
        """The state was replaced. If it moved by a few `ticks`, figures are still interpolated."""
        self._context.effects.clear()
        self._ticks += ticks
        if not ticks:
            self._interpolator.forget()
        self.scene.reset(state)

    def advance(self, state: S, seconds: float) -> None:
        self._context.time += seconds
        self.scene.advance(state, seconds)
        self._context.effects.advance(seconds)

    def draw(
        self,
        state: S,
        seconds: float,
        canvas_scale: float,
        fraction: float = 1,
        area: Rect | None = None,
    ) -> None:
        """`fraction` is how much of the next tick has passed. `seconds` moves only the camera."""
        settings, effects = self._context.settings, self._context.effects
        self._context.swing = self.renderer.swing
        picture = self.scene.picture(state)
        self.add_figures(picture)
        self._interpolator.smooth(picture, self._ticks, fraction)
        self._ticks = 0
        strength = REDUCED_SHAKE if settings.reduced_motion else 1
        effects.add_to(picture, flash_strength=strength)
        if settings.reduced_motion:
            picture.lights = [replace(light, flicker=0) for light in picture.lights]
        self._make_room(picture.shot)
        shake = effects.shake_offset[0] * strength, effects.shake_offset[1] * strength
        self.renderer.draw(picture, settings.view, seconds, canvas_scale, area, shake)
        self._labels, self._canvas_scale = picture.labels, canvas_scale

    def labels(self) -> list[Widget]:
        return [widget for label in self._labels for widget in self._label_widgets(label)]

    def _make_room(self, shot: Shot) -> None:
        """Keep the screen's own controls clear. In photo mode the picture has all the window."""
        shot.margins = shot.margins._replace(bottom=shot.margins.bottom + self.extra_bottom_margin)
        orbit = self.renderer.camera.orbit
        if orbit.wanted.freedom or orbit.shown.freedom:
            shot.margins = Margins(*(side * (1 - orbit.shown.freedom) for side in shot.margins))
            shot.covered = Margins()

    def _label_widgets(self, label: Label) -> list[Widget]:
        pixel = self.renderer.camera.to_screen(label.x, label.y, label.z)
        # On whole pixels, a label that is almost still gives the same widgets as before.
        x, y = round(pixel[0]) / self._canvas_scale, round(pixel[1]) / self._canvas_scale
        return _label_at(label.text, x, y, label.size, label.colour, label.board)


@lru_cache(maxsize=64)
def _label_at(
    text: str, x: float, y: float, size: float, colour: Colour, board: Colour | None
) -> list[Widget]:
    rect = Rect(x - _LABEL_WIDTH / 2, y - size, _LABEL_WIDTH, 2 * size)
    if board is None:
        return [heading(text, rect, colour, size)]
    return text_plate(text, size, rect, board, colour)
