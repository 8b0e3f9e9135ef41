"""League's shop and duels."""

from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.inputs import seeds
from tests.logic.dice.scripted import RULES, ScriptedStream, people, start
from tilecade.logic.core.commands import command
from tilecade.logic.dice.bot import play_for_people
from tilecade.logic.dice.deluxe.dice import OwnedDie
from tilecade.logic.dice.league import duel as duelling
from tilecade.logic.dice.league import game as flow
from tilecade.logic.dice.league.duel import LeagueDuel


def league(seats=2, gold=20):
    state = start(mode="league", **people(seats))
    for player in state.game.contenders:
        player.gold = gold
    return state, state.game


def send(state, *words):
    return RULES.apply(state, command(*words))


def duel_at(counts, first="normal", second="normal", items=([], [])):
    """The limit is 11, and it is the first side's turn."""
    hands = tuple([OwnedDie(name, 1, True) for name in each.split()] for each in (first, second))
    duel = LeagueDuel((0, 1), hands, round_limit=11, items=items)
    for side, count in enumerate(counts):
        duel.add_step(side, "start", side, count)
    return duel


def push(duel, face, die=0):
    stream = ScriptedStream(0)
    stream.faces = [die, face]
    duelling.push(duel, stream)
    return duel


def test_the_limit_rises_by_two_from_11_to_31():
    assert [flow.limit_in(n) for n in (1, 2, 10, 11, 20)] == [11, 13, 29, 31, 31]


def test_several_people_shop_in_any_order_and_the_duels_wait_for_all():
    state, game = league(3)
    assert send(state, "buy", 0, 2)[0]["seat"] == 2
    assert send(state, "reroll")[0]["seat"] == 0
    send(state, "ready", 1)
    for words in (("reroll", 1), ("reroll", 7), ("reroll", -1), ("push",)):
        assert send(state, *words)[0].kind == "refused"
    send(state, "ready", 2)
    assert game.phase == "shopping"
    rivals = [game.rival_of(seat).seat for seat in range(3)]
    send(state, "ready", 0)
    faced = {duel.seats[side]: duel.seats[1 - side] for duel in game.duels for side in duel.sides}
    assert [faced[seat] for seat in range(3)] == rivals


def test_a_level_holds_one_more_die_and_fills_it_from_the_bench():
    state, game = league()
    player = game.contenders[0]
    player.dice += [OwnedDie("plus", in_hand=True), OwnedDie("bomb")]
    send(state, "level")
    assert (player.gold, len(player.hand)) == (16, 5)
    player.gold = 4
    assert send(state, "level")[0]["reason"] == "The next level costs 5 gold"


def test_a_third_normal_die_merges_with_the_two_at_the_start():
    state, game = league()
    game.contenders[0].offers[0] = "normal"
    send(state, "buy", 0)
    assert [die.stars for die in game.contenders[0].dice] == [2, 2]


def test_a_lock_keeps_unsold_offers_for_one_round():
    state, game = league()
    player = game.contenders[0]
    send(state, "buy", 0)
    send(state, "lock")
    kept = player.offers[1:], player.item_offer
    flow.open_shop(game, state.stream)
    assert (player.offers[1:], player.item_offer) == kept
    assert player.offers[0]
    flow.open_shop(game, state.stream)
    assert player.offers[1:] != kept[0]


def test_nobody_owns_more_than_two_items():
    state, game = league()
    for _ in range(3):
        last = send(state, "item")[0]
        flow.open_shop(game, state.stream)
    assert len(set(game.contenders[0].items)) == 2
    assert last.kind == "refused"


def test_dice_roll_by_themselves_until_one_could_bust():
    assert not duelling.needs_choice(duel_at((4, 0)))
    assert duelling.needs_choice(duel_at((5, 0)))
    assert duel_at((7, 0), "normal own").risk() == Fraction(3 + 6, 12)


@pytest.mark.parametrize(("items", "winner"), [(([], []), 1), ((["crown"], []), 0)])
def test_a_tie_goes_to_a_crown_or_else_to_the_last_to_stop(items, winner):
    duel = duel_at((8, 8), items=items)
    duelling.stop(duel)
    duelling.stop(duel)
    assert (duel.finished, duel.winning_side) == (True, winner)


def test_the_sets_and_perks_that_change_a_count():
    green = duel_at((9, 0), "plus own jqk")
    duelling.stop(green)
    assert green.counts == (10, 0)
    purple = push(duel_at((7, 0), "greed corrupted"), 4)
    assert (purple.counts, purple.finished) == ((7, 0), False)
    purple.turn = 0
    assert push(purple, 4, die=1).winning_side == 1
    assert push(push(duel_at((0, 3), "poison"), 6), 2).counts == (6, 6)
    assert push(duel_at((0, 3), "assassin"), 5).counts == (5, 2)
    assert push(duel_at((9, 3), "minus"), 2).counts == (7, 3)


@pytest.mark.parametrize(
    ("loser_has", "winner_has", "hand", "healths"),
    [
        ([], [], "normal", [17, 20]),
        (["helmet"], ["tonic"], "normal", [18, 21]),
        ([], [], "bomb poison", [15, 20]),
    ],
)
def test_what_a_bust_costs_in_the_first_round(loser_has, winner_has, hand, healths):
    _, game = league()
    for player, items in zip(game.contenders, (loser_has, winner_has), strict=True):
        player.health, player.items = 20, items
    game.duels = [push(duel_at((9, 0), second=hand), 2)]
    [event] = flow.settle(game)
    assert (event["hands"], event["busts"], event["side"]) == (2, 1, 1)
    assert [player.health for player in game.contenders] == healths


@settings(max_examples=6)
@given(seed=seeds, seats=st.integers(2, 8), red=st.sampled_from(("simple", "sharp")))
def test_every_game_ends_with_one_player_in_each_place(seed, seats, red):
    state = start(seed, mode="league", seats=seats, red=red, seat1="person")
    for _ in range(10_000):
        if RULES.over(state):
            break
        state.idle_ticks = 1000
        for move in play_for_people(state):
            assert RULES.apply(state, move)[0].kind != "refused"
        RULES.step(state)
    assert sorted(each.rank for each in state.game.contenders) == [*range(1, seats + 1)]
