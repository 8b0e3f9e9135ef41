"""Dice 31 as the engine sees it. `classic_play` and `deluxe_play` do the work."""

from typing import Any

from tilecade.logic.core.commands import Command, Grammar, Number, Syntax, Word
from tilecade.logic.core.events import CommonEvent, Event, refused
from tilecade.logic.core.random_stream import RandomStream
from tilecade.logic.core.rules import Setup
from tilecade.logic.core.store import Store
from tilecade.logic.dice import classic_play, deluxe_play
from tilecade.logic.dice.classic import game as classic_game
from tilecade.logic.dice.classic.game import Classic
from tilecade.logic.dice.deluxe import game as deluxe_game
from tilecade.logic.dice.deluxe.shop import MAX_DICE, OFFERS
from tilecade.logic.dice.events import DiceEvent
from tilecade.logic.dice.options import options_of
from tilecade.logic.dice.players import CHANCE_SCALE, display_name
from tilecade.logic.dice.refusals import Refusal
from tilecade.logic.dice.state import State

LOG_EVENTS = 10

GRAMMAR: Grammar = {
    "roll": Syntax(optional=(Word(("special",)),)),
    "choose": Syntax((Number("N", range(1, 3)),)),
    "buy": Syntax((Number("OFFER", range(OFFERS)),)),
    "sell": Syntax((Number("DIE", range(MAX_DICE)),)),
    "pick": Syntax((Number("DIE", range(MAX_DICE)),)),
    "reroll": Syntax(),
    "ready": Syntax(),
}
_NOT_LOGGED = (
    DiceEvent.TURN,
    DiceEvent.LAND,
    DiceEvent.BUY,
    DiceEvent.SELL,
    DiceEvent.PICK,
    DiceEvent.REROLL,
    DiceEvent.READY,
    DiceEvent.NEXT_DUEL,
)


class DiceRules:
    version = 1
    tick_rate = 30
    state_type = State
    grammar = GRAMMAR
    events = DiceEvent

    def __init__(self, store: Store) -> None:
        """Nothing in this game is too big for its state."""

    def start(self, setup: Setup, seed: int) -> State:
        options, stream = options_of(setup), RandomStream.seeded("dice", seed)
        if options.mode == "deluxe":
            return State(options.players(), deluxe_game.new_game(options.seats, stream), stream)
        draws_score = options.draws == "both"
        game = classic_game.new_game(
            options.seats, options.pool(), options.wins, draws_score, stream
        )
        return State(options.players(), game, stream, log=[DiceEvent.DEAL(match=1)])

    def apply(self, state: State, command: Command) -> list[Event]:
        game, seat = state.game, state.actor
        mode = classic_play if isinstance(game, Classic) else deluxe_play
        if command.name not in mode.COMMANDS:
            return refused(Refusal.WRONG_MODE(commands=", ".join(mode.COMMANDS)))
        if seat is None:
            return refused(Refusal.BETWEEN_TURNS)
        if not state.awaits_person:
            return refused(Refusal.BOTS_TURN(name=display_name(state.players[seat].name, seat)))
        if isinstance(game, Classic):
            events = classic_play.act(state, game, command)
        else:
            events = deluxe_play.act(state, game, command)
        if events[0].kind == CommonEvent.REFUSED:
            return events
        return [*_record(state, events), DiceEvent.MOVE(seat=seat)]

    def step(self, state: State) -> list[Event]:
        game = state.game
        events = (
            classic_play.step(state, game)
            if isinstance(game, Classic)
            else deluxe_play.step(state, game)
        )
        return _record(state, events) if events else events

    def over(self, state: State) -> bool:
        return state.game.phase == "game-over"

    def report(self, state: State) -> dict[str, Any]:
        game = state.game
        report = (
            classic_play.report(game) if isinstance(game, Classic) else deluxe_play.report(game)
        )
        for seat, player in zip(report["seats"], state.players, strict=True):
            tally = player.tally
            seat |= {
                "name": player.name,
                "player": "person" if player.person else player.strength,
                "rolls": tally.rolls,
                "dice_used": tally.dice_used,
                "caused": tally.eliminations,
                "suffered": tally.times_out,
                "luck": round(tally.luck / CHANCE_SCALE, 2),
            }
        return report | {"phase": game.phase, "turn": state.actor, "winner": game.winner}


def _record(state: State, events: list[Event]) -> list[Event]:
    """Add the events to the tallies and the log, and return them."""
    state.idle_ticks = 0
    for each in events:
        if each.kind == DiceEvent.ELIMINATED:
            state.players[each["seat"]].tally.times_out += 1
            if each["by"] not in (None, each["seat"]):
                state.players[each["by"]].tally.eliminations += 1
    state.log += [each for each in events if each.kind not in _NOT_LOGGED]
    del state.log[:-LOG_EVENTS]
    return events
