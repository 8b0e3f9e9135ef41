"""Plays the people's seats, for `--bot` and demos. Bots' own seats are played by the rules."""

from collections.abc import Sequence

from tilecade.logic.core.commands import Command
from tilecade.logic.dice.modes import MODES
from tilecade.logic.dice.state import State


def play_for_people(state: State) -> Sequence[Command]:
    move = MODES[state.mode].bot_move(state, state.game) if state.awaits_person else None
    return [move] if move else []
