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
    # The average wait between barrels, and the fixed one between birds. 0 means none.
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
    # Units per tick, downward.
    fall_speed: int = 0
    # While it is on one, the ladder's index: by column, then from the top.
    ladder: int = 0


class Hero(Body, kw_only=True):
    walking: bool = False
    # Units walked and climbed, which time the footsteps.
    travelled: int = 0
    # Runs while a jump pressed before landing still counts.
    jump_buffer: Countdown = field(default_factory=Countdown, name="early_jump")
    # Runs while a jump is still allowed after walking off an edge.
    coyote_time: Countdown = field(default_factory=Countdown, name="late_jump")
    # Ticks for which only a side has been held on a ladder.
    side_held_ticks: int = field(default=0, name="leaning")
    # Until a ladder can be caught again.
    grab_cooldown: Countdown = field(default_factory=Countdown, name="let_go")
    # Where a pull-up ends.
    ledge: tuple[int, int] = (0, 0)
    hammer: Countdown = field(default_factory=Countdown)
    # The spawn ticks of the barrels that have passed under this jump.
    jumped_barrels: list[int] = field(default_factory=list, name="hurdled")


class Barrel(Body, kw_only=True):
    # Also serves as its id.
    spawn_tick: int = field(name="number")
    big: bool = False


class Bird(Entity, kw_only=True):
    spawn_tick: int = field(name="number")
    warning: Countdown


class Ape(Entity, kw_only=True):
    """The next throw is chosen ahead, so that the wind-up can show it."""

    throw_timer: Countdown = field(default_factory=Countdown, name="wait")
    side: int = 1
    big: bool = False
    # Grows with each throw. Each time it passes 100, the barrel is big.
    big_meter: int = field(default=0, name="temper")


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
    phase_start_tick: int = field(default=0, name="phase_began")
    death_cause: Cause | None = field(default=None, name="died_of")
