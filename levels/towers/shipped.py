"""The maps and stages that come with the game, and the store that hands one to the rules."""

import os
from functools import cache
from pathlib import Path

from msgspec.structs import replace

from tilecade.levels.scripts import read_script
from tilecade.levels.text import read_text
from tilecade.levels.towers.native import parse_map, parse_stage
from tilecade.logic.core import codec
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.messages import N_
from tilecade.logic.core.rules import Setup
from tilecade.logic.core.script import Script
from tilecade.logic.core.store import MemoryStore, Store
from tilecade.logic.towers.maps import MAP_KEY, Map
from tilecade.logic.towers.rules import GRAMMAR
from tilecade.logic.towers.stages import STAGE_COUNT, STAGE_KEY, Stage, stage_name

MAPS = ("meadow", "orchard", "dunes", "frostgate", "fen", "caldera")
# By name, each stage's number.
STAGES = {stage_name(number): number for number in range(1, STAGE_COUNT + 1)}

_CAMPAIGN = Path(__file__).parent / "campaign"


@cache
def shipped_map(name: str) -> Map:
    return parse_map(read_text(Path(__file__).parent / f"{name}.txt"), name, shipped=True)


@cache
def shipped_stage(number: int) -> Stage:
    text = read_text(_CAMPAIGN / f"{number:02}.txt")
    return replace(parse_stage(text, stage_name(number)), number=number)


def win_path(number: int, difficulty: str) -> Path:
    return _CAMPAIGN / "wins" / f"{number:02}-{difficulty}.script"


@cache
def stored_win(number: int, difficulty: str) -> Script:
    """It needs no lasting upgrades."""
    return read_script(win_path(number, difficulty), GRAMMAR)


def level_of(setup: Setup) -> str:
    return setup.level or (stage_name(1) if setup.options.get("mode") == "campaign" else MAPS[0])


def open_map(name_or_path: str) -> Store:
    name = name_or_path or MAPS[0]
    if name in STAGES:
        return stage_store(shipped_stage(STAGES[name]))
    if name in MAPS:
        return store_of(shipped_map(name))
    if not os.path.exists(name):  # noqa: PTH110 (Path.exists raises for a name too long)
        maps = ", ".join([*MAPS, f"{stage_name(1)} to {STAGE_COUNT}"])
        raise BadInput(N_("{name}: no such file or map; the maps are {maps}", name=name, maps=maps))
    return stage_store(parse_stage(read_text(Path(name)), name))


def store_of(game_map: Map) -> Store:
    return MemoryStore({MAP_KEY: codec.encode(game_map)})


def stage_store(stage: Stage) -> Store:
    if not stage.waves:
        return store_of(stage.map)
    return MemoryStore({MAP_KEY: codec.encode(stage.map), STAGE_KEY: codec.encode(stage)})
