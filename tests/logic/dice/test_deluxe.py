"""Deluxe's shop, duels and rounds."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.inputs import seeds
from tests.logic.dice.scripted import RULES, ScriptedStream, people, start
from tilecade.logic.core.codec import encode
from tilecade.logic.core.commands import command
from tilecade.logic.core.random_stream import RandomStream
from tilecade.logic.dice.deluxe import game as flow
from tilecade.logic.dice.deluxe.dice import KINDS, OwnedDie
from tilecade.logic.dice.deluxe.duel import Duel, DuelStep, fight, forecast, in_rolling_order


def dice(text):
    """Such as `plus jqk**`, with a star for each after the first."""
    return [OwnedDie(word.rstrip("*"), 1 + word.count("*"), True) for word in text.split()]


def shopping(owned="", offers="plus jqk bomb echo own", gold=10):
    state = start(mode="deluxe", **people(4))
    player = state.game.contenders[0]
    player.dice, player.offers, player.gold = dice(owned), offers.split(), gold
    return state, player


def send(state, *words):
    return RULES.apply(state, command(*words))


def duel(first, second, *faces):
    stream = ScriptedStream(0)
    stream.faces = list(faces)
    fought = Duel((0, 1), (in_rolling_order(dice(first)), in_rolling_order(dice(second))))
    fight(fought, stream)
    assert not stream.faces
    return fought


def ending_on(counts, seats=(0, 1), hands=("", ""), copy=False):
    return Duel(seats, tuple(map(dice, hands)), copy, [DuelStep(0, "normal", None, 0, counts)])


def test_buying_costs_gold_and_fills_the_hand_before_the_bench():
    state, player = shopping("normal normal")
    send(state, "buy", 1)
    send(state, "buy", 2)
    assert (player.gold, player.offers) == (5, ["plus", "", "", "echo", "own"])
    assert [(die.name, die.in_hand) for die in player.dice[2:]] == [("jqk", True), ("bomb", False)]


def test_three_alike_merge_and_merges_chain():
    state, player = shopping("plus* plus plus* plus")
    assert [each["stars"] for each in send(state, "buy", 0) if each.kind == "merge"] == [2, 3]
    assert player.dice == dice("plus**")
    assert min(player.dice[0].faces) == min(OwnedDie("plus").faces) + 2


def test_selling_returns_all_that_a_die_cost():
    state, player = shopping("jqk* plus")
    send(state, "sell", 0)
    assert (player.gold, player.dice) == (10 + 3 * 3, dice("plus"))


def test_a_reroll_costs_one_and_brings_five_offers():
    state, player = shopping(offers="plus")
    send(state, "reroll")
    assert (player.gold, len(player.offers)) == (9, 5)


@pytest.mark.parametrize(
    ("gold", "words", "reason"),
    [
        (2, ("buy", 1), "JQK costs 3 gold"),
        (9, ("buy", 1), "too many dice"),
        (9, ("buy", -1), "numbered 0 to 4"),
        (0, ("reroll",), "cost 1 gold"),
        (9, ("sell", 12), "no such die"),
        (9, ("pick", 11), "holds only 3 dice"),
        (9, ("roll",), "buy, sell"),
    ],
)
def test_a_trade_that_is_not_allowed_changes_nothing(gold, words, reason):
    state, player = shopping("bomb** " * 12, gold=gold)
    for die in player.dice[3:]:
        die.in_hand = False
    before = encode(state)
    assert reason in send(state, *words)[0]["reason"]
    assert encode(state) == before


def test_a_full_bench_can_still_buy_a_die_that_merges():
    state, player = shopping("plus plus " + "bomb** " * 10)
    send(state, "buy", 0)
    assert len(player.dice) == 11


@pytest.mark.parametrize(("saved", "next_round"), [(4, 9), (5, 11), (14, 21), (50, 59)])
def test_savings_earn_one_in_five_up_to_four(saved, next_round):
    state, player = shopping(gold=saved)
    flow.open_shop(state.game, state.stream)
    assert player.gold == next_round


@pytest.mark.parametrize(
    ("counts", "health"),
    [
        ((30, 29), [25, 23]),
        ((31, -1), [23, 25]),
        ((20, 20), [24, 24]),
        ((31, 35), [24, 24]),
    ],
)
def test_nearer_to_31_wins_and_a_tie_or_double_bust_costs_both_a_little(counts, health):
    game = shopping()[0].game
    game.duels = [ending_on(counts)]
    flow.settle(game)
    assert [each.health for each in game.contenders[:2]] == health


def test_bombs_add_their_stars_to_the_damage():
    assert flow.damage(ending_on((9, 8), hands=("bomb* bomb", "")), 1, round_number=6) == 2 + 3 + 3


def test_the_odd_player_out_faces_a_copy_whose_owner_is_unharmed():
    state, _ = shopping("jqk")
    game = state.game
    game.contenders[3].rank, game.queue = 4, [0]
    send(state, "ready")
    [real], [copied] = (
        [each for each in game.duels if each.against_copy == copy] for copy in (0, 1)
    )
    assert sorted([*real.seats, copied.seats[0]]) == [0, 1, 2]
    assert copied.hands[1] == real.hands[real.seats.index(copied.seats[1])]
    assert flow.damage(ending_on((30, 1), copy=True), 1, 1) == 0
    assert flow.damage(ending_on((1, 30), copy=True), 0, 1) == 2


def test_if_the_last_players_fall_together_one_is_left_standing():
    state, _ = shopping()
    game = state.game
    for player, gold in zip(game.contenders, (1, 7, 3, 2), strict=True):
        player.health, player.gold = 1, gold
    game.duels = [ending_on((5, 5)), ending_on((5, 5), (2, 3))]
    flow.settle(game)
    flow.advance(game, state.stream)
    assert (game.winner, [each.rank for each in game.contenders]) == (1, [4, 1, 2, 3])


def test_a_die_that_would_probably_bust_stays_in_the_cup():
    fought = duel("jqk** " * 5, "", 8, 8, 8)
    assert [duel_step.face for duel_step in fought.steps] == [8, 8, 8, 0, 0]


def test_on_my_own_stops_at_30_and_minus_rescues_a_bust():
    assert duel("corrupted** " * 3 + "own", "", 11, 11, 6, 4).counts == (30, 0)
    assert duel("corrupted** " * 3 + "minus", "", 11, 11, 10, 3).counts == (29, 0)


def test_echo_copies_a_higher_face_and_greed_pays_on_its_best():
    assert duel("corrupted echo", "", 9, 1).counts == (1 + 9 + 9, 0)
    game = shopping(gold=0)[0].game
    game.duels = [duel("greed* greed", "jqk** jqk**", 8, 8, 4, 8)]
    flow.settle(game)
    assert game.contenders[0].gold == 2


def test_the_assassin_cuts_and_poison_pushes_over_only_on_their_best_faces():
    assert duel("assassin*", "plus", 6, 4).counts == (6, 2)
    assert duel("assassin*", "plus", 3, 4).counts == (3, 4)
    thirty = "corrupted** " * 3
    assert duel("poison", thirty, 6, 11, 11, 8).counts == (6, 31)
    assert duel("poison", thirty, 5, 11, 11, 8).counts == (5, 30)


def test_a_set_needs_different_dice_of_one_colour():
    assert duel("plus plus", "", 4, 4).counts == (8, 0)
    assert duel("plus jqk", "", 4, 4).counts == (9, 0)
    assert duel("bomb poison", "", 2, 2).counts == (4, -1)


@settings(max_examples=30)
@given(
    hand=st.lists(st.builds(OwnedDie, st.sampled_from(list(KINDS)), st.integers(1, 3)), max_size=6),
    seed=seeds,
)
def test_a_duel_rolls_each_die_at_most_once_and_only_its_own_faces(hand, seed):
    fought = Duel((0, 1), (in_rolling_order(hand), in_rolling_order(hand[::-1])))
    fight(fought, RandomStream(seed))
    throws = [duel_step for duel_step in fought.steps if duel_step.die_index is not None]
    assert (
        len({(duel_step.side, duel_step.die_index) for duel_step in throws})
        == len(throws)
        == 2 * len(hand)
    )
    assert all(
        duel_step.face in (0, *fought.hands[duel_step.side][duel_step.die_index].faces)
        for duel_step in throws
    )


def test_the_forecast_covers_what_a_hand_can_make():
    assert set(forecast(dice("jqk jqk"), 100)) == {8, 9, 10, 11, 12}
