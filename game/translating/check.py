"""What is wrong with a catalog."""

from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog, Message

from tilecade.game.translating.extract import read
from tilecade.scenes.i18n.placeholders import placeholders
from tilecade.scenes.ui.fonts import missing_letters


def problems(path: Path, source: Catalog) -> list[str]:
    """A line for each, naming the file and the English text."""
    catalog = read(path)
    found = [
        (english, problem)
        for english in source
        if english.id
        for problem in _problems_of(english, catalog)
    ]
    found += [
        (each, "stale: the English is no longer used")
        for each in catalog
        if each.id and not source.get(each.id, each.context)
    ]
    return [f"{path.name}: {_forms(each.id)[0]!r}: {problem}" for each, problem in found]


def _problems_of(english: Message, catalog: Catalog) -> Iterator[str]:
    entry = catalog.get(english.id, english.context)
    forms = _forms(entry.string or "") if entry else []
    if not entry or not all(forms):
        yield "missing"
    elif entry.fuzzy or _forms(entry.id) != _forms(english.id):
        yield "stale: the English has changed"
    else:
        # Every form follows the plural: in Russian the first is also used for 21.
        for form in forms:
            yield from _wrong_placeholders(form, _forms(english.id)[-1])
        if letters := missing_letters("".join(forms)):
            yield f"the fonts lack {' '.join(sorted(letters))}"


def _wrong_placeholders(translation: str, english: str) -> Iterator[str]:
    try:
        wanted, given = placeholders(english), placeholders(translation)
    except ValueError:
        yield "wrong placeholder: a brace has no partner"
        return
    yield from (f"wrong placeholder: {each} is left out" for each in sorted(wanted - given))
    yield from (f"wrong placeholder: {each} is unknown" for each in sorted(given - wanted))


def _forms(text: str | tuple[str, ...] | list[str]) -> list[str]:
    return [text] if isinstance(text, str) else list(text)
