"""Runs League: people shop at once, then play their duels one after another."""

from typing import Any

from tilecade.logic.core.commands import Command
from tilecade.logic.core.events import Event, refused
from tilecade.logic.core.random_stream import RandomStream
from tilecade.logic.dice import deluxe_play
from tilecade.logic.dice.deluxe_play import OPENING_TICKS, ROUND_OVER_TICKS
from tilecade.logic.dice.league import bot
from tilecade.logic.dice.league import duel as duelling
from tilecade.logic.dice.league import game as flow
from tilecade.logic.dice.league.duel import LeagueDuel
from tilecade.logic.dice.league.game import League
from tilecade.logic.dice.players import Strength
from tilecade.logic.dice.refusals import Refusal
from tilecade.logic.dice.state import State

DUEL_COMMANDS = ("push", "stop")
COMMANDS = (*deluxe_play.COMMANDS, "level", "item", "lock", *DUEL_COMMANDS)

STEP_TICKS = 15
# A bot hesitates over a choice, so that it can be told from a die that rolls by itself.
HESITATION_TICKS = 34


def act(state: State, game: League, command: Command) -> list[Event]:
    """A command from a seat in the shop, or from the duellist who has a choice."""
    if game.phase == "shopping":
        if command.name in DUEL_COMMANDS:
            return refused(Refusal.NOT_DUELLING)
        seat = state.seat_for(command)
        assert seat is not None
        return _trade(state, game, seat, command)
    duel = game.duels[game.shown_duel]
    if command.name not in DUEL_COMMANDS:
        return refused(Refusal.SHOP_IS_SHUT)
    _play(duel, command, state.stream)
    return deluxe_play.show_step(game, duel)


def step(state: State, game: League) -> list[Event]:
    state.idle_ticks += 1
    if game.phase == "shopping":
        return _let_bots_shop(state, game)
    if game.phase == "round-over":
        if state.idle_ticks < ROUND_OVER_TICKS:
            return []
        return flow.advance(game, state.stream) + _let_bots_shop(state, game)
    duel = game.duels[game.shown_duel]
    if game.steps_shown == len(duel.steps):
        if duel.finished:
            return _leave_duel(state, game)
        due = HESITATION_TICKS if duelling.needs_choice(duel) else STEP_TICKS
        if state.awaits_person or state.idle_ticks < (due if duel.steps else OPENING_TICKS):
            return []
        play_bot(duel, state.players[duel.seats[duel.turn]].strength, state.stream)
    return deluxe_play.show_step(game, duel) if state.idle_ticks >= STEP_TICKS else []


def bot_move(state: State, game: League) -> Command | None:
    if (seat := state.actor) is None or state.idle_ticks < deluxe_play.THINKING_TICKS:
        return None
    strength = state.players[seat].strength
    if game.phase == "shopping":
        return bot.shop_move(game.contenders[seat], game.round, strength)
    hesitating = state.idle_ticks < HESITATION_TICKS
    return None if hesitating else bot.duel_move(game.duels[game.shown_duel], strength)


def play_bot(duel: LeagueDuel, strength: Strength, stream: RandomStream) -> None:
    """One move, for the side whose turn it is."""
    if duelling.needs_choice(duel):
        _play(duel, bot.duel_move(duel, strength), stream)
    else:
        duelling.play_forced(duel, stream)


def report(game: League) -> dict[str, Any]:
    report = deluxe_play.report(game)
    for seat, player in zip(report["seats"], game.contenders, strict=True):
        shopping = game.phase == "shopping" and not player.rank
        seat |= {
            "level": player.level,
            "items": list(player.items),
            "item_offer": player.item_offer,
            "locked": player.locked,
            "rival": game.rival_of(player.seat).seat if shopping else None,
        }
    duel = game.duels[game.shown_duel] if game.duels else None
    return report | {"cup": duel.cup(duel.turn) if duel else []}


def _play(duel: LeagueDuel, move: Command, stream: RandomStream) -> None:
    if move.name == "push":
        duelling.push(duel, stream)
    else:
        duelling.stop(duel)


def _trade(state: State, game: League, seat: int, command: Command) -> list[Event]:
    events = flow.trade(game, seat, command, state.stream)
    deluxe_play.put_people_first(state, game)
    return events


def _let_bots_shop(state: State, game: League) -> list[Event]:
    """Before the people do, so that a person sees the hand that they will face."""
    events = []
    for seat in [each for each in game.queue if not state.players[each].person]:
        while seat in game.queue:
            move = bot.shop_move(game.contenders[seat], game.round, state.players[seat].strength)
            events += _trade(state, game, seat, move)
    return events


def _leave_duel(state: State, game: League) -> list[Event]:
    later = game.duels[game.shown_duel + 1 :]
    if later and deluxe_play.has_person(state, later[0]):
        return deluxe_play.show_next_duel(state, game, STEP_TICKS)
    if state.idle_ticks < 2 * STEP_TICKS:
        return []
    for duel in later:
        while not duel.finished:
            play_bot(duel, state.players[duel.seats[duel.turn]].strength, state.stream)
    deluxe_play.tally_rolls(state, game)
    return flow.settle(game)
