"""Wins by players of Lode Runner Total Recall, with the positions measured in that game."""

import json

from tilecade.levels.runner.stores import single_level
from tilecade.logic.core.commands import command
from tilecade.logic.core.rules import Setup
from tilecade.logic.core.script import Script
from tilecade.logic.runner.level import Level
from tilecade.logic.runner.rules import RunnerRules

# The benchmark `exact` plays them all.
EVERY = 8


def read_cases(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def setup_of(case):
    options = {
        "profile": "exact",
        "carry": ",".join(map(str, case["luck"]["carry"])),
        "respawn": ",".join(f"{col}:{row}" for col, row in case["luck"]["respawn"]),
    }
    return Setup(options=options)


def script_of(case):
    lines = map(str.split, case["script"])
    return Script((int(tick), command(*words)) for tick, *words in lines)


def check_case(case):
    name = f"{case['set']} {case['level']}"
    rules, script = RunnerRules(single_level(Level(tuple(case["rows"])))), script_of(case)
    state = rules.start(setup_of(case), seed=0)
    trace = {tick: positions for tick, *positions in case["trace"]}
    for tick in range(case["wins_at"] + 1):
        assert state.phase == "playing", f"{name} is {state.phase} before tick {tick}"
        for line in script.at(tick):
            rules.apply(state, line)
        rules.step(state)
        if tick in trace:
            board = state.exact
            found = [n for each in (board.player, *board.guards) for n in board.position(each)]
            assert found == trace[tick], f"{name} differs after tick {tick}"
    assert (state.phase, state.score) == ("level-complete", case["score"]), name
    assert state.exact.luck.given_carry == state.exact.luck.given_respawn == [], name


def test_recorded_wins_match_at_every_traced_tick(shared_data):
    for case in read_cases(shared_data / "exact-cases.jsonl")[::EVERY]:
        check_case(case)
