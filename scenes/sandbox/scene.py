"""Deepworks' scene: it follows the miner, and puts the world, the cursor and the HUD together."""

from functools import partial
from math import ceil, exp

from levels.sandbox.stores import showcase
from logic.core.commands import command
from logic.core.entities import TILE
from logic.core.events import Event
from logic.sandbox import hands
from logic.sandbox.kinds import AIR, read_kinds, title
from logic.sandbox.player import WALK
from logic.sandbox.state import LEFT, SIDES, State
from logic.sandbox.survey import Survey
from logic.sandbox.terrain import ground_row
from models.core.colours import WHITE, faded
from models.core.pixels import Pixels
from models.sandbox.art import icon_name
from models.sandbox.ground import FRONT
from scenes.core.picture import Figure, Label, Line, Picture, Shot, View
from scenes.core.scene import Context, Music, Pointer, PointerButton, Scene
from scenes.sandbox import figures, hud, reactions
from scenes.sandbox.backdrop import Backdrop
from scenes.sandbox.bag import BagPanel
from scenes.sandbox.chart import Chart
from scenes.sandbox.handling import Handling, in_hand
from scenes.sandbox.journal import PAGES, Journal
from scenes.sandbox.looks import art_for
from scenes.sandbox.overlay import Overlay
from scenes.sandbox.patches import PATCH, Patches, patches_over
from scenes.sandbox.sight import Area, Sight
from scenes.ui import layout, theme
from scenes.ui.widgets import Button, Rect, Text, Widget, heading

VIEW_HEIGHT = 22.5  # tiles
WIDEST_VIEW = 56
# The camera looks this far above the miner in the open, and closes on its mark at this rate.
LOOK_UP, FOLLOW_RATE = 4, 6
# Tiles past the view's edge at which the ground is got ready.
FORESIGHT = 4
CAVE_DEPTH = 10
MINIMAP_TICKS = 6
SWING_TICKS = 6


