"""Each risk that players are shown, against how often it happens in play."""

from fractions import Fraction
from math import sqrt

import pytest

from tests.logic.dice.scripted import RULES, ScriptedGame
from tilecade.logic.core.codec import clone
from tilecade.logic.core.random_stream import RandomStream
from tilecade.logic.dice.classic import game as classic
from tilecade.logic.dice.classic.odds import full_risk
from tilecade.logic.dice.deluxe.dice import OwnedDie
from tilecade.logic.dice.league import duel as duelling
from tilecade.logic.dice.league.duel import LeagueDuel
from tilecade.logic.dice.party import game as party

TRIES = 1200


def assert_near(times, chance):
    assert abs(times - TRIES * chance) <= 3.5 * sqrt(TRIES * chance * (1 - chance))


def table_game(mode, dice, count, first=None, stack=0, shield=False):
    """Seat 1 is to roll, after seat 0 has used its die to show `first`."""
    scripted = ScriptedGame(dice, mode=mode)
    game, table = scripted.game, scripted.table
    if mode == "party":
        game.phase, game.queue, table.turn, table.shields[1] = "rolling", [], 0, shield
    scripted.roll(2, first)
    table.count = count
    if stack:
        table.dice[3].stack = stack
    assert RULES.report(scripted.state)["turn"] == 1
    return game


def play_out(game, dice, stream):
    """Seat 1's throw, and the next player's roll."""
    if isinstance(game, party.Party):
        flow, throws = party, ((dice, True), (1, False))
        game.table.haunted = True
    else:
        flow, throws = classic, ((True,), (False,))
    flow.roll(game, *throws[0], stream)
    if game.phase == "choosing":
        flow.choose(game, 1, stream)
    flow.advance(game, stream)
    if game.phase == "rolling" and game.table.turn != 1:
        flow.roll(game, *throws[1], stream)


def test_the_assassin_s_risk_counts_its_backfire():
    game = table_game("classic", "plus assassin", 0)
    assert full_risk(game.table, special=True).out == Fraction(1, 3)
    assert full_risk(game.table, special=False).out == 0


@pytest.mark.parametrize(
    ("mode", "dice", "setting"),
    [
        ("classic", 1, {"dice": "plus assassin", "count": 27}),
        ("classic", 1, {"dice": "plus assassin plus corrupted", "count": 20, "stack": 4}),
        ("party", 3, {"dice": "bomb plus", "count": 15, "first": "5"}),
        ("party", 2, {"dice": "assassin minus", "count": 23, "first": "gun"}),
        ("party", 2, {"dice": "poison own", "count": 19, "first": "3"}),
        ("party", 3, {"dice": "plus corrupted", "count": 20}),
        ("party", 3, {"dice": "plus assassin", "count": 20, "shield": True}),
    ],
)
def test_a_throw_goes_wrong_as_often_as_is_shown(mode, dice, setting):
    game, stream = table_game(mode, **setting), RandomStream.seeded(0)
    shown, outs, shields = full_risk(game.table, True, dice), 0, 0
    for _ in range(TRIES):
        play_out(tried := clone(game), dice, stream)
        alive = tried.table.seats[1].alive
        outs += not alive
        shields += alive and game.table.has_shield(1) and not tried.table.has_shield(1)
    assert shown.out > 0
    assert_near(outs, shown.out)
    assert_near(shields, shown.shield)


def test_a_push_busts_as_often_as_is_shown():
    hand = [OwnedDie(name) for name in ("greed", "echo", "minus", "own", "corrupted")]
    duel, stream, busts = LeagueDuel((0, 1), (hand, []), round_limit=11), RandomStream.seeded(0), 0
    duel.add_step(0, "greed", 0, 7, 0, 7)
    duel.poison[0] = 1
    for _ in range(TRIES):
        duelling.push(tried := clone(duel), stream)
        busts += tried.counts[0] >= 11
    assert 0 < duel.risk() < 1
    assert_near(busts, duel.risk())
