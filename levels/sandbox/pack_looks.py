"""How a pack's things look and sound, and the PNG, WAV and Ogg files that it names."""

from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct, structs

from tilecade.levels.media import file_inside, read_png, read_sound
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.messages import N_
from tilecade.logic.core.values import quoted
from tilecade.logic.sandbox.content.catalogue import Sentence
from tilecade.logic.sandbox.events import SandboxEvent

LARGEST_LOOK = 64  # pixels a side
MAX_FILE_BYTES = 2**20
# For all of a world's packs. It keeps a copy of them.
MAX_TOTAL_BYTES = 32 * 2**20

_Colour = Annotated[
    str, Meta(pattern=r"^#[0-9a-fA-F]{6}$", extra={"expected": N_('a colour such as "#F2F0EA"')})
]
_EVENTS = [kind.value for kind in SandboxEvent if "name" in kind.required]


class WrittenLook(Struct, frozen=True, forbid_unknown_fields=True):
    """A picture in letters or in a file, or else the look of something built in; and a tint."""

    like: str = ""
    pixels: str = ""
    palette: dict[str, _Colour] = {}
    tint: _Colour = "#FFFFFF"
    picture: Sentence = ""
    # A file for each event that names this thing.
    sounds: dict[str, Sentence] = {}

    def __post_init__(self) -> None:
        rows = self.pixels.split()
        if sum(map(bool, (rows, self.like, self.picture))) != 1:
            raise ValueError(N_("give either `pixels` or `like`, or else `picture`"))
        if any(len(row) != len(rows[0]) for row in rows):
            raise ValueError(N_("the rows of `pixels` differ in length"))
        if rows and max(len(rows), len(rows[0])) > LARGEST_LOOK:
            raise ValueError(N_("`pixels` is more than {limit} a side", limit=LARGEST_LOOK))
        if unknown := set("".join(rows)) - {".", *self.palette}:
            raise ValueError(N_("`palette` lacks the letter {letter!r}", letter=min(unknown)))
        if unknown := self.sounds.keys() - set(_EVENTS):
            cause = N_("`sounds` has no event {name}; the events are {known}")
            raise ValueError(cause.with_params(name=quoted(min(unknown)), known=", ".join(_EVENTS)))


class Look(WrittenLook, frozen=True):
    # What is in each file that it names, so that a world needs none of them.
    files: dict[str, bytes] = {}


def with_files(look: WrittenLook, folder: Path, where: str, earlier: dict[str, Look]) -> Look:
    files: dict[str, bytes] = {}
    try:
        for name in look.sounds.values():
            files[name] = read_sound(file_inside(folder, name), MAX_FILE_BYTES)
        if name := look.picture:
            files[name] = read_png(file_inside(folder, name), LARGEST_LOOK, MAX_FILE_BYTES)
    except BadInput as error:
        raise BadInput(N_("{where}: {reason}", where=where, reason=error.message)) from error
    everything = (files, *(each.files for each in earlier.values())) if files else ()
    if sum(len(data) for each in everything for data in each.values()) > MAX_TOTAL_BYTES:
        message = N_("{where}: the packs' pictures and sounds are limited to {size} MB in all")
        raise BadInput(message.with_params(where=where, size=MAX_TOTAL_BYTES // 2**20))
    return Look(**structs.asdict(look), files=files)
