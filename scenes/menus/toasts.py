"""Short messages over whatever is showing."""

from tilecade.scenes.core.settings import VOLUME_STEPS, Volume
from tilecade.scenes.i18n import translated
from tilecade.scenes.ui import theme
from tilecade.scenes.ui.fonts import width_of
from tilecade.scenes.ui.widgets import Box, Rect, Text, Widget, panel

MAX_SHOWN = 3
VOLUME_SECONDS = 1.4
EXPIRE_SOON_SECONDS = 0.8
# Canvas units above the first toast.
TOP_MARGIN, RAISED_MARGIN = 30, 6


class Toasts:
    def __init__(self, queue: list[str]) -> None:
        # Other threads may add to the queue.
        self._queue = queue
        self._seconds_left: dict[str, float] = {}
        self._volume: tuple[str, Volume] | None = None
        self._volume_seconds = 0.0

    @property
    def showing(self) -> list[str]:
        return list(self._seconds_left)[-MAX_SHOWN:]

    def show(self, text: str) -> None:
        if text:
            self._queue.append(text)

    def expire_soon(self) -> None:
        """Shorten the current toasts, because the screen that they were about has closed."""
        self._seconds_left = {
            text: min(left, EXPIRE_SOON_SECONDS) for text, left in self._seconds_left.items()
        }

    def show_volume(self, name: str, volume: Volume) -> None:
        self._volume, self._volume_seconds = (name, volume), VOLUME_SECONDS

    def widgets(self, area: Rect, seconds: float) -> list[Widget]:
        self._seconds_left = {
            text: left - seconds for text, left in self._seconds_left.items() if left > seconds
        }
        while self._queue:
            text = translated(self._queue.pop(0))
            self._seconds_left[text] = 1 + len(text) / 20
        self._volume_seconds -= seconds
        widgets: list[Widget] = []
        rest = area.inset(8, TOP_MARGIN)
        if self._volume and self._volume_seconds > 0:
            place, rest = rest.cut_top(theme.ROW, theme.GAP)
            widgets += _volume_widgets(*self._volume, place.middle(190, theme.ROW))
        for text in self.showing:
            width = width_of(text, theme.BODY_SIZE) * theme.LARGE_TEXT + 12
            place, rest = rest.cut_top(8 + 13 * -(-width // rest.width), theme.GAP)
            place = place.middle(width, place.height)
            widgets += [panel(place, theme.MUTED), Text(text, place.inset(6, 2), align="centre")]
        return widgets


def raised(area: Rect) -> Rect:
    """A toast area that begins at the window's top edge, above a page's title or tabs."""
    return area._replace(y=area.y - TOP_MARGIN + RAISED_MARGIN)


def _volume_widgets(name: str, volume: Volume, rect: Rect) -> list[Widget]:
    label, meter = rect.inset(8, 6).cut_left(70)
    lit = theme.DISABLED if volume.muted else theme.GOLD
    return [
        panel(rect, theme.MUTED),
        Text(translated(name), label),
        *(
            Box(step, lit if number < volume.level else theme.BUTTON)
            for number, step in enumerate(meter.columns(VOLUME_STEPS, 2))
        ),
    ]
