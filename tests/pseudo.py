"""A pseudo-language: it accents and lengthens what Babel extracts, so unmarked text stands out."""

import re
import string
from functools import cache
from gettext import NullTranslations
from pathlib import Path

from tilecade.game.translating.extract import extract
from tilecade.scenes.ui.widgets import Box, Button, Field, Image

ROOT = Path(__file__).parents[1]
_ACCENTS = str.maketrans(
    string.ascii_letters, "àбçđéфĝĥïĵķĺмñöþψŕšţüвŵжýžÀБÇĐÉФĜĤÏĴĶĹМÑÖÞΨŔŠŢÜВŴЖÝŽ"
)
# What is never translated: the names of the views, of function keys and of a language.
_INTERNATIONAL = re.compile(r"\b(2D|2\.5D|F\d+|II|English)\b")


@cache
def source_catalog():
    return extract(ROOT)


@cache
def extracted():
    """Every marked text, with both forms of a plural."""
    ids = [each.id for each in source_catalog()]
    return {text for each in ids for text in ([each] if isinstance(each, str) else each)}


class Pseudo(NullTranslations):
    def gettext(self, message):
        if message not in extracted():
            return message
        parts = re.split(r"(\{[^{}]*\})", message)
        parts[::2] = [part.translate(_ACCENTS) for part in parts[::2]]
        return "".join(parts) + "·" * (len(message) // 3 + 1)

    def pgettext(self, context, message):
        return message if context == "level" else self.gettext(message)

    def ngettext(self, singular, plural, n):
        return self.gettext(singular if n == 1 else plural)


def words_of(widget):
    if isinstance(widget, Button):
        return [widget.text, widget.value, widget.tooltip]
    if isinstance(widget, Field):
        return [widget.label]
    return [] if isinstance(widget, Box | Image) else [widget.text]


def unmarked(driver, users_text=()):
    """The text on the screen that still has English words. Paths are not words."""
    shown = [words for widget in driver.widgets() for words in words_of(widget)]
    found = set()
    for words in (*shown, *driver.app.toasts.showing):
        rest = _INTERNATIONAL.sub("", re.sub(r"\S*/\S*/\S*", "", words))
        for own in users_text:
            rest = rest.replace(own, "")
        if re.search(r"[A-Za-z]{2}", rest):
            found.add(str(words))
    return found
