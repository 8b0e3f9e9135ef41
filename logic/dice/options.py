"""What can be chosen before a game."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, defstruct

from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.rules import Setup, read_options
from tilecade.logic.dice.classic.deal import DICE, Pool, check_pool
from tilecade.logic.dice.classic.die import DealRule
from tilecade.logic.dice.players import CHARACTERS, Player, Strength, clean_name, team_of

MAX_WINS = 9

PlayerKind = Literal["person", "bot", "simple", "sharp"]


class Options(Struct):
    mode: Literal["classic", "deluxe"] = "classic"
    seats: Literal[4, 8] = 8
    wins: Annotated[int, Meta(ge=1, le=MAX_WINS)] = 2
    # Who gets a point for a drawn match.
    draws: Literal["neither", "both"] = "neither"
    red: Strength = "simple"
    blue: Strength = "simple"

    def pool(self) -> Pool:
        return {name: getattr(self, name) for name in DICE}

    def players(self) -> list[Player]:
        return [self._player(seat) for seat in range(self.seats)]

    def _player(self, seat: int) -> Player:
        player_kind = getattr(self, f"seat{seat}")
        strength = getattr(self, team_of(seat)) if player_kind in ("person", "bot") else player_kind
        return Player(
            clean_name(getattr(self, f"name{seat}"), seat), player_kind == "person", strength
        )


# Each seat and each die has options of its own, such as `seat1=person` and `poison=always`.
_SEATS = range(len(CHARACTERS))
_AllOptions = defstruct(
    "AllOptions",
    [
        *((f"seat{seat}", PlayerKind, "bot" if seat else "person") for seat in _SEATS),
        *((f"name{seat}", str, "") for seat in _SEATS),
        *((name, DealRule, die.deal_rule) for name, die in DICE.items()),
    ],
    bases=(Options,),
)


def options_of(setup: Setup) -> Options:
    """Raises BadInput for a game that cannot be played."""
    if setup.level:
        raise BadInput("Dice 31 has no levels; choose a game with --set")
    options = read_options(setup, _AllOptions)
    assert isinstance(options, Options)
    for seat in _SEATS:
        # The whole setup is saved, so even the name of an empty seat must be fit to store.
        clean_name(getattr(options, f"name{seat}"), seat)
    if options.mode == "classic":
        check_pool(options.pool(), options.seats)
    return options
