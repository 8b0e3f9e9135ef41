"""What every mode's scene does: seats, the speed of bots, the cached HUD, and the ending."""

import time
from abc import abstractmethod
from collections.abc import Callable, Hashable, Sequence
from functools import partial

from tilecade.logic.core.commands import command
from tilecade.logic.core.rules import Setup
from tilecade.logic.dice import rematch
from tilecade.logic.dice.state import State
from tilecade.models.dice.palettes import BRASS, COATS, DIE_COLOURS
from tilecade.scenes.core.effects import confetti
from tilecade.scenes.core.picture import Picture
from tilecade.scenes.core.scene import Context, Scene
from tilecade.scenes.dice import ending, evening, scenery
from tilecade.scenes.dice.awards import awards_page
from tilecade.scenes.dice.hud import HudLayout
from tilecade.scenes.dice.statistics import statistics
from tilecade.scenes.i18n import _, current_language
from tilecade.scenes.ui.widgets import Button, Rect, Widget

SPEEDS = (1, 2, 4, 8)
REWIND_CHOICES = ("on", "off")
# How long each page of the ending shows when nobody is there to turn it.
UNATTENDED_SECONDS = 6
# A press meant for the last roll must not skip the ending.
IGNORE_INPUT_SECONDS = 0.7
CONFETTI_SECONDS = 0.3
# With so many at the table, cards hide most of the 2D room's sides, so they are not drawn.
CROWDED_SEATS = 7

_CEREMONY, _STATISTICS, _AWARDS, _DONE = range(4)
_CONFETTI = confetti(
    (BRASS.base, COATS["red"].base, COATS["blue"].base, DIE_COLOURS["green"].base),
    count=26,
    gravity=1.5,
)


