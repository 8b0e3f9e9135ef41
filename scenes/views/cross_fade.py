"""Fades out the last frame of one view over the first frames of the other."""

from typing import cast

import numpy as np
from panda3d.core import (
    ATS_none,
    Camera,
    CardMaker,
    DisplayRegion,
    GraphicsOutput,
    NodePath,
    OrthographicLens,
    SamplerState,
    TransparencyAttrib,
)

FADE_SECONDS = 0.14
_SORT = 9  # over the picture, and under the HUD, whose region is 10


class CrossFade:
    """The views differ in their backdrops, which would otherwise change in a single frame."""

    def __init__(self, window: GraphicsOutput) -> None:
        self._window = window
        self._root = NodePath("cross-fade")
        self._root.set_depth_test(False)
        self._root.set_depth_write(False)
        self._root.set_transparency(TransparencyAttrib.M_alpha)
        lens = OrthographicLens()
        lens.set_film_size(2, 2)
        lens.set_near_far(-1, 1)
        self._region = window.make_display_region()
        self._region.sort = _SORT
        self._region.camera = self._root.attach_new_node(Camera("camera", lens))
        self._region.active = False
        self._card: NodePath | None = None
        self._flat: bool | None = None
        self._opacity = 0.0

    def update(self, flat: bool, picture_region: DisplayRegion, seconds: float) -> None:
        """`flat` is whether this frame is drawn as cards."""
        step = seconds / FADE_SECONDS
        if self._flat is (not flat) and step < 1:
            self._capture(picture_region)
        self._flat = flat
        if self._card is not None:
            self._opacity -= step
            self._card.set_alpha_scale(self._opacity)
            if self._opacity <= 0:
                self._drop_card()

    def hide(self) -> None:
        self._flat = None
        self._drop_card()

    def close(self) -> None:
        self._window.remove_display_region(self._region)
        self._root.remove_node()

    def _capture(self, picture_region: DisplayRegion) -> None:
        self._drop_card()
        texture = self._window.get_screenshot()
        if texture is None:
            return
        texture.set_auto_texture_scale(ATS_none)
        texture.minfilter = texture.magfilter = SamplerState.FT_nearest
        texture.wrap_u = texture.wrap_v = SamplerState.WM_clamp
        # A window's alpha, if it has one, is whatever blending left there.
        pixels = np.frombuffer(cast(bytearray, texture.modify_ram_image()), np.uint8)
        pixels.reshape(-1, texture.num_components)[:, 3:] = 255
        left, right, bottom, top = self._region.dimensions = picture_region.dimensions
        maker = CardMaker("last-frame")
        maker.set_frame_fullscreen_quad()
        maker.set_uv_range((left, bottom), (right, top))
        self._card = self._root.attach_new_node(maker.generate())
        self._card.set_texture(texture)
        self._region.active, self._opacity = True, 1

    def _drop_card(self) -> None:
        if self._card is not None:
            self._card.remove_node()
        self._card, self._region.active = None, False
