"""Carries out moves by the real rules, and records their commands."""

from collections.abc import Iterable

from tilecade.logic.core.commands import Command, command
from tilecade.logic.core.directions import Direction
from tilecade.logic.core.entities import TILE
from tilecade.logic.core.events import Event
from tilecade.logic.runner.blocks import HOLE
from tilecade.logic.runner.events import RunnerEvent
from tilecade.logic.runner.holes import dig
from tilecade.logic.runner.player import SPEED, is_falling
from tilecade.logic.runner.rules import play_tick
from tilecade.logic.runner.solver.terrain import WALKS, Move
from tilecade.logic.runner.state import Phase, State

# A dig is instant, but a solution that stops for it is one that people can follow.
DIG_TICKS = 4
PAUSE_TICKS = 10
MAX_TRAP_WAIT_TICKS = 120
# In cells: a guard further off than this is not worth a hole.
TRAP_RANGE = 6
MAX_STEP_TICKS = 2 * TILE // SPEED


class MoveExecutor:
    def __init__(self, state: State) -> None:
        self.state = state
        self._lines: list[tuple[int, Command]] = []

    @property
    def won(self) -> bool:
        return self.state.phase is Phase.LEVEL_COMPLETE

    @property
    def alive(self) -> bool:
        return self.state.phase is not Phase.DYING

    def take_lines(self) -> tuple[tuple[int, Command], ...]:
        lines, self._lines = tuple(self._lines), []
        return lines

    def perform(self, moves: Iterable[Move]) -> None:
        """Stop early if a move proves impossible, or ends the game."""
        for move in moves:
            if not (self._begin(move) and self._land()):
                return

    @property
    def _playing(self) -> bool:
        return self.state.phase is Phase.PLAYING

    def _begin(self, move: Move) -> bool:
        if move in WALKS:
            return self._step(move)
        self._hold()
        if move is Move.PAUSE:
            self._wait(PAUSE_TICKS)
        elif move is Move.AWAIT_TRAP:
            return self._await_trap()
        else:
            return self._dig(move, -1 if move is Move.DIG_LEFT else 1)
        return True

    def _dig(self, move: Move, side: int) -> bool:
        board = self.state.board
        if board.grid.at(board.player.col + side, board.player.row + 1) == HOLE:
            return True
        if dig(self.state, side)[0].kind != RunnerEvent.DIG:
            return False
        self._lines.append((board.tick, command(move.value)))
        self._wait(DIG_TICKS)
        return True

    def _step(self, move: Move) -> bool:
        """Go to the middle of the next cell, or until a fall begins."""
        board, (across, down) = self.state.board, Direction(move).step
        player = board.player
        goal = (player.col * across + player.row * down + 1) * TILE - SPEED // 2
        if move is Move.UP and player.row <= 1:
            goal = 0  # only the very top wins
        self._hold(move.value)
        for _ in range(MAX_STEP_TICKS):
            before = player.x, player.y
            self._tick()
            if not self._playing or (player.x, player.y) == before:
                return False
            if player.x * across + player.y * down >= goal or is_falling(board):
                return True
        return False

    def _land(self) -> bool:
        board = self.state.board
        # Bounded, because a fall on a guard's head lasts for as long as the guard keeps moving.
        for _ in range(board.grid.height * MAX_STEP_TICKS):
            if not (self._playing and is_falling(board)):
                break
            self._hold()
            self._tick()
        return self._playing

    def _wait(self, ticks: int) -> None:
        for _ in range(ticks):
            if self._playing:
                self._tick()

    def _await_trap(self) -> bool:
        """Stand by the newest hole until it traps a guard, for as long as one is approaching."""
        board = self.state.board
        hole = board.holes.pending[-1][1]

        def gaps() -> list[int]:
            return [abs(g.x - hole.col * TILE) + abs(g.y - hole.row * TILE) for g in board.guards]

        for _ in range(MAX_TRAP_WAIT_TICKS // PAUSE_TICKS):
            before = gaps()
            for _ in range(PAUSE_TICKS):
                if (
                    any(event.kind == RunnerEvent.TRAP for event in self._tick())
                    or not self._playing
                ):
                    return True
            pairs = zip(gaps(), before, strict=True)
            if not any(now < min(then, TRAP_RANGE * TILE) for now, then in pairs):
                break
        return False

    def _hold(self, *directions: str) -> None:
        if self.state.held != directions:
            self.state.held = directions
            self._lines.append((self.state.board.tick, command("hold", *directions)))

    def _tick(self) -> list[Event]:
        events = play_tick(self.state)
        self.state.board.tick += 1
        return events
