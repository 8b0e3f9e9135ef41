"""What a game must provide for the engine to run, record, rewind and draw it."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol, TypeVar, runtime_checkable

import msgspec
from msgspec import Struct

from tilecade.logic.core.commands import Command, Grammar
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.events import Event, EventKind
from tilecade.logic.core.store import Store
from tilecade.logic.core.values import expected, quoted

S = TypeVar("S")
Options = TypeVar("Options", bound=Struct)


MAX_TEXT_CHARACTERS = 10_000


class Setup(Struct, frozen=True):
    """What was chosen before play: `--level` and `--set`. Empty means the game's default."""

    level: str = ""
    options: dict[str, str] = {}


class Rules(Protocol[S]):
    """A pure function of setup, seed and commands. All that changes lives in the state."""

    # Raise it with each mended fault that changes how a recorded run plays.
    version: int
    tick_rate: int
    state_type: type[S]
    grammar: Grammar

    @property
    def events(self) -> type[EventKind]: ...

    def start(self, setup: Setup, seed: int) -> S:
        """Raises BadInput for a setup that cannot be played."""

    def apply(self, state: S, command: Command) -> list[Event]:
        """Carry out a command that fits the grammar, or refuse it and change nothing."""

    def step(self, state: S) -> list[Event]: ...

    def over(self, state: S) -> bool: ...

    def report(self, state: S) -> dict[str, Any]: ...


@runtime_checkable
class HasSeveralTickRates(Protocol):
    """Rules whose modes differ in speed add this method. One run keeps one rate."""

    def tick_rate_in(self, state: Any) -> int: ...


# Rules are made again whenever a state is loaded, so they may cache what they derive from it.
RulesFactory = Callable[[Store], Rules[S]]

# Asked once before each tick for the commands to apply.
Bot = Callable[[S], Sequence[Command]]


def checked_text(text: str, what: str) -> str:
    """Refuses a program's or a command line's text if a replay could not hold it."""
    if len(text) > MAX_TEXT_CHARACTERS:
        raise BadInput(f"{what} is longer than the limit of {MAX_TEXT_CHARACTERS:,} characters")
    try:
        text.encode()
    except UnicodeEncodeError as error:
        raise BadInput(f"{what} is not UTF-8 text: {quoted(text)}") from error
    return text


def checked_setup(level: str, options: dict[str, str]) -> Setup:
    for key, word in options.items():
        checked_text(word, f"the option {quoted(key)}")
    return Setup(checked_text(level, "the level's name"), options)


def read_options(setup: Setup, kind: type[Options]) -> Options:
    """Turn the setup's words into a game's typed options."""
    fields = {field.encode_name: field for field in msgspec.structs.fields(kind)}
    values = {}
    for key, word in setup.options.items():
        if key not in fields:
            known = ", ".join(fields) or "none"
            raise BadInput(f"unknown option {quoted(key)}; this game's options are: {known}")
        try:
            values[fields[key].name] = msgspec.convert(word, fields[key].type, strict=False)
        except msgspec.ValidationError as error:
            cause = f"it must be {expected(fields[key].type)}"
            raise BadInput(f"option {key}={quoted(word)}: {cause}") from error
    return kind(**values)
