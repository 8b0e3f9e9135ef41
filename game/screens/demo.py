"""A game played by its bot, for the launcher and the title screens."""

from dataclasses import replace

from tilecade.game.loaded import LoadedGame
from tilecade.game.loop import FixedStep
from tilecade.game.screens.run_screen import RunScreen, passive_context
from tilecade.logic.core.events import Event
from tilecade.logic.core.rules import Setup
from tilecade.scenes.ui.widgets import Rect

MAX_SECONDS = 180


class BotDemo:
    def __init__(self, game: LoadedGame, setup: Setup | None) -> None:
        self._game, self._setup = game, setup
        self._clock = FixedStep()
        self._begin()

    def draw(self, seconds: float, area: Rect | None = None, playing: bool = True) -> None:
        run, controller = self._screen.run, self._screen.controller
        rate = run.tick_rate * self._screen.scene.time_scale(run.state) * playing
        for _ in range(self._clock.ticks_due(seconds, rate)):
            controller.handle_events(self._tick(), run.state, ticks=1)
        controller.advance(run.state, seconds)
        if run.over or self._screen.context.time > MAX_SECONDS:
            self.close()
            self._begin()
        self._screen.draw(seconds, self._clock.fraction, area or self._game.display.canvas.area)

    def hide(self) -> None:
        self._screen.hide()

    def close(self) -> None:
        self._screen.close()

    def _begin(self) -> None:
        entry = self._game.entry
        self._run = entry.start(self._setup or entry.demo, keep_history=False)
        self._bot = entry.new_bot()
        for _ in range(0 if self._setup else entry.demo_skip):
            self._tick()
        silent = replace(passive_context(self._game, self._run), sound=lambda name: None)
        self._screen = RunScreen(self._game, self._run, silent)

    def _tick(self) -> list[Event]:
        return self._run.advance(self._bot(self._run.state))
