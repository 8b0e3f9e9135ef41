"""The 2D view: sprite cards, drawn back to front."""

from panda3d.core import NodePath

from tilecade.models.core.mesh import Floats
from tilecade.scenes.core.picture import Figure, Picture, View
from tilecade.scenes.views import order
from tilecade.scenes.views.base import BaseView, concatenated
from tilecade.scenes.views.figures import Origin, card_vertices
from tilecade.scenes.views.mesh_cache import MeshCache


class CardView(BaseView):
    view = View.CARDS

    def __init__(self, parent: NodePath) -> None:
        super().__init__(parent)
        self.root.set_depth_test(False)
        self.root.set_depth_write(False)
        self._figures = self._batch(order.FIGURES, translucent=True)
        self._swarm_cards = self._batch(order.SWARMS)
        for batch in (self._figures, self._swarm_cards, self._glows):
            batch.shade_flat()

    def _draw_figures(
        self, figures: list[Figure], picture: Picture, meshes: MeshCache, origin: Origin
    ) -> None:
        figures.sort(key=lambda figure: figure.z)
        self._figures.fill(card_vertices(figures, meshes, origin))
        self._swarm_cards.fill(concatenated(self._swarms(picture, meshes, origin, glow=False)))

    def _vertices(self, figures: list[Figure], meshes: MeshCache, origin: Origin) -> Floats:
        return card_vertices(figures, meshes, origin)
