"""What the player can get at, with a pick or with a sword."""

from tilecade.logic.core.entities import TILE, Cell, sign
from tilecade.logic.sandbox.refusals import Refusal, Refused
from tilecade.logic.sandbox.state import Mob, Player, State
from tilecade.logic.sandbox.world.bodies import overlap
from tilecade.logic.sandbox.world.sight import exposed
from tilecade.logic.sandbox.world.view import WorldView

# In an adventure: from the player's middle to the edge of a mob.
SWORD_REACH = 2 * TILE


def within_reach(player: Player, cell: Cell) -> bool:
    col, row = player.cell
    return abs(cell[0] - col) <= player.reach and abs(cell[1] - row) <= player.reach


def within_sword_reach(state: State, mob: Mob) -> bool:
    """Outside an adventure, a blow reaches as far as a pick does."""
    player = state.player
    return state.creative or not state.adventure or overlap(mob, player.x, player.y, SWORD_REACH)


def can_reach(world: WorldView, state: State, cell: Cell) -> bool:
    """For digging and striking. In an adventure, nothing solid may be in the way."""
    return within_reach(state.player, cell) and _in_sight(world, state, cell)


def _in_sight(world: WorldView, state: State, cell: Cell) -> bool:
    anywhere = state.creative or not state.adventure
    return world.loaded(cell) and (anywhere or exposed(world, state, cell))


def check_reach(player: Player, cell: Cell) -> None:
    if not within_reach(player, cell):
        raise Refused(Refusal.OUT_OF_REACH)


def check_sight(world: WorldView, state: State, cell: Cell) -> None:
    check_reach(state.player, cell)
    if not _in_sight(world, state, cell):
        raise Refused(Refusal.OUT_OF_SIGHT)


def face(player: Player, cell: Cell) -> None:
    player.facing = sign(cell[0] - player.col) or player.facing
