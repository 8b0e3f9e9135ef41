"""The Corrupted die and the undead, with set rolls."""

import pytest

from tests.logic.dice.scripted import ScriptedGame


def corrupted(dice, stack=0, undead=False, **more):
    game = ScriptedGame(dice, **more)
    seat = game.table.seats[dice.split().index("corrupted")]
    seat.die.stack, seat.die.face = stack, "corrupt" if stack else ""
    if undead:
        seat.life = "undead"
    return game


def test_it_is_rolled_unasked():
    game = corrupted("corrupted")
    assert game.send("roll")[0]["die"] == "corrupted"


def test_pass_swaps_as_the_next_turn_starts_and_a_spent_die_stays_spent():
    game = corrupted("corrupted bomb")
    game.table.dice[1].spent = True
    assert game.throw(1, "pass").table.dice[0].name == "corrupted"
    first, second = game.advance().table.dice[:2]
    assert (first.name, first.spent, second.name) == ("bomb", True, "corrupted")


def test_corrupt_adds_to_a_stack_that_travels_with_the_die():
    game = corrupted("corrupted", stack=1).roll(1, "pass").roll(1, "corrupt")
    assert game.table.dice[1].stack == 2


def test_doubling_starts_after_the_roll_that_makes_the_stack_four():
    game = corrupted("corrupted", stack=3).roll(3, "corrupt")
    assert game.table.count == 3
    assert game.roll(3).table.count == 9


@pytest.mark.parametrize(
    ("die", "face", "count", "limit"),
    [
        ("plus", "+3", 8, 31),
        ("minus", "-3", -4, 31),
        ("extend", "20", 2, 71),
        ("delay", "-3", -4, 31),
        ("delay", "+2", 6, 31),
    ],
)
def test_every_change_is_doubled(die, face, count, limit):
    table = corrupted(f"{die} corrupted", stack=4).roll(1, face).table
    assert (table.count, table.limit) == (count, limit)


def test_a_choice_and_poison_are_doubled_too():
    game = corrupted("poison own corrupted", stack=4).roll(1, "3").throw(1, "?")
    game.send("choose", 2)
    assert game.table.count == 2 * (1 + 1 + 3 + 2)


@pytest.mark.parametrize(("roll", "lives"), [(2, "ldll"), (3, "dlll")])
def test_the_assassin_tests_the_doubled_roll(roll, lives):
    assert corrupted("assassin plus corrupted", stack=4).roll(1, "bow").roll(roll).lives == lives


@pytest.mark.parametrize(("roll", "lives"), [(2, "ldll"), (4, "ldll"), (3, "llll")])
def test_the_bomb_matches_the_plain_or_the_doubled_roll(roll, lives):
    assert corrupted("bomb plus corrupted", stack=4).roll(1, "4").roll(roll).lives == lives


@pytest.mark.parametrize("undead", [False, True])
def test_the_fifth_stack_kills_its_roller_and_doubling_stays_on(undead):
    game = corrupted("corrupted", stack=4, undead=undead).roll(1, "corrupt").roll(2)
    assert game.seen("eliminated", "seat", "cause") == [(0, "corruption")]
    assert game.table.count == 4


def test_later_stacks_kill_nobody_and_save_nobody():
    assert corrupted("corrupted", stack=5).roll(1, "corrupt").lives == "llll"
    assert corrupted("corrupted", stack=5, count=30).roll(1, "corrupt").lives == "dlll"


def test_dying_on_corrupt_turns_a_player_undead_and_ends_the_round():
    game = corrupted("corrupted", count=30).roll(1, "corrupt")
    assert (game.lives, game.table.round, game.table.count) == ("ulll", 2, 0)


def test_dying_on_pass_is_death_and_the_die_still_moves_on():
    game = corrupted("corrupted", stack=1, count=30).roll(1, "pass")
    assert (game.lives, game.table.dice[1].name) == ("dlll", "corrupted")


def test_the_latest_face_saves_a_holder_whom_a_delay_puts_out():
    assert corrupted("delay corrupted", stack=1, count=28).roll(1, "+2").lives == "lull"


def test_the_undead_keep_their_team_alive_and_take_turns():
    game = corrupted("plus plus corrupted", stack=1, undead=True, count=30).roll(1).roll(1)
    assert (game.lives, game.game.match, game.table.turn) == ("dlul", 1, 2)


def test_the_undead_cannot_be_revived():
    game = corrupted("revival plus corrupted", stack=1, undead=True)
    assert game.send("roll", "special")[0].kind == "refused"


def test_the_undead_die_by_rolling_pass():
    game = corrupted("corrupted", stack=1, undead=True).roll(1, "pass")
    assert game.seen("eliminated", "seat", "cause") == [(0, "pass")]


def test_two_causes_on_one_undead_player_only_end_the_round_once():
    game = corrupted("bomb corrupted", stack=1, undead=True, count=28)
    game.roll(1, "4").roll(4, "corrupt")
    assert game.seen("shrug", "cause") == [("bomb",), ("limit",)]
    assert (game.lives, game.table.round) == ("lull", 2)


def test_an_undead_player_who_shrugs_off_a_bomb_still_dies_of_pass():
    game = corrupted("bomb corrupted", stack=1, undead=True).roll(1, "4").roll(4, "pass")
    assert game.seen("eliminated", "seat", "cause") == [(1, "pass")]


def test_a_second_cause_does_not_kill_a_player_whom_the_first_turned_undead():
    game = corrupted("assassin corrupted", count=28).roll(1, "bow").roll(4, "corrupt")
    assert game.lives == "lull"
