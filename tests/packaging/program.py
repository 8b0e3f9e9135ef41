"""An installed copy of Tilecade, and what every such copy must do just as the source does."""

import json
import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from panda3d.core import ATS_none, Filename, Texture

from tests.cli import Result, tilecade
from tests.e2e.desktop import wait_until
from tilecade.game.catalog import GAMES
from tilecade.game.packaging.contents import data_patterns
from tilecade.game.packaging.targets import HERE, ROOT
from tilecade.scenes.i18n.languages import CATALOGS, compiled

AWKWARD_NAME = "Мои игры 게임 (1)"
LARGEST_ARCHIVE, LARGEST_INSTALLER = 85e6, 60e6
REPLAY_SECONDS = 60
VIEWS = ("2d", "2.5d")
PATIENCE_SECONDS = 600


@dataclass
class Program:
    command: list
    environment: dict
    folder: Path

    def __call__(self, *arguments):
        ended = subprocess.run(
            [*self.command, *map(str, arguments)],
            env=self.environment,
            cwd=self.folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
            timeout=PATIENCE_SECONDS,
        )
        return Result(ended.returncode, ended.stdout, ended.stderr)

    def picture(self, game, view, *options):
        name = f"{game} {view} снимок.png"
        inputs = () if game == "menu" else ("--bot", "--ticks", 90)
        options = (*inputs, *options, "--view", view, "--size", "640x360", "--out", name)
        result = self("screenshot", game, *options)
        assert result.code == 0, result.error
        Texture.set_textures_power_2(ATS_none)
        texture = Texture()
        assert texture.read(Filename.from_os_specific(str(self.folder / name)))
        return np.frombuffer(texture.get_ram_image_as("RGB"), np.uint8).reshape(360, 640, 3)


def share_changed(first, second):
    return float((np.abs(first.astype(int) - second).max(axis=-1) > 32).mean())


def contents(folder):
    return {path: (path.stat().st_size, path.stat().st_mtime_ns) for path in folder.rglob("*")}


def check_data_files(folder):
    sources = {file for pattern in data_patterns() for file in ROOT.glob(pattern)}
    assert ROOT / "levels/runner/classic/001.txt" in sources
    for source in sources - set(HERE.rglob("*")):
        assert (folder / "tilecade" / source.relative_to(ROOT)).read_bytes() == source.read_bytes()
    for source in CATALOGS.glob("*.po"):
        built = folder / "tilecade" / source.relative_to(ROOT).with_suffix(".mo")
        assert built.read_bytes() == compiled(source)


def check_licences(folder):
    pins = [line for line in (HERE / "requirements.txt").read_text().split("\n") if "==" in line]
    for name in ["python", *(pin.replace("-", "_").replace("==", "-") for pin in pins)]:
        assert "copyright" in (folder / f"{name}.txt").read_text("utf-8").lower()
    named = set(re.findall(r"[\w.-]+\.txt", (folder / "other-libraries.txt").read_text("utf-8")))
    assert named == {file.name for file in (folder / "libraries").iterdir()}
    assert "END OF TERMS AND CONDITIONS" in (folder / "libraries/LGPL-2.txt").read_text("utf-8")


def check_plays_alike(program, game):
    """A replay recorded here verifies there, and the bot there plays the very same game."""
    run = (
        "simulate",
        game,
        "--bot",
        "--ticks",
        REPLAY_SECONDS * GAMES[game].rules_factory.tick_rate,
    )
    replay = program.folder / f"{game} запись.replay"
    recorded = tilecade(*run, "--record", replay).report
    assert recorded["tick"] > 0
    assert recorded["events"]
    assert program("replay", replay.name, "--verify").report == recorded
    assert program(*run).report == recorded
    print(json.dumps({key: recorded[key] for key in ("game", "tick", "hash")}))


def check_draws_alike(program, source_picture, game):
    flat, solid = (program.picture(game, view) for view in VIEWS)
    assert share_changed(flat, solid) > 0.05
    assert share_changed(flat, source_picture(game, "2d")) < 0.02
    assert share_changed(solid, source_picture(game, "2.5d")) < 0.02


def check_draws_lit(program, source_picture):
    lit = program.picture("runner", "2.5d", "--quality=lit")
    assert share_changed(lit, source_picture("runner", "2.5d")) > 0.05
    assert share_changed(lit, source_picture("runner", "2.5d", "--quality=lit")) < 0.02


def check_draws_korean(program):
    """A missing font would be a crash, and missing letters would be the same boxes in each."""
    first, second = (
        program.picture("dice", "2d", f"--set=name0={name}") for name in ("김민수", "박서연")
    )
    assert (first != second).any()


def check_plays_in_a_window(desktop, command, game):
    """With real keys, in both views, and heard."""
    program, *arguments = command
    desktop.start(*arguments, "play", game, "--view=2d", "--windowed=640x360", program=program)
    # A game with no music is silent until it is played.
    desktop.xdotool("keydown", "Left")
    wait_until(lambda: np.abs(desktop.heard()).max(initial=0) > 0.02, "sound")
    desktop.xdotool("keyup", "Left")
    flat = desktop.picture()
    assert share_changed(flat, flat[0, 0]) > 0.05
    desktop.key("Tab")
    wait_until(lambda: share_changed(desktop.picture(), flat) > 0.05, "the other view")
    desktop.quit()
    assert json.loads((desktop.home / "settings.json").read_text())["data"]["view"] == "2.5d"
    assert "Traceback" not in (desktop.home / "tilecade.log").read_text("utf-8")


def check_plays_sokoban(program, desktop):
    """The guide's add-on: by its bot, in pictures, and by real keys with its Ogg music heard."""
    solved = program("simulate", "sokoban", "--bot").report["state"]
    assert solved["won"]
    assert share_changed(*(program.picture("sokoban", view) for view in VIEWS)) > 0.05
    desktop.start("play", "sokoban", "--windowed=640x360", program=program.command[0])
    wait_until(lambda: np.abs(desktop.heard()).max(initial=0) > 0.02, "music")
    desktop.key(*solved["level"]["properties"]["solution"].title().split())
    desktop.quit()
    records = json.loads((desktop.home / "sokoban/records.json").read_text("utf-8"))
    assert [score["points"] for score in records["data"]["scores"]] == [solved["moves"]]
