"""Opening the application for each command that draws."""

import sys
from functools import partial
from pathlib import Path
from typing import Any

from tilecade.game.app import App
from tilecade.game.catalog import GAMES
from tilecade.game.catalog.entry import GameEntry
from tilecade.game.catalog.installed import add_ons, skipped
from tilecade.game.headless import RunPlan, run_plan
from tilecade.game.language import set_up_language
from tilecade.game.screens.replay_player import ReplayPlayer
from tilecade.game.screens.run_screen import RunScreen
from tilecade.game.services.runs import start_play
from tilecade.game.storage.home import home_folder
from tilecade.game.storage.replays import Replay
from tilecade.game.storage.settings import SettingsFile
from tilecade.game.window import Size, open_offscreen, open_window, save_picture
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.rules import Setup
from tilecade.logic.core.run import Run
from tilecade.scenes.core.picture import View
from tilecade.scenes.core.services import PlayRequest
from tilecade.scenes.core.settings import Quality
from tilecade.scenes.menus.launcher import Launcher, ListedGame
from tilecade.scenes.menus.options import OptionsScreen

# Long enough for the 2.5D camera to finish leaning.
_SETTLE_SECONDS = 2


def open_app(view: str | None, windowed: Size | None, quality: str | None = None) -> App:
    stored = _settings_file(home_folder(), view, quality)
    settings = stored.settings
    set_up_language(settings.language)
    base = open_window(windowed or settings.window_size, settings.fullscreen and not windowed)
    return with_launcher(App(base, stored))


def open_offscreen_app(view: str | None, size: Size, quality: str | None = None) -> App:
    set_up_language("")
    return App(open_offscreen(size), _settings_file(None, view, quality))


def _settings_file(folder: Path | None, view: str | None, quality: str | None) -> SettingsFile:
    return SettingsFile(folder, View(view) if view else None, Quality(quality) if quality else None)


def with_launcher(app: App) -> App:
    games: dict[str, ListedGame] = {}

    def report(reason: str) -> None:
        print(f"tilecade: warning: {reason}", file=sys.stderr)
        app.toasts.show(reason)

    def skip(game_id: str, error: Exception) -> None:
        games.pop(game_id, None)
        report(skipped(game_id, error))

    def listed(game_id: str) -> ListedGame:
        game = app.game(game_id)
        return ListedGame(game.services, game.show_title, game.frontend.summary)

    games |= {game_id: listed(game_id) for game_id in GAMES}
    for reason in add_ons().skipped.values():
        report(reason)
    for game_id in add_ons().games:
        try:
            games[game_id] = listed(game_id)._replace(skip=partial(skip, game_id))
        except Exception as error:
            skip(game_id, error)

    def show_options() -> None:
        services = [each.services for each in games.values()]
        app.screens.push(OptionsScreen(app.settings, app.display, app.screens, services))

    app.screens.push(Launcher(games, show_options, app.quit))
    return app


def play(app: App, game: str, setup: Setup, seed: int | None) -> None:
    loaded, request = app.game(game), PlayRequest(setup, seed)
    loaded.show_title()
    if loaded.services.runs.waiting_for(setup):
        loaded.services.runs.play(request)  # which asks first
    else:
        start_play(loaded, request)
    app.run()


def watch(app: App, entry: GameEntry[Any], replay: Replay) -> None:
    app.screens.push(ReplayPlayer(app.game(entry.id), replay))
    app.run()


def show_run(app: App, game: str, run: Run[Any], plan: RunPlan) -> RunScreen:
    """Run a plan with the scene following along, drawing only at the end."""
    screen = RunScreen(app.game(game), run)
    screen.takes_menu_keys = False
    app.screens.push(screen)
    app.frame(0)
    for events in run_plan(run, plan):
        screen.controller.handle_events([event for _, event in events], run.state, ticks=1)
        screen.controller.advance(run.state, 1 / run.tick_rate)
    return screen


def save_screenshot(app: App, path: Path) -> None:
    for seconds in (_SETTLE_SECONDS, 0):
        app.frame(seconds)
        app.base.graphics_engine.render_frame()
    if not save_picture(app.base, path):
        raise BadInput("this machine cannot draw a picture of that size")
