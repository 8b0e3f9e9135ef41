"""Plays each level's stored solution."""

from collections.abc import Callable, Sequence

from logic.core.commands import Command, command
from logic.core.rules import Bot
from logic.core.script import Script
from logic.runner.state import Phase, State


def solution_bot(solution_of: Callable[[str], Script]) -> Bot[State]:
    def play(state: State) -> Sequence[Command]:
        if state.phase is not Phase.PLAYING:
            return [command("hold")] if state.held else []
        return solution_of(state.level).at(state.board.tick)

    return play
