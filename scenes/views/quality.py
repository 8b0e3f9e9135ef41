"""Whether 2.5D is drawn lit or plain, from the player's choice and what the machine can do."""

import logging
import re
from collections.abc import Callable
from statistics import median

from panda3d.core import GraphicsStateGuardian

from tilecade.scenes.core.settings import Quality, Settings
from tilecade.scenes.i18n import _

# Auto gives up when most frames in this long are slower than this. A 30 Hz screen passes.
WATCH_SECONDS = 4
SLOW_FRAME_SECONDS = 1 / 27
MIN_FRAMES = 5  # so that one long stall is not enough

_SOFTWARE = re.compile(
    "llvmpipe|softpipe|swrast|swiftshader|software|gdi generic|basic render", re.I
)


def is_software(gsg: GraphicsStateGuardian) -> bool:
    return not gsg.is_hardware() or bool(_SOFTWARE.search(gsg.get_driver_renderer()))


class QualityChooser:
    def __init__(self, settings: Settings, software: bool, tell: Callable[[str], None]) -> None:
        self._settings, self._software, self._tell = settings, software, tell
        self._failed = self._slow = self._drew_lit = False
        self._frames: list[float] = []

    @property
    def lit(self) -> bool:
        if self._settings.quality is Quality.AUTO:
            return not (self._software or self._slow or self._failed)
        return self._settings.quality is Quality.LIT and not self._failed

    def drew_lit(self) -> None:
        self._drew_lit = True

    def fail(self, cause: Exception) -> None:
        logging.getLogger(__name__).info("The lit view is off: %s", cause)
        self._failed = True
        self._tell(_("This machine cannot draw the lit view, so the picture is plain."))

    def update(self, seconds: float) -> None:
        """Call it each frame, with how long the last one took."""
        watching, self._drew_lit = self._drew_lit and self._settings.quality is Quality.AUTO, False
        if not watching:
            self._frames.clear()
            return
        self._frames.append(seconds)
        if len(self._frames) >= MIN_FRAMES and sum(self._frames) >= WATCH_SECONDS:
            self._slow = median(self._frames) > SLOW_FRAME_SECONDS
            self._frames.clear()
            if self._slow:
                self._tell(
                    _("The lit view was slow, so the picture is plain. Options can change it.")
                )
