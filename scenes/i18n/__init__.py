"""Translating what a player reads, with gettext. See docs/translating.md.

Give `_`, `ngettext` and `pgettext` whole sentences as literals, so that Babel can extract them, and
call them when the text is shown, so that a change of language takes effect at once. Constants and
rules mark their text with `N_` instead, and `translated` translates it.
"""

from collections.abc import Callable
from functools import lru_cache
from gettext import NullTranslations
from typing import Any, ParamSpec, TypeVar, cast

from tilecade.logic.core.messages import N_, Message
from tilecade.scenes.i18n import placeholders

P = ParamSpec("P")
T = TypeVar("T")

ENGLISH = "en"

_catalog = NullTranslations()
_language = ENGLISH


def use_catalog(catalog: NullTranslations, language: str = ENGLISH) -> None:
    global _catalog, _language
    _catalog, _language = catalog, language


def current_language() -> str:
    return _language


def language_name() -> str:
    """What the current language calls itself."""
    header = _catalog.info()
    return header.get("x-language-name", _language) if header else "English"


def _(template: str, /, **params: Any) -> str:
    """Parameters fill the sentence's `{names}`."""
    return _filled(template, _catalog.gettext(template), params)


def pgettext(context: str, template: str, /, **params: Any) -> str:
    """For a word that has two meanings. The context, such as "key", says which this is."""
    return _filled(template, _catalog.pgettext(context, template), params)


def ngettext(singular: str, plural: str, n: int, /, **params: Any) -> str:
    """The sentence may show the number as `{n}`."""
    english = singular if n == 1 else plural
    return _filled(english, _catalog.ngettext(singular, plural, n), params | {"n": n}, plural)


def translated(text: str, /, **params: Any) -> str:
    """A message in the player's language. Any other string, such as a name, is left as it is."""
    if not isinstance(text, Message) or not text:
        return text
    template, plural, params = text.template, text.plural, text.params | params
    if plural is not None:
        english = template if params["n"] == 1 else plural
        return _filled(english, _catalog.ngettext(template, plural, params["n"]), params, plural)
    if text.context is not None:
        return _filled(template, _catalog.pgettext(text.context, template), params)
    return _filled(template, _catalog.gettext(template), params)


def translated_if(shipped: bool, text: str) -> str:
    """For text from a level or a pack. Ours is in the catalogs; a player's stays as typed."""
    return translated(N_(text)) if shipped else text


def grouped(number: int) -> str:
    """With its thousands set apart, as `{number:,}` is in a sentence."""
    return f"{number:,}".replace(",", _thousands())


def cache_per_language(maxsize: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """`lru_cache` for a function whose result holds translated text."""

    def decorate(function: Callable[P, T]) -> Callable[P, T]:
        @lru_cache(maxsize)
        def cached(catalog: NullTranslations, /, *args: Any, **named: Any) -> T:
            return function(*args, **named)

        return cast(Callable[P, T], lambda *args, **named: cached(_catalog, *args, **named))

    return decorate


def _thousands() -> str:
    # Translators: as in 12,500. For a space, use a no-break one.
    return pgettext("between thousands", ",")


def _filled(english: str, translation: str, params: dict[str, Any], plural: str = "") -> str:
    if not params:
        return translation
    values = {
        name: translated(each) if isinstance(each, Message) else each
        for name, each in params.items()
    }
    # Anyone may write a catalog, and a slip in one must not stop the game.
    if translation == english or not placeholders.can_fill(translation, english + plural):
        return english.format_map(values)
    return placeholders.fill(translation, values, _thousands())
