"""Reading a stage from the store, and the board that it sets up."""

from functools import lru_cache

from tilecade.logic.climber.barrels import (
    APE_SIZE,
    FIRST_THROW_TICKS,
    move_barrels,
    plan_throw,
    throw_barrel,
)
from tilecade.logic.climber.blocks import APE_LETTER, GOAL_LETTER, HAMMER_LETTER, START_LETTER
from tilecade.logic.climber.parts.chutes import feed_barrels
from tilecade.logic.climber.parts.layout import layout_of
from tilecade.logic.climber.parts.registry import update_solids
from tilecade.logic.climber.state import Ape, Board, Checkpoint, Hero, Stage
from tilecade.logic.climber.terrain import terrain_of
from tilecade.logic.climber.units import seconds, tiles
from tilecade.logic.core import codec
from tilecade.logic.core.entities import Entity
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.grid import find
from tilecade.logic.core.messages import N_
from tilecade.logic.core.random_stream import RandomStream
from tilecade.logic.core.store import Store

# The store holds the stage to begin with under this key, and later ones under their numbers.
FIRST_STAGE_KEY = "first"
FULL_BONUS = 5000
# No barrel is this near the hero when a stage begins.
SAFE_DISTANCE = tiles(9)
SHIELD_TICKS = seconds(3)


def read_stage(store: Store, key: str) -> Stage:
    data = store.read(key)
    if data is None:
        raise BadInput(N_("there is no stage {key!r}", key=key))
    return codec.decode(data, Stage)


def set_up_board(stage: Stage, seed: int) -> Board:
    return codec.clone(_first_board(stage, seed))


def board_at(checkpoint: Checkpoint) -> Board:
    """The board as it was when the checkpoint was passed, with the hero at rest and safe."""
    board = codec.clone(checkpoint.board)
    board.hero = Hero(x=board.hero.x, y=board.hero.y, facing=board.hero.facing)
    board.birds, board.flames = [], []
    board.shield.start(SHIELD_TICKS)
    _clear_barrels_near_hero(board)
    return board


@lru_cache(maxsize=8)
def _first_board(stage: Stage, seed: int) -> Board:
    """Cached, since a head start takes long enough to delay a retry."""
    rows, terrain = stage.rows, terrain_of(stage.rows)
    # Seeded by the layout, so that a solution holds however the stage was reached.
    random = RandomStream.seeded(seed, *rows)
    [start] = find(rows, START_LETTER)
    x, y = terrain.standing_position(start)
    hero = Hero(x=x, y=y, facing=1 if 2 * start[0] < len(rows[0]) else -1)
    x, y = terrain.standing_position(find(rows, GOAL_LETTER)[0])
    board = Board(hero, Entity(x=x, y=y), None, find(rows, HAMMER_LETTER), FULL_BONUS, random)
    for cell in find(rows, APE_LETTER):
        x, y = terrain.standing_position(cell, APE_SIZE.half_height)
        board.ape = Ape(x=x, y=y)
        plan_throw(board.ape, stage, random, FIRST_THROW_TICKS if stage.barrel_ticks else 0)
    update_solids(layout_of(rows), board)
    _give_head_start(board, stage)
    return board


def _give_head_start(board: Board, stage: Stage) -> None:
    """Otherwise a quick hero would be half way up before meeting a barrel."""
    terrain, layout = terrain_of(stage.rows, board.gone), layout_of(stage.rows)
    board.tick = -stage.head_start_ticks
    while board.tick < 0:
        move_barrels(terrain, board)
        throw_barrel(terrain, board, stage)
        feed_barrels(layout, board, stage)
        board.tick += 1
    _clear_barrels_near_hero(board)


def _clear_barrels_near_hero(board: Board) -> None:
    hero = board.hero
    board.barrels = [
        barrel
        for barrel in board.barrels
        if abs(barrel.x - hero.x) + abs(barrel.y - hero.y) > SAFE_DISTANCE
    ]
