"""Deepworks' scene: it follows the miner, and puts the world, the cursor and the HUD together."""

from collections.abc import Iterable
from functools import partial

from tilecade.logic.core.events import CommonEvent, Event
from tilecade.logic.sandbox.achievements import GOAL_CHAIN
from tilecade.logic.sandbox.events import SandboxEvent
from tilecade.logic.sandbox.registry import read_registry
from tilecade.logic.sandbox.state import TICK_RATE, State
from tilecade.logic.sandbox.world_view import WorldView
from tilecade.models.core.sounds import Effect
from tilecade.scenes.core.picture import Picture
from tilecade.scenes.core.pointer import Pointer, PointerButton
from tilecade.scenes.core.scene import Context, Music, Scene
from tilecade.scenes.i18n import _
from tilecade.scenes.sandbox import figures, hud, reactions, wording
from tilecade.scenes.sandbox.camera import CAVE_DEPTH, WIDEST_VIEW, Camera, depth_of
from tilecade.scenes.sandbox.input_handler import InputHandler
from tilecade.scenes.sandbox.journal import PAGES, Journal
from tilecade.scenes.sandbox.lights import miners_lamp
from tilecade.scenes.sandbox.looks import art_for, pack_sounds
from tilecade.scenes.sandbox.map_painter import MapPainter
from tilecade.scenes.sandbox.maps import Minimap
from tilecade.scenes.sandbox.scenery import Scenery, signs
from tilecade.scenes.ui import theme
from tilecade.scenes.ui.hud import Banner
from tilecade.scenes.ui.widgets import Button, Rect, Widget

HEARING_RANGE = 16  # tiles
SWING_TICKS = 6
INTRODUCTION_TICKS = FINALE_TICKS = 6 * TICK_RATE


