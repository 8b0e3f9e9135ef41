"""Carries out moves by the real rules, and notes the commands that did it."""

from collections.abc import Iterable

from logic.core.commands import Command, command
from logic.core.entities import TILE
from logic.core.events import Event
from logic.runner.holes import dig
from logic.runner.player import SPEED, is_falling
from logic.runner.rules import play_tick
from logic.runner.solver.terrain import Move
from logic.runner.state import Phase, State

# A dig is instant, but a solution that stops for it is one that people can follow.
DIG_TICKS = 4
PAUSE_TICKS = 10
LONGEST_AMBUSH = 120
LONGEST_STEP = 2 * TILE // SPEED

_HEADINGS = {Move.LEFT: (-1, 0), Move.RIGHT: (1, 0), Move.UP: (0, -1), Move.DOWN: (0, 1)}


class Puppet:
    def __init__(self, state: State) -> None:
        self.state = state
        self.lines: list[tuple[int, Command]] = []

    @property
    def won(self) -> bool:
        return self.state.phase is Phase.LEVEL_COMPLETE

    def perform(self, moves: Iterable[Move]) -> bool:
        """False if a move proved impossible or fatal."""
        for move in moves:
            if not (self._begin(move) and self._land()):
                return self.won
        return True

    @property
    def _playing(self) -> bool:
        return self.state.phase is Phase.PLAYING

    def _begin(self, move: Move) -> bool:
        if move in _HEADINGS:
            return self._step(move)
        self._hold()
        board = self.state.board
        if move is Move.PAUSE:
            self._wait(PAUSE_TICKS)
        elif move is Move.AWAIT_TRAP:
            return self._wait(LONGEST_AMBUSH, until="trap")
        elif move is Move.AWAIT_FILL:
            self._wait(board.holes.pending[0][0] - board.tick + 1)
        else:
            if dig(self.state, -1 if move is Move.DIG_LEFT else 1)[0].kind != "dig":
                return False
            self.lines.append((board.tick, command(move.value)))
            self._wait(DIG_TICKS)
        return True

    def _step(self, move: Move) -> bool:
        """Go to the middle of the next cell, or as far as the ground lasts."""
        board, (across, down) = self.state.board, _HEADINGS[move]
        player = board.player
        goal = (player.col * across + player.row * down + 1) * TILE - SPEED // 2
        self._hold(move.value)
        for _ in range(LONGEST_STEP):
            before = player.x, player.y
            self._tick()
            if not self._playing or (player.x, player.y) == before:
                return False
            if player.x * across + player.y * down >= goal or is_falling(board):
                return True
        return False

    def _land(self) -> bool:
        while self._playing and is_falling(self.state.board):
            self._hold()
            self._tick()
        return self._playing

    def _wait(self, ticks: int, until: str = "") -> bool:
        """Say whether the awaited event came."""
        for _ in range(ticks):
            if not self._playing:
                break
            if any(event.kind == until for event in self._tick()):
                return True
        return False

    def _hold(self, *directions: str) -> None:
        if self.state.held != directions:
            self.state.held = directions
            self.lines.append((self.state.board.tick, command("hold", *directions)))

    def _tick(self) -> list[Event]:
        events = play_tick(self.state)
        self.state.board.tick += 1
        return events
