"""Vault Runner's scene: it joins the picture, the HUD and the effects."""

from functools import cache, partial
from math import sin

from tilecade.logic.core.commands import command
from tilecade.logic.core.entities import TILE
from tilecade.logic.core.events import CommonEvent, Event
from tilecade.logic.runner.achievements import level_time_key
from tilecade.logic.runner.events import RunnerEvent
from tilecade.logic.runner.level import DRAFT_LEVEL, PACK_PREFIX, read_level, split_name
from tilecade.logic.runner.state import Phase, State
from tilecade.models.runner.art import runner_art
from tilecade.models.runner.palettes import Palette, palette_of
from tilecade.scenes.core.picture import Picture
from tilecade.scenes.core.scene import Context, Music, Scene
from tilecade.scenes.core.stages import Attempt
from tilecade.scenes.i18n import _, translated
from tilecade.scenes.runner import hud, reactions, wording
from tilecade.scenes.runner.board import board_picture
from tilecade.scenes.runner.editor import new_editor
from tilecade.scenes.runner.ending import Ending
from tilecade.scenes.runner.figures import (
    DIG_POSE_TICKS,
    exit_glows,
    hero_figure,
    spotlight,
    with_marker,
)
from tilecade.scenes.runner.iris import Iris
from tilecade.scenes.runner.lights import miners_lamp
from tilecade.scenes.runner.scenery import scenery_of
from tilecade.scenes.ui import theme
from tilecade.scenes.ui.hud import Banner
from tilecade.scenes.ui.widgets import Rect, Widget

REFUSAL_SECONDS = 2

# Events that have no effect of their own name.
_EVENT_SOUNDS: dict[str, str] = {RunnerEvent.STUCK: "refused", RunnerEvent.SKIP: "swing"}


