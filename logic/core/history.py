"""Where a run keeps its finished segments."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple, Protocol

from tilecade.logic.core.recording import Segment


class History(Protocol):
    """In memory or, for long runs, in a file. It may drop its oldest."""

    def __len__(self) -> int: ...

    def __iter__(self) -> Iterator[Segment]: ...

    def append(self, segment: Segment, /) -> None: ...

    def pop(self) -> Segment: ...


class _Link(NamedTuple):
    segment: Segment
    earlier: "_Link | None"


class LinkedHistory:
    """Copies share the segments that they have in common, so copying takes constant time."""

    def __init__(self, segments: Iterable[Segment] = ()) -> None:
        self._latest: _Link | None = None
        self._length = 0
        for segment in segments:
            self.append(segment)

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[Segment]:
        segments, link = [], self._latest
        while link:
            segments.append(link.segment)
            link = link.earlier
        return reversed(segments)

    def append(self, segment: Segment, /) -> None:
        self._latest, self._length = _Link(segment, self._latest), self._length + 1

    def pop(self) -> Segment:
        if self._latest is None:
            raise IndexError("the history is empty")
        segment, self._latest = self._latest
        self._length -= 1
        return segment

    def __copy__(self) -> "LinkedHistory":
        twin = LinkedHistory()
        twin._latest, twin._length = self._latest, self._length
        return twin

    def __reduce__(self) -> tuple[Any, ...]:
        """As a flat list, since pickle would follow the links by recursion."""
        return LinkedHistory, (list(self),)
