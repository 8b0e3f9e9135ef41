"""Plays the people's seats, for `--bot` and demos. Bots' own seats are played by the rules."""

from collections.abc import Sequence

from tilecade.logic.core.commands import Command
from tilecade.logic.dice import classic_play, deluxe_play
from tilecade.logic.dice.classic.game import Classic
from tilecade.logic.dice.state import State


def play_for_people(state: State) -> Sequence[Command]:
    if not state.awaits_person:
        return []
    game = state.game
    move = (
        classic_play.bot_move(state, game)
        if isinstance(game, Classic)
        else deluxe_play.bot_move(state, game)
    )
    return [move] if move else []
