"""Everything that changes in a game of Barrel Climb."""

from enum import StrEnum
from typing import Literal

from msgspec import Struct, field

from tilecade.logic.core.entities import Cell, Entity
from tilecade.logic.core.random_stream import RandomStream
from tilecade.logic.core.timers import Countdown

Throws = Literal["left", "right", "both"]
Cause = Literal["barrel", "bird", "ape", "fire", "fall", "time", "restart"]
# How the ape is beaten. With "none", the stage is won by reaching the goal.
Fight = Literal["none", "hammer", "loads", "stomp", "rivets"]
Series = Literal["arcade", "loop", "skyline"]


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
    series: Series = "arcade"
    # A mishap costs no life, and the bonus may run out.
    free_retries: bool = False
    fight: Fight = "none"
    # How long until a switch springs back. With 0 it stays.
    switch_ticks: int = 0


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


class Flame(Body, kw_only=True):
    # A drum has one flame at a time, so this also serves as its id.
    drum: Cell
    # While it is on a ladder: -1 for up, 1 for down.
    climb: int = 0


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
    # In a fight: the blows that it has taken, and the perch that it is on or leaping to.
    hits: int = 0
    perch: int = 0
    leap: Countdown = field(default_factory=Countdown)
    leap_start: tuple[int, int] = (0, 0)
    last_hit_tick: int | None = None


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
    # The tick on which each part's cell was last taken, pulled or trodden on.
    used: dict[Cell, int] = {}
    # The solid cells that are out of the way for now.
    gone: tuple[Cell, ...] = ()
    flames: list[Flame] = []
    # Whether the switches are thrown, and when one was last pulled.
    switched: bool = False
    switch_tick: int = 0
    # The key being carried, and the hook being held.
    key: Cell | None = None
    hook: Cell | None = None
    # Runs while nothing can hurt a hero who has just come back to a checkpoint.
    shield: Countdown = field(default_factory=Countdown)


class Checkpoint(Struct):
    board: Board
    score: int
    hammers: int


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
    checkpoint: Checkpoint | None = None
    # Counted where retries are free.
    deaths: int = 0

    @property
    def cleared(self) -> bool:
        return self.phase in (Phase.STAGE_CLEAR, Phase.VICTORY)
