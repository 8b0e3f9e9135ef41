"""The light of the 2.5D view: a day that passes with the waves, lamps, lava and shots."""

from functools import lru_cache

from tilecade.logic.towers.maps import Map
from tilecade.logic.towers.state import State
from tilecade.logic.towers.units import TILE
from tilecade.models.core.colours import WHITE, blend, multiplied, rgb
from tilecade.models.towers.island import SEA_LEVEL, sea_texture
from tilecade.models.towers.palettes import FIRE, THEMES, TOWER_COLOURS
from tilecade.scenes.core.easing import clamped, damping
from tilecade.scenes.core.lighting import Light, Lighting, Surface, lighting_at
from tilecade.scenes.core.picture import Picture

# Brighter than the ready-made skies: the whole map must stay readable, and not only a hero.
DAWN = Lighting(rgb("#FFC080"), rgb("#787CAC"), -66, 27, 0.9, dapple=0.3)
DAY = Lighting(rgb("#B4A27A"), rgb("#7C7CA0"), -55, 42, 0.85, dapple=0.45)
DUSK = Lighting(rgb("#FFA058"), rgb("#70609C"), 66, 24, 0.9, dapple=0.3)
NIGHT = Lighting(rgb("#40608E"), rgb("#34447C"), 50, 42, 0.95, dapple=0.55)
# By the fraction of a stage that has been played. An endless game goes round again.
SKIES = ((0, DAWN), (0.22, DAY), (0.5, DAY), (0.74, DUSK), (0.92, NIGHT), (1.1, NIGHT), (1.3, DAWN))
ENDLESS_WAVES_TO_NIGHT = 10
SKY_RATE = 0.35  # per second
LAMPLIGHT = rgb("#FFA048")
MAX_SHOT_LIGHTS = 6


class Daylight:
    def __init__(self, state: State) -> None:
        self._moment = _moment(state)

    def advance(self, state: State, seconds: float) -> None:
        self._moment += (_moment(state) - self._moment) * damping(SKY_RATE, seconds)

    def add_to(
        self, picture: Picture, state: State, lamps: tuple[tuple[float, float], ...]
    ) -> None:
        moment = round(self._moment % SKIES[-1][0], 3)
        picture.lighting, dark = _sky(moment, state.map.theme)
        picture.surface = sea_of(state.map)
        picture.lights += _standing_lights(state.map, lamps, dark)
        picture.lights += [
            Light(
                shot.x / TILE,
                shot.y / TILE,
                0.9,
                TOWER_COLOURS[shot.kind].base,
                2.6,
                0.5 + 0.9 * dark,
                id=shot.id,
                haze=0.2,
            )
            for shot in state.projectiles[-MAX_SHOT_LIGHTS:]
        ]
        if state.campaign and state.campaign.hero.hp and dark:
            x, y = state.campaign.hero.x / TILE, state.campaign.hero.y / TILE
            picture.lights.append(Light(x, y + 0.5, 1.4, WHITE, 3.2, 0.7 * dark, id="hero"))


def sea_of(game_map: Map) -> Surface:
    theme = THEMES[game_map.theme]
    return Surface(sea_texture(theme), SEA_LEVEL - 0.1, theme.liquid)


def _moment(state: State) -> float:
    waves = len(state.campaign.stage.waves) if state.campaign else ENDLESS_WAVES_TO_NIGHT
    return state.wave / waves


@lru_cache(maxsize=2)
def _sky(moment: float, theme_name: str) -> tuple[Lighting, float]:
    """The lighting, and how dark it is from 0 to 1."""
    dark = max(0.4 - moment * 3, min((moment - 0.55) * 2.8, 0.4 + (1.3 - moment) * 3))
    lighting, theme = lighting_at(moment, SKIES), THEMES[theme_name]
    sun = multiplied(lighting.sun, theme.sun_tint)
    return lighting._replace(sun=sun, mist=theme.mist), round(clamped(dark), 2)


@lru_cache(maxsize=2)
def _standing_lights(
    game_map: Map, lamps: tuple[tuple[float, float], ...], dark: float
) -> list[Light]:
    lights = [
        Light(x, y, 0.9, LAMPLIGHT, 3.8, 1.2 * dark**2, flicker=0.15, haze=0.15)
        for x, y in lamps
        if dark
    ]
    if THEMES[game_map.theme].lava:
        glow = blend(FIRE.dark, FIRE.base, 0.4)
        for (col, row), (to_col, to_row) in game_map.ponds:
            radius = 3.5 + max(abs(to_col - col), abs(to_row - row)) / 2
            x, y = (col + to_col) / 2, (row + to_row) / 2
            lights.append(Light(x, y, 1.4, glow, radius, 1 + 0.5 * dark, flicker=0.1, haze=0.1))
    return lights
