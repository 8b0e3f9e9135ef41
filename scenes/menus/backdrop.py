"""The slowly drifting tiles behind the menus."""

import numpy as np
from panda3d.core import (
    Camera,
    CardMaker,
    GraphicsOutput,
    NodePath,
    OrthographicLens,
    SamplerState,
    TextureStage,
)

from tilecade.models.core.colours import blend
from tilecade.models.core.pixels import Pixels, blank, fill_box
from tilecade.scenes.batching.atlas import pixel_texture
from tilecade.scenes.ui import theme
from tilecade.scenes.ui.widgets import Rect

SIZE, TILE = 256, 32  # canvas units
DRIFT = 4  # canvas units per second
_SORT_BEHIND_RENDERERS = -10


class Backdrop:
    def __init__(self, window: GraphicsOutput) -> None:
        self._window = window
        root = NodePath("backdrop")
        root.set_depth_test(False)
        root.set_depth_write(False)
        maker = CardMaker("tiles")
        maker.set_frame_fullscreen_quad()
        self._card = root.attach_new_node(maker.generate())
        texture = pixel_texture(_pattern())
        texture.wrap_u = texture.wrap_v = SamplerState.WM_repeat
        self._card.set_texture(texture)
        lens = OrthographicLens()
        lens.set_film_size(2, 2)
        lens.set_near_far(-1, 1)
        self._region = window.make_display_region()
        self._region.sort = _SORT_BEHIND_RENDERERS
        self._region.camera = root.attach_new_node(Camera("camera", lens))
        self._time = 0.0

    def update(self, seconds: float, area: Rect, showing: bool) -> None:
        self._region.active = showing
        if showing:
            self._time += seconds
            drift = self._time * DRIFT / SIZE % 1
            self._card.set_tex_scale(
                TextureStage.get_default(), area.width / SIZE, -area.height / SIZE
            )
            self._card.set_tex_offset(TextureStage.get_default(), drift, drift)

    def close(self) -> None:
        self._window.remove_display_region(self._region)


def _pattern() -> Pixels:
    random = np.random.default_rng(5)
    pixels = blank(SIZE, SIZE, theme.BACKGROUND)
    for y in range(0, SIZE, TILE):
        for x in range(0, SIZE, TILE):
            face = blend(theme.BACKGROUND, theme.BUTTON, random.uniform(0.08, 0.34))
            fill_box(pixels, x + 1, y + 1, TILE - 2, TILE - 2, blend(face, theme.EDGE, 0.14))
            fill_box(pixels, x + 2, y + 2, TILE - 3, TILE - 3, face)
    return pixels
