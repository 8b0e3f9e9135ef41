"""The `{names}` in a translation. Each is as in the English, but may add a Korean particle."""

import re
from functools import lru_cache
from string import Formatter
from typing import Any

from tilecade.scenes.i18n.particles import PAIRS, particle_after

# The English format, any closing quote or bracket, and the particle: `{name:"이/가}`.
_WITH_PARTICLE = re.compile(r"(.*?)([\"'\u2019\u201d\u300d\u300f)\]]*)([가-힣]+/[가-힣]+)")


def placeholders(template: str) -> set[str]:
    """Each one as English would write it. Raises ValueError for a stray brace."""
    found = set()
    for _text, name, spec, conversion in Formatter().parse(template):
        if name is not None:
            spec = _split(spec or "")[0]
            found.add(f"{{{name}{f'!{conversion}' if conversion else ''}{spec and ':'}{spec}}}")
    return found


@lru_cache(maxsize=1024)
def can_fill(translation: str, english: str) -> bool:
    try:
        return placeholders(translation) <= placeholders(english)
    except ValueError:
        return False


def fill(translation: str, values: dict[str, Any], thousands: str = ",") -> str:
    return _Formatter(thousands).vformat(translation, (), values)


class _Formatter(Formatter):
    def __init__(self, thousands: str) -> None:
        self._thousands = thousands

    def format_field(self, value: Any, format_spec: str) -> str:
        spec, closing, pair = _split(format_spec)
        word = format(value, spec)
        if "," in spec:
            word = word.replace(",", self._thousands)
        return word + closing + (pair and particle_after(word, pair))


def _split(spec: str) -> tuple[str, str, str]:
    match = _WITH_PARTICLE.fullmatch(spec)
    return (match[1], match[2], match[3]) if match and match[3] in PAIRS else (spec, "", "")
