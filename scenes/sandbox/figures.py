"""What moves about the world: the miner, mobs and dropped items."""

from math import sin

from tilecade.logic.core.entities import TILE
from tilecade.logic.sandbox.bag import best_item
from tilecade.logic.sandbox.combat import DEAD_TICKS, IMMUNE_TICKS
from tilecade.logic.sandbox.registry import Registry
from tilecade.logic.sandbox.state import Player, State
from tilecade.models.core.colours import Colour, faded
from tilecade.models.core.looks import Art
from tilecade.models.sandbox.art import figure_name, icon_name
from tilecade.models.sandbox.creatures import HANDS
from tilecade.models.sandbox.ground import FRONT
from tilecade.models.sandbox.shapes import FRAMES
from tilecade.scenes.core.picture import Figure
from tilecade.scenes.sandbox.visible_cells import Area, VisibleCells

_HURT = (1.0, 0.45, 0.45, 1.0)
# The miner's sprite is taller than a tile, and stands on the floor of the cell that it is in.
_MINER_LIFT = 0.15


def miner(
    state: State, visible: VisibleCells, swinging: bool, reduced_motion: bool
) -> list[Figure]:
    player, tick = state.player, state.tick
    x, y = player.x / TILE, player.y / TILE - _MINER_LIFT
    body = Figure("miner", x, y, 0.02, "player", "standing", tick // 15, player.facing < 0)
    body.tint = _at_least(visible.tint(player.cell), 0.8)
    body.shadow, body.floor = 0.35 * player.grounded, 0.5 + _MINER_LIFT
    if player.dead:
        body.pose, body.frame = "dead", min(2, (DEAD_TICKS - player.dead) // 5)
    elif IMMUNE_TICKS - 8 < player.immune <= IMMUNE_TICKS:
        body.pose, body.tint = "hurt", _HURT
    elif player.digging or player.swing_cooldown or swinging:
        body.pose, body.frame = "swinging", (tick % 7 * 3 // 7)
        attribute = "damage" if player.swing_cooldown else "speed"
        if tool := best_item(visible.world.registry, player, attribute)[1]:
            across, down = HANDS[body.frame]
            held = Figure(icon_name(tool), x + across * player.facing, y + down, 0.3, "tool")
            held.flip, held.scale, held.tint = body.flip, 0.85, body.tint
            held.turn = (45, -10, -70)[body.frame] * player.facing
            return [body, held]
    elif player.climbing and not player.grounded:
        body.pose, body.frame = "climbing", player.y * 3 // TILE
    elif not player.coyote:
        body.pose, body.frame = "jumping" if player.vy < TILE // 2 else "falling", tick // 4
    elif player.vx:
        body.pose, body.frame = "running", tick // 2
    if player.immune and not reduced_motion and tick % 6 < 2:
        body.tint = faded(body.tint, 0.5)
    return [body]


def cracks(player: Player, registry: Registry) -> list[Figure]:
    """In the block that is being dug."""
    if not (digging := player.digging):
        return []
    stage = digging.progress * FRAMES // max(1, registry.amount(digging.block, "hardness"))
    return [Figure("fx/crack", *digging.cell, FRONT + 0.02, frame=stage)]


def creatures(state: State, visible: VisibleCells, art: Art, view: Area) -> list[Figure]:
    figures = []
    for mob in state.mobs:
        if view.holds(mob.cell):
            buried = visible.world.solid(mob.cell)
            figure = Figure(
                figure_name(art, mob.kind), mob.x / TILE, mob.y / TILE, FRONT * buried, mob.id
            )
            figure.frame, figure.flip = state.tick // 4 + mob.id, mob.facing < 0
            hostile = visible.world.registry.mobs[mob.kind].damage
            figure.tint = (
                _HURT if mob.stunned else _at_least(visible.tint(mob.cell), 0.5 * bool(hostile))
            )
            figure.shadow = 0.3 * (mob.grounded and not buried)
            if hostile:
                figure.scale, figure.y = 1.2, figure.y - 0.1
            figures.append(figure)
    for drop in state.drops:
        if view.holds(drop.cell):
            y = drop.y / TILE + 0.15 + 0.04 * sin(state.tick / 6 + drop.id)
            figure = Figure(
                icon_name(drop.stack.item), drop.x / TILE, y, 0.05, drop.id, scale=0.625
            )
            figure.tint = _at_least(visible.tint(drop.cell), 0.3)
            figures.append(figure)
    return figures


def _at_least(tint: Colour, floor: float) -> Colour:
    return max(tint[0], floor), max(tint[1], floor), max(tint[2], floor), 1
