"""Finding add-ons, skipping broken ones, and the contract that they are held to."""

import subprocess
import sys
from importlib import import_module

import pytest
from msgspec import structs

from tests.add_ons import DOCS, variant_of_sokoban
from tests.cli import tilecade
from tilecade.game.api import CONTRACT, BadInput, games
from tilecade.game.catalog import GAMES
from tilecade.game.catalog.installed import entry_of
from tilecade.game.storage.replays import encode_replay, read_replay
from tilecade.game.translating.check import problems
from tilecade.game.translating.extract import extract
from tilecade.scenes.ui.widgets import Button

BROKEN = {
    "import missing_module": "No module named 'missing_module'",
    "GAME = (": "SyntaxError",
    "\nGAME = 1 / 0": "add_on_1.py, line 2",
    "raise SystemExit(3)": "SystemExit",
    "GAME = 5": "is not an AddOn",
    variant_of_sokoban("folder=Path('nowhere')"): "no .tmx or .tmj map",
}


@pytest.fixture(autouse=True)
def sokoban(site):
    site.install(DOCS / "sokoban")


@pytest.mark.parametrize(("code", "cause"), BROKEN.items())
def test_a_broken_add_on_is_named_and_the_others_play(site, code, cause):
    site.write("broken", code)
    refusal = tilecade("simulate", "broken").refusal
    assert "'broken' is skipped" in refusal and cause in refusal
    assert tilecade("simulate", "sokoban", "--ticks", 1).report["tick"] == 1
    with pytest.warns(UserWarning, match="broken"):
        assert games() == [*GAMES, "sokoban"]


@pytest.mark.parametrize("name", ["runner", "Runner", "screenshots", "../up"])
def test_an_add_on_cannot_take_an_id_that_is_ours_or_no_folders_name(site, name):
    site.write(name, variant_of_sokoban(""))
    with pytest.warns(UserWarning, match=" id "):
        assert games() == [*GAMES, "sokoban"]


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        ("tips={'crate': 'Press {undo}.'}", "'undo', which is no action"),
        ("accent='red'", "'red' is not a colour"),
    ],
)
def test_a_slip_in_its_words_is_found_as_it_loads(site, mistake, cause):
    site.write("slip", variant_of_sokoban(mistake))
    with pytest.raises(BadInput, match=cause):
        entry_of("slip").frontend()


def test_the_launcher_names_each_that_fails_to_load_or_to_draw(site, request):
    site.write("a", "import missing_module")
    site.write("b", variant_of_sokoban("sprites={'x': Sprite('sounds/push.wav')}, tips={}"))
    site.write("c", variant_of_sokoban("bot=lambda state: 1 / 0"))
    driver = request.getfixturevalue("driver")
    driver.top.focus = "c"
    driver.wait(0.6, frame=0.2)
    for cause in ("missing_module", "push.wav: this is not a PNG picture", "ZeroDivisionError"):
        assert cause in driver.texts()
    assert listed(driver) == [*GAMES, "sokoban"]


def listed(driver):
    return [
        each.key for each in driver.widgets() if isinstance(each, Button) and each.icon is not None
    ]


def test_the_launcher_scrolls_by_keys_wheel_and_clicks(site, request):
    for number in range(5):
        site.write(f"game-{number}", variant_of_sokoban(""))
    driver = request.getfixturevalue("driver")
    every = games()
    assert listed(driver) == every[:5]
    for key in every[1:]:
        driver.press("arrow_down")
        assert driver.top.focus == key and key in listed(driver)
    driver.press("mouse_wheel_up")
    assert listed(driver) == every[-6:-1]
    driver.click("5 more above")
    assert listed(driver) == every[:5]


def test_a_replay_cannot_name_code_to_load(site, tmp_path):
    (site.folder / "add_on_stray.py").write_text("raise SystemExit('it ran')")
    path = tmp_path / "run.replay"
    tilecade("simulate", "sokoban", "--ticks", 1, "--record", path)
    replay = read_replay(path)
    for name in ("add_on_stray", "add_on_stray:GAME"):
        summary = structs.replace(replay.summary, game=name)
        path.write_bytes(encode_replay(structs.replace(replay, summary=summary)))
        assert name in tilecade("replay", path, "--verify").refusal
    assert "unknown level" in tilecade("simulate", "sokoban", "--level", "add_on_stray").refusal


