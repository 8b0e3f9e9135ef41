"""Everything that changes in a game of Vault Runner."""

from enum import StrEnum
from typing import Literal

from msgspec import Struct, field

from tilecade.logic.core.entities import Cell, Entity
from tilecade.logic.core.grid import Grid
from tilecade.logic.core.random_stream import RandomStream
from tilecade.logic.core.timers import Countdown, Schedule
from tilecade.logic.runner.exact.board import ExactBoard
from tilecade.logic.runner.exact.luck import GivenLuck

Profile = Literal["strict", "modern", "exact"]


class Phase(StrEnum):
    """The title, the pause and the editor are screens, so the rules never see them."""

    PLAYING = "playing"
    # Nothing more can be won in this attempt. Play goes on until the player gives it up.
    STUCK = "stuck"
    DYING = "dying"
    LEVEL_COMPLETE = "level-complete"
    GAME_OVER = "game-over"
    VICTORY = "victory"

    @property
    def in_play(self) -> bool:
        return self in (Phase.PLAYING, Phase.STUCK)


class Motion(StrEnum):
    STANDING = "standing"
    RUNNING = "running"
    CLIMBING = "climbing"
    HANGING = "hanging"
    FALLING = "falling"
    TRAPPED = "trapped"
    DEAD = "dead"


class Actor(Entity, kw_only=True):
    motion: Motion = Motion.STANDING
    facing: int = 1
    has_gold: bool = False


class Player(Actor, kw_only=True):
    # Units moved under its own power, which paces the footsteps.
    travelled: int = 0
    # A false floor holds the player for one tick.
    on_false_floor: bool = field(default=False, name="teetering")
    # The index of the guard whose head is the only footing.
    riding: int | None = None


class Guard(Actor, kw_only=True):
    # The cell that it is in or heading for. No other guard may enter it.
    target: Cell = field(name="goal")
    # Counts down to leaving its hole, or to respawning.
    timer: Countdown = field(default_factory=Countdown, name="wait")
    gold_cooldown: Countdown = field(default_factory=Countdown)
    # Runs after the player has taken its gold. Until then its touch does not kill.
    harmless: Countdown = field(default_factory=Countdown, name="grace")


class Hole(Struct, frozen=True, array_like=True):
    col: int
    row: int
    original_block: int = field(name="was")


class Board(Struct):
    """One attempt at one level."""

    grid: Grid
    player: Player
    guards: list[Guard]
    gold_left: int
    random: RandomStream
    holes: Schedule[Hole] = field(default_factory=Schedule)
    exit_open: bool = False
    tick: int = 0


class State(Struct):
    profile: Profile
    seed: int
    level: str
    next_level: str | None
    layout: tuple[str, ...]
    board: Board
    lives: int
    score: int = 0
    held: tuple[str, ...] = ()
    phase: Phase = Phase.PLAYING
    # The board's tick on which dying or the level's celebration ends.
    phase_ends: int = 0
    # The player has changed level by hand, so the run is ranked apart.
    skipped: bool = False
    # One level is played by itself: with one life, and for a time instead of a score.
    single: bool = False
    # Under the exact rules this is what is played, and `board` mirrors it after each tick.
    exact: ExactBoard | None = None
    given_luck: GivenLuck = GivenLuck()
    dig_while_falling: bool = False
