"""Runs the classic game: checks commands, pauses between turns, and keeps the tallies."""

from typing import Any

from tilecade.logic.core.commands import Command
from tilecade.logic.core.events import Event, refused
from tilecade.logic.core.messages import Message
from tilecade.logic.dice.classic import bot
from tilecade.logic.dice.classic import game as flow
from tilecade.logic.dice.classic.game import Classic
from tilecade.logic.dice.classic.odds import risk
from tilecade.logic.dice.events import DiceEvent
from tilecade.logic.dice.players import CHANCE_SCALE, team_of
from tilecade.logic.dice.refusals import Refusal
from tilecade.logic.dice.state import State, TableGame

COMMANDS = ("roll", "choose")

THINKING_TICKS = 14
TUMBLE_TICKS = 22
TURN_OVER_TICKS = 18
SPECIAL_TURN_OVER_TICKS = 36
ROUND_OVER_TICKS = 80
MATCH_OVER_TICKS = 100


def act(state: State, game: Classic, command: Command) -> list[Event]:
    """A command from the seat whose turn it is."""
    table, die = game.table, game.table.roller.die
    if reason := why_not(game, command):
        return refused(reason)
    tally, special = state.players[table.turn].tally, bool(command.args) or die.forced
    was_alive = table.roller.alive
    if command.name == "choose":
        events = flow.choose(game, int(command.args[0]), state.stream)
    else:
        tally.rolls += 1
        tally.dice_used += special
        tally.luck += risk(table, special)
        events = flow.roll(game, special, state.stream)
        state.tumble.start(TUMBLE_TICKS)
    tally.luck -= CHANCE_SCALE * (was_alive and not table.roller.alive)
    return events


def step(state: State, game: Classic) -> list[Event]:
    if state.tumble:
        return [DiceEvent.LAND()] if state.tumble.tick() else []
    state.idle_ticks += 1
    if state.actor is None:
        return flow.advance(game, state.stream) if state.idle_ticks >= pause(game) else []
    if state.awaits_person or (move := bot_move(state, game)) is None:
        return []
    return act(state, game, move)


def bot_move(state: State, game: Classic) -> Command | None:
    if state.tumble or state.idle_ticks < THINKING_TICKS:
        return None
    return bot.decide(game, state.players[game.table.turn].strength)


def report(game: TableGame) -> dict[str, Any]:
    table = game.table
    return {
        "count": table.count,
        "limit": table.limit,
        "wins": dict(game.wins),
        "match": game.match,
        "round": table.round,
        "direction": table.direction,
        "seats": [
            {
                "team": team_of(number),
                "life": seat.life,
                "die": seat.die.name,
                "spent": seat.die.spent,
            }
            for number, seat in enumerate(table.seats)
        ],
    }


def why_not(game: TableGame, command: Command) -> Message | None:
    die = game.table.roller.die
    if game.phase == "choosing":
        allowed = command.name == "choose" and int(command.args[0]) in die.choices
        first, second = die.choices
        return None if allowed else Refusal.MUST_CHOOSE(first=first, second=second)
    if command.name == "choose":
        return Refusal.NOTHING_TO_CHOOSE()
    return game.table.why_locked(game.table.turn) if "special" in command.args else None


def pause(game: TableGame) -> int:
    if game.phase == "match-over":
        return MATCH_OVER_TICKS
    if game.table.round_over:
        return ROUND_OVER_TICKS
    return SPECIAL_TURN_OVER_TICKS if game.throw and game.throw.die else TURN_OVER_TICKS
