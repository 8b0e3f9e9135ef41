"""What only a stage shows: the fighters, barred roads, the flyers' ways and bosses' warnings."""

from functools import lru_cache
from itertools import pairwise
from math import ceil, dist

import numpy as np

from tilecade.logic.core.events import Event
from tilecade.logic.towers import bosses
from tilecade.logic.towers.enemies import CAMPAIGN_ENEMIES
from tilecade.logic.towers.events import TowersEvent
from tilecade.logic.towers.maps import Map, cells_along
from tilecade.logic.towers.stages import Stage
from tilecade.logic.towers.state import Campaign, Fighter, State, Strike
from tilecade.logic.towers.units import TILE
from tilecade.models.core.colours import WHITE, faded
from tilecade.models.towers.fighters import SWING
from tilecade.models.towers.overlays import BAR_PIXELS
from tilecade.models.towers.palettes import FROST, INK, PINK, RED, VENOM
from tilecade.scenes.core.picture import Figure, Label, Picture, Ring, Swarm
from tilecade.scenes.i18n import _

HERO_ID = "hero"
SWING_SECONDS = 0.36
ATTACK_COLOURS = {"stomp": RED, "breath": FROST, "summon": VENOM, "shift": PINK}
DOT_SPACING = 0.7  # tiles


class CampaignFigures:
    def __init__(self) -> None:
        self._time = 0.0
        # By fighter: when he last struck, and the way that he faces.
        self._struck_at: dict[int, float] = {}
        self._facing: dict[int, str] = {}

    def react(self, event: Event, state: State) -> None:
        if event.kind == TowersEvent.BLOW and state.campaign:
            for fighter in state.campaign.fighters:
                if fighter.id == event["fighter"]:
                    self._struck_at[fighter.id] = self._time
                    self._facing[fighter.id] = "right" if event["x"] > fighter.x / TILE else "left"

    def advance(self, seconds: float) -> None:
        self._time += seconds

    def add_to(self, picture: Picture, state: State, campaign: Campaign, rise: float) -> None:
        names = {tower.id: tower.name for tower in state.towers}
        for fighter in campaign.fighters:
            if fighter.hp:
                picture.figures += self._fighter(fighter, names.get(fighter.tower, "hero"), rise)
        for strike in campaign.strikes:
            picture.marks += _warning(strike, state.tick)
        for (x, y), wave in _barred_roads(campaign.stage, state.map, state.wave):
            picture.figures.append(Figure("barricade", x, y))
            words = _("Wave {wave}", wave=wave)
            picture.labels.append(Label(words, x, y + 0.75, board=faded(INK, 0.8)))
        if dots := _flight_dots(campaign.stage, state.map, state.cleared, state.wave):
            picture.swarms.append(dots)

    def _fighter(self, fighter: Fighter, name: str, rise: float) -> list[Figure]:
        key, x, y = fighter.id if fighter.tower else HERO_ID, fighter.x / TILE, fighter.y / TILE
        if fighter.to_x != fighter.x:
            self._facing[fighter.id] = "right" if fighter.to_x > fighter.x else "left"
        swung = (self._time - self._struck_at.get(fighter.id, -1)) / SWING_SECONDS
        moving = (fighter.x, fighter.y) != (fighter.to_x, fighter.to_y)
        action, frame = "walk", int(self._time * 12) if moving else 1
        if swung < 1:
            action, frame = "swing", int(swung * len(SWING))
        pose = f"{action}-{self._facing.get(fighter.id, 'left')}"
        figures = [Figure(f"{name}-fighter", x, y, 0, key, pose, frame, shadow=0.22)]
        if fighter.hp < fighter.full_hp:
            height = 0.8 if fighter.tower else 1.15
            full = ceil(fighter.hp / fighter.full_hp * BAR_PIXELS["friend"])
            at = x, y + (0.2 - height) * rise, height
            figures.append(Figure("health", *at, (key, "health"), "friend", full))
        return figures


def _warning(strike: Strike, tick: int) -> list[Ring]:
    """The inner ring meets the outer as the attack lands."""
    x, y, radius = strike.x / TILE, strike.y / TILE, bosses.ATTACKS[strike.attack].radius / TILE
    colours, left = ATTACK_COLOURS[strike.attack], (strike.lands_at - tick) / bosses.WARNING_TICKS
    return [
        Ring(x, y, radius, colours.base, 0.1, faded(colours.dark, 0.3), on_ground=True),
        Ring(x, y, radius * (1 - left), colours.light, 0.08),
    ]


@lru_cache(maxsize=2)
def _barred_roads(stage: Stage, game_map: Map, wave: int) -> list[tuple[tuple[int, int], int]]:
    """Where each barricade stands, and the wave that will break it."""
    return [
        (cells[min(2, len(cells) - 1)], opens)
        for number, cells in enumerate(map(cells_along, game_map.roads))
        if (opens := stage.opening_wave(number)) > max(1, wave)
    ]


@lru_cache(maxsize=2)
def _flight_dots(stage: Stage, game_map: Map, cleared: int, wave: int) -> Swarm | None:
    """The ways of the flyers in the waves that are under way, and in the next."""
    used = {
        road
        for groups in stage.waves[cleared : wave + 1]
        for group in groups
        if CAMPAIGN_ENEMIES[group.kind].flies
        for road in group.roads
    }
    legs = [leg for road in sorted(used) for leg in pairwise(game_map.flights[road])]
    if not legs:
        return None
    points = np.concatenate(
        [np.linspace(*leg, ceil(dist(*leg) / DOT_SPACING), endpoint=False) for leg in legs]
    )
    places, count = np.insert(points, 2, 0.03, axis=1), len(points)
    return Swarm("flight-dot", places, np.ones(count), np.tile(WHITE, (count, 1)))
