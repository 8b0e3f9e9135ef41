"""Sokoban: push every crate onto a goal, in as few moves as you can."""

from pathlib import Path

from msgspec import Struct

from tilecade.game.api import AddOn
from tilecade.levels.api import TiledMap, level_map
from tilecade.logic.api import (
    N_,
    BadInput,
    Cell,
    Command,
    Direction,
    Event,
    EventKind,
    GameRules,
    Setup,
    command,
    one_of,
)
from tilecade.models.api import Jingle, Sprite, rgb
from tilecade.scenes.api import DUSK, Figure, GameScene, Picture, _, direction_actions


class State(Struct):
    level: TiledMap
    keeper: Cell
    crates: list[Cell]
    facing: Direction = Direction.DOWN
    moves: int = 0


class Events(EventKind):
    MOVE = "move"
    PUSH = "push"
    STOW = "stow", "x y"


class Rules(GameRules[State]):
    state_type = State
    grammar = {"move": one_of(*Direction)}
    events = Events
    tick_rate = 6  # Keys act at once, so this only paces the bot.
    turn_event = Events.MOVE  # Backspace undoes a move.
    lowest_score_wins = True

    def start(self, setup: Setup, seed: int) -> State:
        level = level_map(self.store)
        keepers, crates = level.take("keeper"), level.take("crate")
        if len(keepers) != 1 or not 0 < len(crates) <= len(level.find("goal")):
            raise BadInput(N_("A level needs one keeper, some crates, and a goal for each"))
        return State(level, keepers[0], crates)

    def apply(self, state: State, command: Command) -> list[Event]:
        way = state.facing = Direction(command.args[0])
        ahead, beyond = way.from_cell(state.keeper), way.from_cell(state.keeper, 2)
        events = [Events.MOVE()]
        if ahead in state.crates and is_free(state, beyond):
            state.crates[state.crates.index(ahead)] = x, y = beyond
            events += [Events.STOW(x=x, y=y) if state.level.has("goal", beyond) else Events.PUSH()]
        if not is_free(state, ahead):
            return []
        state.keeper = ahead
        state.moves += 1
        return events

    def won(self, state: State) -> bool:
        return not crates_left(state)

    def score(self, state: State) -> int:
        return state.moves


def is_free(state: State, cell: Cell) -> bool:
    level = state.level
    return level.contains(cell) and not level.has("wall", cell) and cell not in state.crates


def crates_left(state: State) -> int:
    return sum(not state.level.has("goal", crate) for crate in state.crates)


def bot(state: State) -> list[Command]:
    """Follows the map's custom property `solution`."""
    solution = str(state.level.properties.get("solution", "")).split()
    return [command("move", way) for way in solution[state.moves : state.moves + 1]]


class Scene(GameScene[State]):
    glide = 0.1

    def picture(self, state: State) -> Picture:
        figures = [
            Figure("crate", *cell, id=n, pose="stowed" if state.level.has("goal", cell) else "")
            for n, cell in enumerate(state.crates)
        ]
        keeper = Figure("keeper", *state.keeper, id="keeper", pose=state.facing, frame=state.moves)
        picture = self.map_picture(state.level, [*figures, keeper])
        picture.lighting = DUSK
        return picture

    def status(self, state: State) -> list[str]:
        return [_("Moves: {n}", n=state.moves), _("Crates left: {n}", n=crates_left(state))]

    def react(self, event: Event, state: State) -> None:
        if event.kind == Events.STOW:
            self.effects.shockwave(event["x"], event["y"], 1.2, rgb("#8CFFB0"))
            self.effects.flash(event["x"], event["y"], rgb("#8CFFB0"))


FACINGS = ["down", "up", "left", "right"]  # the rows of the keeper's sheet

GAME = AddOn(
    title=N_("Sokoban"),
    blurb=N_("Push every crate onto a goal, in as few moves as you can."),
    folder=Path(__file__).parent,
    rules=Rules,
    scene=Scene,
    bot=bot,
    actions=direction_actions("move"),
    sprites={
        "crate": Sprite("art/crate.png", poses=["loose", "stowed"], shape="block", depth=0.55),
        "keeper": Sprite("art/keeper.png", poses=FACINGS, frames=2, shape="standing"),
    },
    sounds={"move": "sounds/step.wav", "push": "sounds/push.wav", "stow": Jingle("E5 G5 C6-")},
    songs={"theme": "sounds/theme.ogg"},
    tips={
        "keeper": N_("Walk with {up} {left} {down} {right}. {rewind} takes a move back."),
        "crate": N_("You can push one crate at a time, and never pull."),
    },
)
