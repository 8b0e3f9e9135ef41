"""How an add-on describes its pictures and sounds."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass


@dataclass(frozen=True)
class Sprite:
    """A PNG file, or a sheet of equal frames with a row for each pose."""

    file: str
    _: KW_ONLY
    poses: Sequence[str] = ("",)
    # How many columns the sheet has.
    frames: int = 1
    # Its solid in the 2.5D view: flat, slab, standing or block.
    shape: str = "slab"
    # In tiles, for a slab or a block.
    depth: float | None = None
    # How it takes light: matte, glossy, metal, glowing, water or lava.
    material: str = "matte"


@dataclass(frozen=True)
class Jingle:
    """A synthesised sound. Each `-` after a note holds it for as long again: `C5 E5 G5--`."""

    notes: str
    # For each note.
    seconds: float = 0.06
