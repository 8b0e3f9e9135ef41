"""All that changes in Deepworks. Only the chunks near the player are here: the rest are stored."""

from msgspec import Struct, field

from tilecade.logic.core import chunks
from tilecade.logic.core.entities import Cell, Entity
from tilecade.logic.core.random_stream import RandomStream

TICK_RATE = 30
DAY_TICKS = 8 * 60 * TICK_RATE
NIGHTFALL = DAY_TICKS * 5 // 8

CHUNK = chunks.CHUNK
# Rows. Lakes fill to SEA_LEVEL, and the ground is never far from it.
SEA_LEVEL, BOTTOM = 80, 1280

FULL_WATER = 32  # units of water in a full tile
MAX_WATER = 255

FULL_HEALTH = 20
REACH = 5  # tiles
HOTBAR_SLOTS, BAG_SLOTS, CHEST_SLOTS = 10, 30, 20

# The bits of a cell's flags.
FACING = 0b11  # the direction that the block faces, as an index into CLOCKWISE
ON = 1 << 2  # closed, open, running or giving, as suits the block
LIVE = 1 << 3  # what it carries is flowing
LIVE_VERTICAL = 1 << 4  # the same, for a crossing's other line
SETTING_SHIFT = 5
SETTING = 0b11 << SETTING_SHIFT
WAS_POWERED = 1 << 7  # for blocks that the player can also work, which act only on a change


class Stack(Struct, frozen=True, array_like=True, gc=False):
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
    pickup_delay: int = field(default=0, name="shy")
    # A drill made it, so it stays on its belt until the player all but touches it.
    from_drill: bool = field(default=False, name="freight")
    # A machine put it out. It too stays on its belt, and is looked at only once a tile.
    cargo: bool = False
    # Ticks for which it goes straight on at `vx`, having found nothing in its way.
    coasting: int = 0


class Mob(Body, kw_only=True):
    id: int
    kind: str
    health: int
    facing: int = 1
    # Where a burrower or a flier is heading: −1 up, 0 level or 1 down.
    heading_y: int = field(default=0, name="rising")
    stunned: int = 0
    size: int = 1  # tiles a side
    # As for a drop. It ends early when any block changes.
    coasting: int = 0
    # Ticks until it may attack from afar again, and then until the attack comes.
    reload: int = 0
    windup: int = 0
    # Blows that it has dealt to the block in its way.
    blows: int = 0
    # The tick until which its shell is cracked.
    cracked_until: int = 0


class Projectile(Entity, kw_only=True):
    id: int
    kind: str
    vx: int
    vy: int
    damage: int
    # It harms the player, and not mobs.
    hostile: bool
    ticks_left: int


class Raid(Struct):
    number: int
    # Where it comes from: −1 for the left, 1 for the right.
    side: int
    # The kinds of mob that are still to come.
    waiting: list[str]
    starts_in: int
    # Ticks from its start until the raiders give up.
    ends_in: int


class Machine(Struct, omit_defaults=True):
    """What a part remembers beyond its flags and its slots."""

    # An assembler's recipe, or the item that a sorter or an unloader picks out.
    choice: str = ""
    # The recipe that is under way.
    job: str = ""
    # The player's setting, such as a delay's ticks, plus 1. So 0 stands for the usual one.
    number: int = 0
    # Pulses counted, fuel left or charge gained, as suits the part.
    count: int = 0
    # Strokes for which the water that was last piped in still counts.
    wet: int = 0
    text: str = ""


class Dig(Struct, array_like=True):
    cell: Cell
    block: int
    progress: int = field(default=0, name="worn")


class Player(Body, kw_only=True):
    home: Cell
    bag: Slots
    selected_slot: int = field(default=0, name="hand")
    facing: int = 1
    health: int = FULL_HEALTH
    held: tuple[str, ...] = ()
    digging: Dig | None = None
    chest: Cell | None = None
    climbing: bool = False
    swimming: bool = False
    # Each counts down in ticks.
    immune: int = 0
    swing_cooldown: int = field(default=0, name="recovering")
    dead: int = 0
    coyote: int = 0
    reach: int = REACH
    hovering: bool = False
    gliding: bool = False
    # Jumps made since the feet last had a hold.
    air_jumps: int = 0
    # Whether jump was held on the last tick.
    jump_held: bool = False
    # The cell that the grappling hook is in.
    hook: Cell | None = None
    # Where the last knock-out left some of the bag.
    lost_at: Cell | None = None


class Chunk(chunks.Chunk):
    water: bytearray = field(default_factory=lambda: bytearray(chunks.CHUNK_CELLS))
    chests: dict[Cell, Slots] = field(default_factory=dict)
    # Counts changes to water and chests. While it and `edits` are 0, the chunk is not stored.
    content_edits: int = field(default=0, name="ripples")
    # The circuit layer and the back walls, as block numbers. Each is empty until it is needed.
    lines: bytearray = field(default_factory=bytearray)
    walls: bytearray = field(default_factory=bytearray)
    machines: dict[Cell, Machine] = field(default_factory=dict)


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
    explored: dict[Cell, int] = field(default_factory=dict, name="seen")
    mobs: list[Mob] = []
    drops: list[Drop] = []
    next_id: int = 0
    # Cells to update soon, as ordered sets: for water and sand, and for parts.
    dirty_cells: dict[Cell, None] = field(default_factory=dict, name="loose")
    dirty_parts: dict[Cell, None] = field(default_factory=dict, name="roused")
    # Cells that changed beside unloaded ground, to be marked dirty when more is loaded.
    border_cells: dict[Cell, None] = field(default_factory=dict, name="waiting")
    # The tick on which each busy part next works.
    scheduled: dict[Cell, int] = field(default_factory=dict, name="alarms")
    # How often each thing has been done, such as `dig` and `dig:stone`.
    statistics: dict[str, int] = field(default_factory=dict, name="tally")
    # How many goals of the chain are done.
    goal: int = 0
    # A hash of all that has been written to the store.
    digest: bytes = b""
    adventure: bool = False
    won: bool = False
    # In an adventure, for each loaded chunk, a bit for every cell that has been in sight.
    sighted: dict[Cell, bytes] = {}
    # The region that the player was last in.
    region: str = ""
    shots: list[Projectile] = []
    raid: Raid | None = None
    raids_won: int = 0
    last_raid_day: int = 0
    # The clock until which nothing hostile appears, after a knock-out.
    truce_until: int = 0
    clock_stopped: bool = False
    # Encoded blueprints: what was copied, and what each creative edit replaced.
    clipboard: bytes = b""
    undo: list[bytes] = []
    # The showcase has its factory and its gate.
    annex: bool = False

    @property
    def day(self) -> int:
        return self.clock // DAY_TICKS + 1

    @property
    def night(self) -> bool:
        return self.clock % DAY_TICKS >= NIGHTFALL

    def new_id(self) -> int:
        self.next_id += 1
        return self.next_id
