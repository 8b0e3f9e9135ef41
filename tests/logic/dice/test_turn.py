"""Rounds, matches, games and the order of a turn."""

import pytest

from tests.logic.dice.scripted import RULES, ScriptedGame
from tilecade.logic.core.codec import encode
from tilecade.logic.dice.classic.deal import DICE
from tilecade.logic.dice.classic.odds import risk


def test_a_roll_adds_to_the_count_and_the_turn_moves_on():
    game = ScriptedGame("").roll(4).roll(2)
    assert (game.table.count, game.table.limit, game.table.turn) == (6, 31, 2)


@pytest.mark.parametrize(("roll", "lives"), [(2, "llll"), (3, "dlll"), (6, "dlll")])
def test_reaching_or_passing_the_limit_eliminates(roll, lives):
    assert ScriptedGame("", count=28).roll(roll).lives == lives


def test_dead_seats_are_skipped():
    assert ScriptedGame("", dead=(1, 2)).roll(1).table.turn == 3


def test_an_elimination_resets_the_round_and_the_next_seat_opens_in_the_same_direction():
    game = ScriptedGame("jqk plus plus extend", count=25).roll(1, "Q").roll(1, "1").roll(6)
    table = game.table
    assert game.lives == "lldl"
    assert (table.round, table.count, table.limit, table.turn) == (2, 0, 31, 1)


def test_a_new_round_readies_green_dice_but_not_red():
    game = ScriptedGame("plus bomb", count=25).roll(1, "+1").roll(1, "6").roll(3)
    assert [die.spent for die in game.table.dice[:2]] == [False, True]


def test_a_spent_die_is_refused():
    game = ScriptedGame("plus").roll(1, "+1").roll(1).roll(1).roll(1)
    assert game.send("roll", "special")[0]["reason"] == "Plus is used. It comes back next round"


def test_the_assassin_strikes_before_the_bomb_and_two_can_die_in_one_turn():
    game = ScriptedGame("bomb assassin", seats=8).roll(1, "5").roll(1, "bow").roll(5)
    assert game.seen("eliminated", "seat", "cause") == [(1, "backfire"), (2, "bomb")]
    assert game.table.round == 2


def test_a_player_who_meets_three_causes_dies_once_of_the_first():
    game = ScriptedGame("bomb assassin", count=27).roll(1, "3").roll(1, "bow").roll(3)
    assert game.seen("eliminated", "seat", "cause") == [(2, "assassin")]
    assert game.state.players[2].tally.times_out == 1
    assert game.table.dice[0].planted_by is None


def test_the_special_die_works_even_if_its_roller_has_just_died():
    game = ScriptedGame("assassin bomb").roll(1, "bow").roll(1, "6").roll(6)
    assert game.seen("eliminated", "seat", "cause") == [(1, "assassin"), (2, "bomb")]


def test_a_wiped_out_team_loses_the_match_and_two_matches_take_the_game():
    game = ScriptedGame("", count=30, dead=(2,)).roll(1)
    assert (game.game.wins, game.game.match, game.game.winner) == ({"red": 0, "blue": 1}, 2, None)
    game.table.count, game.table.seats[2].life = 30, "dead"
    game.send("roll")
    game.advance()
    assert RULES.over(game.state)
    assert RULES.report(game.state)["winner"] == "blue"


def drawn(wins, **options):
    """The assassin misses, and its target goes over the limit."""
    game = ScriptedGame("assassin", count=25, dead=(2, 3), **options)
    game.game.wins = dict(zip(("red", "blue"), wins, strict=True))
    return game.roll(1, "bow").roll(6).game


def test_a_draw_gives_no_point():
    game = drawn((1, 1))
    assert (game.wins, game.match) == ({"red": 1, "blue": 1}, 2)


@pytest.mark.parametrize(("before", "winner"), [((0, 0), None), ((1, 1), None), ((1, 0), "red")])
def test_when_a_draw_scores_for_both_a_team_must_also_be_ahead(before, winner):
    game = drawn(before, draws="both")
    assert (game.wins["red"], game.wins["blue"]) == (before[0] + 1, before[1] + 1)
    assert game.winner == winner


@pytest.mark.parametrize(
    ("die", "face"),
    [
        ("assassin", "gun"),
        ("bomb", "1"),
        ("poison", "3"),
        ("delay", "+2"),
        ("jqk", "J"),
        ("jqk", "Q"),
        ("extend", "1"),
        ("corrupted", "pass"),
    ],
)
def test_nothing_pending_is_carried_into_a_new_match(die, face):
    game = ScriptedGame(die, count=30, dead=(2,)).roll(6, face)
    table = game.table
    assert game.game.match == 2
    assert (table.turn, table.direction, table.count, table.limit, table.round) == (0, 1, 0, 31, 1)
    assert game.lives == "llll"
    assert all(each == DICE[each.name]() for each in table.dice)


@pytest.mark.parametrize(
    ("die", "gap", "special", "in_36"),
    [
        ("plus", 7, False, 0),
        ("plus", 4, False, 18),
        ("plus", 9, True, 2),
        ("minus", 5, True, 2),
        ("revival", 20, True, 12),
        ("own", 7, True, 6),
        # Corrupt turns its roller undead, so only pass lets the limit kill.
        ("corrupted", 1, False, 24),
    ],
)
def test_the_odds_of_going_out(die, gap, special, in_36):
    game = ScriptedGame(die, count=31 - gap, dead=(2,))
    before = encode(game.state)
    assert risk(game.table, special) == in_36
    assert encode(game.state) == before


def test_the_odds_count_a_roll_that_is_deadly_twice_over_only_once():
    game = ScriptedGame("bomb assassin", count=23).roll(1, "2").roll(1, "bow")
    # The bow takes 1 to 4, the bomb 2 again, and the limit 6.
    assert risk(game.table, False) == 30


def test_the_tally_counts_rolls_dice_eliminations_and_luck():
    game = ScriptedGame("plus", count=26).roll(1, "+1").roll(5)
    first, second = RULES.report(game.state)["seats"][:2]
    # With Plus, 4 to 6 always reach 31, 3 does two times in three and 2 does one time in three.
    assert (first["rolls"], first["dice_used"], first["caused"], first["luck"]) == (1, 1, 1, 0.67)
    assert (second["dice_used"], second["suffered"], second["luck"]) == (0, 1, -0.33)
