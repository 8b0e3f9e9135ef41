"""What the two views have in common: layers, marks and glows."""

from abc import ABC, abstractmethod

from panda3d.core import (
    AlphaTestAttrib,
    ColorAttrib,
    ColorBlendAttrib,
    NodePath,
    RenderAttrib,
    TransparencyAttrib,
)

from tilecade.scenes.batching.batch import Batch
from tilecade.scenes.core.picture import Figure, Picture, View
from tilecade.scenes.views import order
from tilecade.scenes.views.figures import Origin, figure_vertices, swarm_vertices
from tilecade.scenes.views.layers import LayerBatches
from tilecade.scenes.views.marks import MarkBatch
from tilecade.scenes.views.mesh_cache import MeshCache, mesh_cache_of


class BaseView(ABC):
    view: View
    # The batch of the swarms that do not glow.
    _particles: Batch

    def __init__(self, parent: NodePath) -> None:
        self.root = parent.attach_new_node(self.view)
        self.root.set_attrib(ColorAttrib.make_vertex())
        # Cutting out clear pixels is about twice as quick as blending them.
        self.root.set_attrib(AlphaTestAttrib.make(RenderAttrib.M_greater, 0.01))
        self._mesh_cache: MeshCache | None = None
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
        if meshes is not self._mesh_cache:
            self._mesh_cache = meshes
            self.root.set_texture(meshes.atlas.texture)
        here = (None, self.view)
        self._layers.draw([each for each in picture.layers if each.only_in in here], meshes, origin)
        self._draw_figures(picture, meshes, origin)
        self._ground_marks.draw([mark for mark in picture.marks if mark.on_ground], origin)
        self._marks.draw([mark for mark in picture.marks if not mark.on_ground], origin)

    def _shown(self, picture: Picture, meshes: MeshCache) -> list[Figure]:
        here = (None, self.view)
        return [each for each in picture.figures if each.only_in in here]

    @abstractmethod
    def _batched(self, figures: list[Figure], from_above: bool) -> dict[Batch, list[Figure]]:
        """Share out the figures that do not glow among this view's batches."""

    def _draw_figures(self, picture: Picture, meshes: MeshCache, origin: Origin) -> None:
        figures, solid = self._shown(picture, meshes), self.view is View.MESHES
        if glows := [each for each in figures if each.glow]:
            figures = [each for each in figures if not each.glow]
        groups = self._batched(figures, picture.shot.from_above) | {self._glows: glows}
        vertices = figure_vertices([*groups.values()], meshes, origin, solid)
        pieces = {batch: [each] for batch, each in zip(groups, vertices, strict=True)}
        for swarm in picture.swarms:
            batch = self._glows if swarm.glow else self._particles
            pieces[batch].append(swarm_vertices(swarm, meshes, origin, solid))
        for batch, each in pieces.items():
            batch.fill(*each)

    def _batch(self, draw_order: int, translucent: bool = False) -> Batch:
        batch = Batch(self.root)
        batch.path.set_bin("fixed", draw_order)
        if translucent:
            batch.path.set_transparency(TransparencyAttrib.M_alpha)
            batch.path.set_depth_write(False)
        return batch

    def _marks_batch(self, draw_order: int) -> MarkBatch:
        batch = self._batch(draw_order, translucent=True)
        batch.path.set_texture_off()
        batch.path.set_light_off()
        batch.path.set_two_sided(True)
        return MarkBatch(batch)
