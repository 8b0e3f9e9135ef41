"""Watching a replay."""

from tilecade.game.input.camera_controls import HeldCameraControls
from tilecade.game.loaded import LoadedGame
from tilecade.game.loop import FixedStep
from tilecade.game.screens.photo import PhotoMode
from tilecade.game.screens.run_screen import RunScreen
from tilecade.game.storage.replays import Replay
from tilecade.logic.core.playback import Playback
from tilecade.scenes.i18n import _, pgettext
from tilecade.scenes.ui import layout
from tilecade.scenes.ui.formatting import format_time
from tilecade.scenes.ui.styling import inert
from tilecade.scenes.ui.widgets import Button, Rect, Widget, panel

SPEEDS = {0.25: "¼×", 0.5: "½×", 1: "1×", 2: "2×", 4: "4×", 8: "8×"}
SKIP_SECONDS = 5
PANEL_HEIGHT = 56


class ReplayPlayer(RunScreen):
    focus = "play"

    def __init__(self, game: LoadedGame, replay: Replay, is_solution: bool = False) -> None:
        self._is_solution = is_solution
        self.playback = Playback(game.entry.rules_factory, replay.recording)
        super().__init__(game, self.playback.run)
        self.controller.renderer.load_both_views()
        self._camera = HeldCameraControls(
            self.controller.renderer.camera.orbit, game.display, self.services.bindings
        )
        self._clock = FixedStep()
        self._playing = True
        self._speed: float = 1

    def update(self, seconds: float, on_top: bool) -> None:
        self._camera.update(seconds, on_top)
        speed = self._speed if self._playing and on_top else 0
        for _tick in range(self._clock.ticks_due(seconds, self.run.tick_rate * speed)):
            self._step()
        # Time goes on at the end, so that the last explosion or the ending plays out.
        self.controller.advance(self.run.state, seconds * (self.playback.finished or speed))
        self.controller.extra_bottom_margin = PANEL_HEIGHT
        self.draw(seconds, self._clock.fraction)
        self.play_music(paused=not speed)

    def widgets(self, area: Rect) -> list[Widget]:
        foot, rest = area.cut_bottom(PANEL_HEIGHT)
        hud = inert(super().widgets(rest))
        timeline, buttons = foot.inset(5).rows(2)
        return [*hud, panel(foot), self._timeline(timeline), *layout.row(self._buttons(), buttons)]

    def press(self, button: str, repeat: bool) -> bool:
        return self._camera.press(button, repeat)

    def release(self, button: str) -> None:
        self._camera.release(button)

    def _timeline(self, rect: Rect) -> Button:
        recording, rate = self.playback.recording, self.run.tick_rate
        length, done = recording.end - recording.start, self.run.tick - recording.start
        return Button(
            "timeline",
            "",
            rect=rect,
            value=f"{format_time(done / rate)} / {format_time(length / rate)}",
            level=done / (length or 1),
            on_adjust=lambda step: self._seek(self.run.tick + step * SKIP_SECONDS * rate),
            on_slide=lambda fraction: self._seek(recording.start + round(fraction * length)),
        )

    def _buttons(self) -> list[Button]:
        speeds = list(SPEEDS)
        faster = speeds[(speeds.index(self._speed) + 1) % len(speeds)]
        view = self.services.settings.view.upper()
        obstacle = self._why_not_take_over()
        return [
            Button(
                "play",
                pgettext("replay", "Pause") if self._playing else pgettext("replay", "Play"),
                self._play_or_pause,
            ),
            Button("step-back", _("Step back"), lambda: self._step_by(-1)),
            Button("step", pgettext("replay", "Step"), lambda: self._step_by(1)),
            Button(
                "speed",
                _("Speed {speed}", speed=SPEEDS[self._speed]),
                lambda: self._set_speed(faster),
            ),
            Button("view", _("View {view}", view=view), self.services.display.switch_view),
            Button("photo", _("Photo"), lambda: self.services.screens.push(PhotoMode(self))),
            Button(
                "take-over", _("Take over"), self._take_over, enabled=not obstacle, tooltip=obstacle
            ),
            Button("close", _("Close"), self.services.screens.pop),
        ]

    def _why_not_take_over(self) -> str:
        if self._is_solution:
            return _("Close this to go back to your own attempt")
        if not self.game.entry.rewindable:
            return _("A replay holds only the part of a world that was seen")
        return _("The game is over") if self.run.over else ""

    def _step(self) -> None:
        if self.playback.finished:
            self._playing = False
            return
        events = self.playback.step()
        self._follow()
        self.controller.handle_events(events, self.run.state, ticks=1)

    def _seek(self, tick: int) -> None:
        self.playback.seek(tick)
        self._follow()
        self.controller.jump(self.run.state)

    def _follow(self) -> None:
        """Each segment plays in a run of its own."""
        self.run = self.playback.run
        self.context.store = self.run.store

    def _play_or_pause(self) -> None:
        if self.playback.finished:
            self._seek(0)
        self._playing = not self._playing

    def _step_by(self, step: int) -> None:
        self._playing = False
        if step > 0:
            self._step()
            self.controller.advance(self.run.state, 1 / self.run.tick_rate)
        else:
            self._seek(self.run.tick - 1)

    def _set_speed(self, speed: float) -> None:
        self._speed = speed

    def _take_over(self) -> None:
        self.services.runs.take_over(self.playback.so_far())
