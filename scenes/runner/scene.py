"""Vault Runner's scene: it joins the picture, the HUD and the effects."""

from collections.abc import Sequence
from functools import cache, partial
from math import sin

from tilecade.levels.runner.pars import par_ticks
from tilecade.logic.core.commands import Command, command
from tilecade.logic.core.entities import TILE, Cell
from tilecade.logic.core.events import CommonEvent, Event
from tilecade.logic.runner.achievements import level_time_key, state_key
from tilecade.logic.runner.events import RunnerEvent
from tilecade.logic.runner.level import DRAFT_LEVEL, PACK_PREFIX, is_shipped, read_level, split_name
from tilecade.logic.runner.state import Phase, Profile, State
from tilecade.models.runner.art import runner_art
from tilecade.models.runner.palettes import APPLE, Palette
from tilecade.scenes.core.picture import Picture
from tilecade.scenes.core.scene import Context, Music, Scene
from tilecade.scenes.core.stages import Attempt, SingleStage
from tilecade.scenes.i18n import _, translated
from tilecade.scenes.runner import hud, reactions, stages, wording
from tilecade.scenes.runner.board import board_picture, exact_picture, lacks_an_exit
from tilecade.scenes.runner.editor import new_editor
from tilecade.scenes.runner.ending import Ending
from tilecade.scenes.runner.figures import (
    DIG_POSE_TICKS,
    dig_under_way,
    exit_glows,
    hero_figure,
    spotlight,
    with_marker,
)
from tilecade.scenes.runner.guard_smoothing import GuardSmoothing
from tilecade.scenes.runner.hud import Times
from tilecade.scenes.runner.iris import Iris
from tilecade.scenes.runner.lights import miners_lamp
from tilecade.scenes.runner.preferences import NORMAL_SPEED, Preferences
from tilecade.scenes.runner.scenery import scenery_of
from tilecade.scenes.runner.steering import Steering
from tilecade.scenes.ui import theme
from tilecade.scenes.ui.hud import Banner
from tilecade.scenes.ui.widgets import Rect, Widget

REFUSAL_SECONDS = 2
# Level by level a death costs nothing, so it is hurried. It is still long enough to rewind.
HURRIED_DEATH_SPEED = 2

# Events that have no effect of their own name.
_EVENT_SOUNDS: dict[str, str] = {RunnerEvent.STUCK: "refused", RunnerEvent.SKIP: "swing"}


