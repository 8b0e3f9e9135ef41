"""Deepworks' scene: it follows the miner, and puts the world, the cursor and the HUD together."""

from collections.abc import Iterable
from functools import partial
from math import ceil

from tilecade.logic.core.commands import command
from tilecade.logic.core.events import CommonEvent, Event
from tilecade.logic.sandbox.achievements import goal_chain
from tilecade.logic.sandbox.content.registry import read_registry
from tilecade.logic.sandbox.events import SandboxEvent
from tilecade.logic.sandbox.player.creative import LONGEST_REACH
from tilecade.logic.sandbox.state import TICK_RATE, State
from tilecade.logic.sandbox.world.view import WorldView
from tilecade.models.core.sounds import Effect
from tilecade.scenes.core.picture import Picture
from tilecade.scenes.core.pointer import Pointer, PointerButton
from tilecade.scenes.core.scene import Context, Music, Scene
from tilecade.scenes.i18n import _, pgettext
from tilecade.scenes.menus import toasts
from tilecade.scenes.sandbox import figures, hud, reactions, soundtrack, wording
from tilecade.scenes.sandbox.alerts import Alerts
from tilecade.scenes.sandbox.camera import WIDEST_VIEW, Camera
from tilecade.scenes.sandbox.controls.input_handler import InputHandler
from tilecade.scenes.sandbox.journal import ending
from tilecade.scenes.sandbox.journal.journal import ENDING, PART, Journal
from tilecade.scenes.sandbox.journal.map_painter import MapPainter
from tilecade.scenes.sandbox.journal.maps import Minimap
from tilecade.scenes.sandbox.lights import miners_lamp
from tilecade.scenes.sandbox.looks import art_for, pack_sounds
from tilecade.scenes.sandbox.scenery import Scenery, signs
from tilecade.scenes.ui.widgets import Button, Rect, Widget

SWING_TICKS = 6
INTRODUCTION_TICKS = 6 * TICK_RATE


