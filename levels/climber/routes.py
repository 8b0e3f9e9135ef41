"""The way through each Skyline stage, for the route bot. `routes.toml` says how one is written."""

import tomllib
from functools import cache
from pathlib import Path

from tilecade.levels.text import read_text
from tilecade.logic.climber.route_bot.route import Waypoint


def route_of(number: int, detours: bool = True) -> list[Waypoint]:
    route, detour = [], False
    for word in _routes()[str(number)].replace("(", "( ").replace(")", " )").split():
        if word in "()":
            detour = word == "("
        elif word.startswith("blow"):
            route.append(Waypoint(blow=int(word.removeprefix("blow"))))
        else:
            col, row = map(int, word.split(","))
            route.append(Waypoint((col, row), detour=detour))
    return [point for point in route if detours or not point.detour]


@cache
def _routes() -> dict[str, str]:
    return tomllib.loads(read_text(Path(__file__).parent / "skyline" / "routes.toml"))