class RunnerScene(Scene[State]):
    # A toast would hide the top of the level during a chase.
    shows_refusals = True

    def __init__(self, context: Context, state: State) -> None:
        self._read_level = cache(partial(read_level, context.store))
        self._died_in = ""
        super().__init__(context, state)

    def reset(self, state: State) -> None:
        self._iris = Iris()
        self._refusal, self._refusal_ends = "", 0.0
        self._ending: Ending | None = None
        self._begin_attempt()

    def time_scale(self, state: State) -> float:
        return 0 if self._waiting(state) else 1

    def on_action(self, action: str, state: State) -> bool:
        if self._ending:
            self._ending.skip()
            return True
        if action == "edit":
            self._edit(state)
        elif action == "start" and state.phase is Phase.STUCK:
            self.context.send(command("give-up"))
        elif action not in ("pause", "next-level", "previous-level"):
            self._started, self._back_from_editor = _at_first_tick(state), False
        return False

    def react(self, event: Event, state: State) -> None:
        match event.kind:
            case RunnerEvent.START | RunnerEvent.SKIP:
                self._begin_attempt()
            case RunnerEvent.DIG:
                self._dug_at = state.board.tick
            case CommonEvent.REFUSED:
                self._refusal = event["reason"]
                self._refusal_ends = self.context.time + REFUSAL_SECONDS
            case RunnerEvent.DIE:
                self._died_in, self._started = state.level, False
            case RunnerEvent.VICTORY if self._has_ending(state):
                self._ending = Ending(self.context, _palette(state))
                self.effects.clear()
        reactions.react(event, state.board, _palette(state), self.effects)

    def sound_of(self, event: Event, state: State) -> str | None:
        return _EVENT_SOUNDS.get(event.kind, event.kind)

    def music(self, state: State) -> Music | None:
        if state.profile == "strict":
            return None
        return Music("vault", 1 if state.phase is Phase.PLAYING else 0.15)

    def advance(self, state: State, seconds: float) -> None:
        self._seconds_waited += seconds * self._waiting(state)
        self._iris.advance(state, seconds, self._more_follows(state))
        if self._ending:
            self._ending.advance(seconds)

    def picture(self, state: State) -> Picture:
        time, view = self.context.time, self.context.view
        if self._ending:
            picture, hero = self._ending.picture(time, view, hud.MARGINS), self._ending.hero()
        else:
            board, palette = state.board, _palette(state)
            picture = board_picture(
                board, scenery_of(state.layout, palette), time, view, hud.MARGINS
            )
            hero = hero_figure(state, board.tick - self._dug_at)
            pulse = 0.6 if self.context.settings.reduced_motion else 0.5 + 0.5 * sin(time * 7)
            picture.figures += with_marker(hero, board.player, time)
            picture.figures += exit_glows(board, palette, pulse)
            if self._waiting(state):
                picture.figures.append(spotlight(hero, pulse))
        picture.lights += miners_lamp(hero)
        picture.shot.covered = hud.MARGINS
        picture.marks += self._iris.marks(hero, picture.shot)
        return picture

    def hud(self, state: State, area: Rect) -> list[Widget]:
        banner, board = self._banner(state), state.board
        if self.context.time < self._refusal_ends:
            caption = hud.Caption(translated(self._refusal), theme.BAD)
        elif self._waiting(state) and not banner:
            caption = hud.Caption(_("Move when you are ready"), theme.GOLD)
        else:
            title = wording.level_text(state.level, self._read_level(state.level).title)
            caption = hud.Caption(title, theme.MUTED)
        widgets = hud.status_bar(state, caption, runner_art(_palette(state)), area)
        if banner:
            low = not self._ending and board.player.y / TILE < board.grid.height / 2
            widgets += hud.banner(banner, area, low)
        return widgets

    def attempt(self, state: State) -> Attempt | None:
        key, tick = level_time_key(state.level, state.layout), state.board.tick
        return None if self._ending else Attempt(key, tick, hero_figure(state, tick - self._dug_at))

    def ending_shown(self, state: State) -> bool:
        return self._ending is None or self._ending.over

    def outcome(self, state: State) -> str:
        return _("All vaults clear") if state.phase is Phase.VICTORY else _("Game over")

    def _begin_attempt(self) -> None:
        self._dug_at = -DIG_POSE_TICKS
        self._started = self._back_from_editor = False
        self._seconds_waited = 0.0

    def _waiting(self, state: State) -> bool:
        """As in 1983, a level stands still until the player first moves."""
        unmoved = _at_first_tick(state) and not self._started
        return self.context.interactive and (self._back_from_editor or unmoved)

    def _banner(self, state: State) -> Banner | None:
        if self._ending:
            return None if self.ending_shown(state) else wording.ending()
        if state.phase is Phase.STUCK:
            return wording.stuck(state, self.context.bindings, self.context.interactive)
        if state.phase is Phase.LEVEL_COMPLETE:
            return wording.cleared(state, self.context.interactive)
        if self._waiting(state) and _at_first_tick(state) and self._died_in != state.level:
            banner = wording.introduction(
                self._read_level(state.level), state.level, self.context.bindings
            )
            # Once read it goes, so that the whole level can be studied before the first move.
            return banner if self._seconds_waited < banner.reading_seconds else None
        return None

    def _has_ending(self, state: State) -> bool:
        return self.context.interactive and state.level != DRAFT_LEVEL

    def _more_follows(self, state: State) -> bool:
        if state.phase is Phase.DYING:
            return state.lives > 0
        return state.next_level is not None or self._has_ending(state)

    def _edit(self, state: State) -> None:
        if state.level == DRAFT_LEVEL:
            self.context.leave()
        elif state.profile == "modern":
            self._back_from_editor = state.phase.in_play
            set_name = split_name(state.level)[0]
            pack = set_name if set_name.startswith(PACK_PREFIX) else ""
            level = self._read_level(state.level)
            self.context.open_screen(lambda services: new_editor(services, level, pack))
        else:
            self.context.toast(_("The editor is part of the modern profile"))


def _at_first_tick(state: State) -> bool:
    return state.phase is Phase.PLAYING and state.board.tick == 0


def _palette(state: State) -> Palette:
    return palette_of(state.profile, split_name(state.level)[1])
