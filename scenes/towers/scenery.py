"""The ground and all that stands still on it, and the motes in the air."""

from collections.abc import Mapping
from functools import lru_cache, partial

import numpy as np

from tilecade.logic.core.entities import Cell
from tilecade.logic.towers.maps import Map
from tilecade.logic.towers.units import Mask
from tilecade.models.core.mesh import Floats
from tilecade.models.towers.island import UNDER_SCENERY, UNDER_TOWERS
from tilecade.models.towers.landmarks import GATE_HEIGHT
from tilecade.models.towers.palettes import THEMES
from tilecade.models.towers.towers import LEVELS
from tilecade.models.towers.undergrowth import SWAYS
from tilecade.scenes.core.picture import Figure, Layer, Swarm, View
from tilecade.scenes.towers.island import Island
from tilecade.scenes.towers.sight import seen_flat, seen_tilted
from tilecade.scenes.towers.survey import BEYOND, Survey, gates_of

SWAYS_A_SECOND, FLUTTERS_A_SECOND = 4, 5
# Each layer lies a little over the last, which orders them.
DRIFTS, GROUND, MARKINGS, STANDING = -0.18, -0.13, -0.05, UNDER_SCENERY - UNDER_TOWERS
# In 2.5D the nearest is drawn first, and this puts the turf after all that hides it.
TURF = -UNDER_TOWERS
# A gate stands this far across or down from its road's end, where none of it is off the screen.
GATE_INSET = 0.52, 0.72
SIGN_HEIGHT = 1
# The scale of a gate inside the map, which keeps its posts off the grass.
INLAND_GATE = 0.6
MOTES, MOTE_SECONDS = 30, 5

_PEDESTALS = ("", *(f"{kind}-{level}" for kind, level in LEVELS))


class Scenery:
    """`aspect` is the width over the height of the room. What is out of sight is left out."""

    def __init__(self, field: Map, aspect: float) -> None:
        self._field, self._gates, self._survey = field, gates_of(field), (survey := Survey(field))
        self._motes = np.random.default_rng(0).random((3, MOTES))
        self._drifts = survey.drifts()
        self._ground = survey.undergrowth() | {"road": survey.road, "pond": survey.pond}
        self._standing = survey.wayside() | survey.outskirts()
        self._swaying = {"tuft": survey.tufts(), "glint": survey.pond}
        self._markings = survey.chevrons() | {"afloat": survey.afloat()}
        #: For each moment of the breeze.
        self._layers: list[list[Layer]] = [[] for _ in SWAYS]
        self._lay_flat(seen_flat(survey, field, aspect))
        self._lay_island(seen_tilted(survey, field, aspect))

    def layers(self, time: float) -> list[Layer]:
        return self._layers[int(time * SWAYS_A_SECOND) % len(SWAYS)]

    def gates(self, time: float) -> list[Figure]:
        figures, frame = [], int(time * FLUTTERS_A_SECOND)
        for side, (col, row), (across, down) in self._gates:
            inland = self._field.contains(col, row)
            inset_x, inset_y = (0, 0) if inland else GATE_INSET
            x, y, scale = col - across * inset_x, row - down * inset_y, INLAND_GATE if inland else 1
            road = "across" if across else "down"
            sign = x - across * 0.12, y - abs(down) * 0.2, SIGN_HEIGHT
            figures += [
                Figure(f"{side}-gate", x, y, GATE_HEIGHT, pose=road, frame=frame, scale=scale),
                Figure("signboard", *sign, pose=side),
            ]
        return figures

    def motes(self, time: float) -> Swarm:
        """Each firefly, leaf, flake or ember swells, drifts, fades and turns up elsewhere."""
        (across, down, start), field = self._motes, self._field
        theme = THEMES[field.theme]
        lives, age = np.divmod(time / MOTE_SECONDS + start, 1)
        x = (across + lives * 0.618) % 1 * field.width + 0.3 * np.sin(age * 9 + start * 20)
        y = (down + lives * 0.382) % 1 * field.height + theme.fall * (age - 0.5)
        places = np.array([x - 1 + age, y, np.full(MOTES, 0.8)]).T
        sizes = (0.06 + 0.07 * start) * np.sin(age * np.pi)
        return Swarm("mote", places, sizes, np.tile(theme.mote, (MOTES, 1)))

    def _lay_flat(self, seen: Mask) -> None:
        layer = partial(_layer, View.CARDS, seen)
        still = [
            layer("drifts", self._drifts, DRIFTS),
            layer("ground", self._ground, GROUND),
            layer("standing", self._standing, STANDING),
        ]
        for moment, layers in enumerate(self._layers):
            breeze = _gust(self._survey, self._swaying, moment) | self._markings
            layers += [*still, layer("breeze", breeze, MARKINGS)]

    def _lay_island(self, seen: Mask) -> None:
        island = Island(self._field, self._survey)
        standing = self._standing | island.woods()
        light = island.light(standing)
        anywhere, ashore = (partial(_layer, View.MESHES, seen & on) for on in (True, island.land))
        # The sea takes the river's place.
        pond = self._survey.pond & (self._survey.ring == 0)
        ground = self._ground | {"pond": pond, "ruin": self._drifts["ruin"]}
        ground |= island.in_halves("bluff", island.bluff)
        # The mown squares give the lawn some texture, so it makes do with half the plants.
        kept = self._survey.luck() < 0.55
        ground["bed"] = ground["bed"] & kept
        markings = island.ashore(self._markings) | {"afloat": self._markings["afloat"] & pond}
        still = [
            # A sod reaches past its own cell, so one that is out of sight may still show.
            _layer(View.MESHES, island.land, "turf", island.turf(), TURF, light),
            ashore("cliffs", island.in_halves("cliff", island.land), TURF, light),
            ashore("ground", ground, TURF + 0.015, light),
            anywhere("standing", island.ashore(standing) | island.offshore(), STANDING, light),
        ]
        swaying = {"tuft": self._swaying["tuft"] & kept, "glint": pond, "wave": island.waves()}
        for moment, layers in enumerate(self._layers):
            breeze = _gust(self._survey, swaying, moment) | markings
            layers += [*still, anywhere("breeze", breeze, STANDING)]


@lru_cache(maxsize=8)
def scenery_of(field: Map, aspect: float) -> Scenery:
    return Scenery(field, aspect)


@lru_cache(maxsize=4)
def pedestals(field: Map, towers: tuple[tuple[str, int, Cell], ...]) -> Layer:
    """From each tower's kind, level and cell."""
    tiles = np.zeros((field.height, field.width), np.uint8)
    for kind, level, (col, row) in towers:
        tiles[row, col] = _PEDESTALS.index(f"{kind}-{level}")
    return Layer("pedestals", tiles, _PEDESTALS)


def _layer(
    view: View,
    seen: Mask,
    key: str,
    plan: Mapping[str, Mask],
    z: float,
    light: Floats | None = None,
) -> Layer:
    """Where two looks want one cell, the later has it."""
    tiles = np.max([number * cells for number, cells in enumerate(plan.values(), 1)], axis=0)
    return Layer(key, tiles * seen, ("", *plan), -BEYOND, -BEYOND, z, light, only_in=view)


def _gust(survey: Survey, plan: Mapping[str, Mask], moment: int) -> dict[str, Mask]:
    """It crosses the map from the top left."""
    sways = (moment - (survey.cols + survey.rows // 2) // 3) % len(SWAYS)
    return {
        f"{name}-{sway}": cells & (sways == sway)
        for name, cells in plan.items()
        for sway in range(len(SWAYS))
    }
