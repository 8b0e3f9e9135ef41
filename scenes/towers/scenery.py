"""The ground and all that stands still on it, and the motes in the air."""

from collections.abc import Mapping
from functools import lru_cache, partial

import numpy as np

from logic.core.entities import Cell
from logic.towers.maps import Map
from logic.towers.units import Mask
from models.core.mesh import Floats
from models.towers.landmarks import GATE_HEIGHT
from models.towers.palettes import THEMES
from models.towers.towers import LEVELS
from models.towers.undergrowth import SWAYS
from scenes.core.picture import Figure, Layer, Swarm, View
from scenes.towers.survey import BEYOND, Survey, gates_of

SWAYS_A_SECOND, FLUTTERS_A_SECOND = 4, 5
# Each layer lies a little over the last, which orders them in both views.
DRIFTS, UNDERGROWTH, ROAD, MARKINGS, STANDING = -0.18, -0.13, -0.08, -0.05, -0.04
# A gate stands this far across or down from its road's end, where none of it is off the screen.
GATE_INSET = 0.46, 0.64
SIGN_HEIGHT = 1
# The scale of a gate inside the map, which keeps its posts off the grass.
INLAND_GATE = 0.6
MOTES, MOTE_SECONDS = 30, 5
# Tiles past the edge of the room. A camera that leans or shakes sees a little further.
SLACK = 0.8

_PEDESTALS = ("", *(f"{kind}-{level}" for kind, level in LEVELS))


class Scenery:
    """`aspect` is the width over the height of the room. What is out of sight is left out."""

    def __init__(self, field: Map, aspect: float) -> None:
        survey = Survey(field)
        self._field, self._gates = field, gates_of(field)
        self._motes = np.random.default_rng(0).random((3, MOTES))
        sights = _in_sight(survey, field, aspect)
        in_both = partial(_layer, seen=sights[View.CARDS] | sights[View.MESHES])
        standing = survey.wayside() | survey.outskirts()
        self._still = [
            in_both("drifts", survey.drifts(), DRIFTS),
            in_both("undergrowth", survey.undergrowth(), UNDERGROWTH),
            in_both("road", {"road": survey.road, "pond": survey.pond}, ROAD),
            *(_layer("standing", standing, STANDING, sights[view], view) for view in View),
        ]
        tufts, markings = survey.tufts(), survey.chevrons() | {"afloat": survey.afloat()}
        self._breezes = [
            in_both("breeze", _gust(survey, tufts, moment) | markings, MARKINGS)
            for moment in range(len(SWAYS))
        ]

    def layers(self, time: float) -> list[Layer]:
        return [*self._still, self._breezes[int(time * SWAYS_A_SECOND) % len(SWAYS)]]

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
        return Swarm("chip", places, sizes, np.tile(theme.mote, (MOTES, 1)))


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
    key: str, plan: Mapping[str, Mask], z: float, seen: Mask, only_in: View | None = None
) -> Layer:
    """Where two looks want one cell, the later has it."""
    tiles = np.max([number * cells for number, cells in enumerate(plan.values(), 1)], axis=0)
    return Layer(key, tiles * seen, ("", *plan), -BEYOND, -BEYOND, z, only_in=only_in)


def _gust(survey: Survey, tufts: Mask, moment: int) -> dict[str, Mask]:
    """It crosses the map from the top left."""
    sways = (moment - (survey.cols + survey.rows // 2) // 3) % len(SWAYS)
    return {
        f"{name}-{sway}": cells & (sways == sway)
        for name, cells in (("tuft", tufts), ("glint", survey.pond))
        for sway in range(len(SWAYS))
    }


def _in_sight(survey: Survey, field: Map, aspect: float) -> dict[View, Mask]:
    """Roughly, and erring on the generous side."""
    across, down = abs(survey.cols - (field.width - 1) / 2), survey.rows - (field.height - 1) / 2
    half_height = max(field.height + 1, (field.width + 1) / aspect) / 2

    def within(wider: float | Floats, taller: float | Floats) -> Mask:
        seen: Mask = across < half_height * aspect * wider + SLACK
        return seen & (abs(down) < half_height * taller + SLACK)

    # The tilted camera sees more of what is far, and the flat one may draw back for whole pixels.
    far = 1.12 - down / (2.9 * field.width)
    return {View.CARDS: within(1.19, 1.19), View.MESHES: within(far, far / 0.87)}
