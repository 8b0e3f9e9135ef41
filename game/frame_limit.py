"""A limit on the frame rate, for machines on which nothing waits for the display."""

import time
from collections.abc import Callable

# Frames a second. Each is above a common display's rate, so that it does not fight with vsync.
IN_PLAY, IN_MENUS = 250, 75


class FrameLimit:
    """Panda3D's own limit spins through the last 10 ms of each wait, which saves no power."""

    def __init__(
        self,
        clock: Callable[[], float] = time.perf_counter,
        sleep: Callable[[float], None] = time.sleep,
    ) -> None:
        self._clock, self._sleep = clock, sleep
        self._last_frame = clock()

    def wait(self, frames_a_second: int) -> None:
        early = self._last_frame + 1 / frames_a_second - self._clock()
        if early > 0:
            self._sleep(early)
        self._last_frame = self._clock()
