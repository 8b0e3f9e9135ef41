"""One texture for all of a game's sprites, filled as they are first needed."""

from typing import cast

import numpy as np
from panda3d.core import SamplerState, Texture

from tilecade.models.core.colours import WHITE
from tilecade.models.core.materials import MATTE, MAX_GLOW, Material
from tilecade.models.core.mesh import Floats
from tilecade.models.core.pixels import Pixels, blank, to_pixels

_TO_BGRA = [2, 1, 0, 3]
_ROW_HEIGHT_STEP = 4  # pixels


def pixel_texture(pixels: Pixels) -> Texture:
    """Its first row is at v = 0, so v runs down the picture."""
    texture = _clear_texture(pixels.shape[1], pixels.shape[0])
    _paste(texture, 0, 0, pixels)
    return texture


def material_pixels(texture: Pixels, material: Material) -> Pixels:
    """Each pixel's glow, gloss, metal and liquid, in place of its red, green, blue and alpha."""
    amounts = material.glow / MAX_GLOW, material.gloss, material.metal, material.liquid
    pixels = np.full_like(texture, np.rint(np.clip(amounts, 0, 1) * 255))
    if material.only:
        colours = to_pixels(material.only)
        pixels[~(texture[..., None, :] == colours).all(axis=-1).any(axis=-1)] = 0
    return pixels


def _clear_texture(width: int, height: int) -> Texture:
    texture = Texture()
    # Not F_rgba8, which makes Mesa reorder every texel each time that a texture is added.
    texture.setup_2d_texture(width, height, Texture.T_unsigned_byte, Texture.F_rgba)
    texture.minfilter = texture.magfilter = SamplerState.FT_nearest
    texture.wrap_u = texture.wrap_v = SamplerState.WM_clamp
    return texture


def _paste(texture: Texture, x: int, y: int, pixels: Pixels) -> None:
    """Write into Panda3D's own copy, which is then sent to the graphics card again."""
    image = np.frombuffer(cast(bytearray, texture.modify_ram_image()), np.uint8)
    texels = image.reshape(texture.get_y_size(), texture.get_x_size(), 4)
    texels[y : y + len(pixels), x : x + pixels.shape[1]] = pixels[..., _TO_BGRA]


class AtlasFull(Exception):
    pass


class Atlas:
    def __init__(self, size: int) -> None:
        self.texture = _clear_texture(size, size)
        self.size = size
        self._corners: dict[tuple[int, bytes, Material], tuple[int, int]] = {}
        self._materials: Texture | None = None
        self._new_materials: list[tuple[int, int, Pixels]] = []
        self._whites: dict[Material, Floats] = {}
        # For each row height, where the next texture goes. Rows of similar heights waste little.
        self._rows: dict[int, tuple[int, int]] = {}
        self._unused_y = 0
        #: The UV of a white pixel, for untextured faces.
        self.white = self.white_of(MATTE)

    def materials(self) -> Texture:
        """The material of each texel. Keeping it here costs the vertices nothing."""
        if self._materials is None:
            self._materials = pixel_texture(blank(self.size, self.size))
        while self._new_materials:
            _paste(self._materials, *self._new_materials.pop())
        return self._materials

    def white_of(self, material: Material) -> Floats:
        if material not in self._whites:
            middle, whole = np.array([0.5, 0.5]), material._replace(only=())
            self._whites[material] = self.locate(blank(1, 1, WHITE), middle, whole)
        return self._whites[material]

    def locate(self, texture: Pixels, uv: Floats, material: Material = MATTE) -> Floats:
        """Convert a texture's UVs to the atlas's, packing the texture if it is new."""
        height, width = texture.shape[:2]
        key = width, texture.tobytes(), material
        if key not in self._corners:
            self._corners[key] = self._pack(texture, material)
        located: Floats = (uv * (width, height) + self._corners[key]) / self.size
        return located

    def _pack(self, texture: Pixels, material: Material) -> tuple[int, int]:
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
        _paste(self.texture, x, y, padded)
        if material != MATTE:
            self._new_materials.append((x, y, material_pixels(padded, material)))
        self._rows[row_height] = x + width, y
        return x + 1, y + 1
