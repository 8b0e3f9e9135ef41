"""Party's rules, on set rolls, and that every game of it ends."""

import random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from tests.inputs import random_command, seeds
from tests.logic.dice.scripted import RULES, ScriptedGame, people, start
from tilecade.logic.core.commands import command
from tilecade.logic.core.errors import BadInput
from tilecade.logic.dice.bot import play_for_people
from tilecade.logic.dice.classic.deal import DICE


def party(dice="plus", **options):
    game = ScriptedGame(dice, mode="party", **options)
    game.game.phase, game.game.queue, game.table.turn = "rolling", [], 0
    return game


def throw(game, *rolls, face=None):
    game.state.stream.faces = [*rolls, *([face] if face else [])]
    events = game.send("throw", len(rolls), *(["special"] if face else []))
    assert events[0].kind == "roll", events
    return game


def test_dice_are_drafted_in_turn_from_one_more_than_there_are_seats():
    state = start(mode="party", poison="always", **people(4))
    game, order = state.game, []
    offers = list(game.offers)
    assert len(set(offers)) == 5
    assert "poison" in offers
    assert RULES.apply(state, command("roll"))[0].kind == "refused"
    for offer in range(4):
        order.append(state.actor)
        RULES.apply(state, command("draft", offer))
        assert RULES.apply(state, command("draft", offer))[0].kind == "refused"
    assert [game.table.seats[seat].die.name for seat in order] == offers[:4]
    assert order == [(state.actor - step) % 4 for step in (1, 2, 3, 4)]


def test_poison_is_offered_by_default_and_revival_only_to_teams():
    def offered(**options):
        return {
            die for seed in range(20) for die in start(seed, mode="party", **options).game.offers
        }

    assert offered() == set(DICE)
    assert offered(teams="off") == offered(seats=3) == set(DICE) - {"revival"}


def test_each_extra_die_adds_to_the_count_and_wins_a_star():
    game = throw(party(), 2, 3, 4).advance()
    throw(game, 5, 1).advance()
    throw(game, 6)
    assert (game.table.count, game.table.stars) == (21, [2, 1, 0, 0])


def test_two_ones_put_the_roller_out_and_win_nothing():
    game = throw(party(), 1, 4, 1)
    assert game.seen("eliminated", "seat", "cause") == [(0, "snake-eyes")]
    assert game.table.stars[0] == 0


def test_five_stars_make_a_shield_which_stops_all_that_one_turn_does():
    game = party("plus bomb")
    game.table.stars[0] = 3
    throw(game, 2, 2, 2).advance()
    assert (game.table.stars[0], game.table.shields[0]) == (0, True)
    throw(game, 2, face="1").advance()
    game.table.turn, game.table.count = 0, 30
    throw(game, 1, 1)
    assert game.seen("shield-break", "seat", "cause") == [(0, "bomb")]
    assert (game.lives, game.table.shields[0], game.table.stars[0]) == ("llll", False, 0)
    assert game.advance().table.count == 0


def test_a_used_die_comes_back_only_by_surviving_three_dice_on_a_later_turn():
    game = throw(party(), 2, 2, 2, face="+1").advance()
    throw(game, 1, 1).advance()
    for dice, spent in (((2, 2), True), ((2, 2, 2), False)):
        game.table.turn = 0
        assert "Roll 3 dice" in game.send("throw", 1, "special")[0]["reason"]
        assert throw(game, *dice).advance().table.seats[0].die.spent == spent


def test_a_bomb_answers_any_die_and_an_assassin_only_the_first():
    bombed = throw(throw(party("bomb"), 2, face="6").advance(), 2, 3, 6)
    assert bombed.lives == "ldll"
    missed = throw(throw(party("assassin"), 2, face="bow").advance(), 5, 2, 2)
    assert missed.lives == "dlll"


def test_a_ghost_moves_the_count_once_a_round_but_never_to_the_limit():
    game = throw(party(count=24, dead=(3,)), 6).advance()
    assert (game.state.actor, game.game.phase) == (3, "haunting")
    assert game.send("roll")[0].kind == "refused"
    game.send("nudge", "up")
    assert (game.table.count, game.state.actor) == (30, 1)
    game.table.count = 20
    assert throw(game, 2).advance().state.actor == 2
    game.table.count = 30
    throw(game, 2).advance()
    game.table.count = 20
    throw(game, 2).advance()
    game.send("nudge", "down")
    assert game.seen("nudge", "seat", "count") == [(3, 30), (2, 20)]


def test_without_teams_everyone_is_a_rival_and_the_last_one_left_wins():
    game = party("poison", teams="off", wins=1, dead=(1, 3))
    throw(game, 2, face="3").advance()
    assert game.seen("poison", "seat") == [(2,)]
    throw(game, 1, 1).advance()
    assert RULES.report(game.state)["winner"] == 0


def test_a_team_that_is_one_short_starts_with_a_shield():
    assert start(mode="party", seats=5).game.table.shields == [False, True, False, False, False]
    assert not any(start(mode="party", seats=5, teams="off").game.table.shields)


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"seats": 1}, "from 2 to 8"),
        (dict.fromkeys(list(DICE)[:6], "never"), "6 players need 6 special dice, but only 5"),
    ],
)
def test_an_impossible_party_is_refused(options, reason):
    with pytest.raises(BadInput, match=reason):
        start(mode="party", **options)


@settings(max_examples=20)
@given(
    seed=seeds,
    seats=st.integers(2, 8),
    teams=st.sampled_from(("on", "off")),
    pool=st.dictionaries(st.sampled_from(list(DICE)), st.sampled_from(("always", "never"))),
    red=st.sampled_from(("simple", "sharp")),
)
def test_every_game_ends_whatever_people_do(seed, seats, teams, pool, red):
    try:
        state = start(seed, mode="party", seats=seats, teams=teams, wins=1, red=red, **pool)
    except BadInput:
        assume(False)
    rng = random.Random(seed)
    for _ in range(3000):
        state.idle_ticks, state.tumble.left = 1000, 0
        if RULES.over(state):
            break
        if state.awaits_person:
            RULES.apply(state, random_command(RULES.grammar, rng))
        for move in play_for_people(state):
            assert RULES.apply(state, move)[0].kind != "refused"
        RULES.step(state)
    assert RULES.over(state)
    standing = [seat for seat in range(seats) if state.game.table.seats[seat].alive]
    assert standing
    assert all(map(state.has_won, standing))
