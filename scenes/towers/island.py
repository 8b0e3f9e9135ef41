"""In 2.5D the map stands on an island. This decides its shores and its light."""

import numpy as np

from tilecade.logic.towers.maps import Map
from tilecade.logic.towers.units import Mask
from tilecade.models.core.mesh import Floats
from tilecade.models.towers.island import TURF_CELLS
from tilecade.scenes.towers.scenery_plan import SceneryPlan

# What the light is multiplied by in the sun, and in the deepest shade.
SUNNY, SHADY = np.array([1.08, 1.06, 1.0]), np.array([0.66, 0.72, 0.82])
# How many cells out from the map the sea has anything in it.
SEA_CELLS = 9


class Island:
    """Its masks cover the same cells as the scenery plan's."""

    def __init__(self, game_map: Map, plan: SceneryPlan) -> None:
        self._map, self._plan = game_map, plan
        up = game_map.height - 1 - plan.rows
        self._turf_rows, self._turf_cols = up // TURF_CELLS, plan.cols // TURF_CELLS
        self._corners: Mask = (up % TURF_CELLS == 0) & (plan.cols % TURF_CELLS == 0)
        # The near shore is the map's own edge, so nothing there stands in the way of the last row.
        behind = (plan.rows < 0) & (plan.cols >= -1) & (plan.cols <= game_map.width)
        wild = (up >= 0) & (plan.distance <= 1 + 2 * behind * (plan.smooth_noise() > 0.2))
        settlements = self._in_whole_squares(plan.settlements())
        self.land: Mask = self._in_whole_squares(wild) | settlements
        self.hill: Mask = self.land & ~self._in_whole_squares(
            _dilated(settlements) | (plan.rows >= -1)
        )

    def on_land(self, masks: dict[str, Mask]) -> dict[str, Mask]:
        return {name: cells & self.land for name, cells in masks.items()}

    def in_halves(self, name: str, cells: Mask) -> dict[str, Mask]:
        """The camera stands over the middle, so it sees other sides of each half's cliffs."""
        left = self._plan.cols < self._map.width / 2
        return {f"{name}-left": cells & left, f"{name}-right": cells & ~left}

    def turf(self) -> dict[str, Mask]:
        """The map itself is mown in squares, which helps the eye to line towers up."""
        mown = (self._plan.distance == 0) & ((self._turf_rows + self._turf_cols) % 2 == 0)
        masks = {"turf": self.land, "mown": mown, "hilltop": self.hill}
        return {name: cells & self._corners for name, cells in masks.items()}

    def woods(self) -> dict[str, Mask]:
        """Trees stand in staggered rows: one right behind another would be drawn but not seen."""
        plan, chance = self._plan, self._plan.white_noise()
        staggered = ((plan.rows + plan.distance) % 2 == 0) & (chance * plan.distance < 1.4)
        # The row under the hill is left clear, and the next has gaps, to show its face.
        staggered &= (plan.rows != -2) & ((plan.rows != -1) | (chance < 0.7))
        wooded = np.where(self.hill, chance < 0.36, staggered) & (plan.distance > 0)
        # A shadow falls to the right, and needs ground of the same height there.
        height = self.land * 1 + self.hill
        wooded &= self.land & (np.roll(height, -1, 1) >= height) & ~plan.settlements() & ~plan.road
        return {"tree": wooded & ~self.hill, "hill-tree": wooded & self.hill}

    def offshore(self) -> dict[str, Mask]:
        plan = self._plan
        bridges, level = plan.road & ~self.land, np.roll(plan.road, 1, 1)
        level |= np.roll(plan.road, -1, 1)
        near = _dilated(_dilated(_dilated(self.land))) & ~_dilated(self.land)
        return {
            "sea-rock": near & (plan.white_noise() < 0.07),
            "bridge-across": bridges & level,
            "bridge-down": bridges & ~level,
        }

    def waves(self) -> Mask:
        plan = self._plan
        return ~_dilated(self.land) & (plan.distance < SEA_CELLS) & (plan.white_noise() < 0.2)

    def light(self, standing: dict[str, Mask]) -> Floats:
        """Sun in the middle, and shade under the woods and the clouds."""
        game_map, plan = self._map, self._plan
        across = (plan.cols - 0.42 * game_map.width) / (game_map.width + 2)
        down = (plan.rows - 0.55 * game_map.height) / (game_map.height + 2)
        woods = _blurred(standing["tree"] | self.hill)
        shade = 0.9 * (across**2 + down**2) + 0.4 * woods + 0.3 * _blurred(plan.smooth_noise()) ** 2
        light: Floats = SUNNY + (SHADY - SUNNY) * shade.clip(0, 1)[..., None]
        return light

    def _in_whole_squares(self, cells: Mask) -> Mask:
        squares = self._turf_rows * cells.size + self._turf_cols
        return np.isin(squares, squares[cells])


def _dilated(cells: Mask) -> Mask:
    """The cells and their eight neighbours."""
    return _blurred(cells) > 0


def _blurred(values: Mask | Floats) -> Floats:
    smooth = values.astype(float)
    for axis in (0, 1):
        smooth = (2 * smooth + np.roll(smooth, 1, axis) + np.roll(smooth, -1, axis)) / 4
    return smooth
