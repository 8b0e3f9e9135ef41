"""Watching a replay."""

from typing import TYPE_CHECKING

from msgspec import structs

from tilecade.game.loop import FixedStep
from tilecade.game.screens.showing import Showing
from tilecade.game.storage.replays import Replay
from tilecade.logic.core.playback import Playback
from tilecade.scenes.ui import layout
from tilecade.scenes.ui.widgets import Box, Button, Image, Rect, Text, Widget, panel
from tilecade.scenes.ui.wording import clock

if TYPE_CHECKING:
    from tilecade.game.cabinet import GameCabinet

SPEEDS = {0.25: "¼×", 0.5: "½×", 1: "1×", 2: "2×", 4: "4×", 8: "8×"}
SKIP_SECONDS = 5
PANEL_HEIGHT = 56


class Theatre(Showing):
    focus = "play"

    def __init__(self, cabinet: "GameCabinet", replay: Replay) -> None:
        self.playback = Playback(cabinet.entry.rulebook, replay.recording)
        super().__init__(cabinet, self.playback.run)
        self._clock = FixedStep()
        self._playing = True
        self._speed: float = 1

    def update(self, seconds: float, on_top: bool) -> None:
        speed = self._speed if self._playing and on_top else 0
        for _ in range(self._clock.ticks_due(seconds, self.run.rules.tick_rate * speed)):
            self._step()
        # Time goes on at the end, so that the last explosion or the ending plays out.
        self.presenter.advance(self.run.state, seconds * (self.playback.finished or speed))
        self.presenter.extra_bottom_margin = PANEL_HEIGHT
        self.draw(seconds, self._clock.fraction)
        self.play_music(paused=not speed)

    def widgets(self, area: Rect) -> list[Widget]:
        foot, rest = area.cut_bottom(PANEL_HEIGHT)
        # The game's own buttons are left out, since a replay cannot be steered.
        hud = [each for each in super().widgets(rest) if isinstance(each, Text | Box | Image)]
        timeline, buttons = foot.inset(5).rows(2)
        return [*hud, panel(foot), self._timeline(timeline), *layout.row(self._buttons(), buttons)]

    def _timeline(self, rect: Rect) -> Button:
        recording, rate = self.playback.recording, self.run.rules.tick_rate
        length, done = recording.end - recording.start, self.run.tick - recording.start
        return Button(
            "",
            rect=rect,
            key="timeline",
            value=f"{clock(done / rate)} / {clock(length / rate)}",
            level=done / (length or 1),
            on_adjust=lambda way: self._seek(self.run.tick + way * SKIP_SECONDS * rate),
            on_slide=lambda share: self._seek(recording.start + round(share * length)),
        )

    def _buttons(self) -> list[Button]:
        speeds = list(SPEEDS)
        faster = speeds[(speeds.index(self._speed) + 1) % len(speeds)]
        take_over = Button("Take over", self._take_over, enabled=not self.run.over)
        take_over = structs.replace(take_over, tooltip="The game is over" * self.run.over)
        if self.cabinet.entry.open_world:
            reason = "A replay holds only the part of a world that was seen"
            take_over = structs.replace(take_over, enabled=False, tooltip=reason)
        return [
            Button("Pause" if self._playing else "Play", self._play_or_pause, key="play"),
            Button("Step back", lambda: self._step_by(-1)),
            Button("Step", lambda: self._step_by(1)),
            Button(f"Speed {SPEEDS[self._speed]}", lambda: self._set_speed(faster), key="speed"),
            Button(f"View {self.app.settings.view.upper()}", self.app.switch_view, key="view"),
            take_over,
            Button("Close", self.app.pop),
        ]

    def _step(self) -> None:
        if self.playback.finished:
            self._playing = False
            return
        events = self.playback.step()
        self._follow()
        self.presenter.hear(events, self.run.state, ticks=1)

    def _seek(self, tick: int) -> None:
        self.playback.seek(tick)
        self._follow()
        self.presenter.jump(self.run.state)

    def _follow(self) -> None:
        """Each segment plays in a run of its own."""
        self.run = self.playback.run
        self.context.store = self.run.store

    def _play_or_pause(self) -> None:
        if self.playback.finished:
            self._seek(0)
        self._playing = not self._playing

    def _step_by(self, way: int) -> None:
        self._playing = False
        if way > 0:
            self._step()
        else:
            self._seek(self.run.tick - 1)

    def _set_speed(self, speed: float) -> None:
        self._speed = speed

    def _take_over(self) -> None:
        self.app.pop_through(self)
        self.cabinet.take_over(self.playback.so_far())
