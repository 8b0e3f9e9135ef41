"""The 2D view: sprite cards, drawn back to front."""

from operator import attrgetter

from panda3d.core import NodePath

from tilecade.scenes.batching.batch import Batch
from tilecade.scenes.core.picture import Figure, View
from tilecade.scenes.views import order
from tilecade.scenes.views.base import BaseView


class CardView(BaseView):
    view = View.CARDS

    def __init__(self, parent: NodePath) -> None:
        super().__init__(parent)
        self.root.set_depth_test(False)
        self.root.set_depth_write(False)
        self._figures = self._batch(order.FIGURES, translucent=True)
        self._particles = self._batch(order.SWARMS)
        for batch in (self._figures, self._particles, self._glows):
            batch.shade_flat()

    def _batched(self, figures: list[Figure], from_above: bool) -> dict[Batch, list[Figure]]:
        return {self._figures: sorted(figures, key=attrgetter("z")), self._particles: []}
