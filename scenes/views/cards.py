"""The 2D view: sprite cards, drawn back to front."""

from operator import attrgetter

from panda3d.core import NodePath, TransparencyAttrib

from tilecade.scenes.batching.batch import Batch
from tilecade.scenes.core.picture import Figure, Picture, View
from tilecade.scenes.views import order
from tilecade.scenes.views.base import BaseView
from tilecade.scenes.views.figures import Origin
from tilecade.scenes.views.mesh_cache import MeshCache


class CardView(BaseView):
    view = View.CARDS

    def __init__(self, parent: NodePath) -> None:
        super().__init__(parent)
        self.root.set_depth_test(False)
        self.root.set_depth_write(False)
        self._figures = self._batch(order.FIGURES)
        self._particles = self._batch(order.SWARMS)
        for batch in (self._figures, self._particles, self._glows):
            batch.shade_flat()

    def _draw_figures(self, picture: Picture, meshes: MeshCache, origin: Origin) -> None:
        super()._draw_figures(picture, meshes, origin)
        names = meshes.translucent_figures
        translucent = [f for f in picture.figures if f.tint[3] < 1 or f.name in names]
        # In software, blending costs a sixth more, even where it changes nothing.
        blends = any(not each.glow for each in translucent)
        self._figures.path.set_transparency(
            TransparencyAttrib.M_alpha if blends else TransparencyAttrib.M_none
        )

    def _batched(self, figures: list[Figure], from_above: bool) -> dict[Batch, list[Figure]]:
        return {self._figures: sorted(figures, key=attrgetter("z")), self._particles: []}
