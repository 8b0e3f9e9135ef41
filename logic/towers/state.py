"""Everything that changes in a game of Tower Defense."""

from enum import StrEnum
from typing import Literal

import numpy as np
from msgspec import Struct, field, structs

from tilecade.logic.core.entities import Cell
from tilecade.logic.core.random_stream import RandomStream
from tilecade.logic.towers.enemies import EnemyKind
from tilecade.logic.towers.maps import Map
from tilecade.logic.towers.units import Integers, Mask

Mode = Literal["classic", "siege"]


class Targeting(StrEnum):
    FIRST = "first"
    LAST = "last"
    STRONGEST = "strongest"
    WEAKEST = "weakest"
    NEAREST = "nearest"


class Tower(Struct, array_like=True):
    id: int
    kind: str
    col: int
    row: int
    invested: int
    level: int = 1
    targeting: Targeting = Targeting.FIRST
    # The subtick from which it may fire.
    ready_at: int = field(default=0, name="ready")
    stunned_until: int = 0
    damage_dealt: int = 0

    @property
    def cell(self) -> Cell:
        return self.col, self.row


class Projectile(Struct, array_like=True):
    id: int
    tower: int
    kind: str
    level: int
    critical: bool
    x: int
    y: int
    target: int
    # Where the target was last seen. If it has gone, the projectile flies on to there.
    to_x: int
    to_y: int


class QueuedEnemy(Struct, frozen=True, array_like=True):
    """An enemy that is waiting to spawn."""

    kind: EnemyKind
    hp: int
    speed: int = field(name="stride")  # units per tick
    gold: int
    road: int = 0
    # Ticks until the next one follows.
    gap: int = 0


class Meteor(Struct, frozen=True, array_like=True):
    col: int
    row: int
    lands_at: int = field(name="lands")


def _column() -> Integers:
    return np.zeros(0, np.int64)


class Enemies(Struct, array_like=True):
    """A table with a row for each enemy on the road, in order of id.

    Add a new column at the end. Older saves then load with 0 in each of its rows.
    """

    id: Integers = field(default_factory=_column)
    kind: Integers = field(default_factory=_column)
    wave: Integers = field(default_factory=_column)
    # On the number line of `Roads`.
    position: Integers = field(default_factory=_column, name="place")
    speed: Integers = field(default_factory=_column, name="stride")
    hp: Integers = field(default_factory=_column)
    full_hp: Integers = field(default_factory=_column)
    armour: Integers = field(default_factory=_column)
    gold: Integers = field(default_factory=_column)
    shield: Integers = field(default_factory=_column)
    # A percentage, which holds up to and on the tick `slow_until`.
    slow: Integers = field(default_factory=_column)
    slow_until: Integers = field(default_factory=_column)
    poison: Integers = field(default_factory=_column)
    poison_until: Integers = field(default_factory=_column)
    next_poison: Integers = field(default_factory=_column, name="next_bite")
    poison_source: Integers = field(default_factory=_column, name="poisoner")
    # How many times a boss has changed phase.
    phase: Integers = field(default_factory=_column)

    def __post_init__(self) -> None:
        for name, column in zip(self.__struct_fields__, structs.astuple(self), strict=True):
            if len(column) < len(self):
                setattr(self, name, np.pad(column, (0, len(self) - len(column))))

    def __len__(self) -> int:
        return len(self.id)

    def add(self, **values: int) -> None:
        """Columns that are not named start at 0."""
        row = np.array([[values.get(name, 0)] for name in self.__struct_fields__], np.int64)
        self._replace(np.concatenate([structs.astuple(self), row], axis=1))

    def remove(self, rows: Mask) -> None:
        self._replace(np.array(structs.astuple(self)).compress(~rows, axis=1))

    def _replace(self, table: Integers) -> None:
        for name, column in zip(self.__struct_fields__, table, strict=True):
            setattr(self, name, column)


class State(Struct):
    map: Map
    mode: Mode
    seed: int
    random: RandomStream
    gold: int
    lives: int
    # The latest wave to start, and the latest to be cleared.
    wave: int
    cleared: int
    # False if the gold, the lives or the first wave were chosen.
    ranked: bool
    score: int = 0
    tick: int = 0
    leaks: int = 0
    towers: list[Tower] = []
    enemies: Enemies = field(default_factory=Enemies)
    projectiles: list[Projectile] = field(default_factory=list, name="missiles")
    # The last is the next to spawn.
    spawn_queue: list[QueuedEnemy] = field(default_factory=list, name="recruits")
    next_spawn: int = 0
    # The tick that ends the break. None during a wave, and before the first.
    next_wave: int | None = None
    # By spell, the tick from which it may be cast again.
    spells_ready: dict[str, int] = {}
    meteors: list[Meteor] = []
    last_id: int = 0

    @property
    def siege(self) -> bool:
        return self.mode == "siege"

    @property
    def fighting(self) -> bool:
        return self.cleared < self.wave

    @property
    def before_first_wave(self) -> bool:
        return not self.fighting and self.next_wave is None

    @property
    def over(self) -> bool:
        return self.lives == 0

    def new_id(self) -> int:
        self.last_id += 1
        return self.last_id

    def tower_at(self, col: int, row: int) -> Tower | None:
        return next((each for each in self.towers if each.col == col and each.row == row), None)
