"""In an upright window a wide map is shown with its rows and columns swapped, so that it fills it.

The scene is given a swapped copy of each state and event, and its commands are swapped back. A
position along a road is the same number either way, so the enemies need no change.
"""

from functools import lru_cache

from msgspec.structs import replace

from tilecade.logic.core.commands import Command, Number
from tilecade.logic.core.events import Event
from tilecade.logic.towers.maps import Map, Waypoints
from tilecade.logic.towers.rules import GRAMMAR
from tilecade.logic.towers.state import State


def swapped_state(state: State) -> State:
    campaign = state.campaign and replace(
        state.campaign,
        fighters=[
            replace(one, post=one.post[::-1], x=one.y, y=one.x, to_x=one.to_y, to_y=one.to_x)
            for one in state.campaign.fighters
        ],
        strikes=[replace(one, x=one.y, y=one.x) for one in state.campaign.strikes],
    )
    return replace(
        state,
        map=_swapped_map(state.map),
        campaign=campaign,
        towers=[replace(one, col=one.row, row=one.col) for one in state.towers],
        meteors=[replace(one, col=one.row, row=one.col) for one in state.meteors],
        projectiles=[
            replace(one, x=one.y, y=one.x, to_x=one.to_y, to_y=one.to_x)
            for one in state.projectiles
        ],
    )


def swapped_event(event: Event) -> Event:
    data = dict(event.data)
    if "x" in data:
        data["x"], data["y"] = data["y"], data["x"]
    if "path" in data:
        data["path"] = [point[::-1] for point in data["path"]]
    return Event(event.kind, data)


def swapped_command(command: Command) -> Command:
    args = list(command.args)
    for index, kind in enumerate(GRAMMAR[command.name].required):
        if isinstance(kind, Number) and kind.name == "COL":
            args[index], args[index + 1] = args[index + 1], args[index]
    return Command(command.name, tuple(args))


@lru_cache(maxsize=4)
def _swapped_map(game_map: Map) -> Map:
    def swapped(lines: tuple[Waypoints, ...]) -> tuple[Waypoints, ...]:
        return tuple(tuple((row, col) for col, row in line) for line in lines)

    return replace(
        game_map,
        width=game_map.height,
        height=game_map.width,
        roads=swapped(game_map.roads),
        flights=swapped(game_map.flights),
        ponds=swapped(game_map.ponds),
    )
