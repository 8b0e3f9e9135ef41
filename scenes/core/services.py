"""What the application offers to a game's menus, as small services that `game/` implements."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from tilecade.logic.core.achievements import BoardId
from tilecade.logic.core.events import Event
from tilecade.logic.core.recording import Recording
from tilecade.logic.core.rules import Bot, Setup
from tilecade.logic.core.script import Script
from tilecade.logic.core.stages import StageRecord, StageTotals
from tilecade.logic.core.store import Store
from tilecade.models.core.sequencer import Song
from tilecade.models.core.sounds import Effect
from tilecade.scenes.core.bindings import Bindings
from tilecade.scenes.core.choices import Choices
from tilecade.scenes.core.info import GameInfo
from tilecade.scenes.core.picture import Picture
from tilecade.scenes.core.pointer import Pointer
from tilecade.scenes.core.settings import Settings
from tilecade.scenes.ui.seats import Seats
from tilecade.scenes.ui.stack import ScreenStack
from tilecade.scenes.ui.widgets import Rect

# Shows a short message over the screen, translated if it is a `Message`.
Toast = Callable[[str], None]


@dataclass(frozen=True)
class PlayRequest:
    setup: Setup
    # None picks a random seed.
    seed: int | None = None
    # Replaces the store that the catalog would open for the setup.
    store: Store | None = None
    # Plays in place of the person.
    bot: Bot[Any] | None = None
    # Ranked apart, as for practice settings.
    assisted: bool = False
    # A trial keeps no score, save or replay, and returns to the screen that started it.
    trial: bool = False
    # Another try at what was just played, which needs no intro.
    retry: bool = False
    # Called with every event. Returning True ends the run.
    until: Callable[[Event], bool] | None = None
    # Given the recording so far whenever a stage is cleared, as an editor keeps its maker's win.
    on_clear: Callable[[Recording], None] | None = None


class WaitingRun(NamedTuple):
    """A run that Continue can open. Its words are already translated."""

    slot: str
    title: str
    # How long it has been played, and its score.
    progress: str
    date: str


class Runs(Protocol):
    """Starts play. Each method shows the reason if it cannot."""

    def waiting(self) -> list[WaitingRun]:
        """The last played first."""

    def waiting_for(self, setup: Setup) -> WaitingRun | None:
        """The run that playing this setup would replace."""

    def play(self, request: PlayRequest) -> None: ...

    def resume(self, slot: str | None = None) -> None:
        """With no slot, the run that was played last."""

    def discard(self, slot: str) -> None:
        """Give up a waiting run. Its replay is kept."""

    def take_over(self, recording: Recording) -> None: ...

    def watch(self, replay: Path) -> None: ...

    def show(
        self, setup: Setup, solution: Callable[[], Script], store: Store | None = None
    ) -> None:
        """Show me: a winning script, with the replay controls."""

    def delete_save_if(self, is_gone: Callable[[Setup], bool]) -> None:
        """Delete each save if `is_gone` says that its level or world has been deleted."""


class Progress(Protocol):
    """What the player has achieved in this game."""

    @property
    def best_times(self) -> Mapping[str, int | None]:
        """In ticks. None is a level that has only been finished with assistance."""

    def best_score(self, board: BoardId | None = None) -> int | None:
        """The best unassisted score, on one scoreboard or on any."""

    def has_won(self, board: BoardId) -> bool:
        """For a game whose `Scoring` has `won`."""

    def goals(self) -> list[tuple[str, bool]]:
        """Each goal's text, and whether it has been reached."""

    def stage(self, key: str) -> StageRecord:
        """A key that names no variant gives the best of all its variants, but for the time."""

    def totals(self, keys: Iterable[str] | None = None) -> StageTotals:
        """Over some stages, or over those that the launcher counts."""

    def par(self, key: str) -> int | None:
        """The ticks that earn a stage's gold medal."""

    def seconds(self, ticks: int, key: str) -> float:
        """How long some ticks of a stage last."""

    def kept(self, name: str) -> int:
        """A lasting number of the game's own, such as an upgrade's level. It begins at 0."""

    def keep(self, name: str, value: int = 1) -> None: ...


class Audio(Protocol):
    def play(self, effect: str | Effect) -> None: ...

    def want_music(self, song: Song, volume: float = 1) -> None:
        """Call it on every frame. A song that nobody asks for fades out."""

    def restart(self) -> None:
        """Move to the system's present sound device."""


class Viewport(Protocol):
    """Draws pictures in the player's view, for a screen that is not a run, such as an editor."""

    def draw(self, picture: Picture, seconds: float) -> None: ...

    def pointer(self) -> Pointer | None: ...

    def hide(self) -> None: ...

    def close(self) -> None: ...


class Display(Protocol):
    @property
    def fullscreen(self) -> bool: ...

    def switch_fullscreen(self) -> None: ...

    def switch_view(self) -> None: ...

    def viewport(self) -> Viewport: ...


class Demo(Protocol):
    """The game playing itself, silently."""

    def draw(self, seconds: float, area: Rect | None = None, playing: bool = True) -> None:
        """Draw in `area`, or on the whole canvas."""

    def hide(self) -> None: ...

    def close(self) -> None: ...


class Menus(Protocol):
    """Opens the screens that every game has."""

    def show_help(self) -> None: ...

    def show_options(self) -> None: ...

    def show_scores(self) -> None: ...

    def show_replays(self) -> None: ...


@dataclass(frozen=True, eq=False)
class Services:
    """Given to a game's title screen, which passes on what its other screens need."""

    info: GameInfo
    settings: Settings
    bindings: Bindings
    choices: Choices
    seats: Seats
    # This game's own subfolder of the data folder. It may not exist yet.
    folder: Path
    screens: ScreenStack
    toast: Toast
    audio: Audio
    display: Display
    progress: Progress
    runs: Runs
    menus: Menus
    # Starts a demo of a setup, or with None the launcher's.
    demo: Callable[[Setup | None], Demo]
