"""Turns the uneven time between frames into whole ticks."""

# After a stall, play slows for a moment and does not leap ahead unseen.
MAX_CATCH_UP_SECONDS = 0.2


class FixedStep:
    def __init__(self) -> None:
        #: How much of the next tick has passed, for drawing between ticks.
        self.fraction = 1.0
        self._accumulator = 0.0

    def ticks_due(self, seconds: float, ticks_per_second: float) -> int:
        self._accumulator += min(seconds, MAX_CATCH_UP_SECONDS) * ticks_per_second
        ticks = int(self._accumulator + 1e-9)
        self._accumulator -= ticks
        self.fraction = max(0, self._accumulator) if ticks_per_second else 1
        return ticks