class SandboxScene(Scene[State]):
    has_pause_button = True

    def __init__(self, context: Context, state: State) -> None:
        self._kinds = read_kinds(context.store)
        self._art = art_for(self._kinds, context.store, context.cabinet.folder)
        self._aspect = 16 / 9
        self.showing_overlay = False
        super().__init__(context, state)

    def reset(self, state: State) -> None:
        context, kinds, art = self.context, self._kinds, self._art
        self._state, self._survey = state, Survey(state, kinds)
        self._sight, self._patches = Sight(self._survey), Patches(kinds, art)
        self._fixtures, self._backdrop = figures.Fixtures(self._sight, art), Backdrop()
        self._handling, self._haul = Handling(context, self._survey), reactions.Haul()
        self._minimap_chart = Chart(kinds, art, context.store)
        bag = BagPanel(self._survey, art, context.send)
        self.journal = Journal(bag, Chart(kinds, art, context.store), art, self._close_chest)
        self._overlay: Overlay | None = None
        self._minimap: tuple[int, Pixels] | None = None
        self._ripples: object = None
        self._swung_at, self._worked_at = -SWING_TICKS, state.player.cell
        self._camera_y = self._camera_goal(state)
        self._drawn_at: int | None = None

    def pace(self, state: State) -> float:
        return 0 if self.journal.page else 1

    def hud_has_keys(self, state: State) -> bool:
        return bool(self.journal.page)

    def music(self, state: State) -> Music:
        return Music("deep" if _depth(state) > CAVE_DEPTH else "night" if state.night else "day")

    def on_action(self, action: str, state: State) -> bool:
        journal = self.journal
        if journal.page and action in ("pause", journal.page):
            journal.close()
            return True
        if action in PAGES:
            journal.open(action)
        elif action == "overlay":
            self._switch_overlay()
        elif not journal.page:
            self._handling.press(action, state)
        return False

    def on_pointer(self, button: PointerButton, pointer: Pointer, state: State) -> None:
        if not self.journal.page:
            self._handling.click(button, pointer, state)
        elif button in ("left", "right"):
            self.journal.close()

    def advance(self, state: State, seconds: float) -> None:
        if self.context.interactive and not self.journal.page:
            self._handling.advance(state)
        behind = self._camera_goal(state) - self._camera_y
        self._camera_y += behind * (1 if abs(behind) > 12 else 1 - exp(-FOLLOW_RATE * seconds))

    def react(self, event: Event, state: State) -> None:
        if self._near(event, state, WIDEST_VIEW / 2):
            reactions.react(self.effects, self._art, event)
        if event.kind in ("dig", "place"):
            self._swung_at, self._worked_at = state.tick, (event["x"], event["y"])
        elif event.kind == "collect":
            self._haul.add(event["name"], event["count"], self.context.time)
        elif self.context.interactive and event.kind == "open":
            self.journal.open("bag")
        elif self.context.interactive and event.kind == "goal":
            self.cabinet.toast(f"Done: {event['text']}")
        elif self.context.interactive and event.kind == "sleep":
            self.cabinet.toast(
                "You sleep until dawn" if event["slept"] else "This is now your home"
            )

    def sound_of(self, event: Event, state: State) -> str | None:
        if event.kind == "chip" and self._kinds.amount(
            self._kinds.blocks.number(event["name"]), "tier"
        ):
            return "clink"
        return event.kind if "x" not in event.data or self._near(event, state, 16) else None

    def picture(self, state: State) -> Picture:
        if state is not self._state:
            self.reset(state)
        width = min(WIDEST_VIEW, VIEW_HEIGHT * self._aspect)
        shot = Shot(state.player.x / TILE, self._camera_y, width, VIEW_HEIGHT, scrolls=True)
        shot.lean = 0.6 * state.player.vx / WALK, -1
        across, down = ceil(width / 2) + 2, ceil(VIEW_HEIGHT / 2) + 2
        view = Area(round(shot.x) - across, round(shot.y) - down, 2 * across + 1, 2 * down + 1)
        self._refresh(state, view)

        reached = Area(view.left - PATCH, view.top - PATCH, view.width + PATCH, view.height + PATCH)
        layers = self._patches.layers(reached.holds, self._worked_at)
        picture = Picture(self._art, shot, layers)
        picture.layers += self._backdrop.layers(state, shot, self.cabinet.settings.view)
        picture.sky = self._backdrop.sky(state, shot)
        self._fixtures.add_to(picture, view, state.tick)
        swinging = state.tick - self._swung_at < SWING_TICKS
        picture.figures += [
            *(
                Figure("fx/fall", *cell, -0.1, frame=state.tick // 2, tint=self._sight.tint(cell))
                for cell in self._patches.falls
            ),
            *figures.creatures(state, self._sight, view),
            *figures.miner(state, self._sight, swinging, self.cabinet.settings.calm),
        ]
        if self.showing_overlay:
            self._overlay = self._overlay or Overlay(self._sight)
            picture.figures += self._overlay.figures(self.context.time)
        if work := state.player.digging:
            stage = work.worn * 4 // max(1, self._kinds.amount(work.block, "hardness"))
            picture.figures.append(Figure("fx/crack", *work.cell, FRONT + 0.02, frame=stage))
        if self.context.interactive and not self.journal.page and not state.player.dead:
            self._draw_cursor(picture, state)
        if state.showcase and not self.journal.page:
            (left, top), signs = showcase().corner, showcase().signs
            labels = (Label(sign.text, left + sign.col, top + sign.row) for sign in signs)
            picture.labels += [label for label in labels if abs(label.x - shot.x) < 14]
        return picture

    def hud(self, state: State, area: Rect) -> list[Widget]:
        self._aspect = area.width / area.height
        if self.journal.page:
            return self.journal.widgets(state, area)
        labels = {
            name: self.cabinet.label(name)
            for name in ("up", "dig", "bag", "overlay", "map", "turn")
        }
        if self._minimap is None or abs(state.tick - self._minimap[0]) >= MINIMAP_TICKS:
            (col, row), (width, height) = state.player.cell, hud.MINIMAP
            around = Area(col - width // 2, row - height // 2, width, height)
            self._minimap = state.tick, self._minimap_chart.draw(state, around)
        widgets = [
            *hud.status(state, area, labels),
            *hud.minimap(state, self._minimap[1], area),
            *hud.hotbar(state, self._art, area, self._select, self._caption(state)),
            *self._buttons(state, area, labels),
        ]
        for number, line in enumerate(self._haul.lines(self.context.time)):
            widgets.append(
                Text(
                    line,
                    Rect(hud.EDGE, area.bottom - 78 - 12 * number, 160, 12),
                    size=10,
                    shadow=True,
                )
            )
        if state.player.dead:
            widgets.append(
                heading("Knocked out", area.middle(300, 140).cut_top(20)[0], theme.BAD, 16)
            )
        return widgets

    def _refresh(self, state: State, view: Area) -> None:
        changed = self._sight.look(state, patches_over(view.grown(FORESIGHT)))
        if changed:
            self._patches.redraw(self._sight)
            self._fixtures.relist()
            self._overlay = None
        ripples = sum(chunk.ripples for chunk in state.chunks.values())
        if changed or (ripples != self._ripples and state.tick % 2 == 0):
            self._ripples = ripples
            self._patches.redraw_water(self._sight)
        # After a jump in time there is no earlier picture to stay smooth with.
        if self._drawn_at is None or abs(state.tick - self._drawn_at) > 15:
            self._patches.flush()
        self._drawn_at = state.tick

    def _draw_cursor(self, picture: Picture, state: State) -> None:
        survey, kinds, cell = self._survey, self._kinds, self._handling.cursor(state)
        if not hands.within_reach(state.player, cell):
            return
        stack, block, corner = in_hand(state), survey.block(cell), survey.corner(cell)
        fits = stack and not hands.why_not_place(survey, state, stack.item, cell)
        if stack and fits:
            block = kinds.blocks.number(stack.item)
            corner = hands.corner_for(survey, block, cell)
        elif block == AIR and not self._handling.aimed:
            return
        width, height = kinds.blocks[block].size
        left, top = corner[0] - 0.5, corner[1] - 0.5
        if stack and fits:
            turn = hands.allowed_turn(kinds, block, self._handling.facing)
            ghost = Figure(icon_name(stack.item), left + width / 2, top + height / 2, 0.1)
            ghost.flip, ghost.turn = turn == LEFT, (0, -90, 0, 90)[turn]
            ghost.scale, ghost.tint = max(width, height), faded(WHITE, 0.55)
            picture.figures.append(ghost)
        right, bottom = left + width, top + height
        outline = [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]
        z = FRONT * (survey.solid(cell) and self.cabinet.settings.view is View.MESHES)
        picture.marks.append(Line(outline, faded(WHITE, 0.3 if block == AIR else 0.85), z=z))

    def _caption(self, state: State) -> str:
        stack, survey, kinds = in_hand(state), self._survey, self._kinds
        words = [title(stack.item)] if stack else []
        if stack and stack.item in kinds.placeable:
            block = kinds.blocks.number(stack.item)
            side = SIDES[hands.allowed_turn(kinds, block, self._handling.facing)]
            words[0] += f", facing {side}" * bool(kinds.turns[block])
        cell = self._handling.cursor(state)
        at_hand = hands.usable(survey, cell) and hands.within_reach(state.player, cell)
        if self.context.interactive and at_hand:
            verb = "use" if kinds.behaviour[survey.block(cell)] in hands.USABLE else "turn"
            thing = title(survey.name(cell)).lower()
            words.append(f"{self.cabinet.label('use')} or right-click: {verb} the {thing}")
        return "   ·   ".join(words)

    def _buttons(self, state: State, area: Rect, labels: dict[str, str]) -> list[Widget]:
        """So that the mouse alone can do what these keys do."""
        if not self.context.interactive:
            return []
        strip = area.inset(hud.EDGE).cut_bottom(18)[0]
        if area.width < 600:
            strip = strip._replace(y=strip.y - 46)
        left = [
            Button("Bag", partial(self.journal.open, "bag"), value=labels["bag"]),
            Button("Map", partial(self.journal.open, "map"), value=labels["map"]),
            Button("Menu", self.context.pause),
        ]
        right = [
            Button("Turn", partial(self._handling.turn, state), value=labels["turn"]),
            Button(
                "Overlay",
                self._switch_overlay,
                value=labels["overlay"],
                selected=self.showing_overlay,
            ),
        ]
        return layout.row(left, strip.cut_left(170)[0]) + layout.row(right, strip.cut_right(150)[0])

    def _select(self, slot: int) -> None:
        self.context.send(command("select", slot))

    def _switch_overlay(self) -> None:
        self.showing_overlay = not self.showing_overlay

    def _close_chest(self) -> None:
        if self._state.player.chest:
            self.context.send(command("close"))

    def _camera_goal(self, state: State) -> float:
        return state.player.y / TILE - LOOK_UP * (1 - min(1, max(0, _depth(state) / CAVE_DEPTH)))

    def _near(self, event: Event, state: State, tiles: float) -> bool:
        col, row = state.player.cell
        return "x" in event.data and max(abs(event["x"] - col), abs(event["y"] - row)) <= tiles


def _depth(state: State) -> int:
    return state.player.row - ground_row(state.seed, state.player.col)
