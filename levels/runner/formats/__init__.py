"""Level files of every format that Vault Runner opens. They are parsed, never executed."""

import os
from collections.abc import Callable
from itertools import islice
from pathlib import Path

from tilecade.levels.editing.level_file import (
    MAX_LEVELS,
    LevelFile,
    check_level_count,
    level_error,
    level_or_error,
)
from tilecade.levels.editing.tiled_levels import read_level_map
from tilecade.levels.runner.formats import (
    disks,
    json_list,
    kgoldrunner,
    pack,
    packed,
    scavenger,
    tiled_map,
    tilemaps,
    total_recall,
)
from tilecade.levels.runner.formats.common import Contents
from tilecade.levels.text import MAX_MAP_BYTES, MAX_TEXT_BYTES, decode_text, read_bytes
from tilecade.levels.tiled.maps import TILED_SUFFIXES
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.messages import N_
from tilecade.logic.runner.level import Level

_UNKNOWN_FORMAT = N_(
    "this is not a level file of a kind that Tilecade reads; the known formats are Vault Runner, "
    "Total Recall (text, .js, JSON, .lrwg and share links), VGLC, KGoldrunner (games and .grl), "
    "Apple II and Commodore 64 disks, XScavenger and Tiled"
)
_SHARE_LINK = N_("Share link")

_DISKS = {
    ".dsk": (N_("Apple II disk"), disks.APPLE_BYTES, disks.read_apple),
    ".d64": (N_("Commodore 64 disk"), disks.COMMODORE_BYTES, disks.read_commodore),
}
# A name, a test and a reader. The first that recognises a text reads it.
_TEXT_FORMATS: tuple[tuple[str, Callable[[str], bool], Callable[[str, str], Contents]], ...] = (
    (N_("Vault Runner pack"), pack.is_pack, pack.read_pack),
    (N_("Total Recall backup"), packed.is_backup, packed.read_backup),
    (N_("Total Recall pack"), total_recall.is_pack, total_recall.read_pack),
    (N_("JSON list"), json_list.is_list, json_list.read_levels),
    ("KGoldrunner", kgoldrunner.is_game, kgoldrunner.read_game),
    (N_("KGoldrunner level"), kgoldrunner.is_editor_level, kgoldrunner.read_editor_level),
    (N_("Packed level"), packed.is_word, packed.read_word),
    (_SHARE_LINK, packed.has_links, packed.read_links),
)


def read_level_file(path: Path) -> LevelFile[Level]:
    """Raises BadInput only for a file that holds nothing like a level.

    A share link holds its whole level, so it may stand in place of a path.
    """
    name: str
    if packed.has_links(str(path)) and not os.path.exists(path):  # noqa: PTH110 (too long a name)
        path, link = Path("link"), str(path)
        name, contents = _SHARE_LINK, packed.read_links(link, str(path))._replace(title="Shared")
    elif path.suffix.lower() in TILED_SUFFIXES:
        name, contents = "Tiled", Contents([tiled_map.level_of(read_level_map(path), str(path))])
    else:
        name, contents = _read(read_bytes(path, MAX_TEXT_BYTES), path)
    results = tuple(islice(contents.results, MAX_LEVELS + 1))
    if not results:
        raise level_error(path, N_("this {format} file holds no levels", format=name))
    check_level_count(len(results), path)
    return LevelFile(path, name, results, contents.title, contents.notice)


def _read(data: bytes, path: Path) -> tuple[str, Contents]:
    """The format's name, and what the file holds."""
    source, suffix = str(path), path.suffix.lower()
    # A text may happen to have a disk's length, but it has no zeros.
    binary = b"\0" in data
    for name, size, read in _DISKS.values():
        if binary and len(data) == size:
            return name, read(data, source)
    if binary and data.startswith(scavenger.MAGIC):
        return "XScavenger", scavenger.read_levels(data, source)
    if suffix in _DISKS:
        cause = N_(
            "a disk image of this kind that Tilecade reads has {expected:,} bytes, not {found:,}"
        )
        size = _DISKS[suffix][1]
        raise level_error(path, cause.with_params(expected=size, found=len(data)))
    if binary and suffix == ".txt":
        raise level_error(path, N_("this is not a level file, or not saved as UTF-8 text"))
    if binary:
        raise level_error(path, _UNKNOWN_FORMAT)
    text = decode_text(data, path)
    if not text.strip():
        raise level_error(path, N_("the file is empty"))
    return _read_text(text, path)


def _read_text(text: str, path: Path) -> tuple[str, Contents]:
    source = str(path)
    if path.suffix.lower() == ".grl":
        return N_("KGoldrunner level"), kgoldrunner.read_editor_level(text, source)
    for name, recognises, read in _TEXT_FORMATS:
        if recognises(text):
            return name, read(text, source)
    kind = tilemaps.likeliest_format(text)
    if kind is None:
        raise level_error(path, _UNKNOWN_FORMAT)
    if len(text) > MAX_MAP_BYTES:
        cause = N_("a single level is limited to {size} MB", size=MAX_MAP_BYTES // 2**20)
        raise level_error(path, cause)
    result = level_or_error(kind.parse, text, source)
    if isinstance(result, BadInput) and not tilemaps.is_plausible(text, kind):
        raise level_error(path, _UNKNOWN_FORMAT)
    return kind.name, Contents([result])
