"""The tally over an evening's games. It is kept with the menus' choices, by name."""

import msgspec
from msgspec import Struct

from tilecade.logic.dice.state import State
from tilecade.scenes.core.choices import Choices

# A game that ends this long after the last one begins a new evening.
BREAK_SECONDS = 6 * 60 * 60
_KEY = "evening"


class Record(Struct, array_like=True):
    wins: int = 0
    games: int = 0


class Evening(Struct):
    games: int = 0
    players: dict[str, Record] = {}
    # When the last game ended, and where its random stream stood, which tells it from any other.
    ended: float = 0
    last_game: int | None = None

    def standings(self) -> list[tuple[str, Record]]:
        return sorted(self.players.items(), key=lambda pair: (-pair[1].wins, pair[1].games))


def load(choices: Choices) -> Evening:
    try:
        return msgspec.json.decode(choices.get(_KEY, "{}"), type=Evening)
    except msgspec.DecodeError:
        return Evening()


def add_game(choices: Choices, state: State, now: float) -> None:
    """Count a finished game, once."""
    evening = load(choices)
    if evening.last_game == state.stream.position:
        return
    if now - evening.ended > BREAK_SECONDS:
        evening = Evening()
    evening.games, evening.ended, evening.last_game = evening.games + 1, now, state.stream.position
    winners = {player.name for seat, player in enumerate(state.players) if state.has_won(seat)}
    for name in dict.fromkeys(player.name for player in state.players):
        record = evening.players.setdefault(name, Record())
        record.wins, record.games = record.wins + (name in winners), record.games + 1
    choices.set(_KEY, msgspec.json.encode(evening).decode())


def forget(choices: Choices) -> None:
    choices.remove(_KEY)
