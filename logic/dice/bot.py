"""Stands in for the people at the table. Bots' own seats are played by the rules."""

from collections.abc import Sequence

from tilecade.logic.core.commands import Command
from tilecade.logic.dice.classic import play as classic
from tilecade.logic.dice.classic.game import Classic
from tilecade.logic.dice.deluxe import play as deluxe
from tilecade.logic.dice.state import State


def stand_in(state: State) -> Sequence[Command]:
    if not state.awaits_person:
        return []
    game = state.game
    move = (
        classic.bot_move(state, game) if isinstance(game, Classic) else deluxe.bot_move(state, game)
    )
    return [move] if move else []
