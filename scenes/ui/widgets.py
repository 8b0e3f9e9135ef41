"""What a screen or a HUD shows, as values. Later widgets lie over earlier ones.

Those that hold arrays or functions are equal only to themselves. A frame whose widgets all equal
the last frame's costs the canvas next to nothing.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import Literal, NamedTuple, TypeVar, cast

from msgspec import Struct

from tilecade.models.core.colours import WHITE, Colour
from tilecade.models.core.pixels import Pixels
from tilecade.scenes.ui import theme

Face = Literal["body", "pixel"]
Align = Literal["left", "centre", "right"]

_Method = TypeVar("_Method", bound=Callable[..., object])


def _cached(method: _Method) -> _Method:
    """A HUD is laid out on every frame, nearly always with the same rectangles."""
    return cast(_Method, lru_cache(maxsize=256)(method))


class Rect(NamedTuple):
    """In canvas units from the top left."""

    x: float = 0
    y: float = 0
    width: float = 0
    height: float = 0

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def contains(self, x: float, y: float) -> bool:
        return 0 <= x - self.x < self.width and 0 <= y - self.y < self.height

    def overlap(self, other: "Rect") -> float:
        across = min(self.right, other.right) - max(self.x, other.x)
        down = min(self.bottom, other.bottom) - max(self.y, other.y)
        return max(0, across) * max(0, down)

    @_cached
    def inset(self, across: float, down: float | None = None) -> "Rect":
        down = across if down is None else down
        return Rect(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    @_cached
    def middle(self, width: float, height: float) -> "Rect":
        """A rectangle centred in this one, and no larger."""
        return self.inset(max(0, self.width - width) / 2, max(0, self.height - height) / 2)

    @_cached
    def cut_top(self, height: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        """The piece cut off, and the rest."""
        rest = Rect(self.x, self.y + height + gap, self.width, self.height - height - gap)
        return Rect(self.x, self.y, self.width, height), rest

    @_cached
    def cut_bottom(self, height: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        rest, piece = self.cut_top(self.height - height - gap, gap)
        return piece, rest

    @_cached
    def cut_left(self, width: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        rest = Rect(self.x + width + gap, self.y, self.width - width - gap, self.height)
        return Rect(self.x, self.y, width, self.height), rest

    @_cached
    def cut_right(self, width: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        rest, piece = self.cut_left(self.width - width - gap, gap)
        return piece, rest

    def columns(self, count: int, gap: float = theme.GAP) -> list["Rect"]:
        step = (self.width + gap) / count
        return [Rect(self.x + n * step, self.y, step - gap, self.height) for n in range(count)]

    def rows(self, count: int, gap: float = theme.GAP) -> list["Rect"]:
        step = (self.height + gap) / count
        return [Rect(self.x, self.y + n * step, self.width, step - gap) for n in range(count)]


class Text(Struct, frozen=True, cache_hash=True):
    """Centred on its rectangle's height. It wraps, then shrinks, then is truncated to fit."""

    text: str
    rect: Rect
    colour: Colour = theme.TEXT
    size: float = theme.BODY_SIZE
    face: Face = "body"
    align: Align = "left"
    from_top: bool = False
    # For text over the world. On a dark panel it would only double the cost.
    shadow: bool = False


def heading(
    text: str, rect: Rect, colour: Colour = theme.TEXT, size: float = 8, align: Align = "centre"
) -> Text:
    """Text in the pixel font, which is crispest at multiples of 8."""
    return Text(text, rect, colour, size, "pixel", align, shadow=True)


class Box(Struct, frozen=True, cache_hash=True):
    """A box with an edge is a panel: it has cut corners, and clicks do not pass through it."""

    rect: Rect
    colour: Colour = theme.PANEL
    edge: Colour | None = None


def panel(rect: Rect, edge: Colour = theme.EDGE) -> Box:
    return Box(rect, theme.PANEL, edge)


class Image(Struct, frozen=True, eq=False):
    """Scaled to fit without stretching, by a whole factor where possible."""

    pixels: Pixels
    rect: Rect
    tint: Colour = WHITE
    # Fills its rectangle exactly, for a picture that other widgets must line up with.
    exact: bool = False


class Button(Struct, frozen=True, eq=False):
    """`key` identifies it, for the focus and for tests. Unlike its text, it is never translated."""

    key: str
    text: str
    on_click: Callable[[], object] | None = None
    rect: Rect = Rect()
    icon: Pixels | None = None
    # Shown at the right: a price, a hot key, or the value that `on_adjust` changes.
    value: str = ""
    # Left and right give −1 and 1. So does a click, by its side, if there is no `on_click`.
    on_adjust: Callable[[int], object] | None = None
    # Shows a bar this full, from 0 to 1, which the mouse can drag through `on_slide`.
    level: float | None = None
    on_slide: Callable[[float], object] | None = None
    # The right mouse button, Delete, or the pad's X.
    on_secondary: Callable[[], object] | None = None
    # Given the key of the button that this one was dragged to.
    on_drop: Callable[[str], object] | None = None
    tooltip: str = ""
    selected: bool = False
    # A disabled button still takes the focus, and a click shows its tooltip's first line.
    enabled: bool = True
    colour: Colour = theme.BUTTON
    # Only this seat's device, and the mouse, can work it.
    seat: int | None = None
    # It only takes input, over something that the screen draws itself.
    invisible: bool = False
    # Its tooltip is written here and does not float, so that several people can each read one.
    tooltip_rect: Rect | None = None


class Field(Struct, frozen=True, eq=False):
    """A line of text to type. Enter or a click starts and ends the typing."""

    key: str
    text: str
    on_change: Callable[[str], object]
    rect: Rect = Rect()
    label: str = ""
    max_length: int = 24


Control = Button | Field
Widget = Text | Box | Image | Button | Field