class DiceScene(Scene[State]):
    #: How far toward the viewer, in tiles, the camera must show.
    near_edge: float
    foot_height: float
    actions_width: float = 290
    #: Those of the game's actions that this mode has a use for, besides the speed.
    actions: tuple[str, ...]
    song: str
    #: Where its speed is remembered. Hurrying bots at a table should not hurry a duel.
    speed_key = "speed"

    def __init__(self, context: Context, state: State) -> None:
        self._toast_drop = 0
        self._lay_out(Rect(0, 0, 640, 360), side_bars=False)
        super().__init__(context, state)

    @abstractmethod
    def add_play(self, picture: Picture, state: State) -> None: ...

    @abstractmethod
    def panels(self, state: State, frame: HudLayout) -> list[Widget]:
        """The part of the HUD that is cached until `invalidate_hud` is called."""

    def moving_widgets(self, state: State, frame: HudLayout) -> list[Widget]:
        return []

    def reset(self, state: State) -> None:
        self._page, self._page_age, self._confetti_due = _CEREMONY, 0.0, 0.0
        self.invalidate_hud()

    def invalidate_hud(self) -> None:
        self._cached_hud: tuple[Hashable, list[Widget]] = None, []

    def advance(self, state: State, seconds: float) -> None:
        if not _over(state):
            return
        if self.context.interactive and (self._page, self._page_age) == (_CEREMONY, 0):
            evening.add_game(self.context.choices, state, time.time())
        self._page_age += seconds
        if not self.context.interactive and self._page_age > UNATTENDED_SECONDS:
            self._turn_page()
        if self._page == _CEREMONY and self._page_age >= self._confetti_due:
            self._confetti_due += CONFETTI_SECONDS * (
                3 if self.context.settings.reduced_motion else 1
            )
            x, y = self.effects.random.uniform((-5, -3), (5, 2))
            self.effects.burst(_CONFETTI, x, y, 2)

    def picture(self, state: State) -> Picture:
        now = self.context.time
        if _over(state):
            picture = scenery.room(ending.MARGINS, ending.NEAR_EDGE, self.context.swing, now)
            ending.add_ceremony(picture, state, now)
        else:
            picture = scenery.room(self._margins, self.near_edge, self.context.swing, now)
            picture.shot.covered = self._frame.covered()
            self.add_play(picture, state)
        return picture

    def hud(self, state: State, area: Rect) -> list[Widget]:
        self._toast_drop = ending.TOAST_DROP if _over(state) else 0
        if _over(state):
            return self._ending_page(state, area)
        devices = tuple(map(self.context.seats.device_in, state.people))
        crowded = not state.has_shop and len(state.players) >= CROWDED_SEATS
        side_bars, pad = crowded and not self.context.swing, self.context.bindings.using_pad
        key = area, side_bars, self.speed, devices, pad, current_language()
        if self._cached_hud[0] != key:
            self._lay_out(area, side_bars)
            self._cached_hud = key, self._frame.bars() + self.panels(state, self._frame)
        return self._cached_hud[1] + self.moving_widgets(state, self._frame)

    def toast_area(self, area: Rect) -> Rect:
        """A first win brings a goal's toast, which must not hide the final score."""
        return area.cut_top(self._toast_drop)[1]

    @property
    def speed(self) -> int:
        context = self.context
        return context.choices.one_of(self.speed_key, SPEEDS) if context.interactive else SPEEDS[0]

    def speed_button(self) -> Button:
        text = _("Speed ({key})", key=self.context.bindings.label("speed"))
        return Button("speed", text, self._next_speed, value=f"×{self.speed}")

    def sender(self, name: str, *args: str | int) -> Callable[[], object]:
        return partial(self.context.send, command(name, *args))

    def hud_has_keys(self, state: State) -> bool:
        return self.context.interactive

    def seats(self, state: State) -> Sequence[int]:
        """A person alone needs no seat: every device is theirs."""
        return people if len(people := state.people) > 1 else ()

    def seats_to_act(self, state: State) -> Sequence[int]:
        return state.actors if state.awaits_person else ()

    def why_no_rewind(self, state: State) -> str:
        if len(state.people) > 1:
            return _("Rewind is off when several people play.")
        if self.context.choices.one_of("rewind", REWIND_CHOICES) == "off":
            return _("Rewind is off. You can turn it on in Set up a game.")
        return _("The game is over.") if _over(state) else ""

    def rematch_buttons(
        self, state: State, setup: Setup, play: Callable[[Setup], None]
    ) -> list[Button]:
        def shuffle() -> None:
            new_seats = rematch.shuffled_seats(state)
            self.context.seats.move(dict(enumerate(new_seats)))
            play(rematch.reseated(setup, state, new_seats))

        can_shuffle = state.has_teams and len(state.players) >= rematch.MIN_SEATS
        return [Button("shuffle", _("Play again with new teams"), shuffle)] * can_shuffle

    def on_action(self, action: str, state: State) -> bool:
        if action == "speed":
            self._next_speed()
            self.context.toast(_("Speed ×{speed}", speed=self.speed) if state.awaits_person else "")
        of_another_mode = action not in self.actions
        return action != "pause" and (of_another_mode or _over(state))

    def ending_shown(self, state: State) -> bool:
        return self._page == _DONE

    def outcome(self, state: State) -> str:
        return ending.headline(state)

    def _ending_page(self, state: State, area: Rect) -> list[Widget]:
        if self._page == _CEREMONY:
            return ending.ceremony_widgets(state, area, self._turn_page)
        if self._page == _STATISTICS:
            return statistics(state, area, self._turn_page)
        if not self.context.interactive:
            return awards_page(state, evening.Evening(), area, self._turn_page)
        tally = evening.load(self.context.choices)
        return [] if self._page == _DONE else awards_page(state, tally, area, self._turn_page)

    def _lay_out(self, area: Rect, side_bars: bool) -> None:
        self._frame = HudLayout.of(area, self.foot_height, self.actions_width, side_bars)
        self._margins = self._frame.margins(area)

    def _next_speed(self) -> None:
        self.context.choices.set(
            self.speed_key, SPEEDS[(SPEEDS.index(self.speed) + 1) % len(SPEEDS)]
        )

    def _turn_page(self) -> None:
        if self._page_age > IGNORE_INPUT_SECONDS:
            self._page, self._page_age = min(self._page + 1, _DONE), 0


def _over(state: State) -> bool:
    return state.game.phase == "game-over"
