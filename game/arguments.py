"""A program's arguments, checked as the command line checks its own."""

import os
from collections.abc import Mapping
from numbers import Integral, Real
from os import PathLike

from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.rules import Setup, checked_text
from tilecade.logic.core.values import quoted

# What a replay can store.
_WHOLE_NUMBERS = range(-(2**63), 2**64)


def setup_of(level: object, options: Mapping[str, object]) -> Setup:
    words = {key: word(value, f"the option {quoted(key)}") for key, value in options.items()}
    return Setup(word(level, "the level"), words)


def whole_number(value: object, what: str) -> int:
    """numpy's integers are taken too."""
    if isinstance(value, bool) or not isinstance(value, Integral):
        raise BadInput(f"{what} must be a whole number, not {_kind_of(value)}")
    if int(value) not in _WHOLE_NUMBERS:
        raise BadInput(f"{what} must be from {_WHOLE_NUMBERS[0]} to {_WHOLE_NUMBERS[-1]}")
    return int(value)


def word(value: object, what: str) -> str:
    """A value as it would be typed on the command line."""
    if isinstance(value, PathLike):
        value = os.fsdecode(value)
    elif isinstance(value, Integral) and not isinstance(value, bool):
        value = whole_number(value, what)
    elif not isinstance(value, str | Real):
        raise BadInput(f"{what} must be text or a number, not {_kind_of(value)}")
    return checked_text(str(value), what)


def _kind_of(value: object) -> str:
    return "None" if value is None else f"a value of type {type(value).__name__}"
