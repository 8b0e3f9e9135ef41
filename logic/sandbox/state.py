"""All that changes in Deepworks. Only the chunks near the player are here: the rest are stored."""

from msgspec import Struct, field

from tilecade.logic.core.entities import Cell, Entity
from tilecade.logic.core.random_stream import RandomStream

TICK_RATE = 30
DAY_TICKS = 8 * 60 * TICK_RATE
NIGHTFALL = DAY_TICKS * 5 // 8

CHUNK_BITS = 5
CHUNK = 1 << CHUNK_BITS
# Rows. Lakes fill to SEA, and the ground is never far from it.
SEA, BOTTOM = 80, 1280

FULL = 32  # measures of water to a tile
MAX_WATER = 255

FULL_HEALTH = 20
HOTBAR, BAG_SLOTS, CHEST_SLOTS = 10, 30, 20

# The sides of a cell, clockwise. A block's turn is the side that it faces.
SIDES = ("right", "down", "left", "up")
STEPS = ((1, 0), (0, 1), (-1, 0), (0, -1))
RIGHT, DOWN, LEFT, UP = range(4)

# The bits of a cell's marks.
TURN = 0b11
ON = 1 << 2  # closed, open, running or giving, as suits the block
LIVE = 1 << 3  # what it carries is flowing
LIVE_UPRIGHT = 1 << 4  # the same, for a crossing's other line
SETTING_SHIFT = 5
SETTING = 0b11 << SETTING_SHIFT
WAS_FED = 1 << 7  # for blocks that hands work too, and so act only when their feed changes


class Stack(Struct, frozen=True, array_like=True):
    item: str
    count: int


Slots = list[Stack | None]


class Body(Entity, kw_only=True):
    """Its place is that of the cell which its feet are in. Speeds are in units a tick."""

    vx: int = 0
    vy: int = 0
    grounded: bool = False


class Drop(Body, kw_only=True):
    id: int
    stack: Stack
    # Ticks until the player may pick it up.
    shy: int = 0
    # A machine made it, so it stays on its belt until the player all but touches it.
    freight: bool = False


class Mob(Body, kw_only=True):
    id: int
    kind: str
    health: int
    facing: int = 1
    # Which way a burrower or a flier is heading: up, level or down.
    rising: int = 0
    stunned: int = 0


class Dig(Struct, array_like=True):
    cell: Cell
    block: int
    worn: int = 0


class Player(Body, kw_only=True):
    home: Cell
    bag: Slots
    hand: int = 0
    facing: int = 1
    health: int = FULL_HEALTH
    held: tuple[str, ...] = ()
    digging: Dig | None = None
    chest: Cell | None = None
    climbing: bool = False
    swimming: bool = False
    # Each counts down in ticks.
    immune: int = 0
    recovering: int = 0
    dead: int = 0
    coyote: int = 0


class Chunk(Struct):
    """Each layer has a byte a cell, row by row."""

    blocks: bytearray
    marks: bytearray
    # How far across (low four bits) and down a cell is from its block's top left corner.
    offsets: bytearray
    water: bytearray
    chests: dict[Cell, Slots] = {}
    # Counts changes to blocks and marks. With none and no ripples, the seed gives it again.
    edits: int = 0
    ripples: int = 0


class State(Struct):
    seed: int
    stream: RandomStream
    player: Player
    # The chunk around which the others are loaded.
    centre: Cell
    creative: bool = False
    showcase: bool = False
    tick: int = 0
    # Ticks since the first dawn. Sleep moves it on.
    clock: int = 0
    chunks: dict[Cell, Chunk] = {}
    # For each loaded chunk, a bit for every square of 4×4 cells that has been explored.
    seen: dict[Cell, int] = {}
    mobs: list[Mob] = []
    drops: list[Drop] = []
    next_id: int = 0
    # Cells to look at soon, as ordered sets: for water and sand, and for parts.
    loose: dict[Cell, None] = {}
    roused: dict[Cell, None] = {}
    # Cells that changed beside unloaded ground, to be stirred again when more is loaded.
    waiting: dict[Cell, None] = {}
    # The tick on which each busy part next works.
    alarms: dict[Cell, int] = {}
    # How often each thing has been done, such as `dig` and `dig:stone`.
    tally: dict[str, int] = field(default_factory=dict)
    # How many goals of the chain are behind the player.
    goal: int = 0
    # Of all that has been written to the store.
    digest: bytes = b""

    @property
    def day(self) -> int:
        return self.clock // DAY_TICKS + 1

    @property
    def night(self) -> bool:
        return self.clock % DAY_TICKS >= NIGHTFALL

    def new_id(self) -> int:
        self.next_id += 1
        return self.next_id


def chunk_of(cell: Cell) -> Cell:
    return cell[0] >> CHUNK_BITS, cell[1] >> CHUNK_BITS


def index_of(cell: Cell) -> int:
    return (cell[1] & CHUNK - 1) << CHUNK_BITS | cell[0] & CHUNK - 1


def beside(cell: Cell, side: int, distance: int = 1) -> Cell:
    across, down = STEPS[side % 4]
    return cell[0] + across * distance, cell[1] + down * distance