class SandboxScene(Scene[State]):
    follows_pointer = True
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
        self._scenery, self._camera = Scenery(world, art), Camera(state)
        self._input = InputHandler(context, world, state, lambda part: self._journal.adjust(part))
        self._journal: Journal = Journal(
            context, world, state, art, self._input.toolbox, self._camera
        )
        self._minimap = Minimap(MapPainter(registry, art, context.store))
        self._pickups, self._alerts = reactions.PickupLog(), Alerts(registry, state)
        self._sunrise: ending.Sunrise | None = None
        self._swung_at, self._worked_at = -SWING_TICKS, state.player.cell

    def time_scale(self, state: State) -> float:
        # Nothing may harm the miner while the sunstone rises.
        rising = self._sunrise and self.context.interactive
        return 0 if rising or self._journal.stops_the_clock else 1

    def hud_has_keys(self, state: State) -> bool:
        return bool(self._journal.page)

    def music(self, state: State) -> Music:
        won = self._sunrise or self._journal.page == ENDING
        return Music("engine" if won else soundtrack.song(self._registry, state))

    def on_action(self, action: str, state: State) -> bool:
        journal, toolbox = self._journal, self._input.toolbox
        if journal.page and action in ("pause", journal.page):
            journal.close()
            return True
        if action in ("pause", "use") and toolbox.tool and not journal.page:
            toolbox.choose("")
            return True
        if self._sunrise:
            return False
        if action in journal.pages:
            journal.open(action)
        elif action == "overlay":
            self._switch_overlay()
        elif action.startswith("zoom-") and state.creative:
            self._camera.step_zoom(1 if action == "zoom-in" else -1)
        elif not journal.page:
            self._input.press(action)
        elif journal.page == "bag" and (number := action.removeprefix("slot-")).isdecimal():
            journal.bag.send_to_hotbar(self.context.focus, int(number) - 1)
        return False

    def held_inputs(self, state: State) -> Iterable[str]:
        return self._input.held_inputs()

    def on_pointer(self, button: PointerButton, pointer: Pointer, state: State) -> None:
        if not (self._journal.page or self._sunrise):
            self._input.click(button, pointer)
        elif button in ("left", "right") and self._journal.page != ENDING:
            self._journal.close()

    def advance(self, state: State, seconds: float) -> None:
        if self._sunrise:
            self._advance_sunrise(self._sunrise, seconds)
        elif self.context.interactive and not self._journal.page:
            self._input.advance()
            self._reach_to_the_edge(state)
        self._camera.advance(state, seconds)
        self._scenery.emit_ambience(self.effects, seconds)

    def react(self, event: Event, state: State) -> None:
        if reactions.is_near(event, state, WIDEST_VIEW / 2):
            reactions.react(event, self._art, self.effects)
        self._alerts.notice(event)
        if event.kind in (SandboxEvent.DIG, SandboxEvent.PLACE, SandboxEvent.STRIP):
            self._swung_at, self._worked_at = state.tick, (event["x"], event["y"])
        elif event.kind in (SandboxEvent.COLLECT, SandboxEvent.TAKE):
            self._pickups.add(event["name"], event["count"], self.context.time)
        elif event.kind == SandboxEvent.HIT and reactions.is_near(event, state, 3):
            self.effects.shake(0.06, 0.12)
        elif event.kind == SandboxEvent.MAKE and event["name"] == "sunstone":
            self._sunrise = ending.Sunrise((event["x"], event["y"]))
            self._journal.page = ""
        elif self.context.interactive:
            self._prompt(event, state)

    def sound_of(self, event: Event, state: State) -> str | Effect | None:
        sound = soundtrack.effect(self._registry, state, event)
        return sound and self._pack_sounds.get((event.kind, event.data.get("name", "")), sound)

    def picture(self, state: State) -> Picture:
        if state is not self._state:
            self.reset(state)
        context, scenery = self.context, self._scenery
        shot = self._camera.shot(state, self._aspect, self._has_hud)
        picture = scenery.picture(state, shot, context.swing, self._worked_at)
        if self._sunrise:
            # The clock has stopped, but the engine must not.
            scenery.animate(round(self._sunrise.age * TICK_RATE))
        swinging = state.tick - self._swung_at < SWING_TICKS
        figures.add_miner(
            picture, state, scenery.visible, swinging, context.settings.reduced_motion
        )
        picture.lights += miners_lamp(state)
        picture.figures += figures.cracks(state.player, self._registry)
        picture.figures += self._alerts.arrows(shot, context.swing)
        scenery.machines.add_to(picture, state, with_settings=self._showing_overlay)
        if self._showing_overlay:
            picture.figures += scenery.overlay(context.time)
        if self._sunrise:
            self._sunrise.add_to(picture)
        elif context.interactive and not (self._journal.page or state.player.dead):
            if self._input.toolbox.tool:
                self._input.toolbox.add_to(picture)
            else:
                self._input.cursor.add_to(picture, self._input.placing)
        picture.labels += signs(state, shot) if state.showcase else []
        if self._journal.page:
            picture.labels = []
        return picture

    def hud(self, state: State, area: Rect) -> list[Widget]:
        self._aspect, self._has_hud = area.width / area.height, True
        if self._journal.page:
            return self._journal.widgets(area)
        if self._sunrise:
            return []
        handler, interactive = self._input, self.context.interactive
        key_name = self.context.bindings.label
        select = handler.select if interactive else None
        by_keys = interactive and not self.context.bindings.using_pad
        caption = (handler.toolbox if handler.toolbox.tool else handler.cursor).caption()
        banner, shows_goal = self._alerts.banner(), not (state.creative or state.player.dead)
        if interactive and state.tick < INTRODUCTION_TICKS:
            banner = banner or wording.introduction(state, self.context.bindings)
        pickups = self._pickups.lines(self.context.time) + wording.no_room(self._registry, state)
        return [
            *hud.status(self._registry, state, self._art, area, key_name),
            *hud.minimap(state, self._minimap.pixels(state), area),
            *hud.hotbar(state, self._art, area, select, caption),
            *(hud.slot_keys(area, key_name) if by_keys else []),
            *hud.pickups(pickups, self._art, area),
            *self._alerts.bars(hud.middle_column(area).inset(0, hud.EDGE)),
            *(hud.banner(banner, area, shows_goal) if banner else []),
            *(hud.corners(*self._buttons(), area) if interactive else []),
            *(
                hud.tool_strip(self._tool_buttons(state), area)
                if by_keys and state.creative
                else []
            ),
        ]

    def toast_area(self, area: Rect) -> Rect:
        if self._journal.page == PART:
            return area.cut_bottom(area.height / 3)[0]  # its panel hangs from the top
        return toasts.raised(area) if self._journal.page else hud.middle_column(area)

    def _advance_sunrise(self, sunrise: ending.Sunrise, seconds: float) -> None:
        sunrise.advance(self.effects, seconds)
        self._camera.subject = sunrise.middle
        if sunrise.age > ending.SECONDS:
            self._sunrise = self._camera.subject = None
            if self.context.interactive:
                self._journal.open(ENDING)

    def _reach_to_the_edge(self, state: State) -> None:
        shot = self._camera.shot(state, self._aspect, self._has_hud)
        tiles = min(LONGEST_REACH, ceil(max(shot.width, shot.height) / 2) + 4)
        if state.creative and state.player.reach != tiles and not state.player.dead:
            self.context.send(command("reach", tiles))

    def _prompt(self, event: Event, state: State) -> None:
        journal = self._journal
        if event.kind == CommonEvent.REFUSED:
            self.context.toast(wording.with_names_marked(event["reason"]))
        elif event.kind == SandboxEvent.OPEN:
            journal.open("bag")
        elif event.kind == SandboxEvent.HURT and journal.page and not journal.stops_the_clock:
            journal.close()
        elif event.kind == SandboxEvent.GOAL and not (self._sunrise or self._alerts.banner()):
            self.context.toast(
                _("Done: {goal}", goal=goal_chain(self._registry)[state.goal - 1].text)
            )
        elif event.kind == SandboxEvent.SLEEP:
            self.context.toast(
                _("You sleep until dawn") if event["slept"] else _("This is home now")
            )

    def _buttons(self) -> tuple[list[Button], list[Button]]:
        """So that the mouse alone can do what these keys do."""
        menu = Button("menu", _("Menu"), self.context.pause)
        return [self._button("bag", _("Bag")), self._button("map", _("Map")), menu], [
            self._button("turn", pgettext("rotate", "Turn")),
            self._button("overlay", _("Overlay"), self._showing_overlay),
        ]

    def _tool_buttons(self, state: State) -> list[Button]:
        tool = self._input.toolbox.tool
        return [
            self._button("hover", _("Hover"), state.player.hovering),
            self._button("undo", _("Undo")),
            self._button("copy", _("Copy"), tool == "copy"),
            self._button("paste", _("Paste"), tool == "paste"),
            self._button("tools", _("Tools")),
        ]

    def _button(self, action: str, text: str, selected: bool = False) -> Button:
        press = partial(self.on_action, action, self._state)
        key = wording.shortcut(self.context.bindings, action)
        return Button(action, text, press, value=key, selected=selected)

    def _switch_overlay(self) -> None:
        self._showing_overlay = not self._showing_overlay
