"""The solver, run a slice at a time between frames."""

import time
from collections.abc import Sequence
from concurrent.futures import Future
from threading import Semaphore, Thread

from tilecade.logic.core.entities import Cell
from tilecade.logic.core.script import Script
from tilecade.logic.runner.level import Rows
from tilecade.logic.runner.solver import solve
from tilecade.logic.runner.state import Profile

SLICE_SECONDS = 0.02


class SlicedSolver:
    """The solver has a thread only to keep its place: it runs while a frame waits for it.

    Left to run freely, it would take the interpreter at every call into Panda3D, and stall frames.
    """

    def __init__(self, rows: Rows, profile: Profile, waypoints: Sequence[Cell]) -> None:
        self.seconds = 0.0
        self._outcome: Future[Script | None] = Future()
        self._go, self._paused = Semaphore(0), Semaphore(0)
        self._slice_ends = 0.0
        self._cancelled = False
        self._running = False
        Thread(
            target=self._solve, args=(rows, profile, waypoints), name="solver", daemon=True
        ).start()

    @property
    def done(self) -> bool:
        return self._outcome.done()

    @property
    def script(self) -> Script | None:
        return self._outcome.result() if self.done else None

    def advance(self) -> None:
        began = time.monotonic()
        if not self._running:
            self._slice_ends = began + SLICE_SECONDS
            self._go.release()
        # A solver that is slow to pause runs on behind the next frame.
        self._running = not self._paused.acquire(timeout=2 * SLICE_SECONDS)
        self.seconds += time.monotonic() - began

    def cancel(self) -> None:
        self._cancelled = True
        self._go.release()

    def _solve(self, rows: Rows, profile: Profile, waypoints: Sequence[Cell]) -> None:
        self._go.acquire()
        try:
            self._outcome.set_result(solve(rows, profile, self._keep_going, waypoints))
        except Exception as error:  # raised again by `script`, where it can be seen
            self._outcome.set_exception(error)
        self._paused.release()

    def _keep_going(self) -> bool:
        if not self._cancelled and time.monotonic() >= self._slice_ends:
            self._paused.release()
            self._go.acquire()
        return not self._cancelled
