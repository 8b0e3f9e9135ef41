"""Everything that changes in a game of Tower Defense."""

from enum import StrEnum
from typing import Literal

import numpy as np
from msgspec import Struct, field, structs

from tilecade.logic.core.entities import Cell
from tilecade.logic.core.random_stream import RandomStream
from tilecade.logic.towers.campaign_towers import FORKS, campaign_stats, campaign_upgrade_price
from tilecade.logic.towers.enemies import CAMPAIGN_ENEMIES, ENEMY_TYPES, EnemyKind, EnemyType
from tilecade.logic.towers.maps import Map
from tilecade.logic.towers.stages import Difficulty, Stage
from tilecade.logic.towers.towers import BUILDABLE, Stats, stats, upgrade_price
from tilecade.logic.towers.units import TILE, Integers, Mask
from tilecade.logic.towers.upgrades import Bonuses

Mode = Literal["classic", "siege", "campaign"]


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
    fork: str = ""

    @property
    def cell(self) -> Cell:
        return self.col, self.row

    @property
    def name(self) -> str:
        """Its row in the table of towers."""
        return self.fork or self.kind

    def is_within(self, x: int, y: int, radius: int) -> bool:
        return (self.col * TILE - x) ** 2 + (self.row * TILE - y) ** 2 <= radius**2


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


class Fighter(Struct, array_like=True):
    """The hero, or a soldier."""

    id: int
    # His barracks, and his place in its formation. The hero's is 0.
    tower: int
    slot: int
    post: Cell
    x: int
    y: int
    to_x: int
    to_y: int
    hp: int = 0
    full_hp: int = 0
    target: int = 0
    ready_at: int = 0
    # 0 unless he has fallen.
    returns_at: int = 0


class Strike(Struct, frozen=True, array_like=True):
    """A boss's attack, between its warning and its landing."""

    boss: int
    attack: str
    x: int
    y: int
    lands_at: int


class Campaign(Struct):
    """What only a stage of the campaign has."""

    stage: Stage
    difficulty: Difficulty
    bonuses: Bonuses
    # The hero is first.
    fighters: list[Fighter] = []
    hero_level: int = 1
    hero_damage: int = 0
    strikes: list[Strike] = []

    @property
    def hero(self) -> Fighter:
        return self.fighters[0]

    def soldiers_of(self, tower: Tower) -> list[Fighter]:
        return [each for each in self.fighters if each.tower == tower.id]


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
    # How many times a boss has changed phase or, in the campaign, attacked.
    phase: Integers = field(default_factory=_column)
    # The rest count only in the campaign. `pace` is the step that it takes on each tick of a round.
    pace: Integers = field(default_factory=_column)
    resistance: Integers = field(default_factory=_column)
    brittle_until: Integers = field(default_factory=_column)
    corroded_until: Integers = field(default_factory=_column)
    next_attack: Integers = field(default_factory=_column)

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
    # The tick that the next wave is due on. None until that is known, and before the first.
    next_wave: int | None = None
    # By spell, the tick from which it may be cast again.
    spells_ready: dict[str, int] = {}
    meteors: list[Meteor] = []
    last_id: int = 0
    campaign: Campaign | None = None
    leaks_by_wave: dict[int, int] = {}
    # The damage that towers since sold had dealt, by their name.
    sold_damage: dict[str, int] = {}

    @property
    def siege(self) -> bool:
        return self.mode == "siege"

    @property
    def classic(self) -> bool:
        """The other modes have spells, fusion, critical hits and enemies with abilities."""
        return self.mode == "classic"

    @property
    def buildable(self) -> tuple[str, ...]:
        return tuple(FORKS) if self.campaign else BUILDABLE

    @property
    def enemy_types(self) -> dict[EnemyKind, EnemyType]:
        return CAMPAIGN_ENEMIES if self.campaign else ENEMY_TYPES

    @property
    def fighting(self) -> bool:
        return self.cleared < self.wave

    @property
    def before_first_wave(self) -> bool:
        return not self.fighting and self.next_wave is None

    @property
    def won(self) -> bool:
        campaign = self.campaign
        return campaign is not None and self.cleared == len(campaign.stage.waves)

    @property
    def over(self) -> bool:
        return self.lives == 0 or self.won

    def stats(self, name: str, level: int) -> Stats:
        """Of a kind of tower or a fork, as this mode has it."""
        if self.campaign:
            return campaign_stats(name, level, self.campaign.bonuses)
        return stats(name, level)

    def upgrade_price(self, kind: str, level: int) -> int:
        return (campaign_upgrade_price if self.campaign else upgrade_price)(kind, level)

    def new_id(self) -> int:
        self.last_id += 1
        return self.last_id

    def tower_at(self, col: int, row: int) -> Tower | None:
        return next((each for each in self.towers if each.col == col and each.row == row), None)
