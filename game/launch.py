"""Opening the application for each command that draws."""

from pathlib import Path
from typing import Any

from tilecade.game.app import App
from tilecade.game.catalog.entry import Entry
from tilecade.game.headless import Plan, play_out
from tilecade.game.screens.showing import Showing
from tilecade.game.screens.theatre import Theatre
from tilecade.game.storage.home import home_folder
from tilecade.game.storage.replays import Replay
from tilecade.game.storage.settings import SettingsFile
from tilecade.game.window import Size, open_offscreen, open_window, save_picture
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.rules import Setup
from tilecade.logic.core.run import Run
from tilecade.scenes.core.cabinet import PlayRequest
from tilecade.scenes.core.picture import View
from tilecade.scenes.menus.launcher import Launcher
from tilecade.scenes.menus.options import Options
from tilecade.scenes.ui.widgets import Button

# Long enough for the 2.5D camera to finish leaning.
_SETTLE_SECONDS = 2


def open_app(view: str | None, windowed: Size | None) -> App:
    stored = SettingsFile(home_folder(), View(view) if view else None)
    settings = stored.settings
    base = open_window(windowed or settings.window_size, settings.fullscreen and not windowed)
    return with_launcher(App(base, stored))


def open_offscreen_app(view: str | None, size: Size) -> App:
    return App(open_offscreen(size), SettingsFile(None, View(view) if view else None))


def with_launcher(app: App) -> App:
    def show_options() -> None:
        games = {each.presentation.title: each.bindings for each in app.cabinets.values()}
        app.push(Options(app, games))

    buttons = [Button("Options", show_options), Button("Quit", app.quit)]
    app.push(Launcher(list(app.cabinets.values()), buttons))
    return app


def play(app: App, game: str, setup: Setup, seed: int | None) -> None:
    cabinet = app.cabinets[game]
    app.push(cabinet.presentation.title_screen(cabinet))
    cabinet.start(PlayRequest(setup, seed))
    app.run()


def watch(app: App, entry: Entry[Any], replay: Replay) -> None:
    app.push(Theatre(app.cabinets[entry.id], replay))
    app.run()


def show_run(app: App, game: str, run: Run[Any], plan: Plan) -> Showing:
    """Play a plan out with the scene following along, drawing only at the end."""
    screen = Showing(app.cabinets[game], run)
    screen.takes_menu_keys = False
    app.push(screen)
    app.frame(0)
    for events in play_out(run, plan):
        screen.presenter.hear([event for _, event in events], run.state, ticks=1)
        screen.presenter.advance(run.state, 1 / run.rules.tick_rate)
    return screen


def photograph(app: App, path: Path) -> None:
    for seconds in (_SETTLE_SECONDS, 0):
        app.frame(seconds)
        app.base.graphics_engine.render_frame()
    if not save_picture(app.base, path):
        raise BadInput("this machine cannot draw a picture of that size")
