"""How a world begins, and the order of a tick."""

from typing import Any, Literal

from msgspec import Struct

from tilecade.logic.core import codec
from tilecade.logic.core.chunks import chunk_of
from tilecade.logic.core.commands import Command
from tilecade.logic.core.entities import TILE, Cell
from tilecade.logic.core.events import Event, refused
from tilecade.logic.core.random_stream import RandomStream
from tilecade.logic.core.rules import Setup, read_options
from tilecade.logic.core.store import Store
from tilecade.logic.sandbox.achievements import advance_goals
from tilecade.logic.sandbox.commands import GRAMMAR, execute
from tilecade.logic.sandbox.content.registry import CATALOGUE_KEY, read_registry
from tilecade.logic.sandbox.drops import move_drops
from tilecade.logic.sandbox.events import SandboxEvent
from tilecade.logic.sandbox.generation.terrain import HOME, biome_at
from tilecade.logic.sandbox.machines.parts import run_parts
from tilecade.logic.sandbox.mobs.behaviour import move_mobs
from tilecade.logic.sandbox.mobs.combat import move_shots
from tilecade.logic.sandbox.mobs.raids import run_raid
from tilecade.logic.sandbox.nature.settling import settle
from tilecade.logic.sandbox.player import actions, inventory
from tilecade.logic.sandbox.player.blueprints import ANNEX_KEY, SHOWCASE_KEY, Blueprint, construct
from tilecade.logic.sandbox.player.movement import await_respawn, move_player
from tilecade.logic.sandbox.refusals import Refusal, Refused
from tilecade.logic.sandbox.state import BAG_SLOTS, DAY_TICKS, TICK_RATE, Player, Stack, State
from tilecade.logic.sandbox.world import bag
from tilecade.logic.sandbox.world.editor import WorldEditor
from tilecade.logic.sandbox.world.sight import explore
from tilecade.logic.sandbox.world.streaming import WorldStreamer

Mode = Literal["survival", "creative", "showcase", "grand-showcase", "adventure"]

FIRST_MORNING = DAY_TICKS // 12
EXPLORE_TICKS = 8
# A report shows the cells within this many of the player.
NEAR = 7


class Options(Struct):
    mode: Mode = "survival"
    # The installed packs that a new world gets: `all`, `none`, or their names with commas between.
    packs: str = "all"


def mode_of(setup: Setup) -> Mode:
    mode = read_options(setup, Options).mode
    named = setup.level.casefold() == SHOWCASE_KEY and mode != "grand-showcase"
    return "showcase" if named else mode


class SandboxRules:
    version = 2
    tick_rate = TICK_RATE
    state_type = State
    grammar = GRAMMAR
    events = SandboxEvent

    def __init__(self, store: Store) -> None:
        self._store = store
        self._world: WorldEditor | None = None

    def start(self, setup: Setup, seed: int) -> State:
        mode = mode_of(setup)
        player = Player(x=HOME[0] * TILE, y=HOME[1] * TILE, home=HOME, bag=[None] * BAG_SLOTS)
        state = State(seed, RandomStream.seeded(seed), player, chunk_of(HOME), clock=FIRST_MORNING)
        state.annex = mode == "grand-showcase"
        state.showcase = state.annex or mode == "showcase"
        state.creative = state.showcase or mode == "creative"
        world = self.world(state)
        state.adventure = world.registry.adventure
        self._streamer.follow(state.player.cell)
        if state.showcase:
            self._build(world, SHOWCASE_KEY)
        if state.annex:
            self._build(world, ANNEX_KEY)
        explore(world, state)
        return state

    def _build(self, world: WorldEditor, key: str) -> None:
        blueprint, registry = codec.decode(self._store.read(key) or b"", Blueprint), world.registry
        construct(world, self._store, blueprint)
        for item in blueprint.kit:
            bag.add(registry, world.state.player.bag, Stack(item, registry.items[item].stack))

    def world(self, state: State) -> WorldEditor:
        # Reading it each time puts the catalogue in every segment of a replay.
        self._store.read(CATALOGUE_KEY)
        if self._world is None or self._world.state is not state:
            self._world = WorldEditor(state, read_registry(self._store))
            self._streamer = WorldStreamer(self._world, self._store)
        return self._world

    def apply(self, state: State, command: Command) -> list[Event]:
        if state.player.dead and command.name != "hold":
            return refused(Refusal.KNOCKED_OUT)
        world = self.world(state)
        try:
            execute(world, command.name, command.args)
        except Refused as error:
            return refused(error.reason)
        return world.take_events()

    def step(self, state: State) -> list[Event]:
        world = self.world(state)
        state.tick += 1
        state.clock += not state.clock_stopped
        if state.player.dead:
            await_respawn(world)
        self._streamer.follow(state.player.cell)
        move_player(world)
        actions.keep_digging(world)
        inventory.close_chest_if_far(state.player)
        run_raid(world)
        move_mobs(world)
        move_shots(world)
        run_parts(world)
        settle(world)
        move_drops(world)
        advance_goals(world)
        if state.tick % EXPLORE_TICKS == 0:
            explore(world, state)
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
            "adventure": state.adventure,
            "region": state.region,
            "raids_won": state.raids_won,
            "won": state.won,
            "near": _near(self.world(state), player.cell),
        }


def _near(world: WorldEditor, cell: Cell) -> dict[str, Any]:
    left, top, side = cell[0] - NEAR, cell[1] - NEAR, 2 * NEAR + 1
    blocks, water = world.windows(("blocks", "water"), left, top, side, side)
    names = world.registry.name_table[blocks]
    return {"left": left, "top": top, "blocks": names.tolist(), "water": water.tolist()}
