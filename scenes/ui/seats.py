"""Input by player: which pad plays in which of a game's seats."""

from collections.abc import Mapping, Sequence

# The keyboard and the mouse are one device. Pads are numbered from 1.
Device = int
KEYBOARD: Device = 0
# W A S D, E and Q, which act as a pad while two seats without one may act at once.
LEFT_KEYS: Device = -1


class Seats:
    """A pad plays only the seat that it joined. The keyboard plays every seat that has no pad."""

    def __init__(self) -> None:
        # The seats that people may take, in the order in which they are given out.
        self.offered: tuple[int, ...] = ()
        # The seats whose turn it is. If there are none, anybody may act.
        self.to_act: tuple[int, ...] = ()
        self._pads: dict[int, Device] = {}
        self._left: dict[Device, int] = {}
        self._left_keys_seat: int | None = None

    @property
    def pads(self) -> list[Device]:
        """Those that have joined, and the left keys while they play a seat."""
        return [*self._pads.values(), *[LEFT_KEYS] * (self._left_keys_seat is not None)]

    def offer(self, seats: Sequence[int], to_act: Sequence[int] = ()) -> None:
        """A pad keeps its seat for as long as that is offered."""
        self.offered, self.to_act = tuple(seats), tuple(to_act)
        self._pads = {seat: pad for seat, pad in self._pads.items() if seat in seats}
        sharing = [seat for seat in to_act if seat in seats and seat not in self._pads]
        self._left_keys_seat = sharing[0] if len(sharing) > 1 else None

    def device_in(self, seat: int) -> Device:
        return self._pads.get(seat, LEFT_KEYS if seat == self._left_keys_seat else KEYBOARD)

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

    def move(self, new_seats: Mapping[int, int]) -> None:
        """People are changing places, and their pads go with them."""
        self._pads = {new_seats.get(seat, seat): pad for seat, pad in self._pads.items()}
        self.offered = tuple(new_seats.get(seat, seat) for seat in self.offered)

    def leave(self, pad: Device) -> None:
        if (seat := self.seat_of(pad)) is not None:
            del self._pads[seat]
            self._left[pad] = seat
