"""The same players again, in other teams."""

from tilecade.logic.core.random_stream import RandomStream
from tilecade.logic.core.rules import Setup
from tilecade.logic.dice.state import State

# With fewer, there is only one way to make two teams.
MIN_SEATS = 3


def shuffled_seats(state: State) -> list[int]:
    """Each player's new seat. The teams always differ from this game's."""
    stream = RandomStream.seeded("rematch", state.stream.position)
    seats = list(range(len(state.players)))
    while len({(new - old) % 2 for old, new in enumerate(seats)}) == 1:
        stream.shuffle(seats)
    return seats


def reseated(setup: Setup, state: State, new_seats: list[int]) -> Setup:
    options = dict(setup.options)
    for player, seat in zip(state.players, new_seats, strict=True):
        options[f"seat{seat}"] = "person" if player.person else player.strength
        options[f"name{seat}"] = player.name
    return Setup(setup.level, options)
