"""The guide's examples, and the game that `tilecade new` writes."""

import ast
import re
import subprocess
import sys
from importlib import import_module

import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env

from tests.add_ons import DOCS, variant_of_sokoban
from tests.cli import tilecade
from tilecade.game.api import CONTRACT, BadInput, Game
from tilecade.game.gym import TilecadeEnv
from tilecade.game.new_game import TEMPLATE
from tilecade.logic.api import command
from tilecade.scenes.i18n import current_language
from tilecade.scenes.i18n.languages import use_language

EXAMPLES = {path.parents[1].name: path for path in DOCS.glob("*/tilecade_*/__init__.py")}
SOURCES = [*EXAMPLES.values(), TEMPLATE / "package/__init__.py.txt"]


@pytest.fixture
def sokoban(site):
    site.install(DOCS / "sokoban")
    return import_module("tilecade_sokoban")


@pytest.fixture
def at_sokoban(sokoban, driver):
    driver.choose("Sokoban")
    return driver


def solve(driver, detour=()):
    solution = driver.top.run.state.level.properties["solution"].split()
    driver.press(*(f"arrow_{way}" for way in (*detour, *solution)))
    driver.wait(2.4, frame=0.2)


@pytest.mark.parametrize("path", SOURCES, ids=lambda path: path.parent.name)
def test_an_example_is_under_150_lines_and_imports_only_public_names(path):
    code = path.read_text("utf-8")
    assert len(code.splitlines()) < 150
    for node in ast.walk(ast.parse(code)):
        assert not (isinstance(node, ast.Import) and "tilecade" in ast.unparse(node))
        assert not (isinstance(node, ast.Attribute) and node.attr.startswith("_"))
        if isinstance(node, ast.ImportFrom) and node.module.startswith("tilecade"):
            assert node.module.endswith(".api")
            assert {each.name for each in node.names} <= set(import_module(node.module).__all__)


def test_the_guide_shows_the_examples_as_they_are():
    guide = (DOCS / "adding-a-game.md").read_text("utf-8")
    blocks = re.findall(r"```python\n(.*?)```", guide, re.DOTALL)
    sources = [path.read_text("utf-8") for path in EXAMPLES.values()]
    assert all(any(block in source for source in sources) for block in blocks)
    shown = set("".join(blocks).splitlines())
    assert set(EXAMPLES["sokoban"].read_text("utf-8").splitlines()) <= shown


@pytest.mark.parametrize("example", EXAMPLES)
def test_an_example_keeps_the_contract(site, monkeypatch, example):
    monkeypatch.setattr("tilecade.game.contract._SEEDS", [0])
    monkeypatch.setattr("tilecade.game.contract.rules.TICKS", 100)
    site.install(DOCS / example)
    for check in CONTRACT:
        check(import_module(f"tilecade_{example}").GAME)


@pytest.mark.parametrize("level", ["1", "2", "3"])
def test_sokobans_bot_wins_each_level(sokoban, level):
    report = tilecade("simulate", "sokoban", "--level", level, "--bot", "--ticks", 99).report
    assert report["over"] and report["state"]["won"]


def test_a_crate_is_pushed_but_not_into_a_wall(sokoban):
    game = Game("sokoban")
    assert (game.state["keeper"], game.state["crates"][0]) == ([2, 2], [3, 2])
    for _ in range(9):
        game.send("move", "right")
    assert (game.state["keeper"], game.state["crates"][0]) == ([7, 2], [8, 2])
    assert game.state["moves"] == 5


def test_a_win_is_ranked_by_fewest_moves_and_leads_to_the_next_level(at_sokoban, home):
    driver = at_sokoban
    driver.choose("Play")
    solve(driver, detour=("down", "up"))
    assert {"You win!", "16", "The Loading Bay: a new best!"} <= set(driver.texts().split("\n"))
    driver.choose("Play again")
    solve(driver)
    assert {"14", "The Loading Bay: a new best!"} <= set(driver.texts().split("\n"))
    driver.choose("Play again")
    solve(driver, detour=("down", "up") * 2)
    assert "rank 3" in driver.texts()
    driver.press("enter")
    assert driver.top.run.setup.level == "2"
    driver.press("arrow_up")
    driver.reopen()
    driver.top.focus = "sokoban"
    driver.wait()
    assert "1 of 3 won" in driver.texts()
    scores = driver.app.game("sokoban").saves.records.scores
    assert sorted(each.points for each in scores) == [14, 16, 18], "the run left unwon has none"
    for replay in (home / "sokoban" / "replays").iterdir():
        assert tilecade("replay", replay, "--verify").code == 0


def test_it_is_drawn_in_both_views_with_sound_and_undo(at_sokoban):
    driver = at_sokoban
    driver.choose("Play")
    play, flat = driver.top, driver.picture()
    for key in ("arrow_right", "tab", "arrow_right"):
        driver.press(key)
        driver.wait(0.3, frame=0.1)
    assert play.game.frontend.sounds.effects["push"] in driver.app.mixer._last_played
    assert (flat != driver.picture()).any(axis=2).mean() > 0.3
    driver.press("backspace")
    assert (play.run.state.moves, play.run.state.crates[0]) == (1, (4, 2))


