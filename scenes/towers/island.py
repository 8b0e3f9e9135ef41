"""In 2.5D the map stands on an island. This decides its shores and its light."""

import numpy as np

from tilecade.logic.towers.maps import Map
from tilecade.logic.towers.units import Mask
from tilecade.models.core.mesh import Floats
from tilecade.models.towers.island import SOD
from tilecade.models.towers.palettes import THEMES
from tilecade.scenes.towers.survey import Survey

# What the light is multiplied by in the sun, and in the deepest shade.
SUNNY, SHADY = np.array([1.12, 1.08, 0.98]), np.array([0.56, 0.64, 0.76])
LAMPLIGHT = np.array([1.0, 0.62, 0.1])
# How many cells out from the map the sea has anything in it.
OFFING = 9


class Island:
    """Its arrays and plans cover the same cells as the survey's."""

    def __init__(self, field: Map, survey: Survey) -> None:
        self._field, self._survey = field, survey
        up = field.height - 1 - survey.rows
        self._sod_rows, self._sod_cols = up // SOD, survey.cols // SOD
        self._corners: Mask = (up % SOD == 0) & (survey.cols % SOD == 0)
        # The near shore is the map's own edge, so nothing there stands in the way of the last row.
        behind = (survey.rows < 0) & (survey.cols >= -1) & (survey.cols <= field.width)
        wild = (up >= 0) & (survey.ring <= 1 + 2 * behind * (survey.noise() > 0.2))
        settled = self._in_whole_sods(survey.settled())
        self.land: Mask = self._in_whole_sods(wild) | settled
        self.bluff: Mask = self.land & ~self._in_whole_sods(_spread(settled) | (survey.rows >= -1))

    def ashore(self, plan: dict[str, Mask]) -> dict[str, Mask]:
        return {name: cells & self.land for name, cells in plan.items()}

    def in_halves(self, name: str, cells: Mask) -> dict[str, Mask]:
        """The camera stands over the middle, so it sees other sides of each half's cliffs."""
        left = self._survey.cols < self._field.width / 2
        return {f"{name}-left": cells & left, f"{name}-right": cells & ~left}

    def turf(self) -> dict[str, Mask]:
        """The map itself is mown in squares, which helps the eye to line towers up."""
        mown = (self._survey.ring == 0) & ((self._sod_rows + self._sod_cols) % 2 == 0)
        plan = {"turf": self.land, "mown": mown, "heath": self.bluff}
        return {name: cells & self._corners for name, cells in plan.items()}

    def woods(self) -> dict[str, Mask]:
        """One behind another is mostly hidden and still costs, so they stand in staggered rows."""
        survey, luck = self._survey, self._survey.luck()
        staggered = ((survey.rows + survey.ring) % 2 == 0) & (luck * survey.ring < 1.4)
        # The row under the bluff is left clear, and the next has gaps, to show its face.
        staggered &= (survey.rows != -2) & ((survey.rows != -1) | (luck < 0.7))
        wooded = np.where(self.bluff, luck < 0.36, staggered) & (survey.ring > 0)
        # A shadow falls to the right, and needs ground of the same height there.
        height = self.land * 1 + self.bluff
        wooded &= self.land & (np.roll(height, -1, 1) >= height) & ~survey.settled() & ~survey.road
        return {"tree": wooded & ~self.bluff, "hill-tree": wooded & self.bluff}

    def offshore(self) -> dict[str, Mask]:
        survey = self._survey
        bridges, level = survey.road & ~self.land, np.roll(survey.road, 1, 1)
        level |= np.roll(survey.road, -1, 1)
        near = _spread(_spread(_spread(self.land))) & ~_spread(self.land)
        return {
            "skerry": near & (survey.luck() < 0.07),
            "bridge-across": bridges & level,
            "bridge-down": bridges & ~level,
        }

    def waves(self) -> Mask:
        survey = self._survey
        return ~_spread(self.land) & (survey.ring < OFFING) & (survey.luck() < 0.2)

    def light(self, standing: dict[str, Mask]) -> Floats:
        """Sun in the middle, shade under the woods and the clouds, and pools round the lamps."""
        field, survey, theme = self._field, self._survey, THEMES[self._field.theme]
        across = (survey.cols - 0.42 * field.width) / (field.width + 2)
        down = (survey.rows - 0.55 * field.height) / (field.height + 2)
        woods = _blurred(standing["tree"] | self.bluff)
        shade = 0.9 * (across**2 + down**2) + 0.4 * woods + 0.3 * _blurred(survey.noise()) ** 2
        light = SUNNY + (SHADY - SUNNY) * shade.clip(0, 1)[..., None]
        lamps = [cells for name, cells in standing.items() if name.startswith("lantern")]
        glowing = np.any(lamps, 0) * 2.5 + survey.pond * (survey.ring == 0) * theme.molten
        lit: Floats = light + theme.lamplight * LAMPLIGHT * _blurred(glowing)[..., None]
        return lit

    def _in_whole_sods(self, cells: Mask) -> Mask:
        sods = self._sod_rows * cells.size + self._sod_cols
        return np.isin(sods, sods[cells])


def _spread(cells: Mask) -> Mask:
    """With their eight neighbours."""
    return _blurred(cells) > 0


def _blurred(values: Mask | Floats) -> Floats:
    smooth = values.astype(float)
    for axis in (0, 1):
        smooth = (2 * smooth + np.roll(smooth, 1, axis) + np.roll(smooth, -1, axis)) / 4
    return smooth
