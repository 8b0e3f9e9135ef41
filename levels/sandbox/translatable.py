"""A Babel extractor for the built-in names, descriptions and goals, and the showcase's signs."""

import tomllib
from collections.abc import Iterator
from typing import IO, Any

from tilecade.levels.translatable import Extracted
from tilecade.logic.sandbox.content.names import noun, title


def extract(file: IO[bytes], *_unused: Any, **_options: Any) -> Iterator[Extracted]:
    source = file.read().decode()
    document = tomllib.loads(source)

    def line_of(text: str) -> int:
        return source.partition(text)[0].count("\n") + 1

    for type_id, entry in (document.get("blocks", {}) | document.get("items", {})).items():
        line = line_of(f"\n{type_id} =") + 1
        yield line, None, str(title(type_id)), ["The name of a block or an item."]
        yield line, None, str(noun(type_id)), ["The same name, inside a sentence."]
        if about := entry.get("about"):
            yield line, None, about, []
    for section, keys in (("regions", ("title",)), ("goals", ("text", "hint"))):
        for text in (entry[key] for entry in document.get(section, {}).values() for key in keys):
            yield line_of(text), None, text, []
    for name, entry in document.get("mobs", {}).items():
        line = line_of(f"\n{name} =") + 1
        yield line, None, str(title(name)), ["The name of a creature."]
        if about := entry.get("about"):
            yield line, None, about, []
    for text in document.get("texts", {}).values():
        yield line_of(text), None, text, ["A sign in the showcase."]
    for sign in document.get("signs", []):
        yield line_of(sign["text"]), None, sign["text"], ["A sign in the showcase."]
