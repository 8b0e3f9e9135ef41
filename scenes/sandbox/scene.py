"""Deepworks' scene: it follows the miner, and puts the world, the cursor and the HUD together."""

from functools import partial

from tilecade.logic.core.events import Event
from tilecade.logic.sandbox.achievements import CHAIN
from tilecade.logic.sandbox.kinds import read_kinds
from tilecade.logic.sandbox.state import TICK_RATE, State
from tilecade.logic.sandbox.survey import Survey
from tilecade.scenes.core.picture import Picture
from tilecade.scenes.core.pointer import Pointer, PointerButton
from tilecade.scenes.core.scene import Context, Music, Scene
from tilecade.scenes.sandbox import figures, hud, reactions, wording
from tilecade.scenes.sandbox.camera import CAVE_DEPTH, WIDEST_VIEW, Camera, depth_of
from tilecade.scenes.sandbox.chart import Chart
from tilecade.scenes.sandbox.handling import Handling
from tilecade.scenes.sandbox.journal import PAGES, Journal
from tilecade.scenes.sandbox.looks import art_for
from tilecade.scenes.sandbox.maps import Minimap
from tilecade.scenes.sandbox.scenery import Scenery, signs
from tilecade.scenes.ui import theme
from tilecade.scenes.ui.hud import Banner
from tilecade.scenes.ui.widgets import Button, Rect, Widget

EARSHOT = 16  # tiles
SWING_TICKS = 6
INTRODUCTION_TICKS = FINALE_TICKS = 6 * TICK_RATE


