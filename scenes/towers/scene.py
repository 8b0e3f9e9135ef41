"""Tower Defense's scene, which hands each job to the part that does it."""

from functools import partial

from tilecade.logic.core.commands import Command
from tilecade.logic.core.events import Event
from tilecade.logic.towers import waves
from tilecade.logic.towers.campaign_towers import FORKS
from tilecade.logic.towers.events import TowersEvent
from tilecade.logic.towers.state import State
from tilecade.logic.towers.towers import RECIPES
from tilecade.models.core.colours import blend
from tilecade.models.towers.art import towers_art
from tilecade.models.towers.palettes import THEMES
from tilecade.scenes.core.picture import Margins, Picture, View
from tilecade.scenes.core.pointer import Pointer, PointerButton
from tilecade.scenes.core.scene import Context, Music, Scene
from tilecade.scenes.core.stages import SingleStage
from tilecade.scenes.i18n import _
from tilecade.scenes.menus import toasts
from tilecade.scenes.towers.banners import Banners
from tilecade.scenes.towers.briefing import Briefing
from tilecade.scenes.towers.camera import shot_of
from tilecade.scenes.towers.campaign_figures import CampaignFigures
from tilecade.scenes.towers.cursor import add_cursor
from tilecade.scenes.towers.ending import Ending
from tilecade.scenes.towers.figures import Figures, height_rise
from tilecade.scenes.towers.hud import Hud
from tilecade.scenes.towers.hud_layout import HudLayout
from tilecade.scenes.towers.lights import Daylight
from tilecade.scenes.towers.offers import offer_widgets
from tilecade.scenes.towers.player_input import PlayerInput
from tilecade.scenes.towers.reactions import BOSS_KEYS, Reactions
from tilecade.scenes.towers.scenery import pedestals, scenery_of
from tilecade.scenes.towers.stage_map import single_stage
from tilecade.scenes.towers.upright import swapped_command, swapped_event, swapped_state
from tilecade.scenes.ui.styling import inert
from tilecade.scenes.ui.widgets import Rect, Widget

# How far the 2.5D camera leans toward a kill. Any more would disturb the player's aim.
LEAN = 0.15
# A preview has no HUD to tell it the shape of its viewport, so it allows for the widest.
PREVIEW_ASPECT = 2.4
NARROWEST_ASPECT = 0.1

# A fused tower sounds like the second of its parents, and a fork like its kind.
_FIRE_SOUNDS = {fused: parents[1] for parents, fused in RECIPES.items()} | {
    fork: kind for kind, forks in FORKS.items() for fork in forks
}


