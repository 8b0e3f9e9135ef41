"""Writing a file so that a crash leaves the old one or the new one, never a partial file."""

import os
from pathlib import Path

from tilecade.levels.files import retrying


def write_atomically(path: Path, data: bytes, backup: Path | None = None) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with temporary.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if backup and path.exists():
            retrying(lambda: path.replace(backup))
        retrying(lambda: temporary.replace(path))
    finally:
        temporary.unlink(missing_ok=True)
