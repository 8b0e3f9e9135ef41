"""Deepworks' commands, and the order of a tick."""

from typing import Any, Literal

from msgspec import Struct

from tilecade.logic.core import codec
from tilecade.logic.core.commands import Command, Grammar, Number, Syntax, Word, any_of
from tilecade.logic.core.entities import TILE
from tilecade.logic.core.events import CommonEvent, Event, refused
from tilecade.logic.core.random_stream import RandomStream
from tilecade.logic.core.rules import Setup, read_options
from tilecade.logic.core.store import Store
from tilecade.logic.sandbox import bag, belongings, hands
from tilecade.logic.sandbox.achievements import follow_chain
from tilecade.logic.sandbox.blueprints import SHOWCASE_KEY, Blueprint, construct
from tilecade.logic.sandbox.drops import move_drops
from tilecade.logic.sandbox.kinds import read_kinds
from tilecade.logic.sandbox.land import Land
from tilecade.logic.sandbox.matter import settle
from tilecade.logic.sandbox.mobs import move_mobs
from tilecade.logic.sandbox.parts import run_parts
from tilecade.logic.sandbox.player import await_respawn, move_player
from tilecade.logic.sandbox.state import (
    BAG_SLOTS,
    DAY_TICKS,
    RIGHT,
    SIDES,
    TICK_RATE,
    Player,
    Stack,
    State,
    chunk_of,
)
from tilecade.logic.sandbox.streaming import explore, stream
from tilecade.logic.sandbox.terrain import HOME_ROW, biome_at

Mode = Literal["survival", "creative", "showcase"]

HOME = (0, HOME_ROW - 1)
FIRST_MORNING = DAY_TICKS // 12
EXPLORE_TICKS = 8

_CELL = (Number("COL", range(-6, 7)), Number("ROW", range(HOME_ROW - 5, HOME_ROW + 4)))
_ITEM = Word(("dirt", "planks", "wire", "generator", "door", "sand", "apple", "chest"), "ITEM")
_SLOT = Number("SLOT", range(12))

GRAMMAR: Grammar = {
    "hold": any_of("left", "right", "up", "down", "jump"),
    "dig": Syntax(_CELL),
    "place": Syntax((_ITEM, *_CELL), (Word(SIDES),)),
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

_AT_A_CELL = {"dig": hands.dig, "use": hands.use, "strike": hands.strike}
_WITH_AN_ITEM = {"craft": belongings.craft, "eat": belongings.eat}
_WITH_A_SLOT = {
    "select": belongings.select,
    "split": belongings.split,
    "stow": belongings.stow,
    "throw": belongings.throw,
}


class Options(Struct):
    mode: Mode = "survival"


class SandboxRules:
    version = 1
    tick_rate = TICK_RATE
    state_type = State
    grammar = GRAMMAR
    events = CommonEvent

    def __init__(self, store: Store) -> None:
        self._store = store
        self._land: Land | None = None

    def start(self, setup: Setup, seed: int) -> State:
        mode = read_options(setup, Options).mode
        if setup.level.casefold() == SHOWCASE_KEY:
            mode = "showcase"
        player = Player(x=HOME[0] * TILE, y=HOME[1] * TILE, home=HOME, bag=[None] * BAG_SLOTS)
        state = State(seed, RandomStream.seeded(seed), player, chunk_of(HOME), clock=FIRST_MORNING)
        state.creative = mode != "survival"
        land = self.land(state)
        stream(land, self._store)
        if mode == "showcase":
            state.showcase = True
            blueprint = codec.decode(self._store.read(SHOWCASE_KEY) or b"", Blueprint)
            construct(land, self._store, blueprint)
            for item in blueprint.kit:
                bag.add(land.kinds, player.bag, Stack(item, land.kinds.items[item].stack))
        explore(state)
        return state

    def land(self, state: State) -> Land:
        # Reading it each time puts the catalogue in every segment of a replay.
        kinds = read_kinds(self._store)
        if self._land is None or self._land.state is not state:
            self._land = Land(state, kinds)
        return self._land

    def apply(self, state: State, command: Command) -> list[Event]:
        if state.player.dead and command.name != "hold":
            return refused("You are out cold")
        land = self.land(state)
        try:
            _carry_out(land, command.name, command.args)
        except hands.Refusal as refusal:
            return refused(str(refusal))
        return land.take_events()

    def step(self, state: State) -> list[Event]:
        land = self.land(state)
        state.tick += 1
        state.clock += 1
        await_respawn(land)
        stream(land, self._store)
        move_player(land)
        hands.keep_digging(land)
        belongings.close_chest_if_far(state.player)
        move_mobs(land)
        run_parts(land)
        settle(land)
        move_drops(land)
        follow_chain(land)
        if state.tick % EXPLORE_TICKS == 0:
            explore(state)
        return land.take_events()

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
            "statistics": dict(state.tally),
        }


def _carry_out(land: Land, name: str, args: tuple[str, ...]) -> None:
    state = land.state
    if name in _AT_A_CELL:
        _AT_A_CELL[name](land, (int(args[0]), int(args[1])))
    elif name in _WITH_AN_ITEM:
        _WITH_AN_ITEM[name](land, args[0])
    elif name in _WITH_A_SLOT:
        _WITH_A_SLOT[name](land, int(args[0]))
    elif name == "place":
        facing = SIDES.index(args[3]) if args[3:] else RIGHT
        hands.place(land, args[0], (int(args[1]), int(args[2])), facing)
    elif name == "move":
        belongings.move(land, int(args[0]), int(args[1]))
    elif name == "hold":
        state.player.held = args
    elif name == "close":
        state.player.chest = None
    elif name == "creative":
        state.creative = True