def test_a_replay_carries_its_map(tmp_path):
    level, replay = tmp_path / "mine.tmx", tmp_path / "run.replay"
    package = DOCS / "sokoban/tilecade_sokoban"
    level.write_text((package / "levels/2.tmx").read_text().replace("..", package.as_posix()))
    played = tilecade("simulate", "sokoban", "--level", level, "--bot", "--record", replay).report
    level.unlink()
    assert played["state"]["won"]
    assert tilecade("replay", replay, "--verify").report == played


def test_an_unknown_option_is_refused():
    assert "colour" in tilecade("simulate", "sokoban", "--set", "colour=red").refusal


def test_our_games_load_no_add_on_and_an_add_on_needs_no_panda3d(site):
    code = (
        f"import sys; sys.path += {[str(site.folder), str(DOCS / 'sokoban')]}\n"
        "from tilecade.game.api import Game\n"
        "Game('runner').step()\n"
        "assert not {'tilecade_sokoban', 'pytiled_parser'} & sys.modules.keys()\n"
        "Game('sokoban').step()\n"
        "assert 'panda3d' not in sys.modules\n"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


FAULTS = {
    "same_inputs": "import random\nclass Rules(Rules):\n def step(self, state):\n"
    "  state.moves += random.randrange(1, 999); return []",
    "saving": "class Rules(Rules):\n ticks = 0\n def step(self, state):\n"
    "  self.ticks += 1; state.moves = self.ticks; return []",
    "refused": "from tilecade.logic.api import refused\nclass Rules(Rules):\n"
    " def apply(self, state, command):\n  state.moves += 1; return refused('No')",
    "the_bot": "def bot(state):\n state.moves += 1; return []",
    "drawn": "class Scene(Scene):\n def picture(self, state):\n"
    "  return self.map_picture(state.level, [Figure('kepper', 0, 0)])",
    "no_set": "class State(State):\n seen: set[Cell] = set()\n"
    "class Rules(Rules):\n state_type = State",
    "sounds": "GAME = replace(GAME, sounds={'pushed': Jingle('C5')})",
}


@pytest.mark.parametrize("fault", FAULTS)
def test_the_contract_catches_a_fault(site, fault):
    made = "GAME = replace(GAME, rules=Rules, scene=Scene, bot=bot)"
    site.write("faulty", f"{variant_of_sokoban('')}{FAULTS[fault]}\n{made}")
    [check] = [each for each in CONTRACT if fault in each.__name__]
    with pytest.raises(AssertionError):
        check(import_module("add_on_1").GAME)


SHORTEST = """
from pathlib import Path
from msgspec import Struct
from tilecade.game.api import AddOn
from tilecade.logic.api import GameRules, Number, Syntax, command, read_options, refused
from tilecade.scenes.api import GameScene, Label, Picture, Shot

class State(Struct):
    target: int
    found: bool = False

class Options(Struct):
    target: int = 2

class Rules(GameRules):
    state_type, options, grammar = State, Options, {"guess": Syntax((Number("COL"),))}
    def start(self, setup, seed): return State(read_options(setup, Options).target)
    def won(self, state): return state.found
    def apply(self, state, command):
        state.found = int(command.args[0]) == state.target
        return [] if state.found else refused("Not there")

class Scene(GameScene):
    def picture(self, state):
        return Picture(self.art, Shot(2, 0, 5, 3), labels=[Label("?", x, 0) for x in range(5)])
    def click(self, cell, button, state): return [command("guess", cell[0])]

GAME = AddOn(title="Guess {0}", folder=Path(__file__).parent, rules=Rules, scene=Scene)
"""


def test_a_game_with_no_files_bot_or_score_is_won_by_mouse(site, request):
    site.write("guess", SHORTEST)
    for check in CONTRACT:
        check(import_module("add_on_1").GAME)
    driver = request.getfixturevalue("driver")
    driver.top.focus = "guess"
    driver.wait(0.4, frame=0.2)
    driver.choose("Guess {0}")
    driver.play("guess", target="3")
    for col, answer in ((2, "Not there"), (3, "You win!")):
        driver.point_at(col, 0)
        driver.press("mouse_left")
        driver.wait(0.1 if col == 2 else 1.6, frame=0.1)
        assert answer in driver.texts()


def test_the_examples_catalog_has_all_its_text_and_its_maps_titles():
    package = DOCS / "sokoban/tilecade_sokoban"
    source = extract(package)
    assert "The Back Room" in source
    assert problems(package / "translations/ru.po", source) == []
