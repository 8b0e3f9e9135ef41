"""Party's sharp bot weighs every throw that it could make. It is given no random stream.

A score is in thousandths of a life: −LIFE if one of our side is next out, and LIFE for a rival.
"""

from collections import Counter
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

from tilecade.logic.dice.classic.die import NORMAL_FACES
from tilecade.logic.dice.classic.odds import distinct_throws
from tilecade.logic.dice.classic.red import DEADLY_ROLLS, Assassin, Bomb, Poison
from tilecade.logic.dice.party.game import HAUNTING_GAP, NUDGE, nudged
from tilecade.logic.dice.party.table import (
    MAX_DICE,
    STARS_FOR_SHIELD,
    PartyTable,
    is_snake_eyes,
)

LIFE = 1000
# Part of a life, since a match may end before it is needed.
SHIELD = 850
STAR = 125
# What it is worth to have each die ready, which is also the order in which they are drafted.
READY = {
    "assassin": 200,
    "revival": 170,
    "extend": 150,
    "minus": 120,
    "delay": 110,
    "poison": 70,
    "jqk": 50,
    "own": 45,
    "plus": 40,
    "bomb": 30,
    "corrupted": 0,
}
POISON_PER_PIP = 70
# Further from the limit than this, anybody may be the one.
MAX_GAP = 31


class TurnOrder(NamedTuple):
    """The living players, in the order of play from the roller."""

    # The score if each is next out.
    scores: tuple[int, ...]
    # How far the ghosts would move the count if they woke on each one's turn. Empty once they have.
    nudges: tuple[int, ...]
    multiplier: int

    def before_turn(self, gap: int, position: int) -> int:
        return _before_turn(self, min(gap, MAX_GAP), position % len(self.scores))

    def after_roll(self, gap: int, step: int = 1) -> int:
        """The score once the roller has left this gap."""
        return self.scores[0] if gap <= 0 else self.before_turn(gap, step)

    def reversed(self) -> "TurnOrder":
        scores, nudges = ((*each[:1], *each[:0:-1]) for each in (self.scores, self.nudges))
        return TurnOrder(scores, nudges, self.multiplier)


