"""Deepworks' commands, and the order of a tick."""

from typing import Any, Literal

from msgspec import Struct

from tilecade.logic.core import codec
from tilecade.logic.core.commands import Command, Grammar, Number, Syntax, Word, any_of
from tilecade.logic.core.directions import CLOCKWISE, RIGHT, Direction
from tilecade.logic.core.entities import TILE
from tilecade.logic.core.events import Event, refused
from tilecade.logic.core.random_stream import RandomStream
from tilecade.logic.core.rules import Setup, read_options
from tilecade.logic.core.store import Store
from tilecade.logic.sandbox import actions, bag, inventory
from tilecade.logic.sandbox.achievements import advance_goals
from tilecade.logic.sandbox.blueprints import SHOWCASE_KEY, Blueprint, construct
from tilecade.logic.sandbox.drops import move_drops
from tilecade.logic.sandbox.events import SandboxEvent
from tilecade.logic.sandbox.mobs import move_mobs
from tilecade.logic.sandbox.parts import run_parts
from tilecade.logic.sandbox.player import ENTER_HOLE, await_respawn, move_player
from tilecade.logic.sandbox.refusals import Refusal, Refused
from tilecade.logic.sandbox.registry import read_registry
from tilecade.logic.sandbox.settling import settle
from tilecade.logic.sandbox.state import (
    BAG_SLOTS,
    DAY_TICKS,
    TICK_RATE,
    Player,
    Stack,
    State,
    chunk_of,
)
from tilecade.logic.sandbox.streaming import WorldStreamer, explore
from tilecade.logic.sandbox.terrain import HOME_ROW, biome_at
from tilecade.logic.sandbox.world_editor import WorldEditor

Mode = Literal["survival", "creative", "showcase"]

HOME = (0, HOME_ROW - 1)
FIRST_MORNING = DAY_TICKS // 12
EXPLORE_TICKS = 8

_CELL = (Number("COL", range(-6, 7)), Number("ROW", range(HOME_ROW - 5, HOME_ROW + 4)))
_ITEM = Word(("dirt", "planks", "wire", "generator", "door", "sand", "apple", "chest"), "ITEM")
_SLOT = Number("SLOT", range(12))

GRAMMAR: Grammar = {
    "hold": any_of("left", "right", "up", "down", "jump", ENTER_HOLE),
    "dig": Syntax(_CELL),
    "place": Syntax((_ITEM, *_CELL), (Word(tuple(side.value for side in CLOCKWISE)),)),
    "use": Syntax(_CELL),
    "strike": Syntax(_CELL),
    "craft": Syntax((_ITEM,)),
    "eat": Syntax((_ITEM,)),
    "select": Syntax((_SLOT,)),
    "move": Syntax((_SLOT, _SLOT)),
    "split": Syntax((_SLOT,)),
    "stow": Syntax((_SLOT,)),
    "throw": Syntax((_SLOT,)),
    "close": Syntax(),
    "creative": Syntax(),
}

_AT_A_CELL = {"dig": actions.dig, "use": actions.use, "strike": actions.strike}
_WITH_AN_ITEM = {"craft": inventory.craft, "eat": inventory.eat}
_WITH_A_SLOT = {
    "select": inventory.select,
    "split": inventory.split,
    "stow": inventory.stow,
    "throw": inventory.throw,
}


class Options(Struct):
    mode: Mode = "survival"
    # Whether a new world gets the packs that are installed.
    packs: Literal["all", "none"] = "all"


class SandboxRules:
    version = 1
    tick_rate = TICK_RATE
    state_type = State
    grammar = GRAMMAR
    events = SandboxEvent

    def __init__(self, store: Store) -> None:
        self._store = store
        self._world: WorldEditor | None = None

    def start(self, setup: Setup, seed: int) -> State:
        mode = read_options(setup, Options).mode
        if setup.level.casefold() == SHOWCASE_KEY:
            mode = "showcase"
        player = Player(x=HOME[0] * TILE, y=HOME[1] * TILE, home=HOME, bag=[None] * BAG_SLOTS)
        state = State(seed, RandomStream.seeded(seed), player, chunk_of(HOME), clock=FIRST_MORNING)
        state.creative = mode != "survival"
        world = self.world(state)
        self._streamer.follow(state.player.cell)
        if mode == "showcase":
            state.showcase = True
            blueprint = codec.decode(self._store.read(SHOWCASE_KEY) or b"", Blueprint)
            construct(world, self._store, blueprint)
            for item in blueprint.kit:
                bag.add(world.registry, player.bag, Stack(item, world.registry.items[item].stack))
        explore(state)
        return state

    def world(self, state: State) -> WorldEditor:
        # Reading it each time puts the catalogue in every segment of a replay.
        registry = read_registry(self._store)
        if self._world is None or self._world.state is not state:
            self._world = WorldEditor(state, registry)
            self._streamer = WorldStreamer(self._world, self._store)
        return self._world

    def apply(self, state: State, command: Command) -> list[Event]:
        if state.player.dead and command.name != "hold":
            return refused(Refusal.KNOCKED_OUT)
        world = self.world(state)
        try:
            _execute(world, command.name, command.args)
        except Refused as error:
            return refused(error.reason)
        return world.take_events()

    def step(self, state: State) -> list[Event]:
        world = self.world(state)
        state.tick += 1
        state.clock += 1
        await_respawn(world)
        self._streamer.follow(state.player.cell)
        move_player(world)
        actions.keep_digging(world)
        inventory.close_chest_if_far(state.player)
        move_mobs(world)
        run_parts(world)
        settle(world)
        move_drops(world)
        advance_goals(world)
        if state.tick % EXPLORE_TICKS == 0:
            explore(state)
        return world.take_events()

    def over(self, state: State) -> bool:
        return False

    def report(self, state: State) -> dict[str, Any]:
        player = state.player
        return {
            "player": player.place(),
            "health": player.health,
            "loaded_chunks": len(state.chunks),
            "bag": bag.totals(player.bag),
            "creative": state.creative,
            "day": state.day,
            "night": state.night,
            "biome": biome_at(state.seed, player.col).name,
            "goals_done": state.goal,
            "mobs": [{"kind": mob.kind, **mob.place()} for mob in state.mobs],
            "statistics": dict(state.statistics),
        }


def _execute(world: WorldEditor, name: str, args: tuple[str, ...]) -> None:
    state = world.state
    if name in _AT_A_CELL:
        _AT_A_CELL[name](world, (int(args[0]), int(args[1])))
    elif name in _WITH_AN_ITEM:
        _WITH_AN_ITEM[name](world, args[0])
    elif name in _WITH_A_SLOT:
        _WITH_A_SLOT[name](world, int(args[0]))
    elif name == "place":
        facing = Direction(args[3]) if args[3:] else RIGHT
        actions.place(world, args[0], (int(args[1]), int(args[2])), facing)
    elif name == "move":
        inventory.move(world, int(args[0]), int(args[1]))
    elif name == "hold":
        state.player.held = args
    elif name == "close":
        state.player.chest = None
    elif name == "creative":
        state.creative = True
