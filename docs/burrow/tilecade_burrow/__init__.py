"""Burrow: tunnel through endless ground for the amber that keeps your lamp alight."""

from functools import partial
from pathlib import Path

from msgspec import Struct

from tilecade.game.api import AddOn
from tilecade.logic.api import (
    N_,
    Cell,
    Command,
    Direction,
    EndlessWorld,
    Event,
    EventKind,
    GameRules,
    RandomStream,
    Setup,
    command,
    one_of,
)
from tilecade.models.api import Jingle, Sprite, rgb
from tilecade.scenes.api import (
    INDOORS,
    Figure,
    GameScene,
    Layer,
    Light,
    ParticleBurst,
    Picture,
    Shot,
    _,
    direction_actions,
)

FULL_LAMP, AMBER_OIL = 60, 7  # steps
FACINGS = ["down", "up", "left", "right"]  # the rows of the miner's sheet


class State(Struct):
    seed: int
    world: EndlessWorld
    miner: Cell = (0, 0)
    facing: Direction = Direction.DOWN
    oil: int = FULL_LAMP
    amber: int = 0


class Events(EventKind):
    DIG = "dig", "x y"
    AMBER = "amber", "x y"


def ground(seed: int, cell: Cell) -> str:
    """What is in a cell that nobody has touched. Patches of 4×3 cells are caves, rock or earth."""
    x, y = cell
    luck = RandomStream.seeded(seed, x, y)
    patch = RandomStream.seeded(seed, "patch", (x + luck.below(2)) // 4, y // 3).below(100)
    if abs(x) + abs(y) < 3 or patch < 25:
        return "floor"
    return "rock" if patch > 84 else "amber" if luck.chance(3) else "earth"


class Rules(GameRules[State]):
    state_type = State
    grammar = {"move": one_of(*Direction)}
    events = Events
    tick_rate = 8

    def start(self, setup: Setup, seed: int) -> State:
        world = EndlessWorld(["rock", "floor", "earth", "amber"])
        world.follow((0, 0), self.store, partial(ground, seed))
        return State(seed, world)

    def apply(self, state: State, command: Command) -> list[Event]:
        state.facing = Direction(command.args[0])
        x, y = ahead = state.facing.from_cell(state.miner)
        if (found := state.world.at(ahead)) == "rock":
            return []
        state.miner, state.oil = ahead, state.oil - 1
        state.world.follow(ahead, self.store, partial(ground, state.seed))
        if found != "floor":
            state.world.put(ahead, "floor")
        if found != "amber":
            return [Events.DIG(x=x, y=y)] if found == "earth" else []
        state.amber, state.oil = state.amber + 1, min(FULL_LAMP, state.oil + AMBER_OIL)
        return [Events.AMBER(x=x, y=y)]

    def lost(self, state: State) -> bool:
        return state.oil == 0

    def score(self, state: State) -> int:
        return state.amber

    def report(self, state: State) -> dict:
        return {"miner": state.miner, "oil": state.oil, "amber": state.amber}


def bot(state: State) -> list[Command]:
    """Heads for the nearest amber."""
    paths, seen = [(state.miner, [])], {state.miner}
    for cell, path in paths:
        if state.world.at(cell) == "amber":
            return [command("move", path[0])]
        for way in Direction:
            if (ahead := way.from_cell(cell)) not in seen and state.world.at(ahead) != "rock":
                seen.add(ahead)
                paths.append((ahead, [*path, way]))
    return []


class Scene(GameScene[State]):
    glide = 0.12

    def picture(self, state: State) -> Picture:
        x, y = state.miner
        tiles = state.world.window(x - 22, y - 16, 45, 28)
        layer = Layer("ground", tiles, state.world.names, x - 22, y - 16)
        miner = Figure("miner", x, y, id="miner", pose=state.facing, frame=x + y)
        lamp = Light(x, y, 2, rgb("#FFD090"), 4 + state.oil / 10, flicker=0.1, id="lamp")
        shot = Shot(x, y, 26, 13, from_above=True, scrolls=True)
        return Picture(self.art, shot, [layer], [miner], lighting=INDOORS, lights=[lamp])

    def status(self, state: State) -> list[str]:
        return [_("Amber: {n}", n=state.amber), _("Oil: {n}", n=state.oil)]

    def react(self, event: Event, state: State) -> None:
        colour = rgb("#FFC040" if event.kind == Events.AMBER else "#9A6844")
        self.effects.burst(ParticleBurst([colour], gravity=6), event["x"], event["y"], 0.5)


GAME = AddOn(
    title=N_("Burrow"),
    blurb=N_("Tunnel through endless ground for the amber that keeps your lamp alight."),
    folder=Path(__file__).parent,
    rules=Rules,
    scene=Scene,
    bot=bot,
    actions=direction_actions("move"),
    sprites={
        "miner": Sprite("art/miner.png", poses=FACINGS, frames=2, shape="standing"),
        "floor": Sprite("art/floor.png", frames=3, shape="flat"),
        "earth": Sprite("art/earth.png", frames=3, shape="block", depth=0.4),
        "amber": Sprite("art/amber.png", shape="block", depth=0.4, material="glossy"),
        "rock": Sprite("art/rock.png", frames=2, shape="block", depth=0.6),
    },
    sounds={"dig": Jingle("A2 E2", 0.03), "amber": Jingle("G5 D6 G6-")},
)
