"""The list of special dice, and how they are dealt. A new die is added here."""

from typing import get_args

from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.messages import Nn_
from tilecade.logic.core.random_stream import RandomStream
from tilecade.logic.dice.classic.corrupted import Corrupted
from tilecade.logic.dice.classic.die import DealRule
from tilecade.logic.dice.classic.green import JQK, Delay, Extend, Minus, OnMyOwn, Plus
from tilecade.logic.dice.classic.red import Assassin, Bomb, Poison, Revival

SpecialDie = (
    Plus | Minus | Extend | JQK | Delay | OnMyOwn | Assassin | Bomb | Revival | Poison | Corrupted
)
DICE: dict[str, type[SpecialDie]] = {kind().name: kind for kind in get_args(SpecialDie)}

Pool = dict[str, DealRule]

_GROUPS = {
    "green": [name for name, die in DICE.items() if die.colour == "green"],
    "others": [name for name, die in DICE.items() if die.colour != "green"],
}
_TOO_MANY = {
    "green": Nn_(
        "{seats} players need exactly {needed} green dice, but {n} is set to Always",
        "{seats} players need exactly {needed} green dice, but {n} are set to Always",
    ),
    "others": Nn_(
        "{seats} players need exactly {needed} red or purple dice, but {n} is set to Always",
        "{seats} players need exactly {needed} red or purple dice, but {n} are set to Always",
    ),
}
_TOO_FEW = {
    "green": Nn_(
        "{seats} players need {needed} green dice, but only {n} is allowed",
        "{seats} players need {needed} green dice, but only {n} are allowed",
    ),
    "others": Nn_(
        "{seats} players need {needed} red or purple dice, but only {n} is allowed",
        "{seats} players need {needed} red or purple dice, but only {n} are allowed",
    ),
}


def check_pool(pool: Pool, seats: int) -> None:
    needed = seats // 2
    for group, names in _GROUPS.items():
        always, maybe = set_to("always", names, pool), set_to("maybe", names, pool)
        if len(always) > needed:
            raise BadInput(_TOO_MANY[group].with_params(seats=seats, needed=needed, n=len(always)))
        if (allowed := len(always + maybe)) < needed:
            raise BadInput(_TOO_FEW[group].with_params(seats=seats, needed=needed, n=allowed))


def deal(pool: Pool, seats: int, stream: RandomStream) -> list[SpecialDie]:
    """A die for each seat. Each team gets as many greens as others."""
    red: list[str] = []
    blue: list[str] = []
    for names in _GROUPS.values():
        maybe = set_to("maybe", names, pool)
        stream.shuffle(maybe)
        drawn = (set_to("always", names, pool) + maybe)[: seats // 2]
        stream.shuffle(drawn)
        red += drawn[::2]
        blue += drawn[1::2]
    stream.shuffle(red)
    stream.shuffle(blue)
    return [DICE[name]() for pair in zip(red, blue, strict=True) for name in pair]


def set_to(deal_rule: DealRule, names: list[str], pool: Pool) -> list[str]:
    return [name for name in names if pool.get(name, DICE[name].deal_rule) == deal_rule]
