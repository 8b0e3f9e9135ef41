"""Plays each stage's stored solution."""

from collections.abc import Callable, Sequence

from tilecade.logic.climber.state import Phase, Stage, State
from tilecade.logic.core.commands import Command
from tilecade.logic.core.rules import Bot
from tilecade.logic.core.script import Script, release_keys


def solution_bot(solution_of: Callable[[Stage], Script]) -> Bot[State]:
    def play(state: State) -> Sequence[Command]:
        if state.phase is not Phase.PLAYING:
            return release_keys(state.held)
        return solution_of(state.stage).at(state.board.tick)

    return play