class SandboxScene(Scene[State]):
    has_pause_button = True

    def __init__(self, context: Context, state: State) -> None:
        self._kinds = read_kinds(context.store)
        self._art = art_for(self._kinds, context.store, context.services.folder)
        self._aspect, self._has_hud = 16 / 9, context.interactive
        self._showing_overlay = False
        super().__init__(context, state)

    def reset(self, state: State) -> None:
        context, kinds, art = self.context, self._kinds, self._art
        self._state, survey = state, Survey(state, kinds)
        self._scenery, self._handling = Scenery(survey, art), Handling(context, survey, state)
        self._minimap, self._haul = Minimap(Chart(kinds, art, context.store)), reactions.Haul()
        self._journal = Journal(context, survey, art)
        self._finished_at = -FINALE_TICKS
        self._swung_at, self._worked_at = -SWING_TICKS, state.player.cell
        self._camera = Camera(state)

    def time_scale(self, state: State) -> float:
        return 0 if self._journal.page else 1

    def hud_has_keys(self, state: State) -> bool:
        return bool(self._journal.page)

    def music(self, state: State) -> Music:
        return Music("deep" if depth_of(state) > CAVE_DEPTH else "night" if state.night else "day")

    def on_action(self, action: str, state: State) -> bool:
        journal = self._journal
        if journal.page and action in ("pause", journal.page):
            journal.close(state)
            return True
        if action in PAGES:
            journal.open(action)
        elif action == "overlay":
            self._switch_overlay()
        elif not journal.page:
            self._handling.press(action)
        return False

    def on_pointer(self, button: PointerButton, pointer: Pointer, state: State) -> None:
        if not self._journal.page:
            self._handling.click(button, pointer)
        elif button in ("left", "right"):
            self._journal.close(state)

    def advance(self, state: State, seconds: float) -> None:
        if self.context.interactive and not self._journal.page:
            self._handling.advance()
        self._camera.advance(state, seconds)

    def react(self, event: Event, state: State) -> None:
        if _near(event, state, WIDEST_VIEW / 2):
            reactions.react(event, self._art, self.effects)
        if event.kind in ("dig", "place"):
            self._swung_at, self._worked_at = state.tick, (event["x"], event["y"])
        elif event.kind == "collect":
            self._haul.add(event["name"], event["count"], self.context.time)
        elif event.kind == "goal" and state.goal == len(CHAIN):
            self._finished_at = state.tick
        elif self.context.interactive:
            self._prompt(event)

    def sound_of(self, event: Event, state: State) -> str | None:
        if event.kind == "chip":
            rocky = self._kinds.amount(self._kinds.blocks.number(event["name"]), "tier")
            return "clink" if rocky else "chip"
        return event.kind if "x" not in event.data or _near(event, state, EARSHOT) else None

    def picture(self, state: State) -> Picture:
        if state is not self._state:
            self.reset(state)
        player, settings = state.player, self.services.settings
        shot = self._camera.shot(state, self._aspect, self._has_hud)
        picture = self._scenery.picture(state, shot, self.context.swing, self._worked_at)
        swinging = state.tick - self._swung_at < SWING_TICKS
        picture.figures += figures.miner(
            state, self._scenery.sight, swinging, settings.reduced_motion
        )
        picture.figures += figures.cracks(player, self._kinds)
        if self._showing_overlay:
            picture.figures += self._scenery.overlay(self.context.time)
        if self.context.interactive and not (self._journal.page or player.dead):
            self._handling.cursor.add_to(picture, self._handling.placing)
        if state.showcase and not self._journal.page:
            picture.labels += signs(shot)
        return picture

    def hud(self, state: State, area: Rect) -> list[Widget]:
        self._aspect, self._has_hud = area.width / area.height, True
        if self._journal.page:
            return self._journal.widgets(state, area)
        handling, interactive = self._handling, self.context.interactive
        select = handling.select if interactive else None
        by_keys = interactive and not self.services.bindings.using_pad
        return [
            *hud.status(state, self._art, area, self.services.bindings.label),
            *hud.minimap(state, self._minimap.pixels(state), area),
            *hud.hotbar(state, self._art, area, select, handling.cursor.caption()),
            *(hud.slot_keys(area, self.services.bindings.label) if by_keys else []),
            *hud.haul(self._haul.lines(self.context.time), self._art, area),
            *self._banner(state, area),
            *(hud.corners(*self._buttons(), area) if interactive else []),
        ]

    def _banner(self, state: State, area: Rect) -> list[Widget]:
        if state.player.dead:
            line = "You wake at home, with your whole bag."
            return hud.banner(Banner("Knocked out", [line], theme.BAD), area)
        if 0 <= state.tick - self._finished_at < FINALE_TICKS:
            line = "All twelve goals are done. Gold and crystal lie far below."
            return hud.banner(Banner("The mine runs!", [line], theme.GOLD), area)
        if self.context.interactive and state.tick < INTRODUCTION_TICKS:
            return hud.banner(wording.introduction(state, self.services), area)
        return []

    def _prompt(self, event: Event) -> None:
        if event.kind == "open":
            self._journal.open("bag")
        elif event.kind == "goal":
            self.services.toast(f"Done: {event['text']}")
        elif event.kind == "sleep":
            self.services.toast("You sleep until dawn" if event["slept"] else "This is home now")

    def _buttons(self) -> tuple[list[Button], list[Button]]:
        """So that the mouse alone can do what these keys do."""
        label, overlaid = self.services.bindings.label, self._showing_overlay
        return [
            Button("bag", "Bag", partial(self._journal.open, "bag"), value=label("bag")),
            Button("map", "Map", partial(self._journal.open, "map"), value=label("map")),
            Button("menu", "Menu", self.context.pause),
        ], [
            Button("turn", "Turn", self._handling.cursor.turn, value=label("turn")),
            Button(
                "overlay",
                "Overlay",
                self._switch_overlay,
                value=label("overlay"),
                selected=overlaid,
            ),
        ]

    def _switch_overlay(self) -> None:
        self._showing_overlay = not self._showing_overlay


def _near(event: Event, state: State, tiles: float) -> bool:
    col, row = state.player.cell
    return "x" in event.data and max(abs(event["x"] - col), abs(event["y"] - row)) <= tiles
