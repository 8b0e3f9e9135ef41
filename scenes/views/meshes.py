"""The 2.5D view: lit solids, with a soft shadow under each figure."""

from panda3d.core import AmbientLight, DirectionalLight, Fog, Material, NodePath

from tilecade.models.core.colours import WHITE, Colour, blend
from tilecade.scenes.batching.batch import Batch
from tilecade.scenes.core.lighting import DAY, Lighting
from tilecade.scenes.core.picture import Figure, View
from tilecade.scenes.views import order
from tilecade.scenes.views.base import BaseView
from tilecade.scenes.views.marks import GROUND_OFFSET

# A face toward the viewer comes out just under full brightness, as its sprite would be.
AMBIENT = (0.52, 0.52, 0.6, 1)
SUNLIGHT = (0.62, 0.6, 0.52, 1)
# With no point lights to make up for the dark, this view takes only a hint of a picture's lighting.
LIGHTING_SHARE = 0.3
# The sun is always over the viewer's left shoulder.
SIDE_SUN, OVERHEAD_SUN = (0.35, -0.62, -0.7), (0.4, 0.52, -0.75)
SHADOW = (0, 0, 0, 0.7)

# Tiles beyond the furthest corner of the shot.
FOG_STARTS, FOG_ENDS = 1.5, 26


class MeshView(BaseView):
    view = View.MESHES

    def __init__(self, parent: NodePath) -> None:
        super().__init__(parent)
        ambient, sun = AmbientLight("ambient"), DirectionalLight("sun")
        ambient.set_color(AMBIENT)
        sun.set_color(SUNLIGHT)
        self._ambient, self._sun, self._lighting = ambient, sun, DAY
        for light in (ambient, sun):
            # As a child of the root that it lights, it would keep the whole view alive for ever.
            self.root.set_light(NodePath(light))
        self._fog = Fog("distance")
        self._from_above: bool | None = None
        self._solids = self._particles = self._batch(order.SOLID_FIGURES)
        self._translucent = self._batch(order.TRANSLUCENT_SOLIDS, translucent=True)
        self._shadows = self._batch(order.SHADOWS, translucent=True)

    def use_white_material(self) -> None:
        """For Panda3D's own software renderer, which would otherwise apply each colour twice."""
        white = Material()
        white.set_ambient(WHITE)
        white.set_diffuse(WHITE)
        self.root.set_material(white)

    def set_fog(self, colour: Colour | None, clear_distance: float) -> None:
        if colour is not None:
            self.root.set_fog(self._fog)
            self._fog.set_color(colour)
            self._fog.set_linear_range(clear_distance + FOG_STARTS, clear_distance + FOG_ENDS)
        elif self.root.has_fog():
            self.root.clear_fog()

    def set_lighting(self, lighting: Lighting) -> None:
        if lighting != self._lighting:
            self._lighting = lighting
            self._ambient.set_color(blend(AMBIENT, lighting.sky, LIGHTING_SHARE))
            self._sun.set_color(blend(SUNLIGHT, lighting.sun, LIGHTING_SHARE))

    def _batched(self, figures: list[Figure], from_above: bool) -> dict[Batch, list[Figure]]:
        if from_above != self._from_above:
            self._from_above = from_above
            self._sun.set_direction(OVERHEAD_SUN if from_above else SIDE_SUN)
        return {
            self._solids: [each for each in figures if each.tint[3] >= 1],
            self._translucent: [each for each in figures if each.tint[3] < 1],
            self._shadows: [_shadow(each, from_above) for each in figures if each.shadow],
        }


def _shadow(figure: Figure, from_above: bool) -> Figure:
    width = 2.8 * figure.shadow  # the disc fades out well inside its card
    if from_above:
        return Figure("glow", figure.x, figure.y, GROUND_OFFSET, scale=width, tint=SHADOW)
    y = figure.y + figure.floor - GROUND_OFFSET
    return Figure("glow", figure.x, y, figure.z, tumble=(-90, 0, 0), scale=width, tint=SHADOW)
