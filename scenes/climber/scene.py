"""Barrel Climb's scene: the stage in play, and the cutscenes at each end of the climb."""

from tilecade.logic.climber.achievements import key_of
from tilecade.logic.climber.events import ClimberEvent
from tilecade.logic.climber.rules import ticks_in_phase
from tilecade.logic.climber.state import Phase, State
from tilecade.logic.climber.terrain import terrain_of
from tilecade.logic.climber.units import seconds
from tilecade.logic.core.directions import Direction
from tilecade.logic.core.entities import TILE
from tilecade.logic.core.events import Event
from tilecade.scenes.climber import hud, interludes, reactions, wording
from tilecade.scenes.climber.ape_figures import will_take_captive
from tilecade.scenes.climber.camera import Scroll
from tilecade.scenes.climber.city import VIEW_HEIGHT
from tilecade.scenes.climber.cutscene import Cutscene
from tilecade.scenes.climber.districts import DISTRICTS, single_stage
from tilecade.scenes.climber.ending import Ending
from tilecade.scenes.climber.figures import bird_paths, board_figures
from tilecade.scenes.climber.hero_figures import HURT_TICKS, hero_figures
from tilecade.scenes.climber.intro import Intro
from tilecade.scenes.climber.lights import hero_light
from tilecade.scenes.climber.opening_banner import OpeningBanner
from tilecade.scenes.climber.part_figures import add_parts, loosened_cells
from tilecade.scenes.climber.props import is_caged, tile_position
from tilecade.scenes.climber.scenery import stage_picture
from tilecade.scenes.core.picture import Figure, Picture
from tilecade.scenes.core.pointer import Pointer, PointerButton
from tilecade.scenes.core.scene import Context, Music, Scene
from tilecade.scenes.core.stages import Attempt, SingleStage
from tilecade.scenes.i18n import _
from tilecade.scenes.ui.hud import Banner
from tilecade.scenes.ui.widgets import Rect, Widget

HAMMER_FADE_TICKS = seconds(4)
SQUASH_TICKS = 8
SONGS = {
    "sunset": "work",
    "harbour": "work",
    "midnight": "night",
    "storm": "night",
    "dawn": "summit",
    **{district.sky: district.sky for district in DISTRICTS},
}
BIG_BARREL_SOUNDS: dict[str, str] = {ClimberEvent.THROW: "big-throw", ClimberEvent.THUD: "big-thud"}
# Not the directions, which may still be held as the ending begins.
SKIP_ACTIONS = ("jump", "skip")


def _has_closing_scene(state: State) -> bool:
    ends_district = state.stage.series == "skyline" and state.stage.fight != "none"
    return state.phase is Phase.VICTORY and (ends_district or is_caged(state))


