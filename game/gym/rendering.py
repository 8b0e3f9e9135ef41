"""Pictures of environments. Panda3D allows one application to a process, so they share it."""

from dataclasses import replace
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tilecade.game.app import App
from tilecade.game.launch import open_offscreen_app
from tilecade.game.screens.run_screen import RunScreen, passive_context
from tilecade.logic.core.events import Event
from tilecade.logic.core.run import Run
from tilecade.scenes.core.picture import View

SIZE = 640, 360
# Long enough for a new scene's camera to settle.
_SETTLE_SECONDS = 2


@cache
def _app() -> App:
    return open_offscreen_app(None, SIZE)


class _KeptScreen(RunScreen):
    """It outlives its place on the stack, which it gives up while another run is drawn."""

    takes_menu_keys = False

    def close(self) -> None:
        self.hide()


class RunRenderer:
    def __init__(self, game_id: str, run: Run[Any], view: str) -> None:
        game = _app().game(game_id)
        self._view = game.services.settings.view = View(view)
        context = replace(
            passive_context(game, run),
            sound=lambda effect: None,
            toast=lambda *text: None,
            resumed=True,
        )
        self._screen = _KeptScreen(game, run, context)
        self._seconds_to_draw: float = _SETTLE_SECONDS

    def follow(self, events: list[Event], ticks: int) -> None:
        """Tell the scene of a command's events, or a tick's, while the state is as they left it."""
        run, controller = self._screen.run, self._screen.controller
        controller.handle_events(events, run.state, ticks)
        if ticks:
            controller.advance(run.state, ticks / run.tick_rate)
            self._seconds_to_draw += ticks / run.tick_rate

    def draw(self) -> NDArray[np.uint8]:
        app = _app()
        if self._screen not in app.screens:
            if app.screens:
                app.screens.pop()
            app.screens.push(self._screen)
        app.settings.view = self._view
        app.frame(min(self._seconds_to_draw, _SETTLE_SECONDS))
        self._seconds_to_draw = 0
        app.base.graphics_engine.render_frame()
        pixels = app.base.win.get_screenshot().get_ram_image_as("RGB").get_data()
        return np.frombuffer(pixels, np.uint8).reshape(SIZE[1], SIZE[0], 3)[::-1].copy()

    def close(self) -> None:
        _app().screens.pop_through(self._screen)
        self._screen.controller.renderer.close()
