"""Events say what happened. Sounds, particles and shakes hang on them."""

from typing import Any

from msgspec import Struct


class Event(Struct, frozen=True):
    kind: str
    data: dict[str, Any]

    def __getitem__(self, key: str) -> Any:
        return self.data[key]


def event(kind: str, /, **data: Any) -> Event:
    """The data must be plain JSON values. Give a place as `x` and `y`, in tiles."""
    return Event(kind, data)


def refused(reason: str, /, **data: Any) -> list[Event]:
    """The whole answer to a command that is not allowed. Players are shown the reason."""
    return [event("refused", reason=reason, **data)]
