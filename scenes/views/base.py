"""What the two views have in common: layers, marks and glows."""

from abc import ABC, abstractmethod
from collections.abc import Iterable

import numpy as np
from panda3d.core import (
    AlphaTestAttrib,
    ColorAttrib,
    ColorBlendAttrib,
    NodePath,
    RenderAttrib,
    TransparencyAttrib,
)

from tilecade.models.core.mesh import Floats
from tilecade.scenes.batching.batch import NO_VERTICES, Batch
from tilecade.scenes.core.picture import Figure, Picture, View
from tilecade.scenes.views import order
from tilecade.scenes.views.figures import Origin, swarm_vertices
from tilecade.scenes.views.layers import LayerBatches
from tilecade.scenes.views.marks import mark_vertices
from tilecade.scenes.views.mesh_cache import MeshCache, mesh_cache_of


class BaseView(ABC):
    view: View

    def __init__(self, parent: NodePath) -> None:
        self.root = parent.attach_new_node(self.view)
        self.root.set_attrib(ColorAttrib.make_vertex())
        # Cutting out clear pixels is about twice as quick as blending them.
        self.root.set_attrib(AlphaTestAttrib.make(RenderAttrib.M_greater, 0.01))
        self._layers = LayerBatches(self.root, solid=self.view is View.MESHES)
        self._ground_marks = self._marks_batch(order.GROUND_MARKS)
        self._marks = self._marks_batch(order.MARKS)
        self._marks.path.set_depth_test(False)
        self._glows = self._batch(order.GLOWS, translucent=True)
        self._glows.path.set_light_off()
        self._glows.path.set_fog_off()
        self._glows.path.set_attrib(
            ColorBlendAttrib.make(
                ColorBlendAttrib.M_add, ColorBlendAttrib.O_incoming_alpha, ColorBlendAttrib.O_one
            )
        )

    def draw(self, picture: Picture, origin: Origin) -> None:
        """`origin` is the cell at Panda3D's origin. Far from it, 32-bit floats would open seams."""
        meshes = mesh_cache_of(picture.art)
        self.root.set_texture(meshes.atlas.texture)
        here = (None, self.view)
        self._layers.draw([each for each in picture.layers if each.only_in in here], meshes, origin)
        figures = self._shown(picture, meshes)
        self._draw_figures([each for each in figures if not each.glow], picture, meshes, origin)
        glows = self._vertices([each for each in figures if each.glow], meshes, origin)
        self._glows.fill(concatenated([glows, *self._swarms(picture, meshes, origin, glow=True)]))
        for batch, on_ground in ((self._ground_marks, True), (self._marks, False)):
            marks = [mark for mark in picture.marks if mark.on_ground == on_ground]
            batch.fill(mark_vertices(marks, origin))

    def _shown(self, picture: Picture, meshes: MeshCache) -> list[Figure]:
        here = (None, self.view)
        return [each for each in picture.figures if each.only_in in here]

    @abstractmethod
    def _draw_figures(
        self, figures: list[Figure], picture: Picture, meshes: MeshCache, origin: Origin
    ) -> None: ...

    @abstractmethod
    def _vertices(self, figures: list[Figure], meshes: MeshCache, origin: Origin) -> Floats: ...

    def _swarms(
        self, picture: Picture, meshes: MeshCache, origin: Origin, glow: bool
    ) -> list[Floats]:
        return [
            swarm_vertices(swarm, meshes, origin, solid=self.view is View.MESHES)
            for swarm in picture.swarms
            if swarm.glow == glow
        ]

    def _batch(self, draw_order: int, translucent: bool = False) -> Batch:
        batch = Batch(self.root)
        batch.path.set_bin("fixed", draw_order)
        if translucent:
            batch.path.set_transparency(TransparencyAttrib.M_alpha)
            batch.path.set_depth_write(False)
        return batch

    def _marks_batch(self, draw_order: int) -> Batch:
        batch = self._batch(draw_order, translucent=True)
        batch.path.set_texture_off()
        batch.path.set_light_off()
        batch.path.set_two_sided(True)
        return batch


def concatenated(pieces: Iterable[Floats]) -> Floats:
    filled = [piece for piece in pieces if len(piece)]
    return filled[0] if len(filled) == 1 else np.concatenate([NO_VERTICES, *filled])
