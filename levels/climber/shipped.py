"""The stages that come with the game, and the store that hands them to the rules."""

import re
from functools import cache
from pathlib import Path

from msgspec import structs

from tilecade.levels.climber.native import parse_stage
from tilecade.levels.scripts import read_script
from tilecade.levels.text import read_text
from tilecade.levels.tilemap import parse_tilemap
from tilecade.logic.climber.achievements import SKYLINE_STAGES, level_time_key
from tilecade.logic.climber.blocks import STAGE_LETTERS
from tilecade.logic.climber.rules import GRAMMAR
from tilecade.logic.climber.stage import FIRST_STAGE_KEY
from tilecade.logic.climber.state import Series, Stage
from tilecade.logic.climber.units import seconds
from tilecade.logic.core import codec
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.messages import N_
from tilecade.logic.core.script import Script
from tilecade.logic.core.store import MemoryStore, Store

STAGE_NUMBERS = range(1, 6)
NUMBERS: dict[Series, range] = {
    "skyline": range(1, SKYLINE_STAGES + 1),
    "arcade": STAGE_NUMBERS,
    "loop": STAGE_NUMBERS,
}
# A quarter more than a perfect run takes, and a few seconds, since that never hesitates.
_PAR_SECONDS: dict[Series, tuple[int, ...]] = {
    "skyline": (
        *(45, 45, 50, 80, 35),
        *(45, 45, 55, 115, 40),
        *(55, 55, 60, 70, 30),
        *(65, 65, 40, 110, 60),
    ),
    "arcade": (30, 35, 35, 30, 35),
    "loop": (35, 40, 40, 35, 40),
}
PAR_TICKS = {
    level_time_key(number, series): seconds(par)
    for series, pars in _PAR_SECONDS.items()
    for number, par in zip(NUMBERS[series], pars, strict=True)
}

_FOLDER = Path(__file__).parent
_SERIES_FOLDERS: dict[Series, str] = {"skyline": "skyline", "arcade": "stages", "loop": "loop"}
_SERIES_BY_PREFIX: dict[str, Series] = {"": "arcade", "skyline/": "skyline", "loop/": "loop"}
_NAME = re.compile(r"(|skyline/|loop/)(-?[0-9]{1,9})")


@cache
def shipped_stage(number: int, series: Series = "arcade") -> Stage:
    """A Skyline stage is a run by itself. The others lead on to the next."""
    path = _FOLDER / _SERIES_FOLDERS[series] / f"{number}.txt"
    stage = parse_stage(read_text(path), level_name(number, series))
    last = series == "skyline" or number == NUMBERS[series][-1]
    return structs.replace(stage, number=number, last=last, shipped=True, series=series)


def level_name(number: int, series: Series) -> str:
    """As `--level` takes it."""
    return str(number) if series == "arcade" else level_time_key(number, series)


def parse_level_name(name: str) -> tuple[int, Series] | None:
    """None for the name of a file. The stage need not exist."""
    match = _NAME.fullmatch(name or "1")
    return (int(match[2]), _SERIES_BY_PREFIX[match[1]]) if match else None


def load_stage(name: str) -> Stage:
    """A shipped stage, such as `3` or `skyline/12`, or a file."""
    if (named := parse_level_name(name)) is None:
        return parse_stage(read_text(Path(name)), name)
    number, series = named
    if number not in NUMBERS[series]:
        message = N_("there is no stage {name}: the stages are 1 to {last}")
        raise BadInput(message.with_params(name=name, last=NUMBERS[series][-1]))
    return shipped_stage(number, series)


def open_stages(first: str) -> Store:
    return store_from(load_stage(first))


def store_from(first: Stage) -> Store:
    later = () if first.last else NUMBERS[first.series][first.number :]
    stages = {FIRST_STAGE_KEY: first} | {str(n): shipped_stage(n, first.series) for n in later}
    return MemoryStore({key: codec.encode(stage) for key, stage in stages.items()})


def solution(stage: Stage) -> Script:
    """A script that wins the stage at seed 0 without losing a life, and collects everything."""
    if not stage.shipped:
        raise BadInput(N_("only shipped stages have a stored solution for the bot to play"))
    return _stored_solution(stage.number, stage.series)


@cache
def intro_maps() -> tuple[tuple[str, ...], ...]:
    """The first stage while its girders are level, and then after each of the ape's stomps."""
    paths = sorted((_FOLDER / "intro").glob("*.txt"))
    maps = (parse_tilemap(read_text(path), path.name, STAGE_LETTERS).rows for path in paths)
    return (*maps, shipped_stage(1).rows)


@cache
def _stored_solution(number: int, series: Series) -> Script:
    return read_script(_FOLDER / _SERIES_FOLDERS[series] / f"{number}.script", GRAMMAR)
