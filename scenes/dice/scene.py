"""What the scenes of both modes do alike: the speed of bots, the cached HUD, and the ending."""

from abc import abstractmethod
from collections.abc import Callable, Hashable
from functools import partial

from tilecade.logic.core.commands import command
from tilecade.logic.dice.state import State
from tilecade.models.dice.palettes import BRASS, COATS, DIE_COLOURS
from tilecade.scenes.core.effects import confetti
from tilecade.scenes.core.picture import Picture
from tilecade.scenes.core.scene import Context, Scene
from tilecade.scenes.dice import ending, scenery
from tilecade.scenes.dice.hud import HudLayout
from tilecade.scenes.dice.statistics import statistics
from tilecade.scenes.i18n import _, current_language
from tilecade.scenes.ui.widgets import Button, Rect, Widget

SPEEDS = (1, 2, 4, 8)
DELUXE_ACTIONS = ("reroll", "ready")
# How long each page of the ending shows when nobody is there to turn it.
UNATTENDED_SECONDS = 6
# A press meant for the last roll must not skip the ending.
IGNORE_INPUT_SECONDS = 0.7
CONFETTI_SECONDS = 0.3

_CEREMONY, _STATISTICS, _DONE = range(3)
_CONFETTI = confetti(
    (BRASS.base, COATS["red"].base, COATS["blue"].base, DIE_COLOURS["green"].base),
    count=26,
    gravity=1.5,
)


class DiceScene(Scene[State]):
    #: How far toward the viewer, in tiles, the camera must show.
    near_edge: float
    foot_height: float
    #: Where its speed is remembered. Hurrying bots at a table should not hurry a duel.
    speed_key = "speed"

    def __init__(self, context: Context, state: State) -> None:
        self._lay_out(Rect(0, 0, 640, 360))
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
        time = self.context.time
        if _over(state):
            picture = scenery.room(ending.MARGINS, ending.NEAR_EDGE, self.context.swing, time)
            ending.add_ceremony(picture, state, time)
        else:
            picture = scenery.room(self._margins, self.near_edge, self.context.swing, time)
            picture.shot.covered = self._frame.covered()
            self.add_play(picture, state)
        return picture

    def hud(self, state: State, area: Rect) -> list[Widget]:
        if _over(state):
            page = ending.ceremony_widgets if self._page == _CEREMONY else statistics
            done = self._page == _DONE and self.context.interactive
            return [] if done else page(state, area, self._turn_page)
        key = area, self.speed, self.context.bindings.using_pad, current_language()
        if self._cached_hud[0] != key:
            self._lay_out(area)
            self._cached_hud = key, self._frame.bars() + self.panels(state, self._frame)
        return self._cached_hud[1] + self.moving_widgets(state, self._frame)

    @property
    def speed(self) -> int:
        return (
            self.context.choices.one_of(self.speed_key, SPEEDS)
            if self.context.interactive
            else SPEEDS[0]
        )

    def speed_button(self) -> Button:
        text = _("Speed ({key})", key=self.context.bindings.label("speed"))
        return Button("speed", text, self._next_speed, value=f"×{self.speed}")

    def sender(self, name: str, *args: str | int) -> Callable[[], object]:
        return partial(self.context.send, command(name, *args))

    def hud_has_keys(self, state: State) -> bool:
        return self.context.interactive

    def on_action(self, action: str, state: State) -> bool:
        if action == "speed":
            self._next_speed()
            self.context.toast(_("Speed ×{speed}", speed=self.speed) if state.awaits_person else "")
        of_the_other_mode = (action in DELUXE_ACTIONS) != state.has_shop
        return action != "pause" and (action == "speed" or of_the_other_mode or _over(state))

    def ending_shown(self, state: State) -> bool:
        return self._page == _DONE

    def outcome(self, state: State) -> str:
        return ending.headline(state)

    def _lay_out(self, area: Rect) -> None:
        self._frame = HudLayout.of(area, self.foot_height)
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
