"""Plays each level's stored solution."""

from collections.abc import Callable, Sequence

from tilecade.logic.core.commands import Command, command
from tilecade.logic.core.rules import Bot
from tilecade.logic.core.script import Script
from tilecade.logic.runner.state import Phase, State


def solution_bot(solution_of: Callable[[str], Script]) -> Bot[State]:
    def play(state: State) -> Sequence[Command]:
        if state.phase is not Phase.PLAYING:
            return [command("hold")] if state.held else []
        return solution_of(state.level).at(state.board.tick)

    return play
