"""Block types are data. Rules ask about properties; scenes bind looks to names."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

Property = bool | int | str


class BlockType(Struct, frozen=True):
    name: str
    letter: str = ""
    properties: dict[str, Property] = {}
    size: tuple[int, int] = (1, 1)


def block(name: str, letter: str = "", *flags: str, **values: Property) -> BlockType:
    return BlockType(name, letter, dict.fromkeys(flags, True) | values)


class BlockSet:
    """Numbers a game's block types in the order given. Grids hold the numbers."""

    def __init__(self, types: Iterable[BlockType]) -> None:
        self._types = tuple(types)
        self.names = tuple(kind.name for kind in self._types)
        self._numbers = {name: number for number, name in enumerate(self.names)}
        # Where two types share a letter, it reads as the first.
        self.by_letter = {
            kind.letter: self._numbers[kind.name] for kind in reversed(self._types) if kind.letter
        }

    def __getitem__(self, number: int) -> BlockType:
        return self._types[number]

    def __iter__(self) -> Iterator[BlockType]:
        return iter(self._types)

    def __len__(self) -> int:
        return len(self._types)

    def number(self, name: str) -> int:
        return self._numbers[name]

    def having(self, *properties: str) -> tuple[bool, ...]:
        """A table, by block number, of which types have any of these properties."""
        return tuple(any(map(kind.properties.get, properties)) for kind in self._types)
