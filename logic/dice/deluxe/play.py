"""Deluxe in time: bots shop, and the duels that people are in are shown a beat at a time."""

from typing import Any

from tilecade.logic.core.commands import Command
from tilecade.logic.core.events import Event, event
from tilecade.logic.dice.deluxe import bot
from tilecade.logic.dice.deluxe import game as flow
from tilecade.logic.dice.deluxe.duel import LIMIT, Duel
from tilecade.logic.dice.deluxe.game import Deluxe
from tilecade.logic.dice.players import CERTAIN
from tilecade.logic.dice.state import State

COMMANDS = ("buy", "sell", "pick", "reroll", "ready")

# The stand-in bot shops slowly enough to be watched.
THINKING_TICKS = 12
OPENING_TICKS = 30
BEAT_TICKS = 16
VERDICT_TICKS = 50
ROUND_OVER_TICKS = 75


def act(state: State, game: Deluxe, command: Command) -> list[Event]:
    """A command from the seat that is in the shop."""
    events = flow.trade(game, command, state.stream)
    if game.phase == "duelling":
        game.duels.sort(key=lambda duel: not _has_person(state, duel))
    return events


def step(state: State, game: Deluxe) -> list[Event]:
    state.waited += 1
    if game.phase == "shopping":
        return _let_bots_shop(state, game)
    if game.phase == "round-over":
        if state.waited < ROUND_OVER_TICKS:
            return []
        return flow.go_on(game, state.stream) + _let_bots_shop(state, game)
    duel = game.duels[game.showing]
    if game.beats_seen < len(duel.beats):
        due = BEAT_TICKS if game.beats_seen else OPENING_TICKS
        return _next_beat(game, duel) if state.waited >= due else []
    later = game.duels[game.showing + 1 :]
    if not later or not _has_person(state, later[0]):
        return _settle(state, game) if state.waited >= 2 * BEAT_TICKS else []
    if state.waited < 2 * BEAT_TICKS + VERDICT_TICKS:
        return []
    game.showing, game.beats_seen = game.showing + 1, 0
    return [event("next-duel")]


def bot_move(state: State, game: Deluxe) -> Command | None:
    return _decide(state, game) if state.waited >= THINKING_TICKS else None


def report(game: Deluxe) -> dict[str, Any]:
    duel = game.duels[game.showing] if game.duels else None
    return {
        "count": duel.beats[game.beats_seen - 1].counts[0] if duel and game.beats_seen else 0,
        "limit": LIMIT,
        "wins": {"red": 0, "blue": 0},
        "round": game.round,
        "seats": [
            {
                "health": each.health,
                "gold": each.gold,
                "place": each.place or None,
                "offers": list(each.offers),
                "dice": [
                    {"die": die.name, "stars": die.stars, "in_hand": die.in_hand}
                    for die in each.dice
                ],
            }
            for each in game.contenders
        ],
    }


def _decide(state: State, game: Deluxe) -> Command:
    seat = game.queue[0]
    return bot.decide(game.contenders[seat], game.round, state.players[seat].strength)


def _let_bots_shop(state: State, game: Deluxe) -> list[Event]:
    """All at once, up to the next person."""
    events = []
    while state.actor is not None and not state.awaits_person:
        events += act(state, game, _decide(state, game))
    return events


def _has_person(state: State, duel: Duel) -> bool:
    return any(state.players[duel.seats[side]].person for side in duel.sides)


def _next_beat(game: Deluxe, duel: Duel) -> list[Event]:
    beat = duel.beats[game.beats_seen]
    game.beats_seen += 1
    seat = duel.seats[beat.side]
    if beat.place is None:
        return [event("perk", seat=seat, source=beat.source)]
    if not beat.face:
        return [event("stay", seat=seat, die=beat.source)]
    return [event("roll", seat=seat, roll=beat.face, die=beat.source, face=str(beat.face))]


def _settle(state: State, game: Deluxe) -> list[Event]:
    for duel in game.duels:
        for side in duel.sides:
            tally, hand = state.players[duel.seats[side]].tally, duel.hands[side]
            rolled = [
                (hand[beat.place], beat.face)
                for beat in duel.beats
                if beat.side == side and beat.place is not None and beat.face
            ]
            tally.rolls += len(rolled)
            tally.dice_used += sum(die.name != "normal" for die, _ in rolled)
            # Here luck is pips rolled above each die's average.
            tally.luck += sum(
                CERTAIN * face - CERTAIN * sum(die.faces) // 6 for die, face in rolled
            )
    return flow.settle(game)
