"""What moves about the world: the miner, mobs, shots and dropped items."""

from math import atan2, degrees, sin

from tilecade.logic.core.entities import TILE
from tilecade.logic.sandbox.content.registry import Registry
from tilecade.logic.sandbox.mobs.combat import DEAD_TICKS, IMMUNE_TICKS
from tilecade.logic.sandbox.state import Mob, Player, State
from tilecade.logic.sandbox.world.bag import best_item
from tilecade.models.core.colours import Colour, faded
from tilecade.models.core.looks import Art
from tilecade.models.sandbox import palettes as p
from tilecade.models.sandbox.art import figure_name, icon_name
from tilecade.models.sandbox.creatures import HANDS
from tilecade.models.sandbox.gear import ARMOURS
from tilecade.models.sandbox.ground import FRONT
from tilecade.models.sandbox.shapes import FRAMES
from tilecade.scenes.core.lighting import Light
from tilecade.scenes.core.picture import Figure, Line, Picture
from tilecade.scenes.sandbox.world.machine_marks import bar
from tilecade.scenes.sandbox.world.visible_cells import Area, VisibleCells

_HURT, _WINDING_UP = (1.0, 0.45, 0.45, 1.0), (1.0, 0.9, 0.4, 1.0)
# The miner's sprite is taller than a tile, and stands on the floor of the cell that it is in.
_MINER_LIFT = 0.15
# What is hostile is drawn larger than its tile, to be noticed.
_HOSTILE_SCALE, _SCALES = 1.2, {"brute": 1.7, "raider": 1.35, "shardback": 1.4}
# The mobs and the shots that light their way.
_GLOWS = {
    "wisp": p.COLD_LIGHT.base,
    "imp": p.FIRE.dark,
    "cinder": p.FIRE.dark,
    "forge-warden": p.FIRE.dark,
    "spore-queen": p.SPORE.base,
    "fire": p.FIRE.dark,
    "spore": p.SPORE.base,
}


def add_miner(
    picture: Picture, state: State, visible: VisibleCells, swinging: bool, reduced_motion: bool
) -> None:
    player, tick, registry = state.player, state.tick, visible.world.registry
    x, y = player.x / TILE, player.y / TILE - _MINER_LIFT
    armour = best_item(registry, player, "armour")[1]
    body = Figure(f"miner/{armour}" if armour in ARMOURS else "miner", x, y, 0.02, "player")
    body.flip, body.tint = player.facing < 0, _at_least(visible.tint(player.cell), 0.8)
    body.shadow, body.floor = 0.35 * player.grounded, 0.5 + _MINER_LIFT
    body.pose, body.frame = _pose(player, tick, swinging)
    picture.figures.append(body)
    if body.pose == "swinging":
        picture.figures += _tool(registry, player, body)
    if player.gliding:
        picture.figures.append(Figure(icon_name("glider"), x, y - 1.1, 0, "glider", scale=1.6))
    if player.hook:
        col, row = player.hook
        turn = degrees(atan2(y - row, col - x)) - 45
        picture.figures.append(Figure(icon_name("hook"), col, row, FRONT + 0.1, turn=turn))
        picture.marks.append(Line([(x, y), (col, row)], p.SAND.base, 0.08))
    if body.pose == "hurt":
        body.tint = _HURT
    if player.immune and not reduced_motion and tick % 6 < 2:
        body.tint = faded(body.tint, 0.5)


