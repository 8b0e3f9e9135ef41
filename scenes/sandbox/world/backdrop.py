"""All that lies behind the world, coloured by the hour and the biome."""

from functools import lru_cache
from statistics import fmean

from tilecade.logic.sandbox.generation.terrain import biome_at
from tilecade.logic.sandbox.state import SEA_LEVEL, TICK_RATE, State
from tilecade.models.core.colours import BLACK, Colour, blend, multiplied
from tilecade.models.sandbox.palettes import FAR_HILLS
from tilecade.scenes.core.picture import Layer, Shot
from tilecade.scenes.sandbox.world.groves import groves
from tilecade.scenes.sandbox.world.ridges import ridges
from tilecade.scenes.sandbox.world.sky import sky_layers
from tilecade.scenes.sandbox.world.tile_light import DARK_ROW, sky_colours_at
from tilecade.scenes.sandbox.world.visible_cells import SurfaceProfile

# Below this the sky is out of sight, and gives way to the black that unlit ground is left as.
SKYLESS_ROW = DARK_ROW - 16
# The hills take their colour from the biomes at these distances, so that it changes gradually.
_SAMPLES = range(-12, 13, 3)


def sky_colour(state: State, shot: Shot) -> Colour:
    return BLACK if shot.y > SKYLESS_ROW else sky_colours_at(state.clock).sky


def backdrop(
    state: State, surface_profile: SurfaceProfile, shot: Shot, swing: float
) -> list[Layer]:
    if shot.y > SEA_LEVEL + shot.height * 0.7:
        return []
    time_of_day = sky_colours_at(state.clock - state.clock % TICK_RATE)
    hills = multiplied(_hill_colour(state.seed, round(shot.x)), time_of_day.distance)
    return [
        *ridges(state.seed, surface_profile, shot, swing, hills, time_of_day.distance),
        groves(state.seed, shot, blend(time_of_day.distance, time_of_day.light, 0.5)),
        *sky_layers(state, shot, swing, time_of_day),
    ]


@lru_cache(maxsize=2)
def _hill_colour(seed: int, col: int) -> Colour:
    colours = [FAR_HILLS[biome_at(seed, col + aside).name] for aside in _SAMPLES]
    red, green, blue, _ = map(fmean, zip(*colours, strict=True))
    return red, green, blue, 1
