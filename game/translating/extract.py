"""Finding the marked text, and bringing a `.po` file up to date with it."""

import io
import tomllib
from pathlib import Path

from babel import Locale
from babel.messages.catalog import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.pofile import read_po, write_po

from tilecade.levels.writing import write_atomically

KEYWORDS = {**DEFAULT_KEYWORDS, "Nn_": (1, 2), "Np_": ((1, "c"), 2)}
_ADD_ON = [
    {"method": "python", "pattern": ["**.py"]},
    {"method": "tilecade.levels.tiled.translatable:extract", "pattern": ["**.tmx", "**.tmj"]},
]


class _NamedCatalog(Catalog):
    """Its header also says what the language calls itself, for the Options screen."""

    @property  # type: ignore[misc]
    def mime_headers(self) -> list[tuple[str, str]]:
        name = Locale.parse(self.locale_identifier).display_name or ""
        wanted = ("Language", "Plural-Forms", "MIME-Version", "Content-Type")
        standard = [each for each in super().mime_headers if each[0] in wanted]
        return [*standard, ("X-Language-Name", name[:1].upper() + name[1:])]


def extract(project: Path) -> Catalog:
    """From the files that its pyproject.toml lists for Babel, or else its Python and maps."""
    settings = project / "pyproject.toml"
    tools = tomllib.loads(settings.read_text("utf-8")).get("tool", {}) if settings.exists() else {}
    tables = tools.get("babel", {}).get("mappings", _ADD_ON)
    methods = [(pattern, table["method"]) for table in tables for pattern in table["pattern"]]
    source = Catalog()
    found = extract_from_dir(project, methods, keywords=KEYWORDS, comment_tags=["Translators:"])
    for file, line, text, comments, context in found:
        source.add(text, locations=[(file, line)], auto_comments=comments, context=context)
    return source


def read(path: Path) -> Catalog:
    text = io.StringIO(path.read_text("utf-8-sig"))
    return read_po(text, language_of(path), abort_invalid=True)


def language_of(path: Path) -> str:
    return path.stem.rpartition(".")[2]


def update(path: Path, source: Catalog) -> None:
    """Makes the file if it is new. A reworded text keeps its translation, marked as fuzzy."""
    catalog = _NamedCatalog(language_of(path), header_comment="", fuzzy=False)
    for message in read(path) if path.exists() else ():
        if message.id:
            catalog[message.id] = message
    catalog.update(source)
    output = io.BytesIO()
    write_po(output, catalog, width=100, ignore_obsolete=True, include_lineno=False)
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, output.getvalue())
