"""Drawing between ticks: whatever has an id is moved part of the way from where it was."""

from collections.abc import Hashable

from tilecade.models.core.mesh import Vector
from tilecade.scenes.core.picture import Picture

# A longer move in one tick is a jump, such as a respawn, and is not smoothed.
LONGEST_STEP = 1.5

_CAMERA = object()


class Interpolator:
    def __init__(self) -> None:
        self._before: dict[Hashable, Vector] = {}
        self._latest: dict[Hashable, Vector] = {}
        self._ticks = 1

    def forget(self) -> None:
        self._before, self._latest = {}, {}

    def smooth(self, picture: Picture, ticks: int, fraction: float) -> None:
        """`ticks` have run since the last call, and `fraction` of the next has passed."""
        if ticks:
            self._before, self._ticks = self._latest, ticks
        self._latest = {}
        behind = (1 - fraction) / self._ticks
        for figure in picture.figures:
            if figure.id is not None:
                place = figure.x, figure.y, figure.z
                figure.x, figure.y, figure.z = self._between(figure.id, place, behind)
        shot = picture.shot
        if shot.scrolls:
            shot.x, shot.y, _ = self._between(_CAMERA, (shot.x, shot.y, 0), behind)

    def _between(self, key: Hashable, place: Vector, behind: float) -> Vector:
        x, y, z = self._latest[key] = place
        old_x, old_y, old_z = self._before.get(key, place)
        if max(abs(x - old_x), abs(y - old_y)) > LONGEST_STEP * self._ticks:
            return place
        return x + (old_x - x) * behind, y + (old_y - y) * behind, z + (old_z - z) * behind
