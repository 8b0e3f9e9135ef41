"""Input by player: which pad plays in which of a game's seats."""

from collections.abc import Sequence

# The keyboard and the mouse are one device. Pads are numbered from 1.
Device = int
KEYBOARD: Device = 0


class Seats:
    """A pad plays only the seat that it joined. The keyboard plays every seat that has no pad."""

    def __init__(self) -> None:
        # The seats that people may take, in the order in which they are given out.
        self.offered: tuple[int, ...] = ()
        # The seats whose turn it is. If there are none, anybody may act.
        self.to_act: tuple[int, ...] = ()
        self._pads: dict[int, Device] = {}
        self._left: dict[Device, int] = {}

    @property
    def pads(self) -> list[Device]:
        """Those that have joined."""
        return list(self._pads.values())

    def offer(self, seats: Sequence[int], to_act: Sequence[int] = ()) -> None:
        """A pad keeps its seat for as long as that is offered."""
        self.offered, self.to_act = tuple(seats), tuple(to_act)
        self._pads = {seat: pad for seat, pad in self._pads.items() if seat in seats}

    def device_in(self, seat: int) -> Device:
        return self._pads.get(seat, KEYBOARD)

    def seat_of(self, device: Device) -> int | None:
        """A pad's own seat. For the keyboard, the first that it can play now."""
        seats = self.to_act if device == KEYBOARD and self.to_act else self.offered
        mine = (seat for seat in seats if seat in self.offered and self.device_in(seat) == device)
        return next(mine, None)

    def may_act(self, device: Device) -> bool:
        return not self.to_act or self.seat_of(device) in self.to_act

    def join(self, pad: Device) -> int | None:
        """Give a pad the seat that it left, or else the first free one. None if all are taken."""
        free = [seat for seat in self.offered if seat not in self._pads]
        if not free:
            return None
        seat = self._left[pad] if self._left.get(pad) in free else free[0]
        self._pads[seat] = pad
        return seat

    def leave(self, pad: Device) -> None:
        if (seat := self.seat_of(pad)) is not None:
            del self._pads[seat]
            self._left[pad] = seat
