"""Interpolates the camera, and figures and lights with an id, between their last two places."""

from collections.abc import Hashable

from tilecade.models.core.mesh import Vector
from tilecade.scenes.core.picture import Picture

# A longer move in one tick is a jump, such as a respawn, and is not smoothed.
LONGEST_STEP = 1.5

_CAMERA, _LIGHT = object(), object()


class Interpolator:
    def __init__(self) -> None:
        self._previous: dict[Hashable, Vector] = {}
        self._latest: dict[Hashable, Vector] = {}
        self._ticks = 1

    def forget(self) -> None:
        self._previous, self._latest = {}, {}

    def smooth(self, picture: Picture, ticks: int, fraction: float) -> None:
        """`ticks` have run since the last call, and `fraction` of the next has passed."""
        if ticks:
            self._previous, self._ticks = self._latest, ticks
        self._latest = {}
        lag = (1 - fraction) / self._ticks
        for figure in picture.figures:
            if figure.id is not None:
                position = figure.x, figure.y, figure.z
                figure.x, figure.y, figure.z = self._interpolate(figure.id, position, lag)
        for light in picture.lights:
            if light.id is not None:
                position = light.x, light.y, light.z
                light.x, light.y, light.z = self._interpolate((_LIGHT, light.id), position, lag)
        shot = picture.shot
        if shot.scrolls:
            shot.x, shot.y, _ = self._interpolate(_CAMERA, (shot.x, shot.y, 0), lag)

    def _interpolate(self, key: Hashable, position: Vector, lag: float) -> Vector:
        x, y, z = self._latest[key] = position
        old_x, old_y, old_z = self._previous.get(key, position)
        if max(abs(x - old_x), abs(y - old_y)) > LONGEST_STEP * self._ticks:
            return position
        return x + (old_x - x) * lag, y + (old_y - y) * lag, z + (old_z - z) * lag
