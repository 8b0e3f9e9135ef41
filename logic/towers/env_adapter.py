"""Tower Defense for a learning agent. docs/gymnasium.md describes the arrays."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from tilecade.logic.core.commands import Command, command
from tilecade.logic.core.directions import CLOCKWISE, Direction
from tilecade.logic.core.entities import Cell
from tilecade.logic.core.env_adapter import ActionMask, EnvAdapter, Observation, vector
from tilecade.logic.core.run import Run
from tilecade.logic.towers import building, fighters, spells, waves
from tilecade.logic.towers.campaign_towers import FORKS
from tilecade.logic.towers.maps import Ground, ground_of
from tilecade.logic.towers.roads import roads_of
from tilecade.logic.towers.state import State, Targeting, Tower
from tilecade.logic.towers.towers import FUSION_PRICE, RECIPES, TOP_LEVEL
from tilecade.logic.towers.units import TILE

WAIT, NEXT_WAVE, FIRST_ON_A_CELL = range(3)
# Every other action is one of these on one cell, numbered by verb, then row, then column.
VERBS = (
    *(("build", kind) for kind in FORKS),
    ("upgrade", "1"),
    ("upgrade", "2"),
    ("sell", ""),
    *(("target", way.value) for way in Targeting),
    *(("fuse", side.value) for side in CLOCKWISE),
    *(("cast", spell) for spell in spells.SPELLS),
    ("hero", ""),
    ("rally", ""),
)
TOWER_NAMES = (*FORKS, *RECIPES.values(), *(fork for pair in FORKS.values() for fork in pair))
MAX_ENEMIES = 64
SOLDIER, HERO = 1, 2

_VERBS = {verb: number for number, verb in enumerate(VERBS)}
_SELL_AND_TARGET = slice(_VERBS["sell", ""], _VERBS["sell", ""] + 1 + len(Targeting))
_TOWERS = {name: number for number, name in enumerate(TOWER_NAMES, 1)}
_WAYS = {way: number for number, way in enumerate(Targeting)}


class TowersEnvAdapter(EnvAdapter[State]):
    def __init__(self, run: Run[State]) -> None:
        super().__init__(run)
        game_map = run.state.map
        self._ground = np.zeros((game_map.height, game_map.width), np.uint8)
        for (col, row), ground in ground_of(game_map).items():
            self._ground[row, col] = ground
        self.action_count = FIRST_ON_A_CELL + len(VERBS) * self._ground.size
        # Between corners, an enemy's place and its distance to the exit are linear in its position.
        roads = roads_of(game_map)
        corners = roads.corners()
        self._corners = corners.astype(float)
        self._xs, self._ys = (each / TILE for each in roads.points(corners))
        self._to_go = roads.distance_to_exit(corners) / TILE
        # What can be done changes seldom, so it is kept with what it depends on.
        self._mask_key: object = None
        self._mask = np.zeros(0, np.int8)

    def commands(self, action: int) -> Sequence[Command]:
        if action < FIRST_ON_A_CELL:
            return [command("next-wave")] if action == NEXT_WAVE else []
        verb, index = divmod(action - FIRST_ON_A_CELL, self._ground.size)
        (name, word), (row, col) = VERBS[verb], divmod(index, self._ground.shape[1])
        match name:
            case "upgrade":
                return [command(name, col, row, word)]
            case "fuse":
                return [command(name, col, row, *Direction(word).from_cell((col, row)))]
            case "rally":
                barracks = self._nearest_barracks((col, row))
                return [command(name, *(barracks.cell if barracks else (col, row)), col, row)]
        return [command(name, *word.split(), col, row)]

    def action_mask(self) -> ActionMask:
        state = self.run.state
        castable = [] if state.classic else [each for each in spells.SPELLS if _ready(state, each)]
        waves_now = state.wave, state.cleared, bool(state.spawn_queue)
        key = state.gold, waves_now, castable, [(each.id, each.level) for each in state.towers]
        if key != self._mask_key:
            self._mask_key, self._mask = key, self._new_mask(castable)
        return self._mask.copy()

    def observe(self) -> Observation:
        state, shape = self.run.state, self._ground.shape
        towers, levels = np.zeros(shape, np.uint8), np.zeros(shape, np.uint8)
        targeting, friends = np.zeros(shape, np.uint8), np.zeros(shape, np.uint8)
        for tower in state.towers:
            at = tower.row, tower.col
            towers[at], levels[at] = _TOWERS[tower.name], tower.level
            targeting[at] = _WAYS[tower.targeting]
        for each in reversed(state.campaign.fighters) if state.campaign else ():
            col, row = round(each.x / TILE), round(each.y / TILE)
            if not each.returns_at and state.map.contains(col, row):
                friends[row, col] = SOLDIER if each.tower else HERO
        return {
            "ground": self._ground.copy(),
            "towers": towers,
            "levels": levels,
            "targeting": targeting,
            "fighters": friends,
            "enemies": self._enemies(),
            "status": vector(
                state.gold,
                state.lives,
                state.wave,
                len(state.enemies),
                len(state.spawn_queue),
                0 if state.next_wave is None else state.next_wave - state.tick,
                *[max(0, state.spells_ready.get(each, 0) - state.tick) for each in spells.SPELLS],
            ),
        }

    def score(self) -> float:
        return self.run.state.score

    def _enemies(self) -> NDArray[np.float32]:
        """In the order that they came."""
        enemies = self.run.state.enemies
        count, position, corners = len(enemies), enemies.position, self._corners
        rows = np.zeros((max(count, MAX_ENEMIES), 6), np.float32)
        if count:
            rows[:count, 0] = enemies.kind + 1
            rows[:count, 1] = np.interp(position, corners, self._xs)
            rows[:count, 2] = np.interp(position, corners, self._ys)
            rows[:count, 3] = np.interp(position, corners, self._to_go)
            rows[:count, 4] = enemies.hp
            rows[:count, 5] = enemies.shield
        return rows[:MAX_ENEMIES]

    def _new_mask(self, castable: list[str]) -> ActionMask:
        state, mask = self.run.state, np.zeros(self.action_count, np.int8)
        mask[WAIT], mask[NEXT_WAVE] = 1, waves.why_not_call(state) is None
        allowed = mask[FIRST_ON_A_CELL:].reshape(len(VERBS), *self._ground.shape)
        free = self._ground == Ground.GRASS.value
        for tower in state.towers:
            free[tower.row, tower.col] = False
            _allow_on_tower(state, tower, allowed[:, tower.row, tower.col])
        for kind in state.buildable:
            if state.gold >= state.stats(kind, 1).type.price:
                allowed[_VERBS["build", kind]] = free
        for spell in castable:
            allowed[_VERBS["cast", spell]] = 1
        if state.campaign:
            footing, (rows, cols) = self._ground != Ground.POND.value, np.indices(free.shape)
            allowed[_VERBS["hero", ""]] = footing
            for each in _barracks(state):
                reach = state.stats(each.name, each.level).attack_range ** 2 // TILE**2
                near = (cols - each.col) ** 2 + (rows - each.row) ** 2 <= reach
                allowed[_VERBS["rally", ""]] |= near & footing
        return mask

    def _nearest_barracks(self, cell: Cell) -> Tower | None:
        """Of those that can rally to a cell."""
        state = self.run.state
        able = (each for each in _barracks(state) if not fighters.why_not_rally(state, each, cell))
        return min(
            able, key=lambda each: abs(each.col - cell[0]) + abs(each.row - cell[1]), default=None
        )


def _barracks(state: State) -> list[Tower]:
    return [tower for tower in state.towers if tower.kind == "barracks"]


def _ready(state: State, spell: str) -> bool:
    return spells.why_not_cast(state, spell) is None


def _allow_on_tower(state: State, tower: Tower, verbs: ActionMask) -> None:
    verbs[_SELL_AND_TARGET] = 1
    if tower.level < TOP_LEVEL:
        if state.gold >= state.upgrade_price(tower.kind, tower.level):
            verbs[_VERBS["upgrade", "1"]] = 1
            verbs[_VERBS["upgrade", "2"]] = bool(building.forks_of(state, tower))
    elif state.gold >= FUSION_PRICE and not state.classic:
        for side in CLOCKWISE:
            other = state.tower_at(*side.from_cell(tower.cell))
            if other and not building.why_not_fuse(state, tower, other):
                verbs[_VERBS["fuse", side.value]] = 1
