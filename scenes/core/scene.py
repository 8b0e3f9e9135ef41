"""What a game's scene does, and what it may use. A scene reads the state and never changes it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Generic, NamedTuple

from tilecade.logic.core.commands import Command
from tilecade.logic.core.events import Event
from tilecade.logic.core.rules import S, Setup
from tilecade.logic.core.store import Store
from tilecade.models.core.sounds import Effect
from tilecade.scenes.core.bindings import Bindings
from tilecade.scenes.core.choices import Choices
from tilecade.scenes.core.effects import Effects
from tilecade.scenes.core.picture import Picture, View
from tilecade.scenes.core.pointer import Pointer, PointerButton
from tilecade.scenes.core.services import Progress, Services, Toast
from tilecade.scenes.core.settings import Settings
from tilecade.scenes.core.stages import Attempt, SingleStage
from tilecade.scenes.i18n import _
from tilecade.scenes.ui.screen import Screen
from tilecade.scenes.ui.seats import Device, Seats
from tilecade.scenes.ui.widgets import Button, Rect, Widget


class Music(NamedTuple):
    song: str
    volume: float = 1


@dataclass
class Context:
    """What a scene may use. Starting runs and navigation are for menus, which have `Services`."""

    settings: Settings
    bindings: Bindings
    choices: Choices
    progress: Progress
    # The game's place in the data folder, for art that the player has added.
    folder: Path
    store: Store
    # Plays an effect of the game's by name, or any other.
    sound: Callable[[str | Effect], None]
    toast: Toast
    switch_view: Callable[[], None]
    # Opens a menu over the play, given the function that makes it.
    open_screen: Callable[[Callable[[Services], Screen]], None] = lambda make: None
    # Applies a command at once. Its events reach `react` before this returns them.
    send: Callable[[Command], list[Event]] = lambda command: []
    # Opens the pause menu.
    pause: Callable[[], None] = lambda: None
    # Closes the play screen.
    leave: Callable[[], None] = lambda: None
    # False in previews, replays and screenshots, where nobody can answer an intro or a prompt.
    interactive: bool = False
    # The run was continued or taken over, so it needs no intro.
    resumed: bool = False
    effects: Effects = field(default_factory=Effects)
    # Seconds of real time that the scene has run, pauses aside.
    time: float = 0
    # From 0 in the 2D view to 1 in the 2.5D one.
    swing: float = 0
    # None while the mouse is off the window or over the HUD, and unless `Scene.follows_pointer`.
    pointer: Pointer | None = None
    # The key of the HUD's control that the keys or the mouse last moved to.
    focus: str = ""
    # The names of the actions, and of the pointer's buttons (as `mouse_left`), that are down.
    down: set[str] = field(default_factory=set)
    # Which pad plays which seat, if the scene offers seats.
    seats: Seats = field(default_factory=Seats)

    @property
    def device(self) -> Device:
        """In `on_action` or a HUD button's callback: the keyboard, or the pad that was pressed."""
        return self.bindings.devices.acting

    @property
    def seat(self) -> int | None:
        """The seat that `device` plays, if any."""
        return self.seats.seat_of(self.device)

    @property
    def view(self) -> View:
        """The view being drawn. On the way to 2D it changes later than the setting does."""
        return View.MESHES if self.swing else self.settings.view


class Scene(ABC, Generic[S]):
    #: True if the scene shows the reasons for refusals itself. Otherwise they appear as toasts.
    shows_refusals = False
    #: True if the HUD has a pause button. Otherwise one appears while the mouse moves.
    has_pause_button = False
    #: True for a game that is studied while paused. Its pause menu is a bar along the bottom.
    pause_shows_world = False
    #: True if the scene reads `context.pointer`. Clicks arrive in any case.
    follows_pointer = False

    def __init__(self, context: Context, state: S) -> None:
        self.context = context
        self.effects = context.effects
        self.reset(state)

    def reset(self, state: S) -> None:
        """Clear what earlier events left in the scene: the state was replaced, as in a rewind."""

    def react(self, event: Event, state: S) -> None:
        """Add particles, shake and the like."""

    def sound_of(self, event: Event, state: S) -> str | Effect | None:
        """The effect to play. By default it is the one with the event's name, if there is one."""
        return event.kind

    def advance(self, state: S, seconds: float) -> None:
        """Called once a frame with the real time that has passed, unless play is paused."""

    @abstractmethod
    def picture(self, state: S) -> Picture:
        """A new description each frame. Keep unchanged layers' arrays, to save comparing them."""

    def hud(self, state: S, area: Rect) -> list[Widget]:
        return []

    def toast_area(self, area: Rect) -> Rect:
        """The part of the window in which toasts may lie, to keep them off the HUD."""
        return area

    def music(self, state: S) -> Music | None:
        return None

    def time_scale(self, state: S) -> float:
        """Ticks to run for each tick of real time: 3 at triple speed, 0 to hold the clock."""
        return 1

    def slowed(self, state: S) -> bool:
        """Whether the player has chosen a slower game, which makes the run an assisted one."""
        return False

    def hud_has_keys(self, state: S) -> bool:
        """Whether the arrows and Enter move over the HUD's buttons, as they do in a menu."""
        return False

    def seats(self, state: S) -> Sequence[int]:
        """The seats that people play, from 0. With none, every device does the same."""
        return ()

    def seats_to_act(self, state: S) -> Sequence[int]:
        """The seats whose turn it is. With none, anybody may act."""
        return ()

    def why_no_rewind(self, state: S) -> str:
        """What a player who tries to rewind is told, if they may not."""
        return ""

    def on_action(self, action: str, state: S) -> bool:
        """Gets each press first. True cancels its usual effect, such as a command or a pause."""
        return False

    def held_inputs(self, state: S) -> Iterable[str]:
        """Extra inputs to hold for the next tick, for instance to walk to a clicked cell."""
        return ()

    def steering(self, state: S) -> Sequence[Command] | None:
        """The next tick's commands, from a scene that reads the keys in a way of its own.

        With None, the held actions are sent as `hold`.
        """
        return None

    def on_pointer(self, button: PointerButton, pointer: Pointer, state: S) -> None:
        """A press in the world. Clicks on the HUD's buttons do not come here."""

    def attempt(self, state: S) -> Attempt | None:
        """The try at a stage that is under way. A scene that says so has ghosts."""
        return None

    def single_stage(self, state: S) -> SingleStage | None:
        """None for a whole run, which ends on the score screen. It is asked as play begins."""
        return None

    def ending_shown(self, state: S) -> bool:
        """Whether the ending has finished. The results screen opens once it has."""
        return True

    def rematch_buttons(
        self, state: S, setup: Setup, play: Callable[[Setup], None]
    ) -> list[Button]:
        """Other ways to play again, for the results screen."""
        return []

    def outcome(self, state: S) -> str:
        """The heading over the results."""
        return _("Game over")
