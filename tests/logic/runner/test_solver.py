import random
from itertools import count, islice

import pytest

from tilecade.levels.runner.shipped import shipped_level
from tilecade.levels.runner.stores import single_level
from tilecade.logic.core.rules import Setup
from tilecade.logic.core.run import Run
from tilecade.logic.runner.level import Level
from tilecade.logic.runner.rules import RunnerRules
from tilecade.logic.runner.solver import solve
from tilecade.logic.runner.solver.budget import TimeBudget
from tilecade.logic.runner.solver.search import Solver, script_cost


def for_a_while(checks=10_000):
    asked = count()
    return lambda: next(asked) < checks


def events_of(rows, script, profile="strict"):
    run = Run(RunnerRules, Setup(options={"profile": profile}), 0, single_level(Level(rows)))
    events = []
    for tick in range(script.last_tick + 150):
        events += [event for command in script.at(tick) for event in run.apply(command)]
        events += run.step()
    kinds = [event.kind for event in events]
    assert "levelup" in kinds
    assert not {"die", "refused"} & set(kinds)
    return kinds


def solved(*rows, profile="strict"):
    script = solve(rows, profile, for_a_while())
    assert script is not None
    return events_of(rows, script, profile)


def test_it_digs_nothing_where_walking_will_do():
    assert "dig" not in solved("e.....", "e.P.$.", "######")


def test_it_cuts_a_shaft_four_bricks_deep():
    kinds = solved(
        "e........",
        "e...P....",
        "H@######@",
        "H@######@",
        "H@######@",
        "H@######@",
        "H@..$...@",
        "H@######@",
        "H........",
        "@@@@@@@@@",
    )
    assert kinds.count("dig") >= 4 + 3 + 2 + 1 + 1


def test_it_opens_a_way_out_of_a_pit_before_going_in():
    kinds = solved("e.....", "eP...$", "H###@@", "H###@@", "H#$#@@", "@@@@@@")
    assert kinds.count("gold") == 2


def test_it_saves_a_pit_with_no_way_out_for_last():
    assert solved(".e......", ".eP....$", "@e@@@@@@", "@e$@@@@@", "@@@@@@@@").count("gold") == 2


def test_it_traps_a_guard_that_blocks_a_corridor():
    assert "trap" in solved("@@@@@@@@@@@e", "P......E..$e", "############", "@@@@@@@@@@@@")


def test_it_gets_gold_that_only_a_guard_can_reach():
    # The guard's ledge is too high to climb to, so the gold must be carried down.
    rows = ("e....@@@@@@@", "e......$...E", "e....@@@@@@@", "e.P.........", "#" * 12)
    kinds = solved(*rows)
    assert kinds.index("gold-stolen") < kinds.index("gold")


def test_it_crosses_a_pit_on_the_head_of_a_guard():
    assert "gold" in solved("e....", "eP..$", "@@E@@", "@@@@@")


def test_only_modern_rules_let_it_dig_a_false_floor():
    # The gold can be reached only from the side, by way of the false floor.
    rows = ("e...", "eP..", "H#@@", "HT$@", "@@@@")
    assert solved(*rows, profile="modern").count("dig") == 2
    assert solve(rows, "strict", for_a_while(500)) is None


@pytest.mark.parametrize("checks", [0, 10, 300])
def test_it_gives_up_when_told_and_asks_no_more(checks):
    asked = count()
    assert solve(("e.@$", "eP@@", "####"), "strict", lambda: next(asked) < checks) is None
    assert next(asked) == checks + 1
    assert "gold" in solved("e..$", "eP.H", "####")  # the same room, with a way to its gold


def test_each_later_solution_is_cheaper_and_still_wins():
    # Nearest first goes right, left, right and left again, where right and left would do.
    rows = ("e..............", "e...$.P$......$", "#" * 15)
    first, second = islice(Solver(rows, "strict", TimeBudget(for_a_while())).solutions(), 2)
    assert script_cost(second) < script_cost(first)
    assert events_of(rows, second).count("gold") == 3


def test_it_wins_some_random_levels_and_whatever_script_it_gives_wins():
    rng, wins = random.Random(0), 0
    for number in range(40):
        lines = ["".join(rng.choices("....###HH-$T@eE", k=6)) for _ in range(rng.randint(3, 5))]
        rows, profile = ("......", "P" + lines[0][1:], *lines[1:]), ("strict", "modern")[number % 2]
        if script := solve(rows, profile, for_a_while(150)):
            events_of(rows, script, profile)
            wins += 1
    assert wins > 0


def test_by_the_exact_rules_it_digs_in_time_and_robs_a_carrier():
    kinds = solved("e........", "eP...$..E", "#########", profile="exact")
    assert "dig" in kinds
    shaft = ("e.....", "e.P...", "H@###@", "H@###@", "H@###@", "H@.$.@", "H@T@@@", "H.....")
    assert solved(*shaft, profile="exact").count("dig") == 3 + 2 + 1


@pytest.mark.parametrize("profile", ["strict", "exact"])
def test_it_enters_and_digs_its_waypoints_in_order(profile):
    rows = ("e.......", "eP$.....", "########")
    script = solve(rows, profile, for_a_while(), waypoints=[(7, 1), (6, 2)])
    assert "dig" not in solved(*rows, profile=profile)
    assert "dig" in events_of(rows, script, profile)


def test_waypoints_lead_it_to_a_ride_on_a_falling_guard():
    rows = shipped_level("heists/10").rows
    script = solve(rows, "exact", for_a_while(), waypoints=[(13, 4), (15, 8)])
    events_of(rows, script, "exact")


def test_it_gives_up_when_no_move_leads_to_a_waypoint():
    rows = ("e..@.", "eP.@$", "@@@@@")
    assert solve(rows, "exact", lambda: True, waypoints=[(4, 1)]) is None
