"""All that changes in a game of Dice 31."""

from msgspec import Struct, field

from tilecade.logic.core.commands import Command
from tilecade.logic.core.events import Event
from tilecade.logic.core.random_stream import RandomStream
from tilecade.logic.core.timers import Countdown
from tilecade.logic.dice.classic.game import Classic
from tilecade.logic.dice.deluxe.game import Deluxe
from tilecade.logic.dice.league.game import League
from tilecade.logic.dice.party.game import Party
from tilecade.logic.dice.players import Player, cast, display_name, team_of

TableGame = Classic | Party

# A shop command may name its seat after this many other arguments.
SEAT_ARGUMENT = {
    **dict.fromkeys(("buy", "sell", "pick"), 1),
    **dict.fromkeys(("reroll", "ready", "level", "item", "lock"), 0),
}


class State(Struct):
    players: list[Player]
    game: Classic | Deluxe | Party | League
    stream: RandomStream
    # Runs while thrown dice are in the air. Their outcome is already in the game.
    tumble: Countdown = field(default_factory=Countdown)
    # Ticks since anything last happened, not counting the tumble.
    idle_ticks: int = field(default=0, name="waited")
    # The latest events for the on-screen log, so that it comes back with a save or a rewind.
    log: list[Event] = []

    @property
    def mode(self) -> str:
        return str(self.game.__struct_config__.tag)

    @property
    def has_shop(self) -> bool:
        return isinstance(self.game, Deluxe)

    @property
    def has_teams(self) -> bool:
        game = self.game
        return isinstance(game, Classic) or (isinstance(game, Party) and not game.table.solo)

    @property
    def people(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if player.person]

    @property
    def actors(self) -> list[int]:
        """The seats whose commands are awaited, people first. Only League's shop has several."""
        if isinstance(self.game, League) and self.game.phase == "shopping":
            return sorted(self.game.queue, key=lambda seat: not self.players[seat].person)
        return [] if (seat := self.game.actor) is None else [seat]

    @property
    def actor(self) -> int | None:
        return next(iter(self.actors), None)

    @property
    def awaits_person(self) -> bool:
        return (seat := self.actor) is not None and self.players[seat].person

    def seat_for(self, command: Command) -> int | None:
        """The seat that a command names, or else the first that is awaited."""
        named = command.args[SEAT_ARGUMENT[command.name] :] if command.name in SEAT_ARGUMENT else ()
        return int(named[0]) if named else self.actor

    def character(self, seat: int) -> int:
        return cast(tuple(player.name for player in self.players))[seat]

    def display_name(self, seat: int) -> str:
        return display_name(self.players[seat].name, self.character(seat))

    def has_won(self, seat: int) -> bool:
        return self.game.winner == (team_of(seat) if self.has_teams else seat)
