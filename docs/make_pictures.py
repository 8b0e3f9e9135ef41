"""Draws the manual's pictures from the real game: python docs/make_pictures.py"""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from direct.showbase.ShowBase import ShowBase
from PIL import Image

from tilecade.game.app import App
from tilecade.game.bench import temporary_home
from tilecade.game.catalog import GAMES
from tilecade.game.headless import RunPlan
from tilecade.game.launch import save_screenshot, show_run, with_launcher
from tilecade.game.storage.home import home_folder
from tilecade.game.storage.settings import SettingsFile
from tilecade.game.window import open_offscreen, save_picture
from tilecade.logic.core.rules import Setup
from tilecade.logic.core.script import Script
from tilecade.scenes.core.picture import View
from tilecade.scenes.core.settings import Quality
from tilecade.scenes.views.renderer import SWING_SECONDS

FOLDER = Path(__file__).with_name("pictures")
SIZE, SWING_SIZE = (1280, 720), (640, 360)
# What each game's bot plays, and for how many ticks.
MOMENTS = {
    "runner": (Setup("heists/20"), 150),
    "towers": (Setup("campaign/11"), 15_000),
    "climber": (Setup("skyline/2"), 500),
    "dice": (Setup("", {"mode": "party"}), 900),
    "sandbox": (Setup("showcase"), 30),
}
SWUNG = ("runner", "towers", "climber")
SWING_FRAMES = 8
# Milliseconds for which the animation shows 2D, each frame of the swing, and lit 2.5D.
FLAT_MS, FRAME_MS, LIT_MS = 900, 70, 1800


@contextmanager
def showing(base: ShowBase, game: str | None, view: View) -> Iterator[App]:
    app = with_launcher(App(base, SettingsFile(None, view, Quality.LIT)))
    if game:
        (setup, ticks), entry = MOMENTS[game], GAMES[game]
        run = entry.start(setup, keep_history=False)
        show_run(app, game, run, RunPlan(Script(), entry.new_bot(), ticks))
    save_screenshot(app, home_folder() / "settled.png")
    yield app
    app.close()


def picture(app: App, seconds: float = 0) -> Image.Image:
    path = home_folder() / "picture.png"
    app.frame(seconds)
    app.base.graphics_engine.render_frame()
    save_picture(app.base, path)
    return Image.open(path).convert("RGB")


def swing(base: ShowBase, game: str) -> list[Image.Image]:
    with showing(base, game, View.CARDS) as app:
        frames = [picture(app)]
        app.settings.view = View.MESHES
        frames += [picture(app, SWING_SECONDS / SWING_FRAMES) for _ in range(SWING_FRAMES + 1)]
    # An octree keeps small bright things, such as the hero, in their own colours.
    small = (each.resize(SWING_SIZE, Image.Resampling.LANCZOS) for each in frames)
    return [each.quantize(method=Image.Quantize.FASTOCTREE) for each in small]


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    with temporary_home():
        base = open_offscreen(SIZE)
        for game in (*MOMENTS, None):
            with showing(base, game, View.MESHES) as app:
                picture(app).save(FOLDER / f"{game or 'launcher'}.jpg", quality=85)
        first, *rest = [frame for game in SWUNG for frame in swing(base, game)]
    durations = [FLAT_MS, *[FRAME_MS] * SWING_FRAMES, LIT_MS] * len(SWUNG)
    first.save(FOLDER / "swing.gif", save_all=True, append_images=rest, duration=durations, loop=0)


if __name__ == "__main__":
    main()
