"""Interpolates the camera, and figures and lights with an id, between their last two places."""

from collections.abc import Hashable, Sequence

from tilecade.models.core.mesh import Vector
from tilecade.scenes.core.lighting import Light
from tilecade.scenes.core.picture import Figure, Picture

# A longer move in one tick is a jump, such as a respawn, and is not smoothed.
LONGEST_STEP = 1.5

_CAMERA = object()


class Interpolator:
    def __init__(self) -> None:
        self.forget()

    def forget(self) -> None:
        # Apart, since a light may have the id of the figure that carries it.
        self._figures, self._lights = _Places(), _Places()

    def smooth(self, picture: Picture, ticks: int, fraction: float) -> None:
        """`ticks` have run since the last call, and `fraction` of the next has passed."""
        shot = picture.shot
        camera = Figure("", shot.x, shot.y, id=_CAMERA if shot.scrolls else None)
        self._figures.smooth([*picture.figures, camera], ticks, fraction)
        self._lights.smooth(picture.lights, ticks, fraction)
        shot.x, shot.y = camera.x, camera.y


class _Places:
    def __init__(self) -> None:
        self._previous: dict[Hashable, Vector] = {}
        self._latest: dict[Hashable, Vector] = {}
        self._ticks = 1

    def smooth(self, things: Sequence[Figure | Light], ticks: int, fraction: float) -> None:
        if ticks:
            self._previous, self._ticks = self._latest, ticks
        self._latest = {}
        lag, longest_squared = (1 - fraction) / self._ticks, (LONGEST_STEP * self._ticks) ** 2
        previous, latest = self._previous, self._latest
        # No calls of our own in this loop, which may run over thousands of figures.
        for thing in things:
            if (key := thing.id) is not None:
                x, y, z = latest[key] = position = thing.x, thing.y, thing.z
                old_x, old_y, old_z = previous.get(key, position)
                across, down = old_x - x, old_y - y
                if across * across <= longest_squared and down * down <= longest_squared:
                    thing.x, thing.y = x + across * lag, y + down * lag
                    if old_z != z:
                        thing.z = z + (old_z - z) * lag
