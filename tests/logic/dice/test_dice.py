"""Each green and red die, with set rolls."""

import pytest

from tests.logic.dice.scripted import ScriptedGame
from tilecade.logic.dice.classic.deal import DICE


def test_the_faces_are_those_of_the_rules():
    assert {name: " ".join(die.faces) for name, die in DICE.items()} == {
        "plus": "+1 +1 +2 +2 +3 +3",
        "minus": "-1 -1 -2 -2 -3 -3",
        "extend": "1 2 3 4 5 20",
        "jqk": "J J Q Q K K",
        "delay": "-3 -3 -3 +2 +2 +2",
        "own": "? ? ? ? ? ?",
        "assassin": "bow bow sword sword gun gun",
        "bomb": "1 2 3 4 5 6",
        "revival": "success success success success failure failure",
        "poison": "1 1 2 2 3 3",
        "corrupted": "pass pass pass pass corrupt corrupt",
    }


def test_plus_adds():
    assert ScriptedGame("plus").roll(4, "+3").table.count == 7


def test_minus_can_go_below_zero():
    assert ScriptedGame("minus").roll(1, "-3").table.count == -2


def test_minus_and_extend_save_a_roller_who_had_passed_the_limit():
    assert ScriptedGame("minus", count=29).roll(3, "-2").lives == "llll"
    extended = ScriptedGame("extend", count=29).roll(6, "20")
    assert (extended.lives, extended.table.count, extended.table.limit) == ("llll", 35, 51)


@pytest.mark.parametrize(("face", "order"), [("J", [3, 4]), ("Q", [7, 6]), ("K", [0, 2])])
def test_jqk_skips_reverses_or_repeats(face, order):
    game = ScriptedGame("jqk", seats=8, dead=(1,)).roll(1, face).roll(1)
    assert game.seen("turn", "seat") == [(seat,) for seat in order]


def test_a_skip_carries_into_the_next_round():
    assert ScriptedGame("jqk", count=30).roll(1, "J").table.turn == 2


def test_the_dead_get_no_second_turn_from_a_king():
    assert ScriptedGame("jqk", count=30).roll(1, "K").table.turn == 1


def test_delay_takes_three_now_or_adds_two_as_the_next_turn_starts():
    assert ScriptedGame("delay").throw(5, "-3").table.count == 2
    game = ScriptedGame("delay").throw(5, "+2")
    assert game.table.count == 5
    assert game.advance().table.count == 7


def test_delay_can_eliminate_a_player_before_they_roll():
    game = ScriptedGame("delay", count=28).roll(1, "+2")
    assert game.seen("eliminated", "seat", "cause", "by") == [(1, "delay", 0)]
    assert (game.table.turn, game.table.count, game.state.players[1].tally.rolls) == (2, 0, 0)


def test_a_delay_carries_into_the_next_round():
    game = ScriptedGame("delay", count=30).roll(1, "+2")
    assert (game.lives, game.table.count) == ("dlll", 2)


@pytest.mark.parametrize(("choice", "lives"), [(1, "llll"), (2, "dlll")])
def test_on_my_own_chooses_after_seeing_the_roll(choice, lives):
    game = ScriptedGame("own", count=25).throw(4, "?")
    assert game.send("roll")[0]["reason"] == game.send("choose", 3)[0]["reason"] == "Choose 1 or 2"
    game.send("choose", choice)
    assert (game.table.count, game.lives) == (29 + choice, lives)


@pytest.mark.parametrize(
    ("weapon", "deadly"), [("bow", "1234"), ("sword", "3456"), ("gun", "1245")]
)
@pytest.mark.parametrize("roll", range(1, 7))
def test_the_assassin_kills_the_next_roller_or_else_dies(weapon, deadly, roll):
    game = ScriptedGame("assassin").roll(1, weapon).roll(roll)
    assert game.lives == ("ldll" if str(roll) in deadly else "dlll")


def test_a_dead_assassin_still_strikes_and_a_miss_ends_nothing():
    assert ScriptedGame("assassin", count=30).roll(1, "bow").roll(1).lives == "ddll"
    missed = ScriptedGame("assassin", count=30).roll(1, "bow").roll(6)
    assert (missed.lives, missed.table.count) == ("dlll", 6)


def test_the_bomb_spares_the_turn_it_is_planted_on_and_then_kills_even_its_owner_once():
    game = ScriptedGame("bomb").roll(3, "3").roll(1).roll(1).roll(1)
    assert game.lives == "llll"
    assert game.roll(3).roll(3).lives == "dlll"
    assert game.state.players[0].tally.eliminations == 0


def test_the_bomb_lasts_across_rounds():
    assert ScriptedGame("bomb", count=28).roll(1, "4").roll(2).roll(4).lives == "lddl"


def test_revival_is_locked_while_the_whole_team_lives():
    [refusal] = ScriptedGame("revival", dead=(1,)).send("roll", "special")
    assert refusal["reason"] == "Revival needs a teammate who is out"


def test_revival_brings_back_a_teammate_without_ending_the_round():
    game = ScriptedGame("revival", dead=(1, 2)).roll(2, "success")
    assert (game.lives, game.table.round, game.table.count) == ("ldll", 1, 2)


def test_a_failed_revival_kills_its_roller():
    assert ScriptedGame("revival", seats=8, dead=(2,)).roll(2, "failure").lives == "dldlllll"


def test_a_revival_follows_the_limit_and_so_can_save_a_team():
    game = ScriptedGame("revival", count=30, dead=(2,)).roll(2, "success")
    assert (game.lives, game.game.match) == ("dlll", 1)


def test_poison_adds_to_the_next_living_opponents_next_three_rolls():
    game = ScriptedGame("poison", dead=(1,)).roll(1, "2")
    for _ in range(11):
        game.roll(1)
    assert game.seen("poison", "seat") == [(3,)]
    assert game.seen("count", "source", "amount").count(("poison", 2)) == 3
    assert game.table.count == 12 + 3 * 2


def test_poison_does_not_change_what_the_bomb_sees():
    assert ScriptedGame("bomb poison").roll(1, "3").roll(1, "2").roll(1).lives == "llll"
