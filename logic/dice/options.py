"""What can be chosen before a game."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, defstruct

from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.rules import Setup, read_options
from tilecade.logic.dice.classic.deal import DICE, Pool, check_pool
from tilecade.logic.dice.classic.die import DealRule
from tilecade.logic.dice.party import draft
from tilecade.logic.dice.players import CHARACTERS, Player, Strength, clean_name, team_of

MAX_WINS = 9
MIN_SEATS = 2
# What Classic and Deluxe can seat. Party and League take any number.
EVEN_TABLES = (4, 8)

PlayerKind = Literal["person", "bot", "simple", "sharp"]


class Options(Struct):
    mode: Literal["classic", "deluxe", "party", "league"] = "classic"
    seats: Annotated[int, Meta(ge=MIN_SEATS, le=len(CHARACTERS))] = 8
    # In Party: two teams, or each for themselves.
    teams: Literal["on", "off"] = "on"
    wins: Annotated[int, Meta(ge=1, le=MAX_WINS)] = 2
    # Who gets a point for a drawn match.
    draws: Literal["neither", "both"] = "neither"
    red: Strength = "simple"
    blue: Strength = "simple"

    @property
    def solo(self) -> bool:
        return self.teams == "off"

    def pool(self) -> Pool:
        pool = {name: getattr(self, name) for name in DICE}
        return draft.usable(pool, self.seats, self.solo) if self.mode == "party" else pool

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


def mode_defaults(mode: str, solo: bool) -> dict[str, str]:
    """Where a mode's defaults differ from those in `Options`."""
    if mode != "party":
        return {}
    return {"seats": "6", "wins": "2" if solo else "3", "poison": "maybe"}


def options_of(setup: Setup) -> Options:
    """Raises BadInput for a game that cannot be played."""
    if setup.level:
        raise BadInput("Dice 31 has no levels; choose a game with --set")
    given = setup.options
    defaults = mode_defaults(given.get("mode", ""), given.get("teams") == "off")
    options = read_options(Setup("", defaults | given), _AllOptions)
    assert isinstance(options, Options)
    for seat in _SEATS:
        # The whole setup is saved, so even the name of an empty seat must be fit to store.
        clean_name(getattr(options, f"name{seat}"), seat)
    if options.mode in ("classic", "deluxe") and options.seats not in EVEN_TABLES:
        raise BadInput(f"option seats={options.seats}: in {options.mode}, choose from 4, 8")
    if options.mode == "classic" and options.solo:
        raise BadInput("option teams=off: classic is played in teams, so choose mode=party")
    if options.mode == "party":
        draft.check_pool(options.pool(), options.seats)
    if options.mode == "classic":
        check_pool(options.pool(), options.seats)
    return options
