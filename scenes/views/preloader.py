"""Builds the hidden view's meshes a little each frame, so that switching views does not stall."""

import time
from collections.abc import Iterator

from tilecade.scenes.core.picture import Picture, View
from tilecade.scenes.views.mesh_cache import mesh_cache_of
from tilecade.scenes.views.tiles import tile_codes, tile_shape

BUDGET_SECONDS = 0.001  # per frame
IDLE_FRAMES = 90  # after finishing one picture, before starting on another


class Preloader:
    def __init__(self) -> None:
        self._steps: Iterator[object] = iter(())
        self._idle_frames, self._shapes_built = 1, 0

    def update(self, picture: Picture, hidden: View) -> None:
        meshes = mesh_cache_of(picture.art)
        # Skip any frame that has already built meshes for the visible view.
        if meshes.shapes_built == self._shapes_built:
            self._build_some(picture, hidden)
        self._shapes_built = meshes.shapes_built

    def _build_some(self, picture: Picture, hidden: View) -> None:
        self._idle_frames -= 1
        if self._idle_frames > 0:
            return
        if self._idle_frames == 0:
            self._steps = _shapes(picture, hidden)
        deadline = time.perf_counter() + BUDGET_SECONDS
        if all(time.perf_counter() < deadline for _ in self._steps):
            self._idle_frames = IDLE_FRAMES


def _shapes(picture: Picture, view: View) -> Iterator[object]:
    meshes, solid = mesh_cache_of(picture.art), view is View.MESHES
    for figure in picture.figures:
        if figure.only_in in (None, view):
            yield meshes.figure(figure.name, figure.pose, figure.frame, figure.flip, solid)
    for layer in picture.layers:
        if layer.only_in in (None, view):
            for code in set(tile_codes(layer, picture.art)[2]):
                yield tile_shape(layer, code, meshes, solid)
