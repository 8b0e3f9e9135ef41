"""Tower Defense's scene, which hands each job to the part that does it."""

from tilecade.logic.core.events import Event
from tilecade.logic.towers.enemies import is_boss_wave
from tilecade.logic.towers.events import TowersEvent
from tilecade.logic.towers.state import State
from tilecade.logic.towers.towers import RECIPES
from tilecade.models.core.colours import blend
from tilecade.models.towers.art import towers_art
from tilecade.models.towers.palettes import THEMES
from tilecade.scenes.core.picture import Margins, Picture
from tilecade.scenes.core.pointer import Pointer, PointerButton
from tilecade.scenes.core.scene import Context, Music, Scene
from tilecade.scenes.i18n import _
from tilecade.scenes.towers.banners import Banners
from tilecade.scenes.towers.camera import shot_of
from tilecade.scenes.towers.cursor import add_cursor
from tilecade.scenes.towers.ending import Ending
from tilecade.scenes.towers.figures import Figures
from tilecade.scenes.towers.hud import Hud
from tilecade.scenes.towers.hud_layout import HudLayout
from tilecade.scenes.towers.player_input import PlayerInput
from tilecade.scenes.towers.reactions import Reactions
from tilecade.scenes.towers.scenery import pedestals, scenery_of
from tilecade.scenes.ui.widgets import Rect, Widget

# How far the 2.5D camera leans toward a kill. Any more would disturb the player's aim.
LEAN = 0.15
# A preview has no HUD to tell it the shape of its viewport, so it allows for the widest.
PREVIEW_ASPECT = 2.4
NARROWEST_ASPECT = 0.1

# A fused tower sounds like the second of its parents.
_FIRE_SOUNDS = {fused: parents[1] for parents, fused in RECIPES.items()}


class TowersScene(Scene[State]):
    has_pause_button = True

    def __init__(self, context: Context, state: State) -> None:
        self.player_input = PlayerInput(context, state)
        self._hud = Hud(context, self.player_input, state)
        self._figures = Figures()
        self._lean = 0.0
        self._aspect, self._margins = PREVIEW_ASPECT, Margins()
        if context.interactive:
            # The first picture is drawn before the HUD is asked for.
            self._lay_out(Rect(0, 0, 640, 360))
        super().__init__(context, state)

    def reset(self, state: State) -> None:
        self._reactions = Reactions(self.effects, state.map)
        self._banners = Banners(self.context)
        self._ending = Ending(self.context)

    def react(self, event: Event, state: State) -> None:
        self._figures.react(event)
        self._reactions.react(event)
        self._banners.react(event, state)
        if event.kind == TowersEvent.KILL:
            self._lean = LEAN * (2 * event["x"] / state.map.width - 1)

    def sound_of(self, event: Event, state: State) -> str | None:
        match event.kind:
            case TowersEvent.FIRE:
                return f"fire-{_FIRE_SOUNDS.get(event['tower'], event['tower'])}"
            case TowersEvent.CAST:
                return f"cast-{event['spell']}"
            case TowersEvent.KILL if event["enemy"] == "boss":
                return "boss-death"
            case TowersEvent.WAVE_START if event["boss"]:
                return "boss-warning"
        return event.kind

    def music(self, state: State) -> Music | None:
        if state.over:
            return None
        if state.fighting and is_boss_wave(state.wave):
            return Music("boss")
        return Music("march", 1 if state.fighting else 0.6)

    def time_scale(self, state: State) -> float:
        return 0 if self.player_input.time_stopped else self.player_input.speed

    def advance(self, state: State, seconds: float) -> None:
        self.player_input.follow_pointer(state)
        self._figures.advance(seconds)
        self._reactions.advance(seconds)
        if state.over:
            self._ending.advance(seconds)

    def on_action(self, action: str, state: State) -> bool:
        if state.over:
            self._ending.skip()
            return True
        return self.player_input.act(action, state)

    def on_pointer(self, button: PointerButton, pointer: Pointer, state: State) -> None:
        if state.over:
            self._ending.skip()
        elif button == "right":
            self.player_input.cancel(state)
        elif button == "left":
            self.player_input.click(pointer, state)

    def ending_shown(self, state: State) -> bool:
        return self._ending.over

    def outcome(self, state: State) -> str:
        return _("Fell in wave {wave}", wave=state.wave)

    def picture(self, state: State) -> Picture:
        game_map, settings, time = state.map, self.context.settings, self.context.time
        # Rounded, or dragging the window's edge would lay the scenery out on every frame.
        scenery = scenery_of(game_map, round(self._aspect, 1))
        theme = THEMES[game_map.theme]
        built = tuple((tower.kind, tower.level, tower.cell) for tower in state.towers)
        picture = Picture(
            towers_art(game_map.theme),
            shot_of(game_map, self._aspect, self._margins, self._lean),
            [*scenery.layers(time), pedestals(game_map, built)],
            scenery.gates(time),
            [scenery.particles(time)],
            sky=blend(theme.grass.base, theme.sea, self.context.swing),
        )
        self._reactions.add_to(picture)
        self._figures.add_to(picture, state, self.context.view, settings.reduced_motion)
        if not state.over:
            add_cursor(picture, state, self.player_input)
        return picture

    def hud(self, state: State, area: Rect) -> list[Widget]:
        hud_layout = self._lay_out(area)
        widgets = self._hud.widgets(state, hud_layout)
        if state.over:
            return widgets + self._ending.widgets(state, area)
        return widgets + self._banners.widgets(state, self.player_input, hud_layout.map_area)

    def _lay_out(self, area: Rect) -> HudLayout:
        hud_layout = HudLayout.within(area)
        # The panels may leave the map no room at all.
        aspect = max(1, hud_layout.map_area.width) / max(1, hud_layout.map_area.height)
        self._aspect, self._margins = max(NARROWEST_ASPECT, aspect), hud_layout.margins()
        return hud_layout
