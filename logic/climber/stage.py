"""Reading a stage from the store, and the board that it sets up."""

from logic.climber.barrels import APE_SIZE, FIRST_THROW_TICKS, plan_throw
from logic.climber.blocks import APE_LETTER, GOAL_LETTER, HAMMER_LETTER, START_LETTER
from logic.climber.state import Ape, Board, Hero, Stage
from logic.climber.terrain import terrain_of
from logic.core import codec
from logic.core.entities import Entity
from logic.core.errors import BadInput
from logic.core.grid import find
from logic.core.store import Store
from logic.core.streams import Stream

# The store holds the stage to begin with under this key, and later ones under their numbers.
FIRST_STAGE_KEY = "first"
FULL_BONUS = 5000


def read_stage(store: Store, key: str) -> Stage:
    data = store.read(key)
    if data is None:
        raise BadInput(f"there is no stage {key!r}")
    return codec.decode(data, Stage)


def set_up_board(stage: Stage, seed: int) -> Board:
    rows, terrain = stage.rows, terrain_of(stage.rows)
    # Seeded by the layout, so that a solution holds however the stage was reached.
    random = Stream.seeded(seed, *rows)
    x, y = terrain.standing_place(find(rows, START_LETTER)[0])
    hero = Hero(x=x, y=y, facing=1 if 2 * find(rows, START_LETTER)[0][0] < len(rows[0]) else -1)
    x, y = terrain.standing_place(find(rows, GOAL_LETTER)[0])
    board = Board(hero, Entity(x=x, y=y), None, find(rows, HAMMER_LETTER), FULL_BONUS, random)
    for post in find(rows, APE_LETTER):
        x, y = terrain.standing_place(post, APE_SIZE.half_height)
        board.ape = Ape(x=x, y=y)
        plan_throw(board.ape, stage, random, FIRST_THROW_TICKS if stage.barrel_ticks else 0)
    return board
