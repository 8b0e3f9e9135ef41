"""Moves the focus between controls. DirectGUI has no focus for keys or pads."""

from collections.abc import Collection, Sequence

from tilecade.logic.core.directions import Direction
from tilecade.scenes.ui.seats import KEYBOARD, Device, Seats
from tilecade.scenes.ui.widgets import Button, Control, Rect


def neighbour(controls: Sequence[Control], current: Control, direction: Direction) -> Control:
    """The nearest control in a direction. At an edge it wraps round to the opposite one."""
    dx, dy = direction.step
    x, y = current.rect.centre

    def ahead(control: Control) -> float:
        return (control.rect.centre[0] - x) * dx + (control.rect.centre[1] - y) * dy

    def cost(control: Control) -> float:
        offset = abs(control.rect.centre[0] - x if dy else control.rect.centre[1] - y)
        return (
            ahead(control)
            + 4 * _gap(current.rect, control.rect, horizontal=bool(dy))
            + offset / 100
        )

    def in_line(control: Control) -> bool:
        # Sideways moves stay in their row, or columns of uneven buttons would zigzag.
        return bool(dy) or _gap(current.rect, control.rect, horizontal=False) == 0

    forward = [each for each in controls if ahead(each) > 1]
    candidates = [
        each for each in forward if in_line(each) or _gap(current.rect, each.rect, True) > 0
    ]
    behind = [each for each in controls if ahead(each) < -1 and in_line(each)]
    return min(candidates or behind, key=cost, default=current)


def seat_of(control: Control) -> int | None:
    return control.seat if isinstance(control, Button) else None


def reachable(controls: Collection[Control], seats: Seats | None, device: Device) -> list[Control]:
    """Those of no seat and of the device's own. A pad whose seat has some stays among them."""
    if seats is None or not seats.offered:
        return list(controls)
    open_to_it = [
        each
        for each in controls
        if (seat := seat_of(each)) is None or seats.device_in(seat) == device
    ]
    own = [each for each in open_to_it if seat_of(each) is not None]
    return own if own and device != KEYBOARD else open_to_it


def _gap(first: Rect, second: Rect, horizontal: bool) -> float:
    if horizontal:
        return max(0, first.x - second.right, second.x - first.right)
    return max(0, first.y - second.bottom, second.y - first.bottom)
