"""Finding the catalogs, and choosing a language."""

import io
import locale
import logging
import os
import re
import struct
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from gettext import GNUTranslations, NullTranslations
from pathlib import Path

from tilecade.levels.files import files_in
from tilecade.scenes.i18n import ENGLISH, current_language, use_catalog

#: A checkout has `.po` files here. A wheel or a frozen build has them compiled, as `.mo`.
CATALOGS = Path(__file__).parent / "catalogs"
MAX_CATALOG_BYTES = 4 * 2**20

# `ko.po`, or `NAME.ko.po` where several share a folder.
_FILE_NAME = re.compile(r"(?:.*\.)?([a-z]{2,3}(?:_[A-Z]{2})?)\.[pm]o")

_folders = [CATALOGS]
_forced = ""


def add_catalogs(folder: Path) -> None:
    """Also look in this folder, for any text that the earlier ones do not translate."""
    if folder not in _folders:
        _folders.append(folder)
        if current_language() != ENGLISH:
            use_language(current_language())


def available_languages() -> list[str]:
    return [ENGLISH, *sorted({language for language, _path in _files()} - {ENGLISH})]


@contextmanager
def forcing_language(language: str) -> Iterator[None]:
    """The application starts in this language, whatever its settings say."""
    global _forced
    before, _forced = _forced, language
    try:
        yield
    finally:
        _forced = before


def start_in_language(stored: str) -> None:
    use_language(_forced or stored)


def use_language(language: str) -> None:
    """The system's language if none is given. Text that has no translation stays in English."""
    language = language or _best_match(_system_languages())
    use_catalog(catalog_of(language), language)


def catalog_of(language: str) -> NullTranslations:
    catalogs = [_read(path) for each, path in _files() if each == language]
    first, *others = [each for each in catalogs if each] or [NullTranslations()]
    for catalog in others:
        first.add_fallback(catalog)
    return first


def compiled(po_file: Path) -> bytes:
    """The `.mo` form, without the entries marked as fuzzy."""
    import polib  # only now, because English needs none of it

    return polib.pofile(po_file.read_text("utf-8-sig"), encoding="utf-8").to_binary()


def _files() -> list[tuple[str, Path]]:
    """A `.po` hides the `.mo` beside it, which may be stale."""
    return [
        (match[1], path)
        for folder in _folders
        for path in files_in(folder, "*.[pm]o")
        if (match := _FILE_NAME.fullmatch(path.name))
        and (path.suffix == ".po" or not path.with_suffix(".po").exists())
    ]


def _read(path: Path) -> NullTranslations | None:
    try:
        if path.stat().st_size > MAX_CATALOG_BYTES:
            raise ValueError(f"it is larger than {MAX_CATALOG_BYTES // 2**20} MB")
        data = compiled(path) if path.suffix == ".po" else path.read_bytes()
        return GNUTranslations(io.BytesIO(data))
    except (OSError, ValueError, LookupError, struct.error) as error:
        logging.getLogger(__name__).warning("%s is not used: %s", path, error)
        return None


def _best_match(wanted: list[str]) -> str:
    available = available_languages()
    names = (re.split("[.@]", name)[0].replace("-", "_") for name in wanted)
    choices = (choice for name in names for choice in (name, name.partition("_")[0]))
    return next((each for each in choices if each in available), ENGLISH)


def _system_languages() -> list[str]:
    """The preferred first. A program started from its icon has these variables only on Linux."""
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if (value := os.environ.get(variable)) and value.partition(".")[0] not in ("C", "POSIX"):
            return value.split(":")
    if sys.platform == "win32":
        import ctypes

        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    if sys.platform == "darwin":
        import subprocess

        command = ["/usr/bin/defaults", "read", "-g", "AppleLanguages"]
        return re.findall(r"[\w-]+", subprocess.run(command, capture_output=True, text=True).stdout)
    return []
