"""Finding the packs in a game folder."""

import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.messages import N_

MAX_PACKS = 100

# Notepad adds `.txt`, and Windows then hides it.
_PACK_FILE = re.compile(r"(.+)\.toml(?:\.txt)?", re.IGNORECASE)
# Pictures, sounds and translations.
_BESIDE_PACKS = (".png", ".wav", ".ogg", ".po", ".mo")


class PackFiles(NamedTuple):
    by_name: dict[str, Path]
    # A sentence for each file that is not read.
    warnings: list[str]


def find_packs(game_folder: Path) -> PackFiles:
    folder, found = game_folder / "packs", PackFiles({}, [])
    paths = []
    with suppress(OSError):
        # A name that starts with a full stop is an editor's or the system's, not a pack.
        paths = sorted(folder.glob("[!.]*"))
    for path in paths:
        if path.suffix.lower() in _BESIDE_PACKS or (path.is_dir() and not path.suffix):
            continue
        named = _PACK_FILE.fullmatch(path.name)
        # The name is stored and shown, so it must be proper text.
        name = named[1].encode(errors="replace").decode() if named else ""
        if not name:
            warning = N_("{path} is not read, because a pack's name ends in .toml", path=path)
            found.warnings.append(warning)
        elif name in found.by_name:
            warning = N_("{path} is not read, because another pack has its name", path=path)
            found.warnings.append(warning)
        else:
            found.by_name[name] = path
    if len(found.by_name) > MAX_PACKS:
        message = N_("{path}: there can be at most {limit} packs", path=folder, limit=MAX_PACKS)
        raise BadInput(message)
    return found
