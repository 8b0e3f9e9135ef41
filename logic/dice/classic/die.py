"""What a special die is. The turn calls these hooks and knows no die by name."""

from typing import TYPE_CHECKING, ClassVar, Literal

from msgspec import Struct

from tilecade.logic.core.events import Event
from tilecade.logic.core.random_stream import RandomStream

if TYPE_CHECKING:
    from tilecade.logic.dice.classic.table import Table

Colour = Literal["green", "red", "purple"]
Presence = Literal["always", "maybe", "never"]

NORMAL_FACES = (1, 2, 3, 4, 5, 6)


class Die(Struct, tag_field="name", tag=str.lower, omit_defaults=True):
    """Its state goes where it goes, and a new match deals new dice, so nothing needs resetting."""

    title: ClassVar[str]
    colour: ClassVar[Colour]
    faces: ClassVar[tuple[str, ...]]
    text: ClassVar[str]
    presence: ClassVar[Presence] = "maybe"
    # What its roller must choose from before the turn goes on.
    choices: ClassVar[tuple[int, ...]] = ()
    # Of two dice that watch one roll, the lower acts first.
    precedence: ClassVar[int] = 0

    spent: bool = False
    # The latest that it showed.
    face: str = ""

    @property
    def name(self) -> str:
        return str(self.__struct_config__.tag)

    @property
    def forced(self) -> bool:
        return self.colour == "purple"

    def why_locked(self, table: "Table", holder: int) -> str | None:
        if self.spent:
            again = "round" if self.colour == "green" else "match"
            return f"{self.title} is spent until the next {again}"
        return None

    def use(self, table: "Table") -> list[Event]:
        """Its holder has rolled it, and the normal die has been added."""
        return []

    def choose(self, table: "Table", choice: int) -> list[Event]:
        return []

    def spare(self, table: "Table", holder: int, cause: str) -> list[Event]:
        """Its holder is about to die. Any event means that they do not."""
        return []

    # The rest are asked of every die at the table on every turn, in this order.

    def steer(self, table: "Table", last_roller: int) -> list[Event]:
        """The turn has moved to the next living seat, and may be moved again."""
        return []

    def open_turn(self, table: "Table") -> list[Event]:
        return []

    def watch(self, table: "Table", roll: int) -> list[Event]:
        """The normal die has landed and is not yet added."""
        return []

    def after_roll(self, table: "Table") -> list[Event]:
        """The normal die has been added."""
        return []

    def after_limit(self, table: "Table", stream: RandomStream) -> list[Event]:
        return []

    @property
    def doubles(self) -> bool:
        """Whether every change to the count or the limit is now doubled."""
        return False
