"""Dice 31 as the engine sees it. Each mode's `play` module does the work."""

from typing import Any

from tilecade.logic.core.commands import Command, Grammar, Number, Syntax, Word
from tilecade.logic.core.events import CommonEvent, Event, event, refused
from tilecade.logic.core.random_stream import RandomStream
from tilecade.logic.core.rules import Setup
from tilecade.logic.core.store import Store
from tilecade.logic.dice.classic import game as classic_game
from tilecade.logic.dice.classic import play as classic
from tilecade.logic.dice.classic.game import Classic
from tilecade.logic.dice.deluxe import game as deluxe_game
from tilecade.logic.dice.deluxe import play as deluxe
from tilecade.logic.dice.deluxe.shop import MAX_DICE, OFFERS
from tilecade.logic.dice.options import options_of
from tilecade.logic.dice.players import CERTAIN
from tilecade.logic.dice.state import State

LOG_EVENTS = 10
# Follows each command of a person's, so that rewinding goes back to one of their decisions.
MOVE = "move"

GRAMMAR: Grammar = {
    "roll": Syntax(optional=(Word(("special",)),)),
    "choose": Syntax((Number("N", range(1, 3)),)),
    "buy": Syntax((Number("OFFER", range(OFFERS)),)),
    "sell": Syntax((Number("DIE", range(MAX_DICE)),)),
    "pick": Syntax((Number("DIE", range(MAX_DICE)),)),
    "reroll": Syntax(),
    "ready": Syntax(),
}
_NOT_LOGGED = ("turn", "land", "buy", "sell", "pick", "reroll", "ready", "next-duel")


class DiceRules:
    version = 1
    tick_rate = 30
    state_type = State
    grammar = GRAMMAR
    events = CommonEvent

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
        return State(options.players(), game, stream, log=[event("deal", match=1)])

    def apply(self, state: State, command: Command) -> list[Event]:
        game, seat = state.game, state.actor
        mode = classic if isinstance(game, Classic) else deluxe
        if command.name not in mode.COMMANDS:
            return refused(f"This mode's commands are {', '.join(mode.COMMANDS)}")
        if seat is None:
            return refused("Wait for the next turn")
        if not state.awaits_person:
            return refused(f"It is {state.players[seat].name}'s turn")
        if isinstance(game, Classic):
            events = classic.act(state, game, command)
        else:
            events = deluxe.act(state, game, command)
        if events[0].kind == "refused":
            return events
        return [*_noted(state, events), event(MOVE, seat=seat)]

    def step(self, state: State) -> list[Event]:
        game = state.game
        events = (
            classic.step(state, game) if isinstance(game, Classic) else deluxe.step(state, game)
        )
        return _noted(state, events) if events else events

    def over(self, state: State) -> bool:
        return state.game.phase == "game-over"

    def report(self, state: State) -> dict[str, Any]:
        game = state.game
        report = classic.report(game) if isinstance(game, Classic) else deluxe.report(game)
        for seat, player in zip(report["seats"], state.players, strict=True):
            tally = player.tally
            seat |= {
                "name": player.name,
                "player": "person" if player.person else player.strength,
                "rolls": tally.rolls,
                "dice_used": tally.dice_used,
                "caused": tally.caused,
                "suffered": tally.suffered,
                "luck": round(tally.luck / CERTAIN, 2),
            }
        return report | {"phase": game.phase, "turn": state.actor, "winner": game.winner}


def _noted(state: State, events: list[Event]) -> list[Event]:
    state.waited = 0
    for each in events:
        if each.kind == "eliminated":
            state.players[each["seat"]].tally.suffered += 1
            if each["by"] not in (None, each["seat"]):
                state.players[each["by"]].tally.caused += 1
    state.log += [each for each in events if each.kind not in _NOT_LOGGED]
    del state.log[:-LOG_EVENTS]
    return events