class TowersScene(Scene[State]):
    has_pause_button = True
    follows_pointer = True

    def __init__(self, context: Context, state: State) -> None:
        self.player_input = PlayerInput(context, state, self._send)
        self._hud = Hud(context, self.player_input, state)
        self._briefing = Briefing(context, state)
        self._lean = 0.0
        self._swapped = False
        self._toast_area: Rect | None = None
        self._aspect, self._margins = PREVIEW_ASPECT, Margins()
        super().__init__(context, state)
        if context.interactive:
            # The first picture is drawn before the HUD is asked for.
            self._lay_out(state, Rect(0, 0, 640, 360))

    def reset(self, state: State) -> None:
        self._figures, self._campaign_figures = Figures(), CampaignFigures()
        self._reactions = Reactions(self.effects, self._shown(state))
        self._banners = Banners(self.context)
        self._ending = Ending(self.context)
        self._daylight = Daylight(state)
        self.player_input.offers = []
        self._hud.refresh()

    def react(self, event: Event, state: State) -> None:
        if self._swapped:
            event = swapped_event(event)
        self._figures.react(event)
        self._reactions.react(event)
        self._banners.react(event, state)
        self._briefing.react(event)
        if event.kind == TowersEvent.BLOW:
            self._campaign_figures.react(event, self._shown(state))
        elif event.kind == TowersEvent.KILL:
            self._lean = LEAN * (2 * event["x"] / state.map.width - 1)

    def sound_of(self, event: Event, state: State) -> str | None:
        match event.kind:
            case TowersEvent.FIRE:
                return f"fire-{_FIRE_SOUNDS.get(event['tower'], event['tower'])}"
            case TowersEvent.CAST:
                return f"cast-{event['spell']}"
            case TowersEvent.BOSS_ATTACK:
                return f"attack-{event['attack']}"
            case TowersEvent.FALL | TowersEvent.RETURN if event["hero"]:
                return f"hero-{event.kind}"
            case TowersEvent.KILL if event["enemy"] in BOSS_KEYS:
                return "boss-death"
            case TowersEvent.WAVE_START if event["boss"]:
                return "boss-wave"
        return event.kind

    def music(self, state: State) -> Music | None:
        if state.over:
            return None
        if state.fighting and waves.has_boss(state, state.wave):
            return Music("boss")
        if state.campaign and state.before_first_wave:
            return Music("realm")
        return Music("march", 1 if state.fighting else 0.6)

    def time_scale(self, state: State) -> float:
        player_input = self.player_input
        return 0 if player_input.time_stopped or player_input.offers else player_input.speed

    def hud_has_keys(self, state: State) -> bool:
        return bool(self.player_input.offers)

    def advance(self, state: State, seconds: float) -> None:
        self.player_input.follow_pointer()
        self._figures.advance(seconds)
        self._campaign_figures.advance(seconds)
        self._reactions.advance(seconds)
        self._daylight.advance(state, seconds)
        if self.player_input.inspected:
            self._briefing.learnt.add("inspected")
        if self.player_input.kind:
            self._briefing.close()
        if state.over:
            self._ending.advance(seconds)

    def on_action(self, action: str, state: State) -> bool:
        if state.over:
            self._ending.skip()
            return True
        briefed, self._briefing.open = self._briefing.open, False
        if briefed and action in ("use", "cancel", "next-wave"):
            return True
        return self.player_input.act(action, self._shown(state))

    def on_pointer(self, button: PointerButton, pointer: Pointer, state: State) -> None:
        if state.over:
            self._ending.skip()
        elif self._briefing.open:
            self._briefing.close()
        elif button == "right":
            self.player_input.cancel(self._shown(state))
        elif button == "left":
            self.player_input.click(pointer, self._shown(state))

    def single_stage(self, state: State) -> SingleStage | None:
        if state.campaign is None or not state.ranked:
            return None
        return single_stage(state.campaign, self.context.progress)

    def ending_shown(self, state: State) -> bool:
        return self._ending.over

    def outcome(self, state: State) -> str:
        return _("Victory") if state.won else _("Fell in wave {wave}", wave=state.wave)

    def picture(self, state: State) -> Picture:
        state, context = self._shown(state), self.context
        game_map, time = state.map, context.time
        # Rounded, or dragging the window's edge would lay the scenery out on every frame.
        scenery = scenery_of(game_map, round(self._aspect, 1))
        colours = THEMES[game_map.theme]
        built = tuple([(each.name, each.level, (each.col, each.row)) for each in state.towers])
        picture = Picture(
            towers_art(game_map.theme),
            shot_of(game_map, self._aspect, self._margins, self._lean),
            [*scenery.layers(time), *pedestals(game_map, built)],
            scenery.gates(time),
            [scenery.particles(time)],
            sky=blend(colours.grass.base, colours.sea, context.swing),
        )
        self._reactions.add_to(picture)
        if state.campaign:
            self._campaign_figures.add_to(picture, state, state.campaign, height_rise(context.view))
        self._figures.add_to(picture, state, context.view, context.settings.reduced_motion)
        if context.view is View.MESHES:
            self._daylight.add_to(picture, state, scenery.lamps)
        if not state.over:
            add_cursor(picture, state, self.player_input, context.focus)
        return picture

    def hud(self, state: State, area: Rect) -> list[Widget]:
        hud_layout, player_input = self._lay_out(state, area), self.player_input
        state, room = self._shown(state), hud_layout.map_area
        widgets = self._hud.widgets(state, hud_layout)
        # A win often brings a goal's toast, which must not hide the ending's title.
        self._toast_area = toasts.raised(area) if state.over else room
        if state.over:
            return inert(widgets) + self._ending.widgets(state, area)
        if player_input.offers and (tower := player_input.selected(state)):
            cancel = partial(player_input.cancel, state)
            offers = offer_widgets(
                state, tower, player_input.offers, player_input.accept, cancel, room
            )
            return inert(widgets) + offers
        if card := self._briefing.widgets(state, room):
            return widgets + card
        lesson = self._briefing.lesson(state)
        return widgets + self._banners.widgets(state, player_input, lesson, room)

    def toast_area(self, area: Rect) -> Rect:
        return self._toast_area or area

    def _shown(self, state: State) -> State:
        return swapped_state(state) if self._swapped else state

    def _send(self, command: Command) -> list[Event]:
        self._hud.refresh()
        return self.context.send(swapped_command(command) if self._swapped else command)

    def _lay_out(self, state: State, area: Rect) -> HudLayout:
        hud_layout = HudLayout.within(area)
        # The panels may leave the map no room at all.
        aspect = max(1, hud_layout.map_area.width) / max(1, hud_layout.map_area.height)
        self._aspect, self._margins = max(NARROWEST_ASPECT, aspect), hud_layout.margins()
        swapped = area.width < area.height and aspect < 1 and state.map.width > state.map.height
        if swapped != self._swapped:
            self._swapped = swapped
            self.effects.clear()
            self._reactions = Reactions(self.effects, self._shown(state))
            self.player_input.forget_places(self._shown(state))
        return hud_layout
