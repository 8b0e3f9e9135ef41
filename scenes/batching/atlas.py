"""One texture for all of a game's sprites, filled as they are first needed."""

from typing import cast

import numpy as np
from panda3d.core import SamplerState, Texture

from tilecade.models.core.colours import WHITE
from tilecade.models.core.mesh import Floats
from tilecade.models.core.pixels import Pixels, blank

_TO_BGRA = [2, 1, 0, 3]
_ROW_HEIGHT_STEP = 4  # pixels


def pixel_texture(pixels: Pixels) -> Texture:
    """Its first row is at v = 0, so v runs down the picture."""
    texture = _clear_texture(pixels.shape[1], pixels.shape[0])
    _texels(texture)[:] = pixels[..., _TO_BGRA]
    return texture


def _clear_texture(width: int, height: int) -> Texture:
    texture = Texture()
    # Not F_rgba8, which makes Mesa reorder every texel each time that a texture is added.
    texture.setup_2d_texture(width, height, Texture.T_unsigned_byte, Texture.F_rgba)
    texture.minfilter = texture.magfilter = SamplerState.FT_nearest
    texture.wrap_u = texture.wrap_v = SamplerState.WM_clamp
    return texture


def _texels(texture: Texture) -> Pixels:
    """Panda3D's own copy, to write into. It is sent to the graphics card again."""
    image = np.frombuffer(cast(bytearray, texture.modify_ram_image()), np.uint8)
    return image.reshape(texture.get_y_size(), texture.get_x_size(), 4)


class AtlasFull(Exception):
    pass


class Atlas:
    def __init__(self, size: int) -> None:
        self.texture = _clear_texture(size, size)
        self.size = size
        self._corners: dict[tuple[int, bytes], tuple[int, int]] = {}
        # For each row height, where the next texture goes. Rows of similar heights waste little.
        self._rows: dict[int, tuple[int, int]] = {}
        self._unused_y = 0
        #: The UV of a white pixel, for untextured faces.
        self.white = self.locate(blank(1, 1, WHITE), np.array([0.5, 0.5]))

    def locate(self, texture: Pixels, uv: Floats) -> Floats:
        """Convert a texture's UVs to the atlas's, packing the texture if it is new."""
        height, width = texture.shape[:2]
        key = width, texture.tobytes()
        if key not in self._corners:
            self._corners[key] = self._pack(texture)
        located: Floats = (uv * (width, height) + self._corners[key]) / self.size
        return located

    def _pack(self, texture: Pixels) -> tuple[int, int]:
        # Repeating the edge keeps a neighbour from bleeding in as a seam.
        padded = texture.take(range(-1, len(texture) + 1), 0, mode="clip")
        padded = padded.take(range(-1, texture.shape[1] + 1), 1, mode="clip")
        height, width = padded.shape[:2]
        row_height = height + -height % _ROW_HEIGHT_STEP
        x, y = self._rows.get(row_height, (self.size, 0))
        if x + width > self.size:
            if self._unused_y + row_height > self.size or width > self.size:
                raise AtlasFull("one picture needs more than this art's atlas_pixels")
            x, y = 0, self._unused_y
            self._unused_y += row_height
        _texels(self.texture)[y : y + height, x : x + width] = padded[..., _TO_BGRA]
        self._rows[row_height] = x + width, y
        return x + 1, y + 1
