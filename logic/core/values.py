"""Saying in plain words what a value must be."""

from typing import Any

from msgspec import inspect

from tilecade.logic.core.messages import N_

MAX_QUOTED_CHARACTERS = 60


def quoted(text: str) -> str:
    """A user's text for a message: on one line, and cut short."""
    more = "..." if text[MAX_QUOTED_CHARACTERS:] else ""
    return repr(text[:MAX_QUOTED_CHARACTERS] + more)


def expected(kind: Any) -> str:
    """What fits a type, such as "a whole number from 1 to 9". `Meta.extra` may say."""
    return _described(inspect.type_info(kind))


def _described(info: inspect.Type) -> str:
    match info:
        case inspect.Metadata(extra={"expected": str(description)}):
            return description
        case inspect.LiteralType(values=values):
            return N_("one of {choices}", choices=", ".join(map(str, values)))
        case inspect.EnumType(cls=members):
            return N_("one of {choices}", choices=", ".join(str(each.value) for each in members))
        case inspect.BoolType():
            return N_("true or false")
        case inspect.IntType(ge=int(least), le=int(most)):
            return N_("a whole number from {least} to {most}", least=least, most=most)
        case inspect.IntType():
            return N_("a whole number")
        case inspect.StrType(max_length=int(most)):
            return N_("text of at most {most} characters", most=most)
        case inspect.StrType():
            return N_("text")
        case inspect.TupleType(item_types=[first, *others]):
            return N_(
                "a list of {count}, each {kind}", count=1 + len(others), kind=_described(first)
            )
        case inspect.VarTupleType(item_type=item) | inspect.ListType(item_type=item):
            return N_("a list, each {kind}", kind=_described(item))
        case inspect.DictType(value_type=item) if not isinstance(item, inspect.AnyType):
            return N_("a table, each value {kind}", kind=_described(item))
        case inspect.UnionType(types=[first, *others]) if others:
            rest = inspect.UnionType(tuple(others)) if others[1:] else others[0]
            return N_("{one}, or {other}", one=_described(first), other=_described(rest))
    return N_("a table")
