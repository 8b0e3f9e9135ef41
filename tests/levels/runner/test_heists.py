"""The heists keep the promises of docs/runner-levels.md."""

from functools import cache
from itertools import combinations, product

import pytest

from tests.logic.runner.board import Played
from tilecade.levels.runner.shipped import level_names, set_size, shipped_level, solution
from tilecade.levels.runner.stores import open_levels
from tilecade.levels.runner.workshop.metrics import MAX_SIMILARITY, Outline
from tilecade.levels.runner.workshop.needs import needs_guard, needs_timed_digging, without_guards
from tilecade.levels.runner.workshop.verification import wins
from tilecade.logic.runner.bot import solution_bot
from tilecade.logic.runner.stuck import find_unreachable

NUMBERS = range(1, 51)
NEED_A_GUARD = [2, 6, 10, 12, 15, 20, 24, 28, 30, 32, 35, 38, 39, 40, 42, 44, 46, 48, 50]
NEED_TIMED_DIGGING = [3, 9, 13, 18, 27, 31, 33, 36, 37, 41, 43, 45, 47, 49]


@cache
def heist(number):
    return shipped_level(f"heists/{number}")


def how_many(claim):
    return sum(bool(claim(heist(number).rows)) for number in NUMBERS)


@pytest.mark.parametrize("number", NUMBERS)
def test_the_stored_win_wins_and_is_never_called_stuck(number):
    assert wins(heist(number).rows, solution(f"heists/{number}"), "exact")


@pytest.mark.parametrize("number", NEED_A_GUARD)
def test_it_is_hopeless_without_its_guards(number):
    gold, top_row = find_unreachable(without_guards(heist(number).rows), "exact")
    assert gold or top_row


@pytest.mark.parametrize("number", NEED_TIMED_DIGGING)
def test_one_hole_at_a_time_is_not_enough(number):
    assert needs_timed_digging(heist(number).rows)
    assert not needs_guard(heist(number).rows)


def test_the_check_for_timed_digging_tells_a_drop_from_a_shaft():
    assert not needs_timed_digging(("HP..", "H@#@", "H.$.", "@@@@"))
    assert needs_timed_digging(("HP...", "H@##@", "H@#@@", "H@$@@", "H....", "@@@@@"))


def test_there_are_fifty_each_with_its_own_title_and_hint():
    assert set_size("heists") == 50
    titles = [shipped_level(name).title for name in level_names()]
    assert len(set(titles)) == len(titles)
    assert len({heist(number).hint for number in NUMBERS} - {""}) == 50
    assert how_many(lambda rows: [len(row) for row in rows] == [28] * 16) == 50
    assert how_many(lambda rows: "".join(rows).count("E") <= 5) == 50


def test_the_architecture_is_varied():
    assert how_many(lambda rows: "P" in "".join(rows[:-3])) >= 25, "start off the ground"
    assert how_many(lambda rows: "." in rows[-1]) >= 25, "have a broken floor"
    assert how_many(lambda rows: set(rows[0] + rows[1]) & set("#@")) >= 20, "build to the top"
    assert how_many(lambda rows: "".join(rows).count("H") >= 80) >= 6, "are made of ladders"


def test_none_is_a_near_copy_of_another_or_of_a_released_level():
    heists = [Outline(heist(number).rows) for number in NUMBERS]
    others = [Outline(shipped_level(name).rows) for name in level_names() if "heists" not in name]
    pairs = [*combinations(heists, 2), *product(heists, others)]
    assert max(first.similarity(second) for first, second in pairs) <= MAX_SIMILARITY


def test_the_bot_plays_on_from_heist_to_heist_by_the_exact_rules():
    run, bot = Played(open_levels("heists/9")), solution_bot(solution)
    assert (run.state.profile, run.tick_rate) == ("exact", 23)
    while run.state.level != "heists/11" and run.tick < 3000:
        run.advance(bot(run.state))
    assert (run.state.level, run.state.lives) == ("heists/11", 5 + 2)


def test_a_profile_that_is_asked_for_is_kept():
    assert Played(open_levels("heists/1"), profile="strict").state.exact is None
