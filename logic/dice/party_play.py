"""Runs Party: checks commands, pauses between turns, and keeps the tallies."""

from typing import Any

from tilecade.logic.core.commands import Command
from tilecade.logic.core.events import Event, refused
from tilecade.logic.core.messages import Message
from tilecade.logic.core.random_stream import RandomStream
from tilecade.logic.dice import classic_play
from tilecade.logic.dice.classic.odds import risk
from tilecade.logic.dice.events import DiceEvent
from tilecade.logic.dice.party import bot
from tilecade.logic.dice.party import game as flow
from tilecade.logic.dice.party.game import Party
from tilecade.logic.dice.party.table import MAX_DICE
from tilecade.logic.dice.players import CHANCE_SCALE
from tilecade.logic.dice.refusals import Refusal
from tilecade.logic.dice.state import State

COMMANDS = ("draft", "throw", "roll", "choose", "nudge")

# Longer than in the classic game, since there is more to follow in each move.
THINKING_TICKS = 24
TURN_OVER_TICKS = 36


def act(state: State, game: Party, command: Command) -> list[Event]:
    """A command from the seat whose turn it is."""
    if reason := why_not(game, command):
        return refused(reason)
    table, was_alive = game.table, game.table.roller.alive
    tally = state.players[table.turn].tally
    dice, special = _dice(command), "special" in command.args or table.roller.die.forced
    if command.name in ("throw", "roll"):
        tally.rolls += 1
        tally.dice_used += special
        tally.luck += risk(table, special, dice)
        state.tumble.start(classic_play.TUMBLE_TICKS)
    events = play(game, command, state.stream)
    tally.luck -= CHANCE_SCALE * (was_alive and not table.roller.alive)
    return events


def play(game: Party, command: Command, stream: RandomStream) -> list[Event]:
    """Carry out a command that is allowed."""
    match command.name:
        case "draft":
            return flow.pick(game, int(command.args[0]))
        case "nudge":
            return flow.nudge(game, 1 if command.args[0] == "up" else -1)
        case "choose":
            return flow.choose(game, int(command.args[0]), stream)
    return flow.roll(game, _dice(command), "special" in command.args, stream)


def step(state: State, game: Party) -> list[Event]:
    if state.tumble:
        return [DiceEvent.LAND()] if state.tumble.tick() else []
    state.idle_ticks += 1
    if state.actor is None:
        due = state.idle_ticks >= max(classic_play.pause(game), TURN_OVER_TICKS)
        return flow.advance(game, state.stream) if due else []
    if state.awaits_person or (move := bot_move(state, game)) is None:
        return []
    return act(state, game, move)


def bot_move(state: State, game: Party) -> Command | None:
    if state.tumble or state.idle_ticks < THINKING_TICKS or game.actor is None:
        return None
    return bot.decide(game, state.players[game.actor].strength)


def report(game: Party) -> dict[str, Any]:
    table, report = game.table, classic_play.report(game)
    for number, seat in enumerate(report["seats"]):
        seat |= {
            "team": None if table.solo else seat["team"],
            "die": seat["die"] if game.has_die(number) else None,
            "stars": table.stars[number],
            "shield": table.shields[number],
            "wins": game.side_wins[table.side_of(number)],
        }
    return report | {"offers": list(game.offers) if game.phase == "drafting" else []}


def _dice(command: Command) -> int:
    """`roll` is a throw of one die."""
    return int(command.args[0]) if command.name == "throw" else 1


def why_not(game: Party, command: Command) -> Message | None:
    if game.phase == "drafting":
        if command.name != "draft":
            return Refusal.MUST_DRAFT()
        if not 0 <= (offer := int(command.args[0])) < len(game.offers):
            return Refusal.NO_SUCH_OFFER(last=len(game.offers) - 1)
        return None if game.offers[offer] else Refusal.ALREADY_DRAFTED()
    if game.phase == "haunting":
        return None if command.name == "nudge" else Refusal.MUST_NUDGE()
    if command.name == "draft":
        return Refusal.DRAFT_IS_OVER()
    if command.name == "nudge":
        return Refusal.NOT_A_GHOST()
    if game.phase == "rolling" and not 1 <= _dice(command) <= MAX_DICE:
        return Refusal.TOO_MANY_TO_THROW(most=MAX_DICE)
    return classic_play.why_not(game, command)
