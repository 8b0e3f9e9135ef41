"""Builds the hidden view's shapes a little each frame, so that Tab has nothing to wait for."""

import time
from collections.abc import Iterator

from tilecade.scenes.core.picture import Picture, View
from tilecade.scenes.views.mesh_cache import mesh_cache_of
from tilecade.scenes.views.tiling import tile_codes, tile_shape

SPARE_SECONDS = 0.0003  # of each frame
REST_FRAMES = 45  # between one picture and the next


class Preloader:
    def __init__(self) -> None:
        self._steps: Iterator[object] = iter(())
        self._rest, self._shapes_built = 1, 0

    def work(self, picture: Picture, hidden: View) -> None:
        meshes = mesh_cache_of(picture.art)
        # A frame that has just had to build for its own view has done enough.
        if meshes.shapes_built == self._shapes_built:
            self._take_a_turn(picture, hidden)
        self._shapes_built = meshes.shapes_built

    def _take_a_turn(self, picture: Picture, hidden: View) -> None:
        self._rest -= 1
        if self._rest > 0:
            return
        if self._rest == 0:
            self._steps = _shapes(picture, hidden)
        deadline = time.perf_counter() + SPARE_SECONDS
        if all(time.perf_counter() < deadline for _ in self._steps):
            self._rest = REST_FRAMES


def _shapes(picture: Picture, view: View) -> Iterator[object]:
    meshes, solid = mesh_cache_of(picture.art), view is View.MESHES
    for figure in picture.figures:
        if figure.only_in in (None, view):
            yield meshes.figure(figure.name, figure.pose, figure.frame, figure.flip, solid)
    for layer in picture.layers:
        if layer.only_in in (None, view):
            for code in set(tile_codes(layer, picture.art)[2]):
                yield tile_shape(layer, code, meshes, solid)
