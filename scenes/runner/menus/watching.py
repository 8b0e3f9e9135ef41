"""Playing a winning script for the player to watch."""

from tilecade.levels.runner.stores import single_level
from tilecade.logic.core.rules import Setup
from tilecade.logic.core.script import Script
from tilecade.logic.runner.bot import solution_bot
from tilecade.logic.runner.level import Level
from tilecade.logic.runner.state import Profile
from tilecade.scenes.core.services import PlayRequest, Services


def watch(services: Services, name: str, level: Level, profile: Profile, script: Script) -> None:
    """Nothing is kept, so watching a level never counts as clearing it."""
    setup, bot = Setup(name, {"profile": profile}), solution_bot(lambda name: script)
    services.runs.play(PlayRequest(setup, 0, single_level(level, name), bot, trial=True))
    services.toast(f"Watching a solution. {services.bindings.label('pause')} pauses or stops it.")
