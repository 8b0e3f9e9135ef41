"""Dice 31 as the engine sees it. The modules in `modes.py` do the work."""

from typing import Any

from tilecade.logic.core.commands import Command, Grammar, Number, Syntax, Word
from tilecade.logic.core.events import CommonEvent, Event, refused
from tilecade.logic.core.random_stream import RandomStream
from tilecade.logic.core.rules import Setup
from tilecade.logic.core.store import Store
from tilecade.logic.dice.classic import game as classic_game
from tilecade.logic.dice.deluxe import game as deluxe_game
from tilecade.logic.dice.deluxe.shop import MAX_DICE, OFFERS
from tilecade.logic.dice.events import DiceEvent
from tilecade.logic.dice.league import game as league_game
from tilecade.logic.dice.modes import MODES
from tilecade.logic.dice.options import options_of
from tilecade.logic.dice.party import game as party_game
from tilecade.logic.dice.party.draft import MOST_OFFERS
from tilecade.logic.dice.players import CHANCE_SCALE
from tilecade.logic.dice.refusals import Refusal
from tilecade.logic.dice.state import State

LOG_EVENTS = 10

_SEAT = (Number("SEAT", range(2)),)
GRAMMAR: Grammar = {
    "roll": Syntax(optional=(Word(("special",)),)),
    "choose": Syntax((Number("N", range(1, 3)),)),
    "buy": Syntax((Number("OFFER", range(OFFERS)),), _SEAT),
    "sell": Syntax((Number("DIE", range(MAX_DICE)),), _SEAT),
    "pick": Syntax((Number("DIE", range(MAX_DICE)),), _SEAT),
    "reroll": Syntax(optional=_SEAT),
    "ready": Syntax(optional=_SEAT),
    "draft": Syntax((Number("OFFER", range(MOST_OFFERS)),)),
    "throw": Syntax((Number("DICE", range(1, 4)),), (Word(("special",)),)),
    "nudge": Syntax((Word(("up", "down")),)),
    "level": Syntax(optional=_SEAT),
    "item": Syntax(optional=_SEAT),
    "lock": Syntax(optional=_SEAT),
    "push": Syntax(),
    "stop": Syntax(),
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
    DiceEvent.LEVEL,
    DiceEvent.ITEM,
    DiceEvent.LOCK,
    DiceEvent.STAR,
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
        if options.mode == "league":
            return State(options.players(), league_game.new_game(options.seats, stream), stream)
        if options.mode == "party":
            party = party_game.new_game(
                options.seats, options.solo, options.pool(), options.wins, stream
            )
            return State(options.players(), party, stream, log=[DiceEvent.DRAFT_OPEN(match=1)])
        draws_score = options.draws == "both"
        game = classic_game.new_game(
            options.seats, options.pool(), options.wins, draws_score, stream
        )
        return State(options.players(), game, stream, log=[DiceEvent.DEAL(match=1)])

    def apply(self, state: State, command: Command) -> list[Event]:
        mode, seat = MODES[state.mode], state.seat_for(command)
        if command.name not in mode.COMMANDS:
            return refused(Refusal.WRONG_MODE(commands=", ".join(mode.COMMANDS)))
        if seat is None or not state.actors:
            return refused(Refusal.BETWEEN_TURNS)
        if seat not in state.actors:
            return refused(Refusal.NOT_IN_SHOP)
        if not state.players[seat].person:
            return refused(Refusal.BOTS_TURN(name=state.display_name(seat)))
        events = mode.act(state, state.game, command)
        if events[0].kind == CommonEvent.REFUSED:
            return events
        return [*_record(state, events), DiceEvent.MOVE(seat=seat)]

    def step(self, state: State) -> list[Event]:
        events = MODES[state.mode].step(state, state.game)
        return _record(state, events) if events else events

    def over(self, state: State) -> bool:
        return state.game.phase == "game-over"

    def report(self, state: State) -> dict[str, Any]:
        game = state.game
        report = MODES[state.mode].report(game)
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
