"""Tower Defense's scene, which hands each job to the part that does it."""

from tilecade.logic.core.events import Event
from tilecade.logic.towers.arsenal import RECIPES
from tilecade.logic.towers.bestiary import BOSS_EVERY
from tilecade.logic.towers.state import State
from tilecade.models.core.colours import blend
from tilecade.models.towers.art import towers_art
from tilecade.models.towers.palettes import THEMES
from tilecade.scenes.core.picture import Margins, Picture
from tilecade.scenes.core.pointer import Pointer, PointerButton
from tilecade.scenes.core.scene import Context, Music, Scene
from tilecade.scenes.towers.banners import Banners
from tilecade.scenes.towers.ending import Ending
from tilecade.scenes.towers.figures import Figures
from tilecade.scenes.towers.hud import Hud
from tilecade.scenes.towers.orders import Orders
from tilecade.scenes.towers.plan import Plan
from tilecade.scenes.towers.previews import add_previews
from tilecade.scenes.towers.reactions import Reactions
from tilecade.scenes.towers.scenery import pedestals, scenery_of
from tilecade.scenes.towers.sight import shot_of
from tilecade.scenes.ui.widgets import Rect, Widget

# Only a little, because the player is aiming at the table.
LEAN = 0.15
# A preview has no HUD to tell it the shape of its room, so it allows for the widest.
PREVIEW_ASPECT = 2.4

# A fused tower sounds like the second of its parents.
_VOICES = {fused: parents[1] for parents, fused in RECIPES.items()}


class TowersScene(Scene[State]):
    has_pause_button = True

    def __init__(self, context: Context, state: State) -> None:
        self.orders = Orders(context, state)
        self._hud = Hud(context, self.orders, state)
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
        if event.kind == "kill":
            self._lean = LEAN * (2 * event["x"] / state.map.width - 1)

    def sound_of(self, event: Event, state: State) -> str | None:
        match event.kind:
            case "fire":
                return f"fire-{_VOICES.get(event['tower'], event['tower'])}"
            case "cast":
                return f"cast-{event['spell']}"
            case "kill" if event["enemy"] == "boss":
                return "boss-death"
            case "wave-start" if event["boss"]:
                return "boss-warning"
        return event.kind

    def music(self, state: State) -> Music | None:
        if state.lives == 0:
            return None
        if state.fighting and state.wave % BOSS_EVERY == 0:
            return Music("boss")
        return Music("march", 1 if state.fighting else 0.6)

    def time_scale(self, state: State) -> float:
        return 0 if self.orders.held else self.orders.speed

    def advance(self, state: State, seconds: float) -> None:
        self.orders.follow_pointer(state)
        self._figures.advance(seconds)
        self._reactions.advance(seconds)
        if state.lives == 0:
            self._ending.advance(seconds)

    def on_action(self, action: str, state: State) -> bool:
        if state.lives == 0:
            self._ending.skip()
            return True
        return self.orders.act(action, state)

    def on_pointer(self, button: PointerButton, pointer: Pointer, state: State) -> None:
        if state.lives == 0:
            self._ending.skip()
        elif button == "right":
            self.orders.back_out(state)
        elif button == "left":
            self.orders.click(pointer, state)

    def ending_shown(self, state: State) -> bool:
        return self._ending.over

    def outcome(self, state: State) -> str:
        return f"Fell in wave {state.wave}"

    def picture(self, state: State) -> Picture:
        field, settings, time = state.map, self.services.settings, self.context.time
        # Rounded, or dragging the window's edge would lay the scenery out on every frame.
        scenery = scenery_of(field, round(self._aspect, 1))
        theme = THEMES[field.theme]
        built = tuple((tower.kind, tower.level, tower.cell) for tower in state.towers)
        picture = Picture(
            towers_art(field.theme),
            shot_of(field, self._aspect, self._margins, self._lean),
            [*scenery.layers(time), pedestals(field, built)],
            scenery.gates(time),
            [scenery.motes(time)],
            sky=blend(theme.grass.base, theme.sea, self.context.swing),
        )
        self._reactions.add_to(picture)
        self._figures.add_to(picture, state, settings.view, settings.reduced_motion)
        if state.lives:
            add_previews(picture, state, self.orders)
        return picture

    def hud(self, state: State, area: Rect) -> list[Widget]:
        plan = self._lay_out(area)
        widgets = self._hud.widgets(state, plan)
        if state.lives == 0:
            return widgets + self._ending.widgets(state, area)
        return widgets + self._banners.widgets(state, self.orders, plan.field)

    def _lay_out(self, area: Rect) -> Plan:
        plan = Plan.within(area)
        self._aspect, self._margins = plan.field.width / plan.field.height, plan.margins()
        return plan
