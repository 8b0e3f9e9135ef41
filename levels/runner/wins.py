"""The wins that prove levels can be won: a shipped level's script, or its maker's own."""

from itertools import chain

from msgspec import structs

from tilecade.levels.runner import shipped
from tilecade.levels.runner.stores import single_level
from tilecade.levels.scripts import format_script, parse_script
from tilecade.logic.core import codec
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.recording import Recording
from tilecade.logic.core.rules import Setup
from tilecade.logic.core.script import Script
from tilecade.logic.runner.events import RunnerEvent
from tilecade.logic.runner.level import Level, Win, default_profile, is_shipped
from tilecade.logic.runner.rules import GRAMMAR, RunnerRules
from tilecade.logic.runner.state import Profile

MAX_MOVES = 20_000
MAX_TICKS = 110_000
# The last climb needs no further command.
MAX_TICKS_AFTER_LAST_MOVE = 3600


def level_setup(name: str, profile: Profile) -> Setup:
    """One level, played by itself."""
    return Setup(name, {"profile": profile, "mode": "level"})


def recorded_win(level: Level) -> Win | None:
    """None too if the level or the win has been changed since."""
    return level.win if level.win and level.win.digest == _digest(level, level.win) else None


def has_solution(name: str, level: Level) -> bool:
    return shipped.has_solution(name) or recorded_win(level) is not None


def solution_profile(name: str, level: Level, played: Profile) -> Profile:
    """A shipped script wins by strict and modern alike. A maker's wins by its own rules."""
    if not is_shipped(name) and level.win:
        return level.win.profile
    if default_profile(name) == "exact":
        return "exact"
    return "modern" if played == "exact" else played


def solution(name: str, level: Level) -> Script:
    if win := recorded_win(level):
        return parse_script("\n".join(win.moves), GRAMMAR, "win-moves")
    return shipped.solution(name)


def script_of(recording: Recording) -> Script:
    return Script(chain.from_iterable(segment.commands for segment in recording.segments))


def proof(level: Level, profile: Profile, script: Script) -> Win | None:
    """Plays the script afresh, at seed 0. None unless it wins with its first life."""
    ticks = _ticks_to_win(level, profile, script)
    if ticks is None:
        return None
    moves = format_script(Script(line for line in script.lines if line[0] <= ticks)).splitlines()
    win = Win(profile, ticks, tuple(moves), "")
    return structs.replace(win, digest=_digest(level, win)) if len(moves) <= MAX_MOVES else None


def still_wins(level: Level) -> bool:
    if (win := recorded_win(level)) is None:
        return False
    try:
        return _ticks_to_win(level, win.profile, solution("", level)) == win.ticks
    except BadInput:
        return False


def _ticks_to_win(level: Level, profile: Profile, script: Script) -> int | None:
    rules = RunnerRules(single_level(level))
    state = rules.start(level_setup("", profile), 0)
    for tick in range(min(MAX_TICKS, script.last_tick + MAX_TICKS_AFTER_LAST_MOVE)):
        for command in script.at(tick):
            rules.apply(state, command)
        for event in rules.step(state):
            if event.kind == RunnerEvent.LEVELUP:
                return int(event["ticks"])
        if not state.phase.in_play:
            break
    return None


def _digest(level: Level, win: Win) -> str:
    parts = (*level.rows, str(level.dig_while_falling), win.profile, str(win.ticks), *win.moves)
    return codec.fingerprint("\n".join(parts).encode())[:8]
