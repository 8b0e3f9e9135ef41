"""Barrel Climb's scene: the stage in play, and the cutscenes at each end of the climb."""

from logic.climber.rules import ticks_in_phase
from logic.climber.state import Phase, State
from logic.climber.terrain import terrain_of
from logic.climber.units import TICK_RATE, seconds
from logic.core.entities import TILE
from logic.core.events import Event
from models.climber.palettes import DRUM, SKIES
from models.core.colours import faded
from scenes.climber import figures, hud, reactions
from scenes.climber.city import STREET_LEVEL
from scenes.climber.cutscene import Cutscene
from scenes.climber.ending import Ending
from scenes.climber.intro import Intro
from scenes.climber.scenery import site_picture
from scenes.core.picture import Figure, Label, Patch, Picture
from scenes.core.scene import Context, Music, Pointer, PointerButton, Scene
from scenes.ui import theme
from scenes.ui.widgets import Rect, Widget
from scenes.ui.wording import clock

BANNER_TICKS = seconds(3.5)
HAMMER_FADE_TICKS = seconds(4)
SQUASH_TICKS = 8
SONGS = {
    "sunset": "work",
    "harbour": "work",
    "midnight": "night",
    "storm": "night",
    "dawn": "summit",
}
# A hand that is still steering must not skip the ending.
SKIP_ACTIONS = ("jump", "skip")


