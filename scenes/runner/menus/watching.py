"""Playing a winning script for the player to watch."""

from tilecade.levels.runner.stores import single_level
from tilecade.logic.core.rules import Setup
from tilecade.logic.core.script import Script
from tilecade.logic.runner.bot import solution_bot
from tilecade.logic.runner.level import Level
from tilecade.logic.runner.state import Profile
from tilecade.scenes.core.bindings import Bindings
from tilecade.scenes.core.services import PlayRequest
from tilecade.scenes.i18n import _


def solution_request(name: str, level: Level, profile: Profile, script: Script) -> PlayRequest:
    """It is a trial, so watching a level never counts as clearing it."""
    setup, bot = Setup(name, {"profile": profile}), solution_bot(lambda name: script)
    return PlayRequest(setup, 0, single_level(level, name), bot, trial=True)


def watching_notice(bindings: Bindings) -> str:
    return _("Watching a solution. {key} pauses or stops it.", key=bindings.label("pause"))
