"""Tower Defense's scene, which hands each job to the part that does it."""

from logic.core.events import Event
from logic.towers.arsenal import RECIPES
from logic.towers.bestiary import BOSS_EVERY
from logic.towers.maps import Map
from logic.towers.state import State
from models.towers.art import towers_art
from models.towers.palettes import THEMES
from scenes.core.picture import Picture, Shot
from scenes.core.scene import Context, Music, Pointer, PointerButton, Scene
from scenes.towers.banners import ENDING_SECONDS, Banners
from scenes.towers.figures import Figures
from scenes.towers.hud import Hud
from scenes.towers.orders import Orders
from scenes.towers.plan import Plan
from scenes.towers.previews import add_previews
from scenes.towers.reactions import Reactions
from scenes.towers.scenery import pedestals, scenery_of
from scenes.ui.widgets import Rect, Widget

# Only a little, because the player is aiming at the table.
LEAN = 0.15
# Steeper than the usual view of a table, so that towers hide little of the road behind them.
ANGLE = (0, 9)

# A fused tower sounds like the second of its parents.
_VOICES = {fused: parents[1] for parents, fused in RECIPES.items()}


class TowersScene(Scene[State]):
    has_pause_button = True

    def __init__(self, context: Context, state: State) -> None:
        self.orders = Orders(context, state)
        self._hud = Hud(context, self.orders, state)
        self._figures = Figures()
        self._plan = Plan.within(Rect(0, 0, 640, 360))
        # The room's shape is unknown until the HUD is first asked for, which in a preview is never.
        self._aspect: float | None = None
        self._action_x = 0.0
        super().__init__(context, state)

    def reset(self, state: State) -> None:
        self._reactions = Reactions(self.effects, state.map)
        self._banners = Banners(self.context)

    def react(self, event: Event, state: State) -> None:
        self._figures.react(event)
        self._reactions.react(event)
        self._banners.react(event, state)
        if event.kind == "kill":
            self._action_x = 2 * event["x"] / state.map.width - 1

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

    def pace(self, state: State) -> float:
        return 0 if self.orders.held else self.orders.speed

    def advance(self, state: State, seconds: float) -> None:
        self.orders.follow_pointer(state)
        self._figures.advance(seconds)
        self._reactions.advance(seconds)

    def on_action(self, action: str, state: State) -> bool:
        if state.lives == 0:
            self._banners.skip_ending()
            return True
        return self.orders.act(action, state)

    def on_pointer(self, button: PointerButton, pointer: Pointer, state: State) -> None:
        if state.lives == 0:
            self._banners.skip_ending()
        elif button == "right":
            self.orders.back_out(state)
        elif button == "left":
            self.orders.click(pointer, state)

    def ending_shown(self, state: State) -> bool:
        return self._banners.since_the_end >= ENDING_SECONDS

    def picture(self, state: State) -> Picture:
        field, settings, time = state.map, self.cabinet.settings, self.context.time
        scenery = scenery_of(field, self._aspect)
        built = tuple((tower.kind, tower.level, tower.cell) for tower in state.towers)
        picture = Picture(
            towers_art(field.theme),
            self._shot(field),
            [*scenery.layers(time), pedestals(field, built)],
            scenery.gates(time),
            sky=THEMES[field.theme].grass.base,
        )
        self._reactions.add_to(picture)
        self._figures.add_to(picture, state, settings.view, settings.calm)
        if state.lives:
            add_previews(picture, state, self.orders)
        return picture

    def _shot(self, field: Map) -> Shot:
        """Half a tile of woods all round shows the gates whole.

        A wide room shows the sides anyway, and asking for less there lets the 2.5D camera closer.
        """
        room, height = self._plan.field, field.height + 1
        narrow = room.width / room.height < (field.width + 0.9) / height
        return Shot(
            (field.width - 1) / 2,
            (field.height - 1) / 2,
            field.width + (1 if narrow else 0.4),
            height,
            from_above=True,
            lean=(LEAN * self._action_x, 0),
            angle=ANGLE,
            margins=self._plan.margins(),
        )

    def hud(self, state: State, area: Rect) -> list[Widget]:
        self._plan = Plan.within(area)
        room = self._plan.field
        self._aspect = round(room.width / room.height, 1)
        banners = self._banners.widgets(state, self.orders, room, area)
        return self._hud.widgets(state, self._plan) + banners
