"""The ground, the things that stand still on it, and the ambient particles."""

from collections.abc import Mapping
from functools import lru_cache, partial

import numpy as np

from tilecade.logic.core.entities import Cell
from tilecade.logic.towers.maps import Map
from tilecade.logic.towers.units import Mask
from tilecade.models.core.mesh import Floats
from tilecade.models.towers.buildings import GATE_HEIGHT
from tilecade.models.towers.ground_cover import SWAYS
from tilecade.models.towers.island import TURF_BELOW_SCENERY, TURF_BELOW_TOWERS
from tilecade.models.towers.palettes import THEMES
from tilecade.models.towers.towers import LEVELS
from tilecade.scenes.core.picture import Figure, Layer, Swarm, View
from tilecade.scenes.towers.camera import visible_in_2d, visible_in_3d
from tilecade.scenes.towers.island import Island
from tilecade.scenes.towers.scenery_plan import BORDER_CELLS, SceneryPlan, gates_of

SWAYS_PER_SECOND, FLAG_FRAMES_PER_SECOND = 4, 5
# Each layer lies a little over the last, which orders them.
PATCHES, GROUND, MARKINGS, STANDING = -0.18, -0.13, -0.05, TURF_BELOW_SCENERY - TURF_BELOW_TOWERS
# In 2.5D the nearest is drawn first, and this puts the turf after all that hides it.
TURF = -TURF_BELOW_TOWERS
# A gate stands this far across or down from its road's end, where none of it is off the screen.
GATE_INSET = 0.52, 0.72
SIGN_HEIGHT = 1
# Any more, and the mown squares would be lost in it.
TURF_GRAIN = 0.8
# The scale of a gate inside the map, which keeps its posts off the grass.
INLAND_GATE = 0.6
PARTICLES, PARTICLE_SECONDS, PARTICLE_HEIGHT = 30, 5, 0.8

_PEDESTALS = ("", *(f"{kind}-{level}" for kind, level in LEVELS))


class Scenery:
    """`aspect` is the width over the height of the viewport. What is out of sight is left out."""

    def __init__(self, game_map: Map, aspect: float) -> None:
        self._map, self._gates, self._plan = (
            game_map,
            gates_of(game_map),
            (plan := SceneryPlan(game_map)),
        )
        self._particles = np.random.default_rng(0).random((3, PARTICLES))
        self._particle_tints = np.tile(THEMES[game_map.theme].particle, (PARTICLES, 1))
        self._patches = plan.patches()
        self._ground = plan.ground_cover() | {"road": plan.road, "pond": plan.pond}
        self._standing = plan.roadside() | plan.surroundings()
        self._swaying = {"tuft": plan.tufts(), "glint": plan.pond}
        self._markings = plan.chevrons() | {"floating": plan.floating()}
        lanterns = [cells for name, cells in self._standing.items() if name.startswith("lantern")]
        places = np.argwhere(np.any(lanterns, 0))[:, ::-1] - BORDER_CELLS
        #: Where the lanterns and the gates are.
        self.lamps = (*map(tuple, places.tolist()), *(gate.end for gate in self._gates))
        #: For each frame of the wind's animation.
        self._layers: list[list[Layer]] = [[] for _ in SWAYS]
        self._add_2d_layers(visible_in_2d(plan, game_map, aspect))
        self._add_3d_layers(visible_in_3d(plan, game_map, aspect))

    def layers(self, time: float) -> list[Layer]:
        return self._layers[int(time * SWAYS_PER_SECOND) % len(SWAYS)]

    def gates(self, time: float) -> list[Figure]:
        figures, frame = [], int(time * FLAG_FRAMES_PER_SECOND)
        for side, (col, row), outward in self._gates:
            across, down = outward.step
            inland = self._map.contains(col, row)
            inset_x, inset_y = (0, 0) if inland else GATE_INSET
            x, y, scale = col - across * inset_x, row - down * inset_y, INLAND_GATE if inland else 1
            road = "across" if across else "down"
            sign = x - across * 0.12, y - abs(down) * 0.2, SIGN_HEIGHT
            figures += [
                Figure(f"{side}-gate", x, y, GATE_HEIGHT, pose=road, frame=frame, scale=scale),
                Figure("signboard", *sign, pose=side),
            ]
        return figures

    def particles(self, time: float) -> Swarm:
        """Each firefly, leaf, flake or ember swells, drifts, fades and turns up elsewhere."""
        (across, down, start), game_map = self._particles, self._map
        theme = THEMES[game_map.theme]
        lives, age = np.divmod(time / PARTICLE_SECONDS + start, 1)
        x = (across + lives * 0.618) % 1 * game_map.width + 0.3 * np.sin(age * 9 + start * 20)
        y = (down + lives * 0.382) % 1 * game_map.height + theme.particle_fall * (age - 0.5)
        places = np.empty((PARTICLES, 3))
        places[:, 0], places[:, 1], places[:, 2] = x - 1 + age, y, PARTICLE_HEIGHT
        sizes = (0.06 + 0.07 * start) * np.sin(age * np.pi)
        return Swarm("particle", places, sizes, self._particle_tints)

    def _add_2d_layers(self, seen: Mask) -> None:
        layer = partial(_layer, View.CARDS, seen)
        still = [
            layer("patches", self._patches, PATCHES),
            layer("ground", self._ground, GROUND),
            layer("standing", self._standing, STANDING),
        ]
        for frame, layers in enumerate(self._layers):
            wind = _gust(self._plan, self._swaying, frame) | self._markings
            layers += [*still, layer("wind", wind, MARKINGS)]

    def _add_3d_layers(self, seen: Mask) -> None:
        island = Island(self._map, self._plan)
        standing = self._standing | island.woods()
        light = island.light(standing)
        anywhere, on_land = (partial(_layer, View.MESHES, seen & on) for on in (True, island.land))
        # The sea takes the river's place.
        pond = self._plan.pond & (self._plan.distance == 0)
        ground = self._ground | {"pond": pond, "ruin": self._patches["ruin"]}
        ground |= island.in_halves("hill", island.hill)
        # The mown squares give the lawn some texture, so it makes do with half the plants.
        kept = self._plan.white_noise() < 0.55
        ground["bed"] = ground["bed"] & kept
        markings = island.on_land(self._markings) | {"floating": self._markings["floating"] & pond}
        still = [
            # A square of turf covers several cells, so it may show when its own does not.
            _layer(View.MESHES, island.land, "turf", island.turf(), TURF, light),
            on_land("cliffs", island.in_halves("cliff", island.land), TURF, light),
            on_land("ground", ground, TURF + 0.015, light),
            on_land("shadows", _shadows(standing), TURF + 0.005, light),
            anywhere("standing", island.on_land(standing) | island.offshore(), STANDING, light),
        ]
        for layer in still[:-1]:
            layer.casts_shadow = layer.key in ("cliffs", "ground")
        still[0].grain = TURF_GRAIN
        swaying = {"tuft": self._swaying["tuft"] & kept, "glint": pond, "wave": island.waves()}
        for frame, layers in enumerate(self._layers):
            wind = _gust(self._plan, swaying, frame) | markings
            layers += [*still, anywhere("wind", wind, STANDING)]


