"""The system's requests to end, as at a log-out or shut-down."""

import signal
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

# Not every system has all three. Ctrl+C is Python's own KeyboardInterrupt.
_NAMES = ("SIGTERM", "SIGHUP", "SIGBREAK")


@contextmanager
def stop_requests() -> Iterator[list[int]]:
    """Collects the signals, to be acted on between frames, when no state is half changed."""
    received: list[int] = []
    with ExitStack() as undo:
        for number in (getattr(signal, name) for name in _NAMES if hasattr(signal, name)):
            if signal.getsignal(number) is not signal.SIG_IGN:  # as under nohup
                before = signal.signal(number, lambda number, frame: received.append(number))
                undo.callback(signal.signal, number, before)
        yield received
