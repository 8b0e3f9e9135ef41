"""What a special die is. The turn calls these hooks and knows no die by name."""

from typing import ClassVar, Literal

from msgspec import Struct

from tilecade.logic.core.events import Event
from tilecade.logic.core.messages import Message
from tilecade.logic.core.random_stream import RandomStream
from tilecade.logic.dice.classic.table_protocol import TableProtocol
from tilecade.logic.dice.refusals import Refusal

Colour = Literal["green", "red", "purple"]
DealRule = Literal["always", "maybe", "never"]

NORMAL_FACES = (1, 2, 3, 4, 5, 6)


class Die(Struct, tag_field="name", tag=str.lower, omit_defaults=True):
    """Its state moves with it, and a new match deals new dice, so nothing needs resetting."""

    title: ClassVar[Message]
    colour: ClassVar[Colour]
    faces: ClassVar[tuple[str, ...]]
    text: ClassVar[Message]
    deal_rule: ClassVar[DealRule] = "maybe"
    # What its roller must choose from before the turn goes on.
    choices: ClassVar[tuple[int, ...]] = ()
    # Of two dice that react to one roll, the lower acts first.
    priority: ClassVar[int] = 0

    spent: bool = False
    # The face that it last showed.
    face: str = ""

    @property
    def name(self) -> str:
        return str(self.__struct_config__.tag)

    @property
    def forced(self) -> bool:
        return self.colour == "purple"

    def why_locked(self, table: TableProtocol, holder: int) -> Message | None:
        if self.spent:
            reason = (
                Refusal.SPENT_THIS_ROUND if self.colour == "green" else Refusal.SPENT_THIS_MATCH
            )
            return reason(die=self.title)
        return None

    def use(self, table: TableProtocol) -> list[Event]:
        """Its holder has rolled it, and the normal die has been added."""
        return []

    def choose(self, table: TableProtocol, choice: int) -> list[Event]:
        return []

    def prevent_death(self, table: TableProtocol, holder: int, cause: str) -> list[Event]:
        """Its holder is about to die. Any event means that they do not."""
        return []

    # The rest are asked of every die at the table on every turn, in this order.

    def redirect_turn(self, table: TableProtocol, last_roller: int) -> list[Event]:
        """The turn has moved to the next living seat, and may be moved again."""
        return []

    def start_turn(self, table: TableProtocol) -> list[Event]:
        """The roller is known, and has not yet rolled."""
        return []

    def before_roll(self, table: TableProtocol, roll: int) -> list[Event]:
        """The normal die has landed and is not yet added."""
        return []

    def after_roll(self, table: TableProtocol) -> list[Event]:
        """The normal die has been added."""
        return []

    def after_limit(self, table: TableProtocol, stream: RandomStream) -> list[Event]:
        return []

    @property
    def doubles(self) -> bool:
        """Whether every change to the count or the limit is now doubled."""
        return False
