"""Everything that changes in a game of Barrel Climb."""

from enum import StrEnum
from typing import Literal

from msgspec import Struct, field

from tilecade.logic.core.entities import Cell, Entity
from tilecade.logic.core.random_stream import RandomStream
from tilecade.logic.core.timers import Countdown

Throws = Literal["left", "right", "both"]
Cause = Literal["barrel", "bird", "ape", "fall", "time", "restart"]


class Stage(Struct, frozen=True):
    """A stage as the store holds it."""

    rows: tuple[str, ...]
    title: str = ""
    hint: str = ""
    author: str = ""
    sky: str = "sunset"
    throws: Throws = "both"
    # The usual wait between barrels, and the fixed one between birds. 0 means none.
    barrel_ticks: int = 0
    bird_ticks: int = 0
    big_percent: int = 0
    # How long the ape has been throwing when the hero arrives.
    head_start_ticks: int = 0
    number: int = 1
    last: bool = True
    # Only shipped stages have scores, best times and solutions.
    shipped: bool = False


class Phase(StrEnum):
    """The intro and the ending belong to the scene, so the rules never see them."""

    PLAYING = "playing"
    DYING = "dying"
    STAGE_CLEAR = "stage-clear"
    GAME_OVER = "game-over"
    VICTORY = "victory"


class Motion(StrEnum):
    GROUND = "ground"
    AIR = "air"
    LADDER = "ladder"
    PULLING_UP = "pulling-up"


class Body(Entity, kw_only=True):
    motion: Motion = Motion.GROUND
    facing: int = 1
    # Units a tick, downward.
    fall_speed: int = 0
    # While it is on one, the ladder's index: by column, then from the top.
    ladder: int = 0


class Hero(Body, kw_only=True):
    walking: bool = False
    # Units walked and climbed, which pace the steps.
    travelled: int = 0
    # A jump that was pressed a little early, and the time in which one may still be late.
    early_jump: Countdown = field(default_factory=Countdown)
    late_jump: Countdown = field(default_factory=Countdown)
    # Ticks for which only a side has been held on a ladder.
    leaning: int = 0
    # Until a ladder can be caught again.
    let_go: Countdown = field(default_factory=Countdown)
    # Where a pull-up ends.
    ledge: tuple[int, int] = (0, 0)
    hammer: Countdown = field(default_factory=Countdown)
    # The numbers of the barrels that have passed under this jump.
    hurdled: list[int] = field(default_factory=list)


class Barrel(Body, kw_only=True):
    # The tick on which it was thrown, which also tells it from the others.
    number: int
    big: bool = False


class Bird(Entity, kw_only=True):
    number: int
    warning: Countdown


class Ape(Entity, kw_only=True):
    """The next throw is chosen ahead, so that the wind-up can show it."""

    wait: Countdown = field(default_factory=Countdown)
    side: int = 1
    big: bool = False
    # It builds with each throw, and at 100 is spent on a big barrel.
    temper: int = 0


class Board(Struct):
    """One attempt at one stage."""

    hero: Hero
    captive: Entity
    ape: Ape | None
    hammers: list[Cell]
    bonus: int
    random: RandomStream
    barrels: list[Barrel] = []
    birds: list[Bird] = []
    tick: int = 0


class State(Struct):
    seed: int
    first_stage: int
    stage: Stage
    board: Board
    lives: int
    score: int = 0
    hammers: int = 0
    held: tuple[str, ...] = ()
    phase: Phase = Phase.PLAYING
    # The board's tick on which dying or the celebration began.
    phase_began: int = 0
    died_of: Cause | None = None
