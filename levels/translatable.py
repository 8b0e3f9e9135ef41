"""A Babel extractor for the titles and hints in the levels that come with the games."""

import re
from collections.abc import Iterator
from typing import IO, Any

# A line number, a function's name, the text, and notes for the translator.
Extracted = tuple[int, None, str, list[str]]

_NOTE = re.compile(r";?\s*(?:title|hint):\s*(.*\S)")


def extract(file: IO[bytes], *_unused: Any, **_options: Any) -> Iterator[Extracted]:
    for number, line in enumerate(file.read().decode().splitlines(), 1):
        if note := _NOTE.match(line):
            yield number, None, note[1], []
