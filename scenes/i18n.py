"""Translating what a player reads, with gettext.

Give `_` and `ngettext` whole sentences as literals, so that Babel can extract them, and call them
when the text is shown, so that a change of language takes effect at once. Constants and rules mark
their text with `N_` instead, and `translated` translates it.
"""

from gettext import NullTranslations
from typing import Any

from tilecade.logic.core.messages import Message

_catalog = NullTranslations()


def use_catalog(catalog: NullTranslations) -> None:
    global _catalog
    _catalog = catalog


def _(template: str, /, **params: Any) -> str:
    """Parameters fill the sentence's `{names}`."""
    return _filled(_catalog.gettext(template), params)


def ngettext(singular: str, plural: str, n: int, /, **params: Any) -> str:
    """The sentence may show the number as `{n}`."""
    return _filled(_catalog.ngettext(singular, plural, n), params | {"n": n})


def translated(text: str, /, **params: Any) -> str:
    """A message in the player's language. Any other string, such as a name, is left as it is."""
    if not isinstance(text, Message) or not text:
        return text
    params = text.params | params
    if text.plural is None:
        return _filled(_catalog.gettext(text.template), params)
    return _filled(_catalog.ngettext(text.template, text.plural, params["n"]), params)


def _filled(template: str, params: dict[str, Any]) -> str:
    if not params:
        return template
    return template.format_map(
        {
            name: translated(each) if isinstance(each, Message) else each
            for name, each in params.items()
        }
    )
