"""What the menus say about a game."""

from collections.abc import Callable
from dataclasses import dataclass

from tilecade.logic.core.messages import Message
from tilecade.models.core.colours import Colour
from tilecade.models.core.pixels import Pixels
from tilecade.scenes.core.controls import Action


@dataclass(frozen=True)
class Tip:
    """A picture and a sentence or two. `{dig-left}` stands for the button bound to that action."""

    picture: Callable[[], Pixels]
    text: Message


@dataclass(frozen=True, eq=False)
class GameInfo:
    title: Message
    blurb: Message
    accent: Colour
    icon: Callable[[], Pixels]
    actions: tuple[Action, ...]
    tips: tuple[Tip, ...]
    # Its stages earn stars in place of medals.
    awards_stars: bool = False
