"""Decodes PNG, WAV and Ogg files through Panda3D, from bytes that `levels/media.py` has read."""

from pathlib import Path
from typing import cast

import numpy as np
from panda3d.core import (
    ATS_none,
    Filename,
    MovieAudio,
    PNMImage,
    StringStream,
    Texture,
    VirtualFileMountRamdisk,
    VirtualFileSystem,
)

from tilecade.levels.media import sound_suffix
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.messages import N_
from tilecade.models.core.pixels import Pixels

_RAMDISK = "/tilecade-media"


def decode_png(data: bytes, source: Path | str) -> Pixels:
    image = PNMImage()
    stream = StringStream(data)
    if not image.read(stream, "picture.png"):
        raise BadInput(N_("{path}: this PNG picture is damaged", path=source))
    if not image.has_alpha():
        image.add_alpha()
        image.alpha_fill(1)
    image.make_rgb()
    image.set_maxval(255)
    texture = Texture()
    texture.set_auto_texture_scale(ATS_none)
    texture.load(image)
    flat = np.frombuffer(cast(bytes, texture.get_ram_image_as("RGBA")), np.uint8)
    return flat.reshape(image.get_y_size(), image.get_x_size(), 4)[::-1].copy()


def sound_seconds(data: bytes, source: Path | str) -> float:
    """Panda3D plays a sound that it cannot decode as silence, so each is tried here first."""
    files, ramdisk = VirtualFileSystem.get_global_ptr(), VirtualFileMountRamdisk()
    name = Filename(f"{_RAMDISK}/sound{sound_suffix(data)}")
    files.mount(ramdisk, _RAMDISK, 0)
    try:
        files.write_file(name, data, False)
        cursor = MovieAudio.get(name).open()
    finally:
        files.unmount(ramdisk)
    if cursor is None or cursor.length() <= 0 or cursor.audio_channels() > 2:
        message = N_("{path}: this sound is damaged, or is not plain mono or stereo")
        raise BadInput(message.with_params(path=source))
    return cursor.length()
