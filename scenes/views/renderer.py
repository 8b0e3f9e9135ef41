"""A part of the window where pictures are drawn, in either view or in the swing between them."""

from panda3d.core import GraphicsOutput, NodePath, RescaleNormalAttrib

from tilecade.scenes.batching.atlas import AtlasFull
from tilecade.scenes.core.easing import clamped, smoothstep
from tilecade.scenes.core.picture import Picture, View
from tilecade.scenes.core.pointer import Pointer
from tilecade.scenes.ui.widgets import Rect
from tilecade.scenes.views.camera import CameraRig
from tilecade.scenes.views.cards import CardView
from tilecade.scenes.views.cross_fade import CrossFade
from tilecade.scenes.views.lit.shaders import LitUnavailable, compile_shaders
from tilecade.scenes.views.lit.view import LitView
from tilecade.scenes.views.mesh_cache import clear_mesh_caches
from tilecade.scenes.views.meshes import MeshView
from tilecade.scenes.views.picking import pick
from tilecade.scenes.views.preloader import Preloader
from tilecade.scenes.views.quality import QualityChooser

SWING_SECONDS = 0.4
# How often to look again at what is under a mouse that has not moved.
HOVER_SECONDS = 0.25


class Renderer:
    def __init__(
        self, window: GraphicsOutput, view: View, quality: QualityChooser | None = None
    ) -> None:
        """With no `quality`, it is always plain."""
        self._window, self._quality = window, quality
        self._lit: LitView | None = None
        self._root = NodePath("renderer")
        self._root.set_attrib(RescaleNormalAttrib.make(RescaleNormalAttrib.M_none))
        self._cards, self._meshes = CardView(self._root), MeshView(self._root)
        if window.get_pipe().get_interface_name() != "OpenGL":
            self._meshes.use_white_material()
        self.camera = CameraRig(self._root)
        self._region = window.make_display_region()
        self._region.camera = self.camera.path
        self._region.active = False
        self._place: object = None
        self._preloader, self._loading = Preloader(), False
        #: From 0 in the 2D view to 1 in the 2.5D one.
        self.swing = float(view is View.MESHES)
        self._cross_fade = CrossFade(window)
        self._picture: Picture | None = None
        self._hovered: tuple[tuple[float, float], Pointer] | None = None
        self._hover_age = 0.0

    def load_both_views(self) -> None:
        """Build the hidden view too for the next picture, while the player still waits for it."""
        self._loading = True
        if self._quality and self._quality.lit:
            compile_shaders(self._window)

    def draw(
        self,
        picture: Picture,
        view: View,
        seconds: float,
        canvas_scale: float,
        area: Rect | None = None,
        shake: tuple[float, float] = (0, 0),
    ) -> None:
        """Draw in an area of the canvas, or in the whole window less the picture's margins."""
        (width, height), shot = self._window.size, picture.shot
        if area is None:
            viewport = _inside([int(side * canvas_scale) for side in shot.covered], width, height)
            room = _inside([side * canvas_scale for side in shot.margins], width, height)
        else:
            x, y, across, down = (round(side * canvas_scale) for side in area)
            room = viewport = Rect(x, y, max(1, across), max(1, down))
        if self._place != (viewport, width, height):
            self._place = viewport, width, height
            self._region.set_dimensions(
                viewport.x / width,
                min(1, viewport.right / width),
                max(0, 1 - viewport.bottom / height),
                1 - viewport.y / height,
            )
        # The window is cleared in any case, so a picture that fills it sets that colour.
        (self._window if area is None else self._region).set_clear_color(picture.sky)
        self._region.set_clear_color_active(area is not None)
        # Clearing all of the depth buffer is quicker than clearing a part.
        self._region.scissor_enabled = area is not None
        self._region.active = True

        step = seconds / SWING_SECONDS
        self.swing = clamped(self.swing + (step if view is View.MESHES else -step))
        eased = smoothstep(self.swing)
        self.camera.follow(shot, seconds)
        self.camera.frame(shot, viewport, room, picture.art.tile_pixels, eased, shake)
        lit = self._lit_view(picture, viewport, eased, seconds)
        shown, hidden = (self._meshes, self._cards) if eased else (self._cards, self._meshes)
        if lit:
            shown.root.hide()
            shown = lit
        self._region.set_clear_depth_active(shown is self._meshes)
        hidden.root.hide()
        shown.root.show()
        try:
            shown.draw(picture, self.camera.origin)
            if self._loading:
                self._loading = False
                hidden.draw(picture, self.camera.origin)
            self._preloader.update(picture, hidden.view)
        except AtlasFull:
            # The atlas is full of sprites no longer in use. One picture always fits an empty one.
            clear_mesh_caches()
            self._preloader = Preloader()
            shown.draw(picture, self.camera.origin)
        self._meshes.set_lighting(picture.lighting)
        self._meshes.set_fog(picture.sky if picture.fog else None, self.camera.furthest)
        self._cross_fade.update(not eased, self._region, seconds)
        self._picture = picture
        self._hover_age += seconds

    def _lit_view(
        self, picture: Picture, viewport: Rect, swing: float, seconds: float
    ) -> LitView | None:
        """The lit view with its lights set, if this frame is to be drawn by it."""
        if swing and self._quality and self._quality.lit:
            try:
                self._lit = self._lit or LitView(self._root, self._window, self.camera)
                self._region.camera = self._lit.light(picture, viewport, swing, seconds)
            except LitUnavailable as cause:
                self._quality.fail(cause)
            else:
                self._quality.drew_lit()
                return self._lit
        self._release_lit()
        return None

    def _release_lit(self) -> None:
        if self._lit:
            self._lit.release()
            self._lit.root.hide()
            self._region.camera = self.camera.path

    def pick(self, x: float, y: float) -> Pointer:
        """What is under a window pixel."""
        if self._picture is None:
            return Pointer(*self.camera.to_world(x, y))
        return pick(self._picture, View.MESHES if self.swing else View.CARDS, self.camera, x, y)

    def hover(self, x: float, y: float) -> Pointer:
        """`pick`, for every frame. At one pixel, the figure and the tile may be a moment old."""
        if self._hovered and self._hovered[0] == (x, y) and self._hover_age < HOVER_SECONDS:
            return Pointer(*self.camera.to_world(x, y), *self._hovered[1][2:])
        self._hovered, self._hover_age = ((x, y), self.pick(x, y)), 0
        return self._hovered[1]

    def hide(self) -> None:
        self._release_lit()
        self._cross_fade.hide()
        self._region.active = False

    def close(self) -> None:
        self._release_lit()
        self._cross_fade.close()
        self._window.remove_display_region(self._region)
        self._root.remove_node()


def _inside(margins: list[float], width: int, height: int) -> Rect:
    left, top, right, bottom = margins
    return Rect(left, top, max(1, width - left - right), max(1, height - top - bottom))
