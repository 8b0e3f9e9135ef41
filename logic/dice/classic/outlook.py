"""Who is likely to go out this round, worked out over every roll to the end of it.

An edge runs from −SURE, where one of our team is sure to be next out, to SURE for one of theirs.
We hold at most one green die and play it as well as can be. Everyone else only rolls.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from tilecade.logic.dice.classic.deal import DICE
from tilecade.logic.dice.classic.die import NORMAL_FACES

SURE = 1_000_000


class Outlook(NamedTuple):
    # Whether each living player is on our team, in the order of play. We are the first.
    friends: tuple[bool, ...]
    multiplier: int
    # The roll that would set off a bomb, or 0.
    bomb: int = 0
    held: str = ""

    def out(self, place: int) -> int:
        return -SURE if self.friends[place % len(self.friends)] else SURE

    def left_at(self, gap: int, place: int = 0, step: int = 1) -> int:
        """The edge once the player at a place has left this gap."""
        if gap <= 0:
            return self.out(place)
        return self.facing(gap, (place + step) % len(self.friends))

    def facing(self, gap: int, place: int) -> int:
        return _facing(self, gap, place)

    def rolling(self, gap: int, place: int = 0) -> int:
        return _mean(
            self.out(place)
            if roll == self.bomb
            else self.left_at(gap - roll * self.multiplier, place)
            for roll in NORMAL_FACES
        )

    def using(self, gap: int) -> int:
        """The edge if we roll the held die now."""
        spent = self._replace(held="")
        return _mean(
            -SURE
            if roll == self.bomb
            else _after_face(spent, self.held, face, gap - roll * self.multiplier)
            for roll in NORMAL_FACES
            for face in DICE[self.held].faces
        )


@lru_cache(maxsize=400_000)
def _facing(outlook: Outlook, gap: int, place: int) -> int:
    plain = outlook.rolling(gap, place)
    return max(plain, outlook.using(gap)) if place == 0 and outlook.held else plain


def _after_face(outlook: Outlook, die: str, face: str, gap: int) -> int:
    times = outlook.multiplier
    match die, face:
        case "own", _:
            return max(outlook.left_at(gap - each * times) for each in DICE[die].choices)
        case "extend", _:
            return outlook.left_at(gap + int(face) * times)
        case "delay", "+2":
            return outlook.left_at(gap - 2 * times) if not 0 < gap <= 2 * times else outlook.out(1)
        case "jqk", "Q":
            turned = outlook.friends[:1] + outlook.friends[:0:-1]
            return outlook._replace(friends=turned).left_at(gap)
        case "jqk", _:
            return outlook.left_at(gap, step=2 if face == "J" else 0)
    return outlook.left_at(gap - int(face) * times)


def _mean(edges: Iterable[int]) -> int:
    listed = list(edges)
    return sum(listed) // len(listed)
