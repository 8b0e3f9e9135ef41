"""All that the menus and the loop need to know to present a game."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from tilecade.models.core.colours import Colour
from tilecade.models.core.pixels import Pixels
from tilecade.models.core.sounds import SoundBank
from tilecade.scenes.core.cabinet import Cabinet
from tilecade.scenes.core.controls import Action
from tilecade.scenes.core.scene import Context, Scene
from tilecade.scenes.ui.screen import Screen


@dataclass(frozen=True)
class Tip:
    """A picture and a sentence or two. `{dig-left}` stands for that action's real button."""

    picture: Callable[[], Pixels]
    text: str


@dataclass(frozen=True, eq=False)
class Presentation:
    title: str
    blurb: str
    accent: Colour
    icon: Callable[[], Pixels]
    scene: Callable[[Context, Any], Scene[Any]]
    title_screen: Callable[[Cabinet], Screen]
    actions: tuple[Action, ...]
    tips: tuple[Tip, ...]
    sounds: SoundBank