class ClimberScene(Scene[State]):
    def __init__(self, context: Context, state: State) -> None:
        self._cutscene: Cutscene | None
        self._died_on = 0
        super().__init__(context, state)
        first = state.stage.shipped and state.stage.number == 1 and state.board.tick == 0
        if first and context.interactive and not context.resumed and state.board.ape:
            self._cutscene = Intro(context, state, state.board.ape)

    def reset(self, state: State) -> None:
        self._cutscene = None
        # The hero stretches on a jump and squashes on landing: by how much, and from when.
        self._squash = 0.0, 0

    def advance(self, state: State, seconds: float) -> None:
        won = state.phase is Phase.VICTORY and figures.is_caged(state)
        if won and self._cutscene is None and state.board.ape:
            self._cutscene = Ending(self.context, state, state.board.ape)
        if self._cutscene:
            self._cutscene.advance(seconds)
            if self._cutscene.over and not won:
                self._cutscene = None

    def pace(self, state: State) -> float:
        return 0 if self._cutscene else 1

    def on_action(self, action: str, state: State) -> bool:
        if self._cutscene and action in SKIP_ACTIONS:
            self._cutscene.skip()
            return True
        return self._cutscene is not None and action in ("hammer", "restart")

    def on_pointer(self, button: PointerButton, pointer: Pointer, state: State) -> None:
        if self._cutscene and button == "left":
            self._cutscene.skip()

    def ending_shown(self, state: State) -> bool:
        if state.phase is Phase.VICTORY and figures.is_caged(state):
            return self._cutscene is not None and self._cutscene.over
        return True

    def outcome(self, state: State) -> str:
        return "Rescued!" if state.phase is Phase.VICTORY else "Game over"

    def music(self, state: State) -> Music | None:
        if self._cutscene:
            return self._cutscene.music()
        if hammer := state.board.hero.hammer:
            return Music("hammer", min(1, hammer.left / HAMMER_FADE_TICKS))
        return Music(SONGS[state.stage.sky], 1 if state.phase is Phase.PLAYING else 0)

    def sound_of(self, event: Event, state: State) -> str | None:
        return f"big-{event.kind}" if event.data.get("big") else event.kind

    def react(self, event: Event, state: State) -> None:
        reactions.answer(event, self.effects)
        if event.kind in ("jump", "land"):
            self._squash = 0.22 if event.kind == "land" else -0.18, state.board.tick
        elif event.kind == "die":
            self._died_on = state.stage.number

    def picture(self, state: State) -> Picture:
        if self._cutscene:
            return self._cutscene.picture()
        board, stage, time = state.board, state.stage, self.context.time
        terrain = terrain_of(stage.rows)
        shown = figures.hero_figures(state, terrain, self.cabinet.settings.calm)
        self._squash_hero(shown[0], board.tick)
        shown += figures.waiting_hammers(board, time)
        if board.ape:
            shown += figures.barrel_stock(board.ape, terrain) + figures.ape_figures(
                board.ape, state
            )
        picture = site_picture(stage.rows, stage.sky, figures.tiles_of(board.hero), time)
        picture.figures += shown
        self._add_captive(picture, state)
        if state.phase not in (Phase.STAGE_CLEAR, Phase.VICTORY):
            self._add_hazards(picture, state)
        if SKIES[stage.sky].rain:
            picture.swarms.append(reactions.rain(picture.shot, time))
        return picture

    def hud(self, state: State, area: Rect) -> list[Widget]:
        label = self.cabinet.label
        if self._cutscene and not self._cutscene.over:
            skip_key = label("jump") if self.context.interactive else ""
            return hud.caption(self._cutscene.caption(), skip_key, area)
        return hud.strip(state, label("hammer"), area) + self._banner(state, area)

    def _banner(self, state: State, area: Rect) -> list[Widget]:
        stage, board = state.stage, state.board
        if state.phase is Phase.STAGE_CLEAR and not figures.is_caged(state):
            lines = [f"Bonus {board.bonus:,}   ·   {clock(state.phase_began / TICK_RATE)}"]
            return hud.banner("Stage clear", lines, theme.GOOD, area)
        if state.phase is Phase.DYING and state.died_of == "time":
            return hud.banner("Out of time", [], theme.BAD, area)
        if self._introducing(state):
            lines = [*filter(None, [stage.hint]), self._prompt()]
            return hud.banner(stage.title or "Ready", lines, theme.GOLD, area)
        return []

    def _introducing(self, state: State) -> bool:
        """The banner goes before it can hide anything: as soon as the hero has got going."""
        board = state.board
        fresh = board.tick < BANNER_TICKS and board.hero.travelled < 6 * TILE
        retrying = self._died_on == state.stage.number
        return self.context.interactive and fresh and not retrying

    def _prompt(self) -> str:
        label = self.cabinet.label
        keys = " ".join(map(label, ("up", "left", "down", "right")))
        moves = "Stick" if self.cabinet.using_pad else keys
        return f"{moves} to move   ·   {label('jump')} to jump   ·   {label('hammer')} to hammer"

    def _squash_hero(self, hero: Figure, tick: int) -> None:
        amount, began = self._squash
        if 0 <= tick - began < SQUASH_TICKS:
            amount *= 1 - (tick - began) / SQUASH_TICKS
            hero.stretch = 1 + amount, 1 - amount
            hero.y += amount / 2

    def _add_captive(self, picture: Picture, state: State) -> None:
        (x, y), time = figures.tiles_of(state.board.captive), self.context.time
        saved = state.phase in (Phase.STAGE_CLEAR, Phase.VICTORY)
        picture.figures.append(
            figures.captive_figure(x, y, "cheering" if saved else "waving", time)
        )
        if figures.is_caged(state):
            picture.figures.append(figures.cage_figure(x, y))
        elif saved:
            between = (x + state.board.hero.x / TILE) / 2
            grown = min(1.4, ticks_in_phase(state) / 12)
            picture.figures.append(Figure("heart", between, y - 0.55, 0.5, scale=grown))
        if not saved and time % 4 > 2.6:
            picture.labels.append(Label("HELP!", x + 1.9, y - 0.2))

    def _add_hazards(self, picture: Picture, state: State) -> None:
        board, terrain = state.board, terrain_of(state.stage.rows)
        picture.figures += [figures.barrel_figure(barrel, terrain) for barrel in board.barrels]
        for bird in board.birds:
            picture.figures += figures.bird_figures(bird, board.hero, board.tick)
            (x, top), bottom = figures.tiles_of(bird), terrain.bottom / TILE + STREET_LEVEL
            if top < bottom:
                path = faded(DRUM.base, 0.22)
                picture.marks.append(Patch(x, (top + bottom) / 2, 0.5, bottom - top, path, 0.5))