class RunnerScene(Scene[State]):
    # A toast would hide the top of the level during a chase.
    shows_refusals = True
    pause_shows_world = True

    def __init__(self, context: Context, state: State) -> None:
        self._read_level = cache(partial(read_level, context.store))
        self._times = cache(self._read_times)
        self._preferences = Preferences(context.choices)
        self._last_dig: tuple[Cell, float] | None = None
        self._seconds_in_attempt = 0.0
        super().__init__(context, state)
        if state.single and context.interactive and state.level != DRAFT_LEVEL:
            # The menus follow the player from one set to the next.
            context.choices.set("set", split_name(state.level)[0])

    def reset(self, state: State) -> None:
        self._iris, self._steering = Iris(), Steering()
        self._refusal, self._refusal_ends = "", 0.0
        self._ending: Ending | None = None
        self._begin_attempt()

    def time_scale(self, state: State) -> float:
        if self._waiting(state):
            return 0
        if not self.context.interactive:
            return 1
        if state.single and state.phase is Phase.DYING:
            return HURRIED_DEATH_SPEED
        return self._preferences.speed / NORMAL_SPEED if state.exact and state.phase.in_play else 1

    def slowed(self, state: State) -> bool:
        return state.exact is not None and self._preferences.speed < NORMAL_SPEED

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
        return state.exact is not None and self._steering.press(action)

    def steering(self, state: State) -> Sequence[Command] | None:
        if state.exact is None:
            return None
        latched, stick = self._preferences.keys == "latched", self.context.bindings.using_pad
        orders = self._steering.commands(
            state.exact.player.order, self.context.down, latched, stick
        )
        if not state.phase.in_play:
            return []
        # The exact rules stand still until a command, and the key that starts a level gives none.
        return orders if orders or state.exact.started else [command("hold")]

    def react(self, event: Event, state: State) -> None:
        match event.kind:
            case RunnerEvent.START | RunnerEvent.SKIP:
                self._begin_attempt()
            case RunnerEvent.DIG if state.exact is None:
                self._dug_at = state.board.tick
            case CommonEvent.REFUSED:
                self._refuse(translated(event["reason"]))
            case RunnerEvent.DIG_FAILED:
                self._refuse(_("Only brick with nothing on it can be dug"))
            case RunnerEvent.DIG_SPOILED:
                self._refuse(_("A guard has spoilt the dig"))
            case RunnerEvent.DIE:
                self._started = False
            case RunnerEvent.VICTORY if self._has_ending(state):
                self._ending = Ending(self.context, self._palette(state))
                self.effects.clear()
        reactions.react(event, state.board, self._palette(state), self.effects)

    def sound_of(self, event: Event, state: State) -> str | None:
        if state.single and event.kind in (RunnerEvent.GAMEOVER, RunnerEvent.VICTORY):
            return event.kind if self._ending else None
        if state.exact and event.kind == RunnerEvent.DIG:
            return "long-dig"
        return _EVENT_SOUNDS.get(event.kind, event.kind)

    def music(self, state: State) -> Music | None:
        if self._palette(state) is APPLE:
            return None
        return Music("vault", 1 if state.phase is Phase.PLAYING else 0.15)

    def advance(self, state: State, seconds: float) -> None:
        self._seconds_in_attempt += seconds
        self._iris.advance(state, seconds, self._more_follows(state))
        if self._ending:
            self._ending.advance(seconds)
        if (dig := dig_under_way(state)) and dig != self._last_dig:
            reactions.chip_away(*dig, self._palette(state), self.effects)
        self._last_dig = dig

    def picture(self, state: State) -> Picture:
        time, view = self.context.time, self.context.view
        if self._ending:
            picture, hero = self._ending.picture(time, view, hud.MARGINS), self._ending.hero()
        else:
            board, palette = state.board, self._palette(state)
            scenery = scenery_of(state.layout, palette)
            if state.exact:
                picture = exact_picture(state, self._smoothing, scenery, time, view, hud.MARGINS)
            else:
                picture = board_picture(board, scenery, time, view, hud.MARGINS)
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
        level, waiting, board = self._read_level(state.level), self._waiting(state), state.board
        hint, bindings = wording.level_text(state.level, level.hint), self.context.bindings
        captions = [hud.Caption(hint, theme.TEXT if waiting else theme.MUTED)]
        if state.exact and not is_shipped(state.level) and lacks_an_exit(state.layout):
            captions.insert(0, hud.Caption(wording.no_exit(), theme.BAD))
        if waiting:
            captions.append(hud.Caption(wording.keys(state.level, bindings), theme.TEXT))
        if self.context.time < self._refusal_ends:
            caption = hud.Caption(self._refusal, theme.BAD)
        else:
            caption = hud.Caption(wording.ready(bindings) if waiting else "", theme.GOLD)
        times, art = self._times(state.level, state.profile), runner_art(self._palette(state))
        title = wording.level_title(state.level, level)
        widgets = hud.top_line(title, captions, self._seconds_in_attempt, area)
        widgets += hud.status_bar(state, times, caption, art, area)
        if banner := self._banner(state, times.par):
            low = not self._ending and board.player.y / TILE < board.grid.height / 2
            widgets += hud.banner(banner, area, low)
        return widgets

    def attempt(self, state: State) -> Attempt | None:
        tick = state.board.tick
        hero = hero_figure(state, tick - self._dug_at)
        return None if self._ending else Attempt(state_key(state), tick, hero)

    def single_stage(self, state: State) -> SingleStage | None:
        if not state.single:
            return None
        return stages.single_stage(state, self._read_level(state.level), self._preferences)

    def ending_shown(self, state: State) -> bool:
        return self._ending is None or self._ending.over

    def outcome(self, state: State) -> str:
        return _("All vaults clear") if state.phase is Phase.VICTORY else _("Game over")

    def _begin_attempt(self) -> None:
        self._dug_at = -DIG_POSE_TICKS
        self._smoothing = GuardSmoothing()
        self._started = self._back_from_editor = False
        self._seconds_in_attempt = 0.0

    def _refuse(self, reason: str) -> None:
        self._refusal, self._refusal_ends = reason, self.context.time + REFUSAL_SECONDS

    def _palette(self, state: State) -> Palette:
        return self._preferences.palette(
            state.level, state.profile == "strict" and not state.single
        )

    def _read_times(self, name: str, profile: Profile) -> Times:
        level = self._read_level(name)
        best = self.context.progress.best_times.get(level_time_key(name, level.rows, profile))
        return Times(par_ticks(name, level, profile), best)

    def _waiting(self, state: State) -> bool:
        """As in 1983, a level stands still until the player first moves."""
        unmoved = _at_first_tick(state) and not self._started
        return self.context.interactive and (self._back_from_editor or unmoved)

    def _banner(self, state: State, par: int | None) -> Banner | None:
        if self._ending:
            return None if self.ending_shown(state) else wording.ending()
        if state.phase is Phase.STUCK:
            return wording.stuck(state, self.context.bindings, self.context.interactive)
        if state.phase is Phase.LEVEL_COMPLETE and not state.single:
            return wording.cleared(state, par, self.context.interactive)
        return None

    def _has_ending(self, state: State) -> bool:
        if state.single and not stages.ends_a_set(state.level, self._read_level(state.level)):
            return False
        return self.context.interactive and state.level != DRAFT_LEVEL

    def _more_follows(self, state: State) -> bool:
        if state.phase is Phase.DYING:
            return state.lives > 0
        return state.next_level is not None or self._has_ending(state)

    def _edit(self, state: State) -> None:
        if state.level == DRAFT_LEVEL:
            self.context.leave()
            return
        self._back_from_editor = state.phase.in_play
        set_name = split_name(state.level)[0]
        pack = set_name if set_name.startswith(PACK_PREFIX) else ""
        level = self._read_level(state.level)
        self.context.open_screen(lambda services: new_editor(services, level, pack))


def _at_first_tick(state: State) -> bool:
    return state.phase is Phase.PLAYING and state.board.tick == 0
