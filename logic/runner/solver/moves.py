"""Carries out moves by the real rules, and records their commands."""

from abc import ABC, abstractmethod
from collections.abc import Iterable

from tilecade.logic.core.commands import Command, command
from tilecade.logic.core.entities import TILE
from tilecade.logic.core.events import Event
from tilecade.logic.runner.blocks import HOLE
from tilecade.logic.runner.events import RunnerEvent
from tilecade.logic.runner.solver.terrain import WALKS, Move
from tilecade.logic.runner.state import Board

PAUSE_TICKS = 10
MAX_TRAP_WAIT_TICKS = 120
# In cells: a guard further off than this is not worth a hole.
TRAP_RANGE = 6
# No step to the next cell takes longer, in any profile.
MAX_STEP_TICKS = 14


class MoveExecutor(ABC):
    """An attempt that can be saved, loaded and played a move at a time."""

    #: Up to date between moves. Loading may replace it.
    board: Board
    held: tuple[str, ...] = ()

    def __init__(self) -> None:
        self._lines: list[tuple[int, Command]] = []

    @property
    @abstractmethod
    def won(self) -> bool: ...

    @property
    @abstractmethod
    def alive(self) -> bool: ...

    @abstractmethod
    def save(self) -> bytes: ...

    def load(self, saved: bytes, held: tuple[str, ...]) -> None:
        self.held, self._lines = held, []

    def take_lines(self) -> tuple[tuple[int, Command], ...]:
        lines, self._lines = tuple(self._lines), []
        return lines

    def perform(self, moves: Iterable[Move]) -> bool:
        """Stop early, and say no, if a move proves impossible or ends the game."""
        return all(self._perform(move) for move in moves)

    @abstractmethod
    def _step(self, move: Move) -> bool:
        """Go to the middle of the next cell, or until a fall begins."""

    @abstractmethod
    def _dig(self, move: Move, side: int) -> bool: ...

    @abstractmethod
    def _is_falling(self) -> bool: ...

    @abstractmethod
    def _hold(self, *directions: str) -> None: ...

    @abstractmethod
    def _tick(self) -> list[Event]: ...

    def _update_board(self) -> None:  # noqa: B027 (only a board that is a mirror needs it)
        pass

    @property
    def _playing(self) -> bool:
        return self.alive and not self.won

    def _record(self, tick: int, *words: str) -> None:
        self._lines.append((tick, command(*words)))

    def _perform(self, move: Move) -> bool:
        done = self._begin(move) and self._land()
        self._update_board()
        return done

    def _begin(self, move: Move) -> bool:
        if move in WALKS:
            return self._step(move)
        self._hold()
        if move is Move.PAUSE:
            self._pause()
            return True
        if move is Move.AWAIT_TRAP:
            return self._await_trap()
        side, player = -1 if move is Move.DIG_LEFT else 1, self.board.player
        already_dug = self.board.grid.at(player.col + side, player.row + 1) == HOLE
        return already_dug or self._dig(move, side)

    def _land(self) -> bool:
        # Bounded, because a fall on a guard's head lasts for as long as the guard keeps moving.
        for _ in range(self.board.grid.height * MAX_STEP_TICKS):
            if not (self._playing and self._is_falling()):
                break
            self._hold()
            self._tick()
        return self._playing

    def _pause(self) -> None:
        self._wait(PAUSE_TICKS)

    def _wait(self, ticks: int) -> None:
        for _ in range(ticks):
            if self._playing:
                self._tick()

    def _await_trap(self) -> bool:
        """Stand by the newest hole until it traps a guard, for as long as one is approaching."""
        board = self.board
        if not board.holes.pending:
            return False
        hole = board.holes.pending[-1][1]

        def gaps() -> list[int]:
            self._update_board()
            return [abs(g.x - hole.col * TILE) + abs(g.y - hole.row * TILE) for g in board.guards]

        for _ in range(MAX_TRAP_WAIT_TICKS // PAUSE_TICKS):
            before = gaps()
            for _ in range(PAUSE_TICKS):
                trapped = any(event.kind == RunnerEvent.TRAP for event in self._tick())
                if trapped or not self._playing:
                    return True
            pairs = zip(gaps(), before, strict=True)
            if not any(now < min(then, TRAP_RANGE * TILE) for now, then in pairs):
                break
        return False
