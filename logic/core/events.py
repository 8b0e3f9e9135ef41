"""Events say what happened. Scenes answer them with sounds, particles and shake."""

from enum import Enum, StrEnum
from typing import Any, Self

from msgspec import Struct

from tilecade.logic.core.messages import Message


class Event(Struct, frozen=True):
    kind: str
    data: dict[str, Any]

    def __getitem__(self, key: str) -> Any:
        return self.data[key]


class EventKind(StrEnum):
    """Each game declares its events in a subclass: `DIG = "dig", "x y"` gives a name and fields.

    A field that ends in `?` may be left out. Call a member to make its event.
    """

    required: frozenset[str]
    fields: frozenset[str]

    def __new__(cls, name: str, fields: str = "") -> Self:
        kind = str.__new__(cls, name)
        kind._value_ = name
        kind.required = frozenset(field for field in fields.split() if not field.endswith("?"))
        kind.fields = frozenset(fields.replace("?", "").split())
        return kind

    def __call__(self, /, **data: Any) -> Event:
        """The data must be plain JSON values. Give a place as `x` and `y`, in tiles."""
        assert self.required <= data.keys() <= self.fields, f"{self} was given {list(data)}"
        return Event(self._value_, data)


class CommonEvent(EventKind):
    REFUSED = "refused", "reason x? y?"


class RefusalReason(Enum):
    """Each game declares why it may refuse a command in a subclass: `FULL = N_("It is full")`.

    Call a member to fill in its parameters.
    """

    def __call__(self, /, **params: Any) -> Message:
        reason: Message = self.value.with_params(**params)
        reason.id = self
        return reason


def refused(reason: RefusalReason | Message, /, **place: float) -> list[Event]:
    """The whole answer to a command that is not allowed. Players are shown the reason."""
    return [
        Event(
            CommonEvent.REFUSED.value, {"reason": reason() if callable(reason) else reason, **place}
        )
    ]
