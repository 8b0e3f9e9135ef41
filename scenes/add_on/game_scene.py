"""The base class of an add-on's scene. It is far smaller than `Scene`, because it is public."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Generic

from tilecade.levels.tiled.maps import TiledMap
from tilecade.logic.core.commands import Command
from tilecade.logic.core.entities import Cell
from tilecade.logic.core.events import Event
from tilecade.logic.core.rules import S
from tilecade.models.core.looks import Art
from tilecade.scenes.add_on.map_picture import map_picture
from tilecade.scenes.core.effects import Effects
from tilecade.scenes.core.picture import Figure, Picture

FIRST_SONG = ""


class GameScene(ABC, Generic[S]):
    """It reads the state and never changes it."""

    #: Seconds that a figure with an id takes to slide to a new place. With 0 it takes one tick.
    glide = 0.0
    # The engine sets these three, so a subclass may have an `__init__` with no arguments.
    art: Art
    effects: Effects
    #: Seconds that the scene has run, pauses aside.
    time = 0.0

    @abstractmethod
    def picture(self, state: S) -> Picture:
        """A new description for each frame."""

    def status(self, state: S) -> Sequence[str]:
        """A few words for each part of the bar over the picture."""
        return ()

    def react(self, event: Event, state: S) -> None:
        """Add particles, shake and the like, through `effects`."""

    def click(self, cell: Cell, button: str, state: S) -> Iterable[Command]:
        """The commands that a click on a cell sends."""
        return ()

    def song(self, state: S) -> str | None:
        """The name of the song to play, or None for silence."""
        return FIRST_SONG

    def map_picture(
        self, level: TiledMap, figures: Iterable[Figure] = (), from_above: bool = True
    ) -> Picture:
        """The whole map as Tiled shows it, with its lights, and these figures on it."""
        return map_picture(self.art, level, figures, from_above)
