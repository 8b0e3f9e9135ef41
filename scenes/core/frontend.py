"""The part of a game that is seen and heard. Each game's `frontend.py` defines one.

The launcher loads them all, so they put off importing their screens until those are needed.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from tilecade.logic.core.rules import Setup
from tilecade.models.core.sounds import SoundBank
from tilecade.scenes.core.info import GameInfo
from tilecade.scenes.core.scene import Context, Scene
from tilecade.scenes.core.services import Progress, Services
from tilecade.scenes.ui.screen import Screen


@dataclass(frozen=True, eq=False)
class Frontend:
    info: GameInfo
    scene: Callable[[Context, Any], Scene[Any]]
    title_screen: Callable[[Services], Screen]
    sounds: SoundBank
    # What the score screen offers after a win.
    next_setup: Callable[[Setup], Setup | None] = lambda setup: None
    # A few words for the launcher, in place of the best score.
    summary: Callable[[Progress], str] | None = None
