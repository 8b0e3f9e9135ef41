"""The five stages, and the store that hands them to the rules."""

import re
from functools import cache
from pathlib import Path

from msgspec import structs

from tilecade.levels.climber.native import parse_stage
from tilecade.levels.scripts import read_script
from tilecade.levels.text import read_text
from tilecade.levels.tilemap import parse_tilemap
from tilecade.logic.climber.achievements import level_time_key
from tilecade.logic.climber.blocks import STAGE_LETTERS
from tilecade.logic.climber.rules import GRAMMAR
from tilecade.logic.climber.stage import FIRST_STAGE_KEY
from tilecade.logic.climber.state import Stage
from tilecade.logic.climber.units import seconds
from tilecade.logic.core import codec
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.messages import N_
from tilecade.logic.core.script import Script
from tilecade.logic.core.store import MemoryStore, Store

STAGE_NUMBERS = range(1, 6)
# A quarter more than the stored solution takes, and a few seconds, since it never hesitates.
PAR_TICKS = {
    level_time_key(number): seconds(par)
    for number, par in zip(STAGE_NUMBERS, (30, 35, 35, 30, 35), strict=True)
}

_FOLDER = Path(__file__).parent


@cache
def shipped_stage(number: int) -> Stage:
    stage = parse_stage(read_text(_FOLDER / "stages" / f"{number}.txt"), f"stage {number}")
    return structs.replace(stage, number=number, last=number == STAGE_NUMBERS[-1], shipped=True)


def load_stage(name: str) -> Stage:
    """A shipped stage by its number, or a file."""
    if not re.fullmatch(r"-?[0-9]{1,9}", name):
        return parse_stage(read_text(Path(name)), name)
    if int(name) not in STAGE_NUMBERS:
        message = N_("there is no stage {name}: the stages are 1 to {last}")
        raise BadInput(message.with_params(name=name, last=STAGE_NUMBERS[-1]))
    return shipped_stage(int(name))


def open_stages(first: str) -> Store:
    return store_from(load_stage(first or "1"))


def store_from(first: Stage) -> Store:
    later = () if first.last else STAGE_NUMBERS[first.number :]
    stages = {FIRST_STAGE_KEY: first} | {str(number): shipped_stage(number) for number in later}
    return MemoryStore({key: codec.encode(stage) for key, stage in stages.items()})


def solution(stage: Stage) -> Script:
    """A script that wins the stage at seed 0 without losing a life."""
    if not stage.shipped:
        raise BadInput(N_("only shipped stages have a stored solution for the bot to play"))
    return _stored_solution(stage.number)


@cache
def intro_maps() -> tuple[tuple[str, ...], ...]:
    """The first stage while its girders are level, and then after each of the ape's stomps."""
    paths = sorted((_FOLDER / "intro").glob("*.txt"))
    maps = (parse_tilemap(read_text(path), path.name, STAGE_LETTERS).rows for path in paths)
    return (*maps, shipped_stage(1).rows)


@cache
def _stored_solution(number: int) -> Script:
    return read_script(_FOLDER / "stages" / f"{number}.script", GRAMMAR)
