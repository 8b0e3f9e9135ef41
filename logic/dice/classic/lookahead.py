"""Who is likely to go out this round, worked out over every roll to the end of it.

A score runs from −MAX_SCORE, if one of our team is sure to be next out, to MAX_SCORE for a rival.
We hold at most one green die and play it as well as can be. Everyone else only rolls.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from tilecade.logic.dice.classic.deal import DICE
from tilecade.logic.dice.classic.die import NORMAL_FACES

MAX_SCORE = 1_000_000


class Lookahead(NamedTuple):
    # Whether each living player is on our team, in the order of play. We are the first.
    friends: tuple[bool, ...]
    multiplier: int
    # The roll that would set off a bomb, or 0.
    bomb: int = 0
    held: str = ""

    def score_if_out(self, position: int) -> int:
        """The score if the player at this position in the order of play goes out."""
        return -MAX_SCORE if self.friends[position % len(self.friends)] else MAX_SCORE

    def score_after_turn(self, gap: int, position: int = 0, step: int = 1) -> int:
        """The score once the player at a position has ended their turn with this gap."""
        if gap <= 0:
            return self.score_if_out(position)
        return self.score_before_turn(gap, (position + step) % len(self.friends))

    def score_before_turn(self, gap: int, position: int) -> int:
        return _score_before_turn(self, gap, position)

    def score_plain_roll(self, gap: int, position: int = 0) -> int:
        return _mean(
            self.score_if_out(position)
            if roll == self.bomb
            else self.score_after_turn(gap - roll * self.multiplier, position)
            for roll in NORMAL_FACES
        )

    def score_special_roll(self, gap: int) -> int:
        """The score if we roll the held die now."""
        spent = self._replace(held="")
        return _mean(
            -MAX_SCORE
            if roll == self.bomb
            else _after_face(spent, self.held, face, gap - roll * self.multiplier)
            for roll in NORMAL_FACES
            for face in DICE[self.held].faces
        )


@lru_cache(maxsize=400_000)
def _score_before_turn(lookahead: Lookahead, gap: int, position: int) -> int:
    plain = lookahead.score_plain_roll(gap, position)
    return (
        max(plain, lookahead.score_special_roll(gap)) if position == 0 and lookahead.held else plain
    )


def _after_face(lookahead: Lookahead, die: str, face: str, gap: int) -> int:
    multiplier = lookahead.multiplier
    match die, face:
        case "own", _:
            return max(
                lookahead.score_after_turn(gap - each * multiplier) for each in DICE[die].choices
            )
        case "extend", _:
            return lookahead.score_after_turn(gap + int(face) * multiplier)
        case "delay", "+2":
            if 0 < gap <= 2 * multiplier:
                return lookahead.score_if_out(1)
            return lookahead.score_after_turn(gap - 2 * multiplier)
        case "jqk", "Q":
            turned = lookahead.friends[:1] + lookahead.friends[:0:-1]
            return lookahead._replace(friends=turned).score_after_turn(gap)
        case "jqk", _:
            return lookahead.score_after_turn(gap, step=2 if face == "J" else 0)
    return lookahead.score_after_turn(gap - int(face) * multiplier)


def _mean(scores: Iterable[int]) -> int:
    listed = list(scores)
    return sum(listed) // len(listed)
