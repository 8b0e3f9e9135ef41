import re
from pathlib import Path

import pytest

from tests.cli import tilecade
from tilecade.game.api import BadInput, Game, games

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
