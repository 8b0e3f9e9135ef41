"""Skyline's four districts: their names, their map, and how a stage in them is played."""

from functools import cache, partial
from typing import NamedTuple

from tilecade.levels.climber.shipped import (
    NUMBERS,
    level_name,
    shipped_stage,
    solution,
)
from tilecade.logic.climber.achievements import key_of
from tilecade.logic.climber.parts.pickups import TOOLS
from tilecade.logic.climber.state import Stage
from tilecade.logic.core.messages import N_
from tilecade.logic.core.rules import Setup
from tilecade.models.climber import map_art
from tilecade.models.climber.art import climber_art
from tilecade.models.core.pixels import Pixels
from tilecade.scenes.climber.wording import stage_title
from tilecade.scenes.core.stages import SingleStage
from tilecade.scenes.stages.world_map import MapStage, Region, WorldMap

STAGES_PER_DISTRICT = 5
# Longer than the rules go on, so that the run ends by itself and a closing scene can play.
CELEBRATION_SECONDS = 5


class District(NamedTuple):
    title: str
    sky: str
    # The caption as the chase arrives in it.
    welcome: str


DISTRICTS = (
    District(N_("The Docks"), "docks", N_("The ape is back, and it has the architect again.")),
    District(N_("The Foundry"), "foundry", N_("Next is the Foundry, where the girders are made.")),
    District(N_("Neon Heights"), "neon", N_("Next is Neon Heights, where nothing stands still.")),
    District(N_("The Spire"), "spire", N_("Only the Spire is left. It has nowhere else to run.")),
)


def tool_icons() -> dict[str, Pixels]:
    return {tool: climber_art().icon(tool) for tool in TOOLS}


def _map_stage(number: int) -> MapStage:
    stage = shipped_stage(number, "skyline")
    return MapStage(key_of(stage), N_(stage.title), N_(stage.hint), collectables=tool_icons())


@cache
def skyline_map() -> WorldMap:
    stages = [_map_stage(number) for number in NUMBERS["skyline"]]
    regions = [
        Region(district.title, *map_art.REGIONS[district.sky], stages[first:][:STAGES_PER_DISTRICT])
        for district, first in zip(
            DISTRICTS, range(0, len(stages), STAGES_PER_DISTRICT), strict=True
        )
    ]
    return WorldMap(N_("Skyline"), regions, walker=map_art.walker)


def single_stage(stage: Stage) -> SingleStage | None:
    number, series = stage.number, stage.series
    if series != "skyline" or not stage.shipped:
        return None
    following = Setup(level_name(number + 1, series)) if number + 1 in NUMBERS[series] else None
    return SingleStage(
        key_of(stage),
        stage_title(stage),
        following,
        partial(solution, stage),
        retry_action="restart",
        collectables=tool_icons(),
        celebration_seconds=CELEBRATION_SECONDS,
    )
