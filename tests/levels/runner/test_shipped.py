"""The shipped sets keep the promises of docs/runner-levels.md."""

from functools import cache
from itertools import combinations, pairwise

import pytest

from tilecade.levels.runner.shipped import set_size, shipped_level, solution
from tilecade.levels.runner.stores import open_levels
from tilecade.levels.runner.workshop.metrics import (
    MAX_SIMILARITY,
    Outline,
    difficulty,
    has_sealed_gold,
)
from tilecade.levels.runner.workshop.verification import wins
from tilecade.logic.core.rules import Setup
from tilecade.logic.runner.bot import solution_bot
from tilecade.logic.runner.rules import RunnerRules

SIZES = {"classic": 150, "championship": 50}
NAMES = {name: [f"{name}/{n + 1}" for n in range(size)] for name, size in SIZES.items()}
ALL = NAMES["classic"] + NAMES["championship"]

level = cache(shipped_level)


def test_the_sets_are_whole():
    assert {name: set_size(name) for name in SIZES} == SIZES


@pytest.mark.parametrize("name", ALL)
@pytest.mark.slow
def test_the_stored_solution_wins(name):
    assert wins(level(name).rows, solution(name))


def test_the_bot_plays_on_from_level_to_level_by_modern_rules():
    first = "classic/149"
    rules, bot = RunnerRules(open_levels(first)), solution_bot(solution)
    state = rules.start(Setup(first, {"profile": "modern"}), 0)
    while not rules.over(state) and state.board.tick < 10_000:
        for command in bot(state):
            rules.apply(state, command)
        rules.step(state)
    assert (state.phase, state.lives) == ("victory", 5 + 2)


def test_levels_have_the_classic_size_and_no_more_guards_than_strict_rules_keep():
    for name in ALL:
        assert [len(row) for row in level(name).rows] == [28] * 16, name
        assert "".join(level(name).rows).count("E") <= 5, name


def test_every_level_has_its_own_title():
    assert len({level(name).title for name in ALL} - {""}) == len(ALL)


@pytest.mark.parametrize("set_name", SIZES)
def test_each_ten_levels_are_harder_than_the_ten_before(set_name):
    scores = [difficulty(level(name).rows, solution(name)) for name in NAMES[set_name]]
    tens = [sum(scores[start : start + 10]) for start in range(0, len(scores), 10)]
    assert all(earlier < later for earlier, later in pairwise(tens))


def test_no_championship_level_can_be_won_without_digging():
    assert [name for name in NAMES["championship"] if not has_sealed_gold(level(name).rows)] == []


def test_no_two_levels_are_near_copies_or_mirrors():
    outlines = {name: Outline(level(name).rows) for name in ALL}
    pairs = combinations(ALL, 2)
    assert [(a, b) for a, b in pairs if outlines[a].similarity(outlines[b]) > MAX_SIMILARITY] == []
