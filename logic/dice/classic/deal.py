"""The list of special dice, and how they are dealt. A new die is added here."""

from typing import get_args

from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.random_stream import RandomStream
from tilecade.logic.dice.classic.corrupted import Corrupted
from tilecade.logic.dice.classic.die import Presence
from tilecade.logic.dice.classic.green import JQK, Delay, Extend, Minus, OnMyOwn, Plus
from tilecade.logic.dice.classic.red import Assassin, Bomb, Poison, Revival

SpecialDie = (
    Plus | Minus | Extend | JQK | Delay | OnMyOwn | Assassin | Bomb | Revival | Poison | Corrupted
)
DICE: dict[str, type[SpecialDie]] = {kind().name: kind for kind in get_args(SpecialDie)}

Pool = dict[str, Presence]

_GROUPS = {
    "green": [name for name, die in DICE.items() if die.colour == "green"],
    "red or purple": [name for name, die in DICE.items() if die.colour != "green"],
}


def check_pool(pool: Pool, seats: int) -> None:
    needed = seats // 2
    for group, names in _GROUPS.items():
        always, maybe = _set_to("always", names, pool), _set_to("maybe", names, pool)
        dealt = f"{seats} seats are dealt {needed} {group} dice"
        if len(always) > needed:
            raise BadInput(f"{dealt}, but {len(always)} are set to always")
        if len(always + maybe) < needed:
            raise BadInput(f"{dealt}, but only {len(always + maybe)} can be: set fewer to never")


def deal(pool: Pool, seats: int, stream: RandomStream) -> list[SpecialDie]:
    """A die for each seat. Each team gets as many greens as others."""
    red: list[str] = []
    blue: list[str] = []
    for names in _GROUPS.values():
        maybe = _set_to("maybe", names, pool)
        stream.shuffle(maybe)
        drawn = (_set_to("always", names, pool) + maybe)[: seats // 2]
        stream.shuffle(drawn)
        red += drawn[::2]
        blue += drawn[1::2]
    stream.shuffle(red)
    stream.shuffle(blue)
    return [DICE[name]() for pair in zip(red, blue, strict=True) for name in pair]


def _set_to(presence: Presence, names: list[str], pool: Pool) -> list[str]:
    return [name for name in names if pool.get(name, DICE[name].presence) == presence]
