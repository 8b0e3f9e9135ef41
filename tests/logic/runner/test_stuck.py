import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.logic.runner.board import play
from tilecade.levels.runner.shipped import SETS, par_ticks, set_size, solution
from tilecade.levels.runner.stores import open_levels, single_level
from tilecade.logic.core.commands import command
from tilecade.logic.core.rules import Setup
from tilecade.logic.runner.level import Level
from tilecade.logic.runner.rules import DIRECTIONS, RunnerRules
from tilecade.logic.runner.state import Phase
from tilecade.logic.runner.stuck import find_unreachable, is_stuck


def stuck(*rows):
    run = play(*rows, profile="modern")
    run.wait(30)
    return run.report()["phase"] == "stuck"


@pytest.mark.parametrize(
    "rows",
    [
        ("$..H", "#P##", "####"),
        ("$......EH", "#P#######", "#########"),
        ("H.@$", "HP@@", "@@@@"),
        ("H@..", "H@P.", "@@@@"),
        ("H.@E$", "HP@@@", "@@@@@"),
        ("H.P.H", "@@@H@", "@$T.@", "@@@@@"),
    ],
    ids=["pit", "pit, guards", "walled gold", "walled exit", "walled thief", "false floor aside"],
)
def test_nothing_within_reach_is_stuck(rows):
    assert stuck(*rows)


@pytest.mark.parametrize(
    "rows",
    [
        ("HP..", "H###", "H.$.", "@@@@"),
        ("P.e", "@T@", "@$@", "@@@"),
        ("H.P$@$", "@@@@@@"),
        ("e..", "eP.", "@@@"),
        ("....", ".P..", "@@@@"),
        ("H.....", "HP.@E$", "H@.@-@", "H.....", "@@@@@@"),
    ],
    ids=["under brick", "under a false floor", "some gold left", "hidden", "generated", "brought"],
)
def test_gold_or_an_exit_within_reach_is_not_stuck(rows):
    assert not stuck(*rows)


def test_a_pit_that_a_trapped_guard_could_lift_the_player_from_is_not_stuck():
    def pit(guard):
        return play("e$......", f"@P....{guard}@", "@######@", "@@@@@@@@").state

    assert is_stuck(pit("."))
    assert not is_stuck(pit("E"))


def test_falling_into_a_pit_is_noticed_once_and_a_restart_ends_it():
    run = play("H$P.", "###.", "@@@@", profile="modern")
    run.wait(60)
    assert run.ticks_of("stuck") == []
    run.hold("right", 90)
    assert len(run.ticks_of("stuck")) == 1
    run.press("give-up")
    run.until("start")
    assert (run.report()["phase"], run.state.lives, run.player) == ("playing", 4, (2, 0))


def test_strict_play_is_never_stuck():
    run = play("$..H", "#P##", "####")
    run.wait(90)
    assert run.report()["phase"] == "playing"


def test_a_level_is_called_unwinnable_with_its_reason():
    assert find_unreachable(("HP$@$", "@@@@@"), "strict") == ([(4, 0)], False)
    assert find_unreachable(("H@..", "H@P$", "@@@@"), "strict") == ([], True)
    assert find_unreachable(("P$H", "###"), "strict") == ([], False)


@settings(max_examples=150)
@given(st.integers(0, 2**32))
def test_no_random_play_wins_after_being_called_stuck(seed):
    rng = random.Random(seed)
    cells = rng.choices(".#@H-Te$E", (12, 5, 2, 3, 1, 1, 0.5, 0.5, 1), k=20)
    cells[rng.randrange(20)] = "P"
    rules = RunnerRules(single_level(Level(tuple("".join(cells[n::4]) for n in range(4)))))
    state, called = rules.start(Setup(options={"profile": "modern"}), seed), False
    while state.phase.in_play and state.board.tick < 300:
        called = called or is_stuck(state)
        rules.apply(state, command("hold", *rng.sample(DIRECTIONS, 2)))
        rules.apply(state, command(rng.choice(["dig-left", "dig-right"] + ["hold"] * 4)))
        for _ in range(6):
            rules.step(state)
    assert not (called and state.phase is Phase.LEVEL_COMPLETE)


@pytest.mark.parametrize("name", [f"{s}/{n}" for s in SETS for n in range(1, set_size(s) + 1, 9)])
def test_a_stored_solution_is_never_stuck_and_is_within_par(name):
    rules = RunnerRules(open_levels(name))
    state = rules.start(Setup(options={} if "heists" in name else {"profile": "modern"}), 0)
    while state.phase is Phase.PLAYING and state.board.tick <= par_ticks(name):
        for each in solution(name).at(state.board.tick):
            rules.apply(state, each)
        rules.step(state)
    assert state.phase is Phase.LEVEL_COMPLETE
