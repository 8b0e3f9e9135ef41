"""What the lit view adds to the tiles' own light: the sun's course, lamps and the miner's beam."""

import numpy as np

from tilecade.logic.core.entities import TILE
from tilecade.logic.sandbox.content.registry import Registry
from tilecade.logic.sandbox.state import DAY_TICKS, NIGHTFALL, State
from tilecade.models.core.colours import rgb
from tilecade.models.sandbox.palettes import LIGHT_COLOURS
from tilecade.scenes.core.easing import clamped
from tilecade.scenes.core.lighting import DAY, Light, Lighting, lighting_at
from tilecade.scenes.sandbox.camera import CAVE_DEPTH, depth_of
from tilecade.scenes.sandbox.world.regions import mist_at
from tilecade.scenes.sandbox.world.visible_cells import VisibleCells

FLAME, HELMET_LAMP = rgb("#FFAE58"), rgb("#FFDCA0")
# Lights of one kind within a square this many tiles wide count as one, as in a pool of lava.
_CLUSTER = 3

# The tiles' light already darkens with the hour, so these are brighter than the usual skies.
_MORNING = Lighting(rgb("#F0B888"), rgb("#8A84A8"), -60, 20)
_EVENING = Lighting(rgb("#FFC078"), rgb("#7480C0"), 64, 20)
_MOONLIGHT = Lighting(rgb("#7084B8"), rgb("#666E99"), 30, 48)
_CAVE = Lighting(rgb("#5C5448"), rgb("#78809C"), -20, 24, fill=0.9)
_DUSK = NIGHTFALL / DAY_TICKS
_HOURS = (
    (0, _MORNING),
    (0.08, DAY._replace(sun_angle=-48, sun_height=34)),
    (_DUSK - 0.12, DAY._replace(sun_angle=42, sun_height=38)),
    (_DUSK - 0.03, _EVENING),
    (_DUSK + 0.02, _MOONLIGHT),
    (0.96, _MOONLIGHT),
    (1, _MORNING),
)


def lighting_of(state: State, registry: Registry) -> Lighting:
    outdoors = lighting_at(state.clock % DAY_TICKS / DAY_TICKS, _HOURS)
    cave = _CAVE._replace(mist=mist_at(registry, state.player.row))
    return outdoors.blended(cave, _underground(state))


def block_lights(visible: VisibleCells) -> list[Light]:
    area, names = visible.area, visible.world.registry.blocks.names
    rows, cols = np.nonzero(visible.glow)
    found = zip(cols.tolist(), rows.tolist(), visible.blocks[rows, cols].tolist(), strict=True)
    clusters = {
        ((area.left + x) // _CLUSTER, (area.top + y) // _CLUSTER, block): (x, y)
        for x, y, block in found
    }
    lights = []
    for (*_, block), (x, y) in clusters.items():
        reach, steady = int(visible.glow[y, x]), names[block] in LIGHT_COLOURS
        colour = LIGHT_COLOURS.get(names[block], FLAME)
        # What glows by nature comes in crowds, so each gives less.
        natural = names[block] not in visible.world.registry.placeable
        place, strength = (area.left + x, area.top + y, 0.9), (0.45 + reach / 20) / (1 + natural)
        flicker = 0 if steady else 0.18
        lights.append(Light(*place, colour, 2.5 + reach / 2, strength, flicker, haze=0.25))
    return lights


def miners_lamp(state: State) -> list[Light]:
    """A beam the way that the miner faces, and a little light all round. By day it is off."""
    player, dark = state.player, max(_underground(state), 0.6 * state.night)
    x, y, ahead = player.x / TILE, player.y / TILE - 0.6, 0 if player.climbing else player.facing
    return [
        Light(
            x, y, 0.3, HELMET_LAMP, 11, 1.3 * dark, beam=(ahead, 0.1, -0.25), id="beam", haze=0.1
        ),
        Light(x, y, 1.8, HELMET_LAMP, 7, 0.55 * dark, id="helmet"),
    ]


def _underground(state: State) -> float:
    return clamped(depth_of(state) / CAVE_DEPTH)