class ClimberScene(Scene[State]):
    def __init__(self, context: Context, state: State) -> None:
        self._cutscene: Cutscene | None
        self._opening = OpeningBanner(state, context.resumed)
        super().__init__(context, state)
        first = state.stage.shipped and state.stage.number == 1 and state.board.tick == 0
        if first and context.interactive and not context.resumed:
            if state.stage.series == "skyline":
                self._cutscene = interludes.opening_scene(context, state)
            elif state.stage.series == "arcade" and state.board.ape:
                self._cutscene = Intro(context, state, state.board.ape)

    def reset(self, state: State) -> None:
        self._cutscene = None
        # The hero stretches on a jump and squashes on landing: by how much, and from when.
        self._squash = 0.0, 0
        self._scroll = Scroll(state)

    def advance(self, state: State, seconds: float) -> None:
        won = _has_closing_scene(state)
        self._scroll.follow(state, seconds)
        if won and self._cutscene is None and state.board.ape:
            self._cutscene = (
                Ending(self.context, state, state.board.ape)
                if is_caged(state)
                else interludes.closing_scene(self.context, state)
            )
        if self._cutscene:
            self._cutscene.advance(seconds)
            if self._cutscene.over and not won:
                self._cutscene = None
        else:
            self._opening.advance(state, seconds)
            # A key still held from the stage before makes no new press.
            if self.context.down.intersection(Direction):
                self._opening.start_play(state)

    def time_scale(self, state: State) -> float:
        reading = self.context.interactive and self._opening.delays_play(state)
        return 0 if self._cutscene or reading else 1

    def on_action(self, action: str, state: State) -> bool:
        if self._cutscene is None:
            self._opening.start_play(state)
            return False
        if action in SKIP_ACTIONS:
            self._cutscene.skip()
        return action in (*SKIP_ACTIONS, "hammer", "restart")

    def on_pointer(self, button: PointerButton, pointer: Pointer, state: State) -> None:
        if self._cutscene and button == "left":
            self._cutscene.skip()

    def attempt(self, state: State) -> Attempt | None:
        # Tick 0 counts even behind an intro, or the first run would leave no ghost.
        if (self._cutscene and state.board.tick) or not state.stage.shipped:
            return None
        hero = hero_figures(state, terrain_of(state.stage.rows), reduced_motion=True)[0]
        return Attempt(key_of(state.stage), state.board.tick, hero)

    def single_stage(self, state: State) -> SingleStage | None:
        return single_stage(state.stage)

    def ending_shown(self, state: State) -> bool:
        if _has_closing_scene(state):
            return self._cutscene is not None and self._cutscene.over
        return True

    def outcome(self, state: State) -> str:
        return _("Rescued!") if state.phase is Phase.VICTORY else _("Game over")

    def music(self, state: State) -> Music | None:
        if self._cutscene:
            return self._cutscene.music()
        if hammer := state.board.hero.hammer:
            return Music("hammer", min(1, hammer.left / HAMMER_FADE_TICKS))
        song = SONGS[state.stage.sky] if state.stage.fight == "none" else "brawl"
        return Music(song, 1 if state.phase is Phase.PLAYING else 0)

    def sound_of(self, event: Event, state: State) -> str | None:
        if event.kind == ClimberEvent.STAGE_CLEAR and will_take_captive(state):
            return "stage-clear-and-snatch"
        return BIG_BARREL_SOUNDS[event.kind] if event.data.get("big") else event.kind

    def react(self, event: Event, state: State) -> None:
        reactions.react(event, self.effects)
        if event.kind in (ClimberEvent.JUMP, ClimberEvent.LAND):
            self._squash = 0.22 if event.kind == ClimberEvent.LAND else -0.18, state.board.tick

    def picture(self, state: State) -> Picture:
        if self._cutscene:
            return self._cutscene.picture()
        stage, time = state.stage, self.context.time
        self._scroll.follow(state, 0)
        focus, middle = tile_position(state.board.hero), self._scroll.middle(stage)
        picture = stage_picture(stage.rows, stage.sky, focus, time, middle, loosened_cells(state))
        figures = board_figures(state, time, self.context.settings.reduced_motion)
        self._squash_hero(figures[0], state.board.tick)
        picture.figures += figures
        picture.lights.append(hero_light(figures[0]))
        add_parts(picture, state, time)
        picture.marks += bird_paths(state)
        return picture

    def hud(self, state: State, area: Rect) -> list[Widget]:
        if self._cutscene and not self._cutscene.over:
            skip_key = self.context.bindings.label("jump") if self.context.interactive else ""
            return hud.caption(self._cutscene.caption(), skip_key, area)
        widgets = hud.status_bar(state, self.context, area)
        if words := self._banner(state):
            widgets += hud.banner(words, area, self._hero_height(state))
        elif self.context.interactive and self._opening.waits_for_key(state):
            widgets += hud.ready_prompt(area)
        return widgets + hud.fade(state, area)

    def _hero_height(self, state: State) -> float:
        """From 0 at the bottom of the view to 1 at its top."""
        rows, y = len(state.stage.rows), state.board.hero.y / TILE
        if (middle := self._scroll.middle(state.stage)) is None:
            return (rows - y) / max(rows, VIEW_HEIGHT)
        return 0.5 + (middle - y) / VIEW_HEIGHT

    def _banner(self, state: State) -> Banner | None:
        match state.phase:
            case Phase.PLAYING if self.context.interactive and self._opening.showing(state):
                return wording.opening_banner(state, self.context.bindings)
            case _ if state.stage.free_retries:
                return None
            # It waits, so that the player first sees what hit them.
            case Phase.DYING if ticks_in_phase(state) > 2 * HURT_TICKS:
                return wording.death_banner(state)
            case Phase.STAGE_CLEAR if not is_caged(state):
                return wording.stage_clear_banner(state)
        return None

    def _squash_hero(self, hero: Figure, tick: int) -> None:
        amount, began = self._squash
        if 0 <= tick - began < SQUASH_TICKS:
            amount *= 1 - (tick - began) / SQUASH_TICKS
            hero.stretch = 1 + amount, 1 - amount
            hero.y += amount / 2
