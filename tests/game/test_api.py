import copy
import pickle
import random
import re
from pathlib import Path

import pytest

from tests.cli import tilecade
from tests.inputs import random_command
from tilecade.game.api import BadInput, Game, games
from tilecade.logic.core.history import LinkedHistory
from tilecade.logic.core.recording import Segment

PAGE = Path(__file__).parents[2] / "docs" / "api.md"


def test_the_documented_bot_wins_its_level(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    exec(re.search(r"```python\n(.*?)```", PAGE.read_text("utf-8"), re.DOTALL)[1], {})
    assert capsys.readouterr().out == f"{3 * 250 + 1500}\n"
    assert tilecade("replay", "flat.replay", "--verify").report["over"]


@pytest.mark.parametrize("name", games())
def test_the_api_and_the_command_line_agree(name):
    game = Game(name, seed=3)
    events = game.step(20)
    report = tilecade("simulate", name, "--seed", 3, "--ticks", 20).report
    assert (game.tick, game.hash, game.state) == (20, report["hash"], report["state"])
    assert [event["kind"] for event in events] == [event["kind"] for event in report["events"]]


def test_mistakes_are_named():
    with pytest.raises(BadInput, match="chess"):
        Game("chess")
    with pytest.raises(BadInput, match="strict"):
        Game("runner", profile="loose")
    assert Game("runner").send("hold", "sideways")[0]["kind"] == "refused"


def wander(game, seed, ticks):
    rng = random.Random(seed)
    for _ in range(ticks // 10):
        command = random_command(game._run.rules.grammar, rng)
        game.send(command.name, *command.args)
        game.step(10)
    return game.hash


@pytest.mark.parametrize("name", games())
@pytest.mark.parametrize(
    "twin_of", [Game.copy, copy.deepcopy, lambda g: pickle.loads(pickle.dumps(g))]
)
def test_a_copy_goes_on_by_itself_and_has_the_whole_replay(name, twin_of, tmp_path):
    original, alone = Game(name, seed=3), Game(name, seed=3)
    assert wander(original, 1, 320) == wander(alone, 1, 320)
    twin, other = twin_of(original), twin_of(original)
    wander(other, 9, 200)
    assert wander(twin, 2, 200) == wander(original, 2, 200) == wander(alone, 2, 200)
    for game in (twin, other, original):
        game.save_replay(tmp_path / "run.replay")
        assert tilecade("replay", tmp_path / "run.replay", "--verify").report["hash"] == game.hash


def test_a_very_long_run_can_be_pickled():
    history = LinkedHistory(Segment(start, b"") for start in range(20_000))
    assert [each.start for each in pickle.loads(pickle.dumps(history))] == [*range(20_000)]


@pytest.mark.parametrize("name", games())
def test_reset_begins_again(name):
    game = Game(name, seed=3)
    wander(game, 1, 30)
    game.reset()
    assert (game.tick, game.hash) == (0, Game(name, seed=3).hash)
    game.reset(seed=4)
    assert game.hash == Game(name, seed=4).hash
