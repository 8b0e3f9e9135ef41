"""How a move is made under each kind of rules."""

from typing import cast

from tilecade.logic.core import codec
from tilecade.logic.core.directions import Direction
from tilecade.logic.core.entities import TILE
from tilecade.logic.core.events import Event
from tilecade.logic.runner.events import RunnerEvent
from tilecade.logic.runner.exact import tick as exact_tick
from tilecade.logic.runner.exact.board import ExactBoard, Order
from tilecade.logic.runner.exact.board import Move as ExactMove
from tilecade.logic.runner.exact.holes import can_dig
from tilecade.logic.runner.exact.luck import GivenLuck
from tilecade.logic.runner.exact.movement import STEP_DOWN, is_supported, past_centre
from tilecade.logic.runner.holes import dig
from tilecade.logic.runner.level import Rows, set_up_board, set_up_exact_board
from tilecade.logic.runner.mirror import mirror
from tilecade.logic.runner.player import SPEED, is_falling
from tilecade.logic.runner.rules import play_tick
from tilecade.logic.runner.solver.moves import MAX_STEP_TICKS, PAUSE_TICKS, MoveExecutor
from tilecade.logic.runner.solver.pace import DIG_PAUSE_TICKS
from tilecade.logic.runner.solver.terrain import Move
from tilecade.logic.runner.state import Board, Phase, Profile, State


def new_executor(rows: Rows, profile: Profile) -> MoveExecutor:
    return ExactExecutor(rows) if profile == "exact" else PlainExecutor(rows, profile)


class PlainExecutor(MoveExecutor):
    """For the strict and modern profiles."""

    def __init__(self, rows: Rows, profile: Profile) -> None:
        super().__init__()
        self.board = set_up_board(rows, profile, 0)
        self._state = State(profile, 0, "", None, rows, self.board, lives=1)

    @property
    def won(self) -> bool:
        return self._state.phase is Phase.LEVEL_COMPLETE

    @property
    def alive(self) -> bool:
        return self._state.phase is not Phase.DYING

    def save(self) -> bytes:
        return codec.encode(self.board)

    def load(self, saved: bytes, held: tuple[str, ...]) -> None:
        super().load(saved, held)
        self.board = self._state.board = codec.decode(saved, Board)
        self._state.held, self._state.phase = held, Phase.PLAYING

    def _step(self, move: Move) -> bool:
        player, (across, down) = self.board.player, Direction(move).step
        goal = (player.col * across + player.row * down + 1) * TILE - SPEED // 2
        if move is Move.UP and player.row <= 1:
            goal = 0  # only the very top wins
        self._hold(move.value)
        for _ in range(MAX_STEP_TICKS):
            before = player.x, player.y
            self._tick()
            if not self._playing or (player.x, player.y) == before:
                return False
            if player.x * across + player.y * down >= goal or self._is_falling():
                return True
        return False

    def _dig(self, move: Move, side: int) -> bool:
        if dig(self._state, side)[0].kind != RunnerEvent.DIG:
            return False
        self._record(self.board.tick, move.value)
        self._wait(DIG_PAUSE_TICKS)
        return True

    def _is_falling(self) -> bool:
        return is_falling(self.board)

    def _hold(self, *directions: str) -> None:
        if self.held != directions:
            self.held = self._state.held = directions
            self._record(self.board.tick, "hold", *directions)

    def _tick(self) -> list[Event]:
        events = play_tick(self._state)
        self.board.tick += 1
        return events


class ExactExecutor(MoveExecutor):
    def __init__(self, rows: Rows) -> None:
        super().__init__()
        self.board = set_up_board(rows, "exact", 0)
        self._exact = set_up_exact_board(rows, 0, GivenLuck())
        self._update_board()

    @property
    def won(self) -> bool:
        return self.alive and self._exact.started and exact_tick.is_won(self._exact)

    @property
    def alive(self) -> bool:
        return not self._exact.player.dead

    def save(self) -> bytes:
        return codec.encode(self._exact)

    def load(self, saved: bytes, held: tuple[str, ...]) -> None:
        super().load(saved, held)
        self._exact = codec.decode(saved, ExactBoard)
        self._update_board()

    def _step(self, move: Move) -> bool:
        exact, heading = self._exact, cast(ExactMove, move.value)
        player, start = exact.player, exact.player.cell
        # Only the very centre of the top row wins.
        near_enough = 0 if start < exact.index(0, 2) else -(STEP_DOWN // 2)
        self._hold(heading)
        for _ in range(MAX_STEP_TICKS):
            self._tick()
            if player.moved is None or not self._playing:
                return False
            arrived = player.cell != start and past_centre(player, heading) >= near_enough
            if arrived or self._is_falling():
                return True
        return False

    def _dig(self, move: Move, side: int) -> bool:
        exact = self._exact
        if not can_dig(exact, side):
            return False
        self._record(exact.tick, move.value)
        exact_tick.give_order(exact, cast(Order, move.value))
        self._tick()
        begun = exact.dig
        while exact.dig and self._playing:
            self._tick()
        return begun in exact.holes

    def _pause(self) -> None:
        """On a falling guard it lasts one cell, so that every chance to step off is seen."""
        for _ in range(PAUSE_TICKS):
            if self._playing and not self._is_falling():
                self._tick()

    def _is_falling(self) -> bool:
        return not is_supported(self._exact, self._exact.player)

    def _hold(self, *directions: str) -> None:
        if self.held != directions or not self._exact.started:
            self.held = directions
            exact_tick.give_order(self._exact, cast(Order, directions[0]) if directions else None)
            self._record(self._exact.tick, "hold", *directions)

    def _tick(self) -> list[Event]:
        return [] if self.won else exact_tick.play_tick(self._exact)

    def _update_board(self) -> None:
        mirror(self._exact, self.board)
        self.board.tick = self._exact.tick