@lru_cache(maxsize=8)
def scenery_of(game_map: Map, aspect: float) -> Scenery:
    return Scenery(game_map, aspect)


@lru_cache(maxsize=4)
def pedestals(game_map: Map, towers: tuple[tuple[str, int, Cell], ...]) -> list[Layer]:
    """From each tower's kind, level and cell."""
    tiles = np.zeros((game_map.height, game_map.width), np.uint8)
    for kind, level, (col, row) in towers:
        tiles[row, col] = _PEDESTALS.index(f"{kind}-{level}")
    shadows = Layer(
        "tower-shadows", tiles.clip(0, 1), ("", "shadow"), z=TURF + 0.01, only_in=View.MESHES
    )
    return [shadows, Layer("pedestals", tiles, _PEDESTALS, pickable=True)]


def _shadows(standing: Mapping[str, Mask]) -> dict[str, Mask]:
    """Painted ones, for the plain view."""
    low = [cells for name, cells in standing.items() if name == "tree" or name.endswith("home")]
    return {"shadow": np.any(low, 0), "hill-shadow": standing["hill-tree"]}


def _layer(
    view: View,
    seen: Mask,
    key: str,
    masks: Mapping[str, Mask],
    z: float,
    light: Floats | None = None,
) -> Layer:
    """Where two masks share a cell, the later look is drawn."""
    tiles = np.max([number * cells for number, cells in enumerate(masks.values(), 1)], axis=0)
    return Layer(
        key, tiles * seen, ("", *masks), -BORDER_CELLS, -BORDER_CELLS, z, light, only_in=view
    )


def _gust(plan: SceneryPlan, masks: Mapping[str, Mask], frame: int) -> dict[str, Mask]:
    """Each mask split by sway frame, so that a gust crosses the map from the top left."""
    sways = (frame - (plan.cols + plan.rows // 2) // 3) % len(SWAYS)
    return {
        f"{name}-{sway}": cells & (sways == sway)
        for name, cells in masks.items()
        for sway in range(len(SWAYS))
    }
