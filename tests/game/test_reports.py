"""Reports show the tiles that matter, and each game's page lists its state and events."""

import json
import re

import pytest

from tests.sources import ROOT
from tilecade.game.api import Game
from tilecade.game.catalog import GAMES

# Between them, these have every key. Each is played by the bot for so many ticks.
SAMPLES = {
    "runner": [({"level": "classic/8"}, 900)],
    "towers": [({"level": "campaign/3", "gold": 5000}, 0)],
    "climber": [({"level": f"skyline/{number}"}, 0) for number in range(1, 21)]
    + [({"level": 5}, 400)],
    "dice": [({"mode": mode}, 0) for mode in ("classic", "party", "deluxe", "league")],
    "sandbox": [({}, 200)],
}
# Their keys are the names of items and deeds.
OPEN_ENDED = ("bag", "statistics")


def table_in(game, heading):
    page = (ROOT / "docs" / f"{game}.md").read_text("utf-8").split("## State and events")[1]
    rows = page.split(f"| {heading} |")[1].split("\n\n")[0].splitlines()[2:]
    return [[re.findall("`(.+?)`", cell) for cell in row.split("|")[1:3]] for row in rows]


def states_of(game_id):
    for setup, ticks in SAMPLES[game_id]:
        game, bot = Game(game_id, **setup), GAMES[game_id].new_bot()
        if game_id == "towers":
            col, row = next(cell for cell in cells_of(game, ".") if cell[1] == 5)
            game.send("build", "barracks", col, row)
            for _ in range(3):
                game.send("upgrade", col, row)
            game.send("next-wave")
        for _ in range(ticks // 20):
            for _ in range(20):
                game._run.advance(bot(game._run.state))
            yield game.state
        for _ in range(0 if ticks else 2):
            yield game.state
            game.step(150)
        yield game.state


def keys_of(state):
    for key, value in state.items():
        yield key
        for each in value if isinstance(value, list) else [value]:
            if isinstance(each, dict) and key not in OPEN_ENDED:
                yield from (f"{key}.{inner}" for inner in each)


def cells_of(game, letters):
    rows = enumerate(game.state["rows"])
    return [(col, row) for row, line in rows for col, each in enumerate(line) if each in letters]


@pytest.mark.parametrize("game", GAMES)
def test_the_page_lists_the_keys_of_the_state(game):
    listed = set()
    for names, _ in table_in(game, "State"):
        for key, *inner in (re.findall(r"\w+", name) for name in names):
            listed |= {key, *(f"{key}.{each}" for each in inner)}
    states = list(states_of(game))
    assert listed == {key for state in states for key in keys_of(state)}
    assert json.loads(json.dumps(states)) == states


@pytest.mark.parametrize("game", GAMES)
def test_the_page_lists_the_events_and_their_details(game):
    listed = {
        kind: set("".join(details).split())
        for kinds, details in table_in(game, "Events")
        for kind in kinds
    }
    assert listed == {
        kind.value: {*kind.required, *(f"{each}?" for each in kind.fields - kind.required)}
        for kind in GAMES[game].rules_factory.events
    }


def test_a_tower_can_be_built_on_the_full_stops_and_nowhere_else():
    game = Game("towers", level="fen", gold=10**6)
    assert cells_of(game, "~")
    for cell in cells_of(game, "#SE~"):
        assert game.send("build", "arrow", *cell)[0]["kind"] == "refused"
    free = cells_of(game, ".")
    for cell in free:
        assert game.send("build", "arrow", *cell)[0]["kind"] == "build"
    assert (cells_of(game, "."), cells_of(game, "T")) == ([], free)


def test_enemies_keep_to_the_reported_road():
    game = Game("towers")
    game.send("next-wave")
    game.step(300)
    road = [*cells_of(game, "#SE"), tuple(game.state["roads"][0][0])]
    places = {(round(each["x"]), round(each["y"])) for each in game.state["enemies"]}
    assert len(places) > 1 and places <= set(road)


def test_the_climbers_rows_lose_what_is_taken(tmp_path):
    stage = tmp_path / "stage.txt"
    stage.write_text("............\n.P.T.$.....G\n000000000000\n")
    game = Game("climber", level=stage)
    assert game.state["rows"][1:] == ["...T.$......", "000000000000"]
    assert game.state["goal"] == {"x": 11, "y": 1}
    game.send("hold", "right")
    game.step(90)
    assert game.state["rows"][1] == "." * 12


def test_the_blocks_near_the_player_follow_a_dig():
    game = Game("sandbox")

    def underfoot():
        near = game.state["near"]
        return near["blocks"][77 - near["top"]][0 - near["left"]]

    before = underfoot()
    game.send("dig", 0, 77)
    dug = [event["name"] for event in game.step(60) if event["kind"] == "dig"]
    assert (dug, underfoot()) == ([before], "air")