def _pose(player: Player, tick: int, swinging: bool) -> tuple[str, int]:
    if player.dead:
        return "dead", min(2, (DEAD_TICKS - player.dead) // 5)
    if IMMUNE_TICKS - 8 < player.immune <= IMMUNE_TICKS:
        return "hurt", 0
    if player.digging or player.swing_cooldown or swinging:
        return "swinging", tick % 7 * 3 // 7
    if player.gliding or player.hook:
        return "climbing", 0
    if player.climbing and not player.grounded:
        return "climbing", player.y * 3 // TILE
    if not player.coyote:
        return "jumping" if player.vy < TILE // 2 else "falling", tick // 4
    return ("running", tick // 2) if player.vx else ("standing", tick // 15)


def _tool(registry: Registry, player: Player, body: Figure) -> list[Figure]:
    """In the miner's hands. A bow is held level, and anything else swings."""
    held = player.bag[player.selected_slot]
    shooting = held and registry.items[held.item].shoots and player.swing_cooldown
    attribute = "shoots" if shooting else "damage" if player.swing_cooldown else "speed"
    if not (tool := best_item(registry, player, attribute)[1]):
        return []
    body.frame = 1 if shooting else body.frame
    across, down = HANDS[body.frame]
    figure = Figure(icon_name(tool), body.x + across * player.facing, body.y + down, 0.3, "tool")
    figure.flip, figure.scale, figure.tint = body.flip, 0.85, body.tint
    figure.turn = 0 if shooting else (45, -10, -70)[body.frame] * player.facing
    return [figure]


def cracks(player: Player, registry: Registry) -> list[Figure]:
    """In the block that is being dug."""
    if not (digging := player.digging):
        return []
    stage = digging.progress * FRAMES // max(1, registry.hardness[digging.block])
    return [Figure("fx/crack", *digging.cell, FRONT + 0.02, frame=stage)]


def add_creatures(picture: Picture, state: State, visible: VisibleCells, view: Area) -> None:
    for mob in state.mobs:
        if view.holds(mob.cell):
            figure = _mob(mob, state.tick, visible, picture.art)
            kind = visible.world.registry.mobs[mob.kind]
            picture.figures.append(figure)
            if mob.kind in _GLOWS:
                radius = 2 + 2 * mob.size
                picture.lights.append(
                    Light(figure.x, figure.y, 1.6, _GLOWS[mob.kind], radius, 0.6, id=mob.id)
                )
            if kind.damage and not kind.boss and mob.health < kind.health:
                top = figure.y - figure.scale / 2 - 0.2
                picture.marks += bar(figure.x, top, 0.9, mob.health / kind.health, p.RED.base)
    for shot in state.shots:
        x, y, turn = shot.x / TILE, shot.y / TILE, degrees(atan2(-shot.vy, shot.vx))
        picture.figures.append(
            Figure(f"shot/{shot.kind}", x, y, 0.1, shot.id, frame=state.tick // 2, turn=turn)
        )
        if shot.kind in _GLOWS:
            picture.lights.append(Light(x, y, 0.7, _GLOWS[shot.kind], 3, 0.8, id=shot.id))
    for drop in state.drops:
        if view.holds(drop.cell):
            y = drop.y / TILE + 0.15 + 0.04 * sin(state.tick / 6 + drop.id)
            figure = Figure(
                icon_name(drop.stack.item), drop.x / TILE, y, 0.05, drop.id, scale=0.625
            )
            figure.tint = _at_least(visible.tint(drop.cell), 0.3)
            picture.figures.append(figure)


def _mob(mob: Mob, tick: int, visible: VisibleCells, art: Art) -> Figure:
    name, hostile = figure_name(art, mob.kind), visible.world.registry.mobs[mob.kind].damage
    buried, has_windup = visible.world.solid(mob.cell), "windup" in art.figure(name).poses
    figure = Figure(name, mob.x / TILE, mob.y / TILE, 2 * FRONT * buried, mob.id)
    figure.frame, figure.flip = tick // 4 + mob.id, mob.facing < 0
    figure.tint = _at_least(visible.tint(mob.cell), 0.85 if has_windup else 0.65 * bool(hostile))
    height = _SCALES.get(mob.kind, _HOSTILE_SCALE) if hostile and mob.size == 1 else mob.size
    # A boss's own picture is three tiles high already.
    figure.scale = height / 3 if has_windup else height
    figure.y, figure.floor = figure.y - (height - 1) / 2, height / 2
    figure.shadow = 0.3 * height * (mob.grounded and not buried)
    if mob.windup:
        figure.x += 0.07 * (-1) ** tick
        figure.pose, figure.tint = ("windup", figure.tint) if has_windup else ("", _WINDING_UP)
    if mob.stunned:
        figure.tint = _HURT
    return figure


def _at_least(tint: Colour, floor: float) -> Colour:
    return max(tint[0], floor), max(tint[1], floor), max(tint[2], floor), 1