def safe_dice(gap: int, multiplier: int = 1) -> int:
    """The most dice that cannot reach the limit, and at least one."""
    return max(1, min(MAX_DICE, (gap - 1) // (max(NORMAL_FACES) * multiplier)))


def draft(names: list[str]) -> str:
    return max(names, key=READY.__getitem__)


def nudges_up(table: PartyTable, ghost: int) -> bool:
    order = _turn_order(table, ghost)
    up, down = (order.before_turn(table.limit - nudged(table, way), 0) for way in (1, -1))
    return up >= down


def pick(table: PartyTable) -> int:
    order = _turn_order(table, table.turn)
    choices = table.roller.die.choices
    return max(choices, key=lambda each: order.after_roll(table.gap - each * order.multiplier))


def throw(table: PartyTable) -> tuple[int, bool]:
    """How many dice to roll, and whether to add the special one."""
    order = _turn_order(table, table.turn)
    options = product(range(1, MAX_DICE + 1), (False, True)[: 1 + table.may_add_special])
    return max(options, key=lambda option: _score(table, order, *option))


@cache
def _totals(dice: int) -> list[tuple[int, int]]:
    """Each total and how many ways it can fall, leaving out snake eyes."""
    throws = product(NORMAL_FACES, repeat=dice)
    return list(Counter(sum(rolls) for rolls in throws if not is_snake_eyes(rolls)).items())


@lru_cache(maxsize=100_000)
def _before_turn(order: TurnOrder, gap: int, position: int) -> int:
    """Our side rolls as many dice as is best, and the others roll `safe_dice`."""
    if order.nudges and gap <= HAUNTING_GAP:
        return _before_turn(
            order._replace(nudges=()), max(1, gap - order.nudges[position]), position
        )
    if_out, following = order.scores[position], (position + 1) % len(order.scores)
    star = 0 if abs(if_out) == SHIELD else -STAR * if_out // LIFE

    def score(dice: int) -> int:
        total = if_out * 6**dice
        for rolled, ways in _totals(dice):
            if (left := gap - rolled * order.multiplier) > 0:
                total += ways * (_before_turn(order, left, following) + star * (dice - 1) - if_out)
        return total // 6**dice

    if if_out > 0:
        return score(safe_dice(gap, order.multiplier))
    return max(map(score, range(1, MAX_DICE + 1)))


def _turn_order(table: PartyTable, seat: int) -> TurnOrder:
    order = [table.turn, *(each for each in table.living_after(table.turn) if each != table.turn)]
    rival_sides = max(1, len(table.living_sides) - 1)
    ghosts = [number for number, each in enumerate(table.seats) if not each.alive]

    def score_if_out(other: int) -> int:
        worth = SHIELD if table.shields[other] else LIFE
        return worth // rival_sides if table.are_rivals(seat, other) else -worth

    def nudge(roller: int) -> int:
        return sum(NUDGE if table.are_rivals(ghost, roller) else -NUDGE for ghost in ghosts)

    nudges = tuple(map(nudge, order)) if ghosts and not table.haunted else ()
    return TurnOrder(tuple(map(score_if_out, order)), nudges, table.multiplier)


def _score(table: PartyTable, order: TurnOrder, dice: int, special: bool) -> int:
    die, stars = table.roller.die, table.stars_for(dice)
    prize = STAR * stars + READY[die.name] * (table.rearms(dice) - special)
    if table.stars[table.turn] + stars >= STARS_FOR_SHIELD:
        prize += SHIELD - STAR * STARS_FOR_SHIELD
    total, poison = 0, _poison(table)
    faces = Counter(die.faces if special else ("",))
    for rolls, ways in distinct_throws(table, dice):
        fatal = is_snake_eyes(rolls) or _sets_off_bomb_or_assassin(table, rolls)
        gap = table.gap - (sum(rolls) + poison) * order.multiplier
        for face, times in faces.items():
            left, score = _after_face(order, die.name if special else "", face, 0 if fatal else gap)
            total += ways * times * (order.scores[0] if fatal else score + prize * (left > 0))
    return total // (6**dice * faces.total())


def _sets_off_bomb_or_assassin(table: PartyTable, rolls: tuple[int, ...]) -> bool:
    for die in table.dice:
        match die:
            case Bomb(planted_by=int()) if any(die.is_set_off(table, each) for each in rolls):
                return True
            case Assassin(aimed_by=int()) if rolls[0] * table.multiplier in DEADLY_ROLLS[die.face]:
                return True
    return False


def _poison(table: PartyTable) -> int:
    return sum(
        int(die.face)
        for die in table.dice
        if isinstance(die, Poison) and die.victim == table.turn and die.rolls_left
    )


def _after_face(order: TurnOrder, die: str, face: str, gap: int) -> tuple[int, int]:
    """The gap that a special die's face leaves, and the score."""
    multiplier = order.multiplier
    own, following = order.scores[0], order.scores[1 % len(order.scores)]
    match die, face:
        case "own", _:
            return gap - multiplier, max(order.after_roll(gap - n * multiplier) for n in (1, 2))
        case ("extend", _) | ("plus" | "minus", _) | ("delay", "-3"):
            gap += int(face) * multiplier * (1 if die == "extend" else -1)
        case _ if gap <= 0:
            pass
        case "delay", _:
            left = gap - 2 * multiplier
            return gap, order.after_roll(left) if left > 0 else following
        case "jqk", "Q":
            return gap, order.reversed().after_roll(gap)
        case "jqk", _:
            return gap, order.after_roll(gap, 2 if face == "J" else 0)
        case "assassin", _:
            hits = 4 if multiplier == 1 else 2
            return gap, (hits * following + (6 - hits) * own) // 6
        case "revival", _:
            return gap, order.after_roll(gap) + LIFE if face == "success" else own
        case "bomb", _:
            return gap, (3 * order.after_roll(gap) + following) // 4
        case "poison", _:
            worse = order.after_roll(max(1, gap - int(face) * multiplier * (following > 0)))
            return gap, worse + POISON_PER_PIP * int(face) // 2
    return gap, order.after_roll(gap)
