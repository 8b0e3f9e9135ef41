"""Where the focus goes. DirectGUI has no focus for keys or pads, so this is the one model."""

from collections.abc import Sequence

from tilecade.scenes.ui.widgets import Control, Rect

_STEPS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


def neighbour(controls: Sequence[Control], current: Control, way: str) -> Control:
    """The nearest control that way or, from an edge, the furthest the other way."""
    dx, dy = _STEPS[way]
    x, y = current.rect.centre

    def ahead(control: Control) -> float:
        return (control.rect.centre[0] - x) * dx + (control.rect.centre[1] - y) * dy

    def cost(control: Control) -> float:
        drift = abs(control.rect.centre[0] - x if dy else control.rect.centre[1] - y)
        return ahead(control) + 4 * _gap(current.rect, control.rect, across=bool(dy)) + drift / 100

    def in_line(control: Control) -> bool:
        # Sideways moves stay in their row, or columns of uneven buttons would zigzag.
        return bool(dy) or _gap(current.rect, control.rect, across=False) == 0

    forward = [each for each in controls if ahead(each) > 1]
    clear = [each for each in forward if in_line(each) or _gap(current.rect, each.rect, True) > 0]
    behind = [each for each in controls if ahead(each) < -1 and in_line(each)]
    return min(clear or behind, key=cost, default=current)


def _gap(first: Rect, second: Rect, across: bool) -> float:
    if across:
        return max(0, first.x - second.right, second.x - first.right)
    return max(0, first.y - second.bottom, second.y - first.bottom)
