"""Text that is marked for translation now, and translated when a scene shows it."""

import unicodedata
from typing import Any


class Message(str):
    """An English sentence that keeps its gettext id and its parameters.

    Reports and the command line use it as the string that it is. Scenes pass it to `translated`.
    """

    template: str
    # The template for several, if the sentence depends on its parameter `n`.
    plural: str | None
    params: dict[str, Any]
    # Tells apart the meanings of one English word.
    context: str | None = None
    # What rules and scenes compare, in place of the words. Only a refusal's reason has one.
    id: object = None

    def with_params(self, **params: Any) -> "Message":
        return _message(self.template, self.plural, self.params | params, self.context)


def N_(template: str, /, **params: Any) -> Message:
    """Mark a sentence. Parameters fill its `{names}`, and may themselves be messages."""
    return _message(template, None, params)


def Np_(context: str, template: str, /, **params: Any) -> Message:
    """Mark a word that has two meanings. The context, such as "key", says which this is."""
    return _message(template, None, params, context)


def Nn_(singular: str, plural: str, /, **params: Any) -> Message:
    """Mark a sentence whose form depends on the parameter `n`."""
    return _message(singular, plural, params)


def folded(name: str) -> str:
    """A user's text for comparing: of no case, and composed, as macOS's file names are not."""
    return unicodedata.normalize("NFC", name.casefold())


def _message(
    template: str, plural: str | None, params: dict[str, Any], context: str | None = None
) -> Message:
    english = template if plural is None or params.get("n") == 1 else plural
    message = Message(english.format_map(params) if params else english)
    message.template, message.plural, message.params = template, plural, params
    message.context = context
    return message
