"""A game of Tower Defense: its commands and its tick."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from tilecade.logic.core import codec
from tilecade.logic.core.commands import Command, Grammar, Number, Syntax, Word
from tilecade.logic.core.events import CommonEvent, Event, event, refused
from tilecade.logic.core.random_stream import RandomStream
from tilecade.logic.core.rules import Setup, read_options
from tilecade.logic.core.store import Store
from tilecade.logic.towers import building, missiles, powers, spells, targeting, waves
from tilecade.logic.towers.arsenal import BUILDABLE
from tilecade.logic.towers.battle import Battle
from tilecade.logic.towers.bestiary import BREEDS, Kind
from tilecade.logic.towers.maps import MAP_KEY, Map
from tilecade.logic.towers.roads import roads_of
from tilecade.logic.towers.state import Mode, State, Targeting
from tilecade.logic.towers.units import TICK_RATE

POINTS_A_GOLD = 2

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
    events = CommonEvent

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
            case "target", how, col, row, *every if tower := state.tower_at(int(col), int(row)):
                return building.aim(state, tower, Targeting(how), bool(every))
            case "fuse", col, row, to_col, to_row if tower := state.tower_at(int(col), int(row)):
                if other := state.tower_at(int(to_col), int(to_row)):
                    return building.fuse(state, tower, other)
            case ("next-wave",):
                return waves.call_wave(state)
        return refused(building.NO_TOWER)

    def step(self, state: State) -> list[Event]:
        """Those who reach the exit leave before any shot lands, so none both leaks and dies."""
        state.tick += 1
        events = waves.spawn(state)
        if state.enemies or state.missiles or state.meteors:
            events += march(state)
            events += fight(state)
        if state.lives == 0:
            return [*events, event("gameover", wave=state.wave, score=state.score)]
        return events + waves.clear_waves(state)

    def over(self, state: State) -> bool:
        return state.lives == 0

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
                {"kind": Kind(kind).word, "hp": enemies.hp.item(row), **battle.where(row)}
                for row, kind in enumerate(enemies.kind.tolist())
            ],
        }


def march(state: State) -> list[Event]:
    enemies = state.enemies
    slow = enemies.slow * (enemies.slow_until >= state.tick)
    enemies.place += enemies.stride * (100 - slow) // 100
    through = roads_of(state.map).left_to_go(enemies.place) <= 0
    if not through.any():
        return []
    battle, events = Battle(state), []
    for row in through.nonzero()[0].tolist():
        kind = Kind(enemies.kind.item(row))
        state.lives = max(0, state.lives - BREEDS[kind].lives)
        state.leaks += 1
        facts = {"id": enemies.id.item(row), "lives": BREEDS[kind].lives, **battle.where(row)}
        events.append(event("leak", enemy=kind.word, **facts))
    enemies.remove(through)
    return events


def fight(state: State) -> list[Event]:
    battle = Battle(state)
    events = powers.use_powers(battle) + spells.land_meteors(battle) if state.siege else []
    battle.bite()
    events += [*targeting.fire(battle), *missiles.fly(battle), *bury(battle)]
    return events + powers.change_phases(state) if state.siege else events


def bury(battle: Battle) -> list[Event]:
    state, enemies = battle.state, battle.enemies
    dead = enemies.hp <= 0
    if not dead.any():
        return []
    events, broods = [], []
    for row in dead.nonzero()[0].tolist():
        kind, gold = Kind(enemies.kind.item(row)), enemies.gold.item(row)
        state.gold += gold
        state.score += POINTS_A_GOLD * gold
        facts = {"id": enemies.id.item(row), "gold": gold, **battle.where(row)}
        events.append(event("kill", enemy=kind.word, **facts))
        if kind is Kind.SPLITTER:
            broods.append((enemies.wave.item(row), enemies.place.item(row)))
    enemies.remove(dead)
    for wave, place in broods:
        events += powers.hatch(state, powers.GRUBS_A_SPLIT, wave, place)
    return events
