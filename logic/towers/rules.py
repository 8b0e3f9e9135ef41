"""A game of Tower Defense: its commands and its tick."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from tilecade.logic.core import codec
from tilecade.logic.core.commands import Command, Grammar, Number, Syntax, Word
from tilecade.logic.core.events import Event, refused
from tilecade.logic.core.random_stream import RandomStream
from tilecade.logic.core.rules import Setup, read_options
from tilecade.logic.core.store import Store
from tilecade.logic.towers import abilities, building, projectiles, spells, targeting, waves
from tilecade.logic.towers.battle import Battle
from tilecade.logic.towers.enemies import ENEMY_TYPES, EnemyKind
from tilecade.logic.towers.events import TowersEvent
from tilecade.logic.towers.maps import MAP_KEY, Map
from tilecade.logic.towers.refusals import Refusal
from tilecade.logic.towers.roads import roads_of
from tilecade.logic.towers.state import Mode, State, Targeting
from tilecade.logic.towers.towers import BUILDABLE
from tilecade.logic.towers.units import TICK_RATE

POINTS_PER_GOLD = 2

_CELL = Number("COL", range(20)), Number("ROW", range(14))
GRAMMAR: Grammar = {
    "build": Syntax((Word(BUILDABLE, "KIND"), *_CELL)),
    "upgrade": Syntax(_CELL),
    "sell": Syntax(_CELL),
    "next-wave": Syntax(),
    "target": Syntax((Word(tuple(each.value for each in Targeting)), *_CELL), (Word(("all",)),)),
    "fuse": Syntax(_CELL * 2),
    "cast": Syntax((Word(tuple(spells.SPELLS)), *_CELL)),
}


class Options(Struct):
    mode: Mode = "classic"
    gold: Annotated[int, Meta(ge=0, le=10**9)] = 150
    lives: Annotated[int, Meta(ge=1, le=10**9)] = 20
    wave: Annotated[int, Meta(ge=1, le=10_000)] = 1


class TowersRules:
    version = 1
    tick_rate = TICK_RATE
    state_type = State
    grammar = GRAMMAR
    events = TowersEvent

    def __init__(self, store: Store) -> None:
        self._store = store

    def start(self, setup: Setup, seed: int) -> State:
        options = read_options(setup, Options)
        return State(
            codec.decode(self._store.read(MAP_KEY) or b"", Map),
            options.mode,
            seed,
            RandomStream.seeded(seed, "battle"),
            options.gold,
            options.lives,
            wave=options.wave - 1,
            cleared=options.wave - 1,
            ranked=options == Options(options.mode),
        )

    def apply(self, state: State, command: Command) -> list[Event]:
        match command.name, *command.args:
            case "build", kind, col, row:
                return building.build(state, kind, int(col), int(row))
            case "cast", spell, col, row:
                return spells.cast(state, spell, int(col), int(row))
            case "upgrade", col, row if tower := state.tower_at(int(col), int(row)):
                return building.upgrade(state, tower)
            case "sell", col, row if tower := state.tower_at(int(col), int(row)):
                return building.sell(state, tower)
            case "target", mode_name, col, row, *every if tower := state.tower_at(
                int(col), int(row)
            ):
                return building.set_targeting(state, tower, Targeting(mode_name), bool(every))
            case "fuse", col, row, to_col, to_row if tower := state.tower_at(int(col), int(row)):
                if other := state.tower_at(int(to_col), int(to_row)):
                    return building.fuse(state, tower, other)
            case ("next-wave",):
                return waves.call_wave(state)
        return refused(Refusal.NO_TOWER)

    def step(self, state: State) -> list[Event]:
        """Enemies at the exit leave before any shot lands, so none both leaks and dies."""
        state.tick += 1
        events = waves.spawn(state)
        if state.enemies or state.projectiles or state.meteors:
            events += move_enemies(state)
            events += resolve_combat(state)
        if state.over:
            return [*events, TowersEvent.GAMEOVER(wave=state.wave, score=state.score)]
        return events + waves.clear_waves(state)

    def over(self, state: State) -> bool:
        return state.over

    def report(self, state: State) -> dict[str, Any]:
        battle, enemies = Battle(state), state.enemies
        return {
            "map": state.map.title,
            "mode": state.mode,
            "gold": state.gold,
            "lives": state.lives,
            "wave": state.wave,
            "score": state.score,
            "towers": [
                {
                    "kind": tower.kind,
                    "col": tower.col,
                    "row": tower.row,
                    "level": tower.level,
                    "targeting": tower.targeting.value,
                    "damage": tower.damage_dealt,
                }
                for tower in state.towers
            ],
            "enemies": [
                {"kind": EnemyKind(kind).key, "hp": enemies.hp.item(row), **battle.tile_point(row)}
                for row, kind in enumerate(enemies.kind.tolist())
            ],
        }


def move_enemies(state: State) -> list[Event]:
    enemies = state.enemies
    slow = enemies.slow * (enemies.slow_until >= state.tick)
    enemies.position += enemies.speed * (100 - slow) // 100
    at_exit = roads_of(state.map).distance_to_exit(enemies.position) <= 0
    if not at_exit.any():
        return []
    battle, events = Battle(state), []
    for row in at_exit.nonzero()[0].tolist():
        kind = EnemyKind(enemies.kind.item(row))
        state.lives = max(0, state.lives - ENEMY_TYPES[kind].lives)
        state.leaks += 1
        details = {
            "id": enemies.id.item(row),
            "lives": ENEMY_TYPES[kind].lives,
            **battle.tile_point(row),
        }
        events.append(TowersEvent.LEAK(enemy=kind.key, **details))
    enemies.remove(at_exit)
    return events


def resolve_combat(state: State) -> list[Event]:
    battle = Battle(state)
    events = abilities.use_abilities(battle) + spells.land_meteors(battle) if state.siege else []
    battle.tick_poison()
    events += [*targeting.fire(battle), *projectiles.move_projectiles(battle), *remove_dead(battle)]
    return events + abilities.change_phases(state) if state.siege else events


def remove_dead(battle: Battle) -> list[Event]:
    state, enemies = battle.state, battle.enemies
    dead = enemies.hp <= 0
    if not dead.any():
        return []
    events, splits = [], []
    for row in dead.nonzero()[0].tolist():
        kind, gold = EnemyKind(enemies.kind.item(row)), enemies.gold.item(row)
        state.gold += gold
        state.score += POINTS_PER_GOLD * gold
        details = {"id": enemies.id.item(row), "gold": gold, **battle.tile_point(row)}
        events.append(TowersEvent.KILL(enemy=kind.key, **details))
        if kind is EnemyKind.SPLITTER:
            splits.append((enemies.wave.item(row), enemies.position.item(row)))
    enemies.remove(dead)
    for wave, position in splits:
        events += abilities.spawn_grubs(state, abilities.GRUBS_PER_SPLIT, wave, position)
    return events
