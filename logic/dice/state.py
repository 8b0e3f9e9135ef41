"""All that changes in a game of Dice 31."""

from msgspec import Struct, field

from tilecade.logic.core.events import Event
from tilecade.logic.core.random_stream import RandomStream
from tilecade.logic.core.timers import Countdown
from tilecade.logic.dice.classic.game import Classic
from tilecade.logic.dice.deluxe.game import Deluxe
from tilecade.logic.dice.players import Player, team_of


class State(Struct):
    players: list[Player]
    game: Classic | Deluxe
    stream: RandomStream
    # Runs while thrown dice are in the air. Their outcome is already in the game.
    tumble: Countdown = field(default_factory=Countdown)
    # Ticks since anything last happened, not counting the tumble.
    idle_ticks: int = field(default=0, name="waited")
    # The latest events for the on-screen log, so that it comes back with a save or a rewind.
    log: list[Event] = []

    @property
    def is_deluxe(self) -> bool:
        return isinstance(self.game, Deluxe)

    @property
    def actor(self) -> int | None:
        """The seat whose command is awaited."""
        if isinstance(self.game, Deluxe):
            return self.game.queue[0] if self.game.phase == "shopping" else None
        return self.game.table.turn if self.game.phase in ("rolling", "choosing") else None

    @property
    def awaits_person(self) -> bool:
        return self.actor is not None and self.players[self.actor].person

    def has_won(self, seat: int) -> bool:
        return self.game.winner == (seat if self.is_deluxe else team_of(seat))
