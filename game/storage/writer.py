"""Writes files on another thread, so that play never waits for the disk."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor

from tilecade.logic.core.messages import N_


class BackgroundWriter:
    """Jobs run in order. A disk that fails is reported once, and play goes on."""

    def __init__(self, notify: Callable[[str], None]) -> None:
        self._notify = notify
        self._thread = ThreadPoolExecutor(1)
        self._jobs: list[Future[None]] = []
        self._warned = False

    def submit(self, job: Callable[[], object]) -> None:
        while self._jobs and self._jobs[0].done():
            self._jobs.pop(0).result()
        self._jobs.append(self._thread.submit(self._attempt, job))

    def wait(self) -> None:
        while self._jobs:
            self._jobs.pop(0).result()

    def _attempt(self, job: Callable[[], object]) -> None:
        try:
            job()
        except OSError as error:
            if not self._warned:
                self._warned = True
                self._notify(
                    N_("Nothing can be saved: {cause}. Play goes on", cause=error.strerror or error)
                )
