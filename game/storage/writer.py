"""Writes files on another thread, so that play never waits for the disk."""

from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor

from tilecade.game.storage.versioned import NotSaved
from tilecade.logic.core.messages import N_

Job = Callable[[], object]


class BackgroundWriter:
    """Jobs run in order. A disk that fails is reported once, and play goes on."""

    def __init__(self, notify: Callable[[str], None]) -> None:
        self._notify = notify
        self._thread = ThreadPoolExecutor(1)
        self._jobs: list[Future[None]] = []
        # Each job that failed and its cause, kept for `flush` to try again.
        self._failed: dict[Hashable, tuple[Job, str]] = {}
        self._warned = False

    def submit(self, job: Job, key: Hashable = None) -> None:
        """A job takes the place of an earlier one with the same key that failed."""
        while self._jobs and self._jobs[0].done():
            self._jobs.pop(0).result()
        self._jobs.append(self._thread.submit(self._attempt, job, key or object()))

    def wait(self) -> None:
        while self._jobs:
            self._jobs.pop(0).result()

    def flush(self) -> str:
        """Finish, and try again whatever failed. Returns why something is still unsaved, if so."""
        self.wait()
        for key, (job, _) in list(self._failed.items()):
            self._attempt(job, key)
        return next((cause for _, cause in self._failed.values()), "")

    def _attempt(self, job: Job, key: Hashable) -> None:
        self._failed.pop(key, None)
        try:
            job()
        except OSError as error:
            cause = error.args[0] if isinstance(error, NotSaved) else error.strerror or str(error)
            self._failed[key] = job, cause
            if not self._warned:
                self._notify(N_("Nothing can be saved: {cause}. Play goes on", cause=cause))
        self._warned = bool(self._failed)