class SandboxScene(Scene[State]):
    has_pause_button = True
    shows_refusals = True

    def __init__(self, context: Context, state: State) -> None:
        self._registry = read_registry(context.store)
        self._art = art_for(self._registry, context.store, context.folder)
        self._pack_sounds = pack_sounds(context.store, context.folder)
        self._aspect, self._has_hud = 16 / 9, context.interactive
        self._showing_overlay = False
        super().__init__(context, state)

    def reset(self, state: State) -> None:
        context, registry, art = self.context, self._registry, self._art
        self._state, world = state, WorldView(state, registry)
        self._scenery, self._input = Scenery(world, art), InputHandler(context, world, state)
        self._minimap, self._pickups = (
            Minimap(MapPainter(registry, art, context.store)),
            reactions.PickupLog(),
        )
        self._journal = Journal(context, world, art)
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
            self._input.press(action)
        return False

    def held_inputs(self, state: State) -> Iterable[str]:
        return self._input.held_inputs()

    def on_pointer(self, button: PointerButton, pointer: Pointer, state: State) -> None:
        if not self._journal.page:
            self._input.click(button, pointer)
        elif button in ("left", "right"):
            self._journal.close(state)

    def advance(self, state: State, seconds: float) -> None:
        if self.context.interactive and not self._journal.page:
            self._input.advance()
        self._camera.advance(state, seconds)

    def react(self, event: Event, state: State) -> None:
        if _near(event, state, WIDEST_VIEW / 2):
            reactions.react(event, self._art, self.effects)
        if event.kind in (SandboxEvent.DIG, SandboxEvent.PLACE):
            self._swung_at, self._worked_at = state.tick, (event["x"], event["y"])
        elif event.kind == SandboxEvent.COLLECT:
            self._pickups.add(event["name"], event["count"], self.context.time)
        elif event.kind == SandboxEvent.GOAL and state.goal == len(GOAL_CHAIN):
            self._finished_at = state.tick
        elif self.context.interactive:
            self._prompt(event, state)

    def sound_of(self, event: Event, state: State) -> str | Effect | None:
        own = self._pack_sounds.get((event.kind, event.data.get("name", "")))
        if own and _near(event, state, HEARING_RANGE):
            return own
        if event.kind == SandboxEvent.CHIP:
            rocky = self._registry.amount(self._registry.blocks.number(event["name"]), "tier")
            return "clink" if rocky else "chip"
        return event.kind if "x" not in event.data or _near(event, state, HEARING_RANGE) else None

    def picture(self, state: State) -> Picture:
        if state is not self._state:
            self.reset(state)
        player, settings = state.player, self.context.settings
        shot = self._camera.shot(state, self._aspect, self._has_hud)
        picture = self._scenery.picture(state, shot, self.context.swing, self._worked_at)
        swinging = state.tick - self._swung_at < SWING_TICKS
        picture.figures += figures.miner(
            state, self._scenery.visible, swinging, settings.reduced_motion
        )
        picture.lights += miners_lamp(state)
        picture.figures += figures.cracks(player, self._registry)
        if self._showing_overlay:
            picture.figures += self._scenery.overlay(self.context.time)
        if self.context.interactive and not (self._journal.page or player.dead):
            self._input.cursor.add_to(picture, self._input.placing)
        if state.showcase and not self._journal.page:
            picture.labels += signs(shot)
        return picture

    def hud(self, state: State, area: Rect) -> list[Widget]:
        self._aspect, self._has_hud = area.width / area.height, True
        if self._journal.page:
            return self._journal.widgets(state, area)
        handler, interactive = self._input, self.context.interactive
        select = handler.select if interactive else None
        by_keys = interactive and not self.context.bindings.using_pad
        return [
            *hud.status(state, self._art, area, self.context.bindings.label),
            *hud.minimap(state, self._minimap.pixels(state), area),
            *hud.hotbar(state, self._art, area, select, handler.cursor.caption()),
            *(hud.slot_keys(area, self.context.bindings.label) if by_keys else []),
            *hud.pickups(self._pickups.lines(self.context.time), self._art, area),
            *self._banner(state, area),
            *(hud.corners(*self._buttons(), area) if interactive else []),
        ]

    def toast_area(self, area: Rect) -> Rect:
        return area if self._journal.page else hud.middle_column(area)

    def _banner(self, state: State, area: Rect) -> list[Widget]:
        if state.player.dead:
            line = _("You wake at home, with your whole bag.")
            return hud.banner(Banner(_("Knocked out"), [line], theme.BAD), area)
        if 0 <= state.tick - self._finished_at < FINALE_TICKS:
            line = _("All twelve goals are done. Gold and crystal lie far below.")
            return hud.banner(Banner(_("The mine runs!"), [line], theme.GOLD), area)
        if self.context.interactive and state.tick < INTRODUCTION_TICKS:
            return hud.banner(wording.introduction(state, self.context.bindings), area)
        return []

    def _prompt(self, event: Event, state: State) -> None:
        if event.kind == CommonEvent.REFUSED:
            self.context.toast(wording.with_names_marked(event["reason"]))
        elif event.kind == SandboxEvent.OPEN:
            self._journal.open("bag")
        elif event.kind == SandboxEvent.GOAL:
            self.context.toast(_("Done: {goal}", goal=GOAL_CHAIN[state.goal - 1].text))
        elif event.kind == SandboxEvent.SLEEP:
            self.context.toast(
                _("You sleep until dawn") if event["slept"] else _("This is home now")
            )

    def _buttons(self) -> tuple[list[Button], list[Button]]:
        """So that the mouse alone can do what these keys do."""
        label, overlaid = self.context.bindings.label, self._showing_overlay
        return [
            Button("bag", _("Bag"), partial(self._journal.open, "bag"), value=label("bag")),
            Button("map", _("Map"), partial(self._journal.open, "map"), value=label("map")),
            Button("menu", _("Menu"), self.context.pause),
        ], [
            Button("turn", _("Turn"), self._input.cursor.turn, value=label("turn")),
            Button(
                "overlay",
                _("Overlay"),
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
