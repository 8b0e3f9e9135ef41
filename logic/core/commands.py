"""Commands are all the input that a game has, whether from keys, a script or a bot."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from msgspec import Struct

from tilecade.logic.core.messages import N_, Message
from tilecade.logic.core.values import quoted

_WHOLE_NUMBER = re.compile(r"-?[0-9]{1,12}")


class Command(Struct, frozen=True, array_like=True):
    name: str
    args: tuple[str, ...] = ()

    def __str__(self) -> str:
        return " ".join((self.name, *self.args))


def command(name: str, *args: str | int) -> Command:
    return Command(name, tuple(map(str, args)))


@dataclass(frozen=True)
class Number:
    """A whole number. `usual` only guides random testing: the rules judge the range."""

    name: str
    usual: range = range(32)

    def accepts(self, word: str) -> bool:
        return _WHOLE_NUMBER.fullmatch(word) is not None

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True)
class Word:
    """One of `choices`, or any word if it has a `name`, in which case they are examples."""

    choices: tuple[str, ...]
    name: str = ""

    def accepts(self, word: str) -> bool:
        return bool(self.name) or word in self.choices

    def __str__(self) -> str:
        return self.name or "|".join(self.choices)


@dataclass(frozen=True)
class Syntax:
    """A command's arguments: all that are `required`, then as many `optional` as wanted."""

    required: tuple[Number | Word, ...] = ()
    optional: tuple[Number | Word, ...] = ()

    def accepts(self, args: tuple[str, ...]) -> bool:
        kinds = self.required + self.optional
        return len(self.required) <= len(args) <= len(kinds) and all(
            kind.accepts(word) for kind, word in zip(kinds, args, strict=False)
        )

    def usage(self, name: str) -> str:
        optional = dict.fromkeys(f"[{kind}]" for kind in self.optional)
        more = ["..."] if len(optional) < len(self.optional) else []
        return " ".join([name, *map(str, self.required), *optional, *more])


Grammar = Mapping[str, Syntax]


def one_of(*words: str) -> Syntax:
    return Syntax((Word(words),))


def any_of(*words: str) -> Syntax:
    """The syntax of `hold`: any of the words, or none."""
    return Syntax(optional=(Word(words),) * len(words))


def syntax_error(grammar: Grammar, given: Command) -> Message | None:
    syntax = grammar.get(given.name)
    if syntax is None:
        return N_(
            "unknown command {name}; the commands are {known}",
            name=quoted(given.name),
            known=", ".join(grammar),
        )
    if not syntax.accepts(given.args):
        usage = syntax.usage(given.name)
        return N_(
            "cannot read {given}; write it as: {usage}", given=quoted(str(given)), usage=usage
        )
    return None
