"""What the application does for one game's screens."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

from tilecade.logic.core.events import Event
from tilecade.logic.core.rules import Bot, Setup
from tilecade.logic.core.store import Store
from tilecade.models.core.sequencer import Song
from tilecade.scenes.core.picture import Picture
from tilecade.scenes.core.settings import Settings
from tilecade.scenes.ui.screen import Screen
from tilecade.scenes.ui.widgets import Button, Rect

if TYPE_CHECKING:
    from tilecade.scenes.core.presentation import Presentation
    from tilecade.scenes.core.scene import Pointer

T = TypeVar("T")


@dataclass(frozen=True)
class PlayRequest:
    setup: Setup
    # None draws a new one.
    seed: int | None = None
    # Replaces the store that the catalog would open for the setup.
    store: Store | None = None
    # Plays in place of the person.
    bot: Bot[Any] | None = None
    # Ranked apart, as for practice settings.
    assisted: bool = False
    # A trial keeps no score, save or replay, and returns to the screen that started it.
    trial: bool = False
    # Hears every event, and ends the play by returning True.
    until: Callable[[Event], bool] | None = None


class Easel(Protocol):
    """Draws pictures in the player's view, for a screen that is not a run, such as an editor."""

    def draw(self, picture: Picture, seconds: float) -> None: ...

    def pointer(self) -> "Pointer | None": ...

    def hide(self) -> None: ...

    def close(self) -> None: ...


class Demo(Protocol):
    """The game playing itself, silently."""

    def draw(self, seconds: float, area: Rect | None = None, playing: bool = True) -> None:
        """In a part of the canvas, or all of it."""

    def hide(self) -> None: ...

    def close(self) -> None: ...


class Cabinet(Protocol):
    @property
    def presentation(self) -> "Presentation": ...

    @property
    def settings(self) -> Settings: ...

    @property
    def choices(self) -> dict[str, str]:
        """Small things to remember, kept with the settings."""

    def remember(self, key: str, choice: object) -> None: ...

    def remembered(self, key: str, allowed: Sequence[T]) -> T:
        """The last choice if it is still allowed, and else the first that is."""

    @property
    def folder(self) -> Path:
        """This game's own place in the data folder. It may not exist yet."""

    @property
    def using_pad(self) -> bool: ...

    def label(self, action: str) -> str:
        """The button that the player really has for an action, on the device last used."""

    @property
    def steering(self) -> str:
        """The same for the four directions, as in `W A S D or arrows`."""

    @property
    def laps(self) -> Mapping[str, int | None]:
        """Best times in ticks. None is a lap that has only been finished with assistance."""

    def best_score(self, board: str | None = None) -> int | None:
        """Unassisted, on one board or on any."""

    def goals(self) -> list[tuple[str, bool]]:
        """Each goal's text, and whether it has been reached."""

    def play(self, request: PlayRequest) -> None:
        """Starts a run, or shows why it cannot start."""

    def push(self, screen: Screen) -> None: ...

    def pop(self) -> None: ...

    def switch_view(self) -> None: ...

    def toast(self, text: str) -> None: ...

    def sound(self, name: str) -> None: ...

    def want_music(self, song: Song, volume: float = 1) -> None:
        """For a screen with music of its own to call on every frame."""

    def easel(self) -> Easel: ...

    def demo(self, setup: Setup | None = None) -> Demo: ...

    def continue_buttons(self) -> list[Button]:
        """Continue, if a run is waiting."""

    def forget_continue(self, is_gone: Callable[[Setup], bool]) -> None:
        """Drop the waiting run if what it would open has been deleted."""

    def common_buttons(self) -> list[Button]:
        """What ends every title screen: How to play, the scores, and Back."""
