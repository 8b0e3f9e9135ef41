"""Draws the manual's pictures from the real game: python docs/make_pictures.py"""

from pathlib import Path

from panda3d.core import Filename, PNMImage

from tilecade.game.app import App
from tilecade.game.bench import temporary_home
from tilecade.game.catalog import GAMES
from tilecade.game.headless import RunPlan
from tilecade.game.launch import save_screenshot, show_run, with_launcher
from tilecade.game.storage.home import home_folder
from tilecade.game.storage.settings import SettingsFile
from tilecade.game.window import open_offscreen
from tilecade.logic.core.script import Script
from tilecade.scenes.core.picture import View

WIDTH, HEIGHT = 640, 360
COLUMNS = 4
# Past the start of each game's busiest scene, so that things are under way.
SECONDS_IN = 7


def picture(base, game, view):
    app = with_launcher(App(base, SettingsFile(None, view)))
    if game:
        entry = GAMES[game]
        setup, ticks = entry.busiest
        run = entry.start(setup, keep_history=False)
        ticks += SECONDS_IN * run.tick_rate
        show_run(app, game, run, RunPlan(Script(), entry.new_bot(), ticks))
    path = home_folder() / "picture.png"
    save_screenshot(app, path)
    app.close()
    return PNMImage(Filename.from_os_specific(str(path)))


def main():
    with temporary_home():
        base = open_offscreen((WIDTH, HEIGHT))
        pictures = [picture(base, game, view) for game in (*GAMES, None) for view in View]
    sheet = PNMImage(COLUMNS * WIDTH, -(-len(pictures) // COLUMNS) * HEIGHT)
    for number, each in enumerate(pictures):
        sheet.copy_sub_image(each, number % COLUMNS * WIDTH, number // COLUMNS * HEIGHT)
    sheet.write(Filename.from_os_specific(str(Path(__file__).with_name("games.png"))))


if __name__ == "__main__":
    main()
