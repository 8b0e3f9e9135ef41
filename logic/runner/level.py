"""A level as the store holds it, and the board that it sets up."""

from collections.abc import Sequence

from msgspec import Struct

from tilecade.logic.core import codec
from tilecade.logic.core.entities import TILE
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.grid import Grid, find
from tilecade.logic.core.messages import N_
from tilecade.logic.core.random_stream import RandomStream
from tilecade.logic.core.store import Store
from tilecade.logic.runner.blocks import GOLD, GUARD_LETTER, LEVEL_LETTERS, PLAYER_LETTER, SOLID
from tilecade.logic.runner.exact.board import ExactBoard, new_board
from tilecade.logic.runner.exact.gold import open_exit
from tilecade.logic.runner.exact.luck import GivenLuck
from tilecade.logic.runner.state import Board, Guard, Player, Profile

# The store's entry that holds the name of the level to begin with.
FIRST_LEVEL_KEY = "first"
# A level's name is `SET/NUMBER`. Besides the shipped sets, there are these:
FILE_SET = "file"
PACK_PREFIX = "packs/"
DRAFT_LEVEL = "draft/1"
# The shipped set that is made for the exact rules.
HEISTS = "heists"

CLASSIC_SIZE = (28, 16)
MAX_STRICT_GUARDS = 5
MAX_GUARDS = 500
TOO_MANY_GUARDS = N_("a level has at most {limit} guards", limit=MAX_GUARDS)

# A level's cells, as a line of letters for each row.
Rows = tuple[str, ...]


class Win(Struct, frozen=True):
    """A recorded win at seed 0, which proves that a level can be won."""

    profile: Profile
    ticks: int
    # The lines of its script.
    moves: tuple[str, ...]
    # A digest of the above and of the level. It does not prove a level that has been changed.
    digest: str


class Level(Struct, frozen=True, omit_defaults=True):
    rows: Rows
    title: str = ""
    hint: str = ""
    author: str = ""
    # The name of the level that follows it in its set.
    next: str | None = None
    # By the exact rules, a dig is tried during a fall instead of waiting for its end.
    dig_while_falling: bool = False
    win: Win | None = None


def split_name(name: str) -> tuple[str, int]:
    set_name, _, number = name.rpartition("/")
    return set_name, int(number)


def is_shipped(name: str) -> bool:
    return not name.startswith((f"{FILE_SET}/", PACK_PREFIX, DRAFT_LEVEL))


def default_profile(name: str) -> Profile:
    """For a level or a set, when no profile is asked for."""
    return "exact" if name.partition("/")[0] == HEISTS else "strict"


def same_pace(first: Profile, second: Profile) -> bool:
    """Strict and modern share their times and their scripts. Exact has its own."""
    return (first == "exact") == (second == "exact")


def read_level(store: Store, name: str) -> Level:
    data = store.read(name)
    if data is None:
        raise BadInput(N_("there is no level {name!r}", name=name))
    return codec.decode(data, Level)


def has_too_many_guards(rows: Sequence[str]) -> bool:
    return sum(row.count(GUARD_LETTER) for row in rows) > MAX_GUARDS


def set_up_board(rows: Rows, profile: Profile, seed: int) -> Board:
    grid = Grid.from_rows(rows, LEVEL_LETTERS, outside=SOLID)
    [(col, row)] = find(rows, PLAYER_LETTER)
    spawns = find(rows, GUARD_LETTER)
    if profile != "modern" and (grid.width, grid.height) == CLASSIC_SIZE:
        spawns = spawns[-MAX_STRICT_GUARDS:]
    return Board(
        grid=grid,
        player=Player(x=col * TILE, y=row * TILE),
        guards=[Guard(x=spawn[0] * TILE, y=spawn[1] * TILE, target=spawn) for spawn in spawns],
        gold_left=grid.cells.count(GOLD),
        # Seeded by the layout, so that a solution holds wherever the level is placed.
        random=RandomStream.seeded(seed, *rows),
    )


def set_up_exact_board(
    rows: Rows, seed: int, given: GivenLuck, dig_while_falling: bool = False
) -> ExactBoard:
    plain = set_up_board(rows, "exact", seed)
    guards = [guard.cell for guard in plain.guards]
    board = new_board(rows, plain.player.cell, guards, plain.random, given, dig_while_falling)
    open_exit(board)
    return board
