"""The icon as files."""

import struct
from pathlib import Path

from direct.dist.icon import Icon
from panda3d.core import PNMImage, StringStream, Texture

from tilecade.game.packaging.targets import BUILD

FOLDER = BUILD / "icons"
PNGS = {size: FOLDER / f"{size}.png" for size in (16, 32, 48, 64, 128, 256, 512)}
ICO = FOLDER / "tilecade.ico"
ICNS = FOLDER / "tilecade.icns"
BANNER = FOLDER / "banner.bmp"

_ICNS_TYPES = {32: b"ic11", 64: b"ic12", 128: b"ic07", 256: b"ic08", 512: b"ic09"}


def write_icons() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    icon = Icon()
    for size, path in PNGS.items():
        image = _image(size)
        path.write_bytes(_encoded(image, path))
        icon.addImage(image)
    icon.makeICO(str(ICO))
    ICNS.write_bytes(icns(PNGS))
    BANNER.write_bytes(_encoded(_banner(), BANNER))


def icns(pngs: dict[int, Path]) -> bytes:
    """Panda3D's own writer leaves the header out of each PNG's length."""
    parts = (_chunk(kind, pngs[size].read_bytes()) for size, kind in _ICNS_TYPES.items())
    return _chunk(b"icns", b"".join(parts))


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">4sI", kind, 8 + len(data)) + data


def _encoded(image: PNMImage, path: Path) -> bytes:
    stream = StringStream()
    image.write(stream, path.name)
    return stream.data


def _banner() -> PNMImage:
    """For the side of the Windows installer's last page."""
    banner = PNMImage(164, 314)
    banner.fill(0.055, 0.047, 0.11)
    banner.blend_sub_image(_image(128), 18, 64)
    return banner


def _image(size: int) -> PNMImage:
    # Not at the top: the freezer imports this module, and must never see this machine's numpy.
    from tilecade.models.app_icon import app_icon

    texture, image = Texture(), PNMImage()
    texture.setup_2d_texture(size, size, Texture.T_unsigned_byte, Texture.F_rgba)
    texture.set_ram_image_as(app_icon(size)[::-1].tobytes(), "RGBA")
    texture.store(image)
    return image
