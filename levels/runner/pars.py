"""Par, the time that earns a level's gold medal. It is the same in seconds by any rules."""

from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from tilecade.levels.runner import shipped
from tilecade.levels.runner.wins import recorded_win
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.stages import stage_of
from tilecade.logic.runner.achievements import LAYOUT_PREFIX, layout_key, profile_of_key
from tilecade.logic.runner.level import Level, default_profile
from tilecade.logic.runner.rules import tick_rate_of
from tilecade.logic.runner.state import Profile


def par_ticks(name: str, level: Level, profile: Profile) -> int | None:
    seconds = _shipped_seconds(name) or _makers_seconds(level)
    return seconds and seconds * tick_rate_of(profile)


def par_of_key(key: str, game_folder: Path) -> int | None:
    """By the key of a level's time. A player's own level is looked for in the packs."""
    stage = stage_of(key)
    if stage.startswith(LAYOUT_PREFIX):
        seconds = _seconds_in_packs(stage, game_folder)
    else:
        seconds = _shipped_seconds(stage)
    return seconds and seconds * tick_rate_of(profile_of_key(key))


def _shipped_seconds(name: str) -> int | None:
    ticks = shipped.par_ticks(name)
    return ticks and ticks // tick_rate_of(default_profile(name))


def _makers_seconds(level: Level) -> int | None:
    win = recorded_win(level)
    return None if win is None else shipped.par_seconds(win.ticks / tick_rate_of(win.profile))


def _seconds_in_packs(stage: str, game_folder: Path) -> int | None:
    # The launcher asks only about shipped levels, and should not wait for the readers of files.
    from tilecade.levels.runner.packs import Packs

    for path in Packs(game_folder).paths().values():
        with suppress(OSError, BadInput):
            status = path.stat()
            if seconds := _pack_pars(path, (status.st_mtime_ns, status.st_size)).get(stage):
                return seconds
    return None


@lru_cache(maxsize=256)
def _pack_pars(path: Path, stamp: tuple[int, int]) -> Mapping[str, int | None]:
    """`stamp` changes with the file, so that it is read again."""
    from tilecade.levels.runner.native import has_version_2_notes
    from tilecade.levels.runner.packs import Packs

    pack = Packs(path.parents[1]).read(path)
    levels = pack.levels if any(map(has_version_2_notes, pack.text.texts)) else []
    return {layout_key(level.rows): _makers_seconds(level) for level in levels if level.win}
