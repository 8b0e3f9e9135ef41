"""A game played by its bot, for the launcher and the title screens."""

from typing import TYPE_CHECKING

from tilecade.game.loop import FixedStep
from tilecade.game.screens.showing import Showing
from tilecade.logic.core.events import Event
from tilecade.logic.core.rules import Setup
from tilecade.scenes.core.scene import Context
from tilecade.scenes.ui.widgets import Rect

if TYPE_CHECKING:
    from tilecade.game.cabinet import GameCabinet

LONGEST_SECONDS = 180


class BotDemo:
    def __init__(self, cabinet: "GameCabinet", setup: Setup | None) -> None:
        self._cabinet, self._setup = cabinet, setup
        self._clock = FixedStep()
        self._begin()

    def draw(self, seconds: float, area: Rect | None = None, playing: bool = True) -> None:
        run, presenter = self._showing.run, self._showing.presenter
        rate = run.rules.tick_rate * self._showing.scene.pace(run.state) * playing
        for _ in range(self._clock.ticks_due(seconds, rate)):
            presenter.hear(self._tick(), run.state, ticks=1)
        presenter.advance(run.state, seconds)
        if run.over or self._showing.context.time > LONGEST_SECONDS:
            self.close()
            self._begin()
        self._showing.draw(seconds, self._clock.fraction, area or self._cabinet.app.canvas.area)

    def hide(self) -> None:
        self._showing.hide()

    def close(self) -> None:
        self._showing.close()

    def _begin(self) -> None:
        entry = self._cabinet.entry
        setup = self._setup or entry.demo
        self._run = entry.start(setup, keep_history=False)
        self._bot = entry.new_bot()
        for _ in range(0 if self._setup else entry.demo_skip):
            self._tick()
        silent = Context(self._cabinet, self._run.store, lambda name: None)
        self._showing = Showing(self._cabinet, self._run, silent)

    def _tick(self) -> list[Event]:
        return self._run.advance(self._bot(self._run.state))