def test_its_own_translation_is_used(sokoban, driver):
    before = current_language()
    use_language("ru")
    try:
        driver.top.focus = "sokoban"
        driver.wait()
        assert "Сокобан" in driver.texts()
    finally:
        use_language(before)


@pytest.mark.slow
def test_new_writes_a_game_whose_own_tests_pass(site, tmp_path):
    folder = tmp_path / "gem-hunt"
    assert tilecade("new", folder).code == 0
    site.install(folder)
    assert tilecade("simulate", "gem-hunt", "--bot").report["state"]["won"]
    pytest_there = [
        sys.executable,
        "-m",
        "pytest",
        "-q",
        "-o",
        f"pythonpath=. {site.folder.as_posix()}",
    ]
    ended = subprocess.run(pytest_there, cwd=folder, capture_output=True, text=True)
    assert f"{len(CONTRACT) + 1} passed" in ended.stdout, ended.stdout


def test_the_new_game_is_an_environment_that_rewards_a_gem(site, tmp_path):
    tilecade("new", tmp_path / "gems")
    site.install(tmp_path / "gems")
    env = gymnasium.make("tilecade.game.gym:Tilecade/AddOn-v0", game="gems").unwrapped
    check_env(env, skip_render_check=True)
    assert env.reset(seed=0)[0]["grids"][1].sum() == 6
    assert [env.commands(action) for action in (0, 4)] == [["hold"], ["hold right"]]
    # The gem is two cells to the right, and a step takes four ticks.
    steps = [env.step(4) for _ in range(5)]
    assert [step[1] for step in steps] == [0, 0, 0, 0, 100]
    assert steps[-1][0]["grids"][1].sum() == 5


def test_an_environment_that_counts_moves_rewards_only_the_win(site):
    site.install(DOCS / "sokoban")
    with pytest.raises(BadInput, match="observe"):
        TilecadeEnv("sokoban")
    site.write("seen", variant_of_sokoban("observe=lambda state: {'keeper': state.keeper}"))
    env = TilecadeEnv("seen")
    ways = env.report()["level"]["properties"]["solution"].split()
    steps = [env.step(1 + ["up", "left", "down", "right"].index(way)) for way in ways]
    assert [step[1:3] for step in steps] == [(0, False)] * (len(ways) - 1) + [(1, True)]


def test_the_new_game_can_be_lost(site, tmp_path, request):
    tilecade("new", tmp_path / "gems")
    site.install(tmp_path / "gems")
    driver = request.getfixturevalue("driver")
    state = driver.play("gems").run.state
    state.slimes[0] = state.hero[0], state.hero[1] + 1
    driver.hold("s", 0.1)
    driver.wait(1.6, frame=0.2)
    assert "Game over" in driver.texts()
    assert "Next level" not in driver.texts()


@pytest.mark.parametrize("name", ["Runner", "menu", "nul", "9lives", "my game", "a" * 41, "."])
def test_new_refuses_a_name_that_cannot_be_an_id(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    assert " id " in tilecade("new", name).refusal
    assert not any(tmp_path.iterdir())


def test_new_overwrites_nothing(tmp_path):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/README.md").write_text("Mine")
    assert "already exists" in tilecade("new", tmp_path / "mine").refusal
    assert (tmp_path / "mine/README.md").read_text() == "Mine"


@pytest.mark.parametrize("segments", [240, 2])
def test_a_tunnel_left_far_behind_is_there_after_continue(site, request, monkeypatch, segments):
    monkeypatch.setattr("tilecade.game.session.STREAMED_SEGMENTS", segments)
    site.install(DOCS / "burrow")
    burrow = import_module("tilecade_burrow")
    monkeypatch.setattr(burrow, "ground", lambda seed, cell: "amber")
    driver = request.getfixturevalue("driver")

    session = driver.play("burrow").session
    assert not session.can_rewind
    for _ in range(100):
        session.apply(command("move", "right"))
        session.step()
    far = session.run.state
    assert (far.amber, len(far.world.chunks), far.world.at((1, 0))) == (100, 9, "rock")
    driver.reopen()
    [replay] = (driver.app.game("burrow").saves.folder / "replays").iterdir()
    assert tilecade("replay", replay, "--verify").report["hash"] == session.run.hash()
    driver.app.game("burrow").services.runs.resume()
    session = driver.app.screens[-2].session
    for _ in range(50):
        session.apply(command("move", "left"))
    assert session.run.state.oil == 10, "there is no amber left in the tunnel"
    session.run.state.oil = 60
    for _ in range(45):
        session.apply(command("move", "left"))
    assert (session.run.state.miner, session.run.state.amber) == ((5, 0), 100)
    assert session.run.state.world.at((5, 1)) == "amber"
