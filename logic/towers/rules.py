"""A game of Tower Defense: its commands and its tick."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from tilecade.logic.core import codec
from tilecade.logic.core.commands import Command, Grammar, Number, Syntax, Word
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.events import Event, refused
from tilecade.logic.core.random_stream import RandomStream
from tilecade.logic.core.rules import Setup, read_options
from tilecade.logic.core.store import Store
from tilecade.logic.towers import building, combat, fighters, spells, waves
from tilecade.logic.towers.battle import Battle
from tilecade.logic.towers.campaign_towers import FORKS
from tilecade.logic.towers.enemies import EnemyKind
from tilecade.logic.towers.events import TowersEvent
from tilecade.logic.towers.maps import MAP_KEY, Map, ground_rows
from tilecade.logic.towers.refusals import Refusal
from tilecade.logic.towers.stages import STAGE_KEY, Difficulty, Stage, stars_for
from tilecade.logic.towers.state import Campaign, Mode, State, Targeting
from tilecade.logic.towers.units import TICK_RATE, in_tiles
from tilecade.logic.towers.upgrades import parse_bonuses

POINTS_PER_LIFE = 100

_CELL = Number("COL", range(20)), Number("ROW", range(14))
GRAMMAR: Grammar = {
    "build": Syntax((Word(tuple(FORKS), "KIND"), *_CELL)),
    "upgrade": Syntax(_CELL, (Word(("1", "2")),)),
    "sell": Syntax(_CELL),
    "next-wave": Syntax(),
    "target": Syntax((Word(tuple(each.value for each in Targeting)), *_CELL), (Word(("all",)),)),
    "fuse": Syntax(_CELL * 2),
    "cast": Syntax((Word(tuple(spells.SPELLS)), *_CELL)),
    "hero": Syntax(_CELL),
    "rally": Syntax(_CELL * 2),
}


class Options(Struct):
    mode: Mode = "classic"
    gold: Annotated[int, Meta(ge=0, le=10**9)] = 150
    lives: Annotated[int, Meta(ge=1, le=10**9)] = 20
    wave: Annotated[int, Meta(ge=1, le=10_000)] = 1
    difficulty: Difficulty = "normal"
    upgrades: str = ""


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
        state = State(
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
        if options.mode == "campaign" or "mode" not in setup.options:
            if stage := self._store.read(STAGE_KEY):
                _start_stage(state, codec.decode(stage, Stage), setup, options)
            elif options.mode == "campaign":
                raise BadInput("mode=campaign needs a stage: campaign/1, or a file with waves")
        if not state.campaign and setup.options.keys() & {"difficulty", "upgrades"}:
            raise BadInput("difficulty and upgrades are for a stage, such as --level campaign/1")
        return state

    def apply(self, state: State, command: Command) -> list[Event]:
        match command.name, *command.args:
            case "build", kind, col, row:
                return building.build(state, kind, int(col), int(row))
            case "cast", spell, col, row:
                return spells.cast(state, spell, int(col), int(row))
            case "hero", col, row:
                return fighters.send_hero(state, (int(col), int(row)))
            case "rally", col, row, to_col, to_row if tower := state.tower_at(int(col), int(row)):
                return fighters.rally(state, tower, (int(to_col), int(to_row)))
            case "upgrade", col, row, *fork if tower := state.tower_at(int(col), int(row)):
                return building.upgrade(state, tower, *map(int, fork))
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
        state.tick += 1
        events, campaign = waves.spawn(state), state.campaign
        events += combat.step_campaign(state, campaign) if campaign else combat.step_endless(state)
        if state.lives == 0:
            return [*events, TowersEvent.GAMEOVER(wave=state.wave, score=state.score)]
        events += waves.clear_waves(state)
        if state.won:
            state.score += POINTS_PER_LIFE * state.lives
            stars = stars_for(state.lives)
            events.append(TowersEvent.VICTORY(stars=stars, lives=state.lives, score=state.score))
        return events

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
                    **({"fork": tower.fork} if tower.fork else {}),
                }
                for tower in state.towers
            ],
            "enemies": [
                {"kind": EnemyKind(kind).key, "hp": enemies.hp.item(row), **battle.tile_point(row)}
                for row, kind in enumerate(enemies.kind.tolist())
            ],
            "rows": _rows(state),
            "roads": [list(map(list, road)) for road in state.map.roads],
            **(_campaign_report(state, state.campaign) if state.campaign else {}),
        }


def _start_stage(state: State, stage: Stage, setup: Setup, options: Options) -> None:
    if options.wave > len(stage.waves):
        raise BadInput(f"option wave={options.wave}: this stage has {len(stage.waves)} waves")
    state.mode, state.ranked = "campaign", not setup.options.keys() & {"gold", "lives", "wave"}
    state.campaign = campaign = Campaign(stage, options.difficulty, parse_bonuses(options.upgrades))
    # The same luck on every attempt, so that a stored win holds at any seed.
    state.random = RandomStream.seeded(0, "battle")
    if "gold" not in setup.options:
        state.gold = stage.gold + campaign.bonuses.purse
    fighters.add_hero(state, campaign, stage.hero_cell)


def _rows(state: State) -> list[str]:
    """A full stop is left only where a tower can be built."""
    rows = list(ground_rows(state.map))
    for tower in state.towers:
        row = rows[tower.row]
        rows[tower.row] = f"{row[: tower.col]}T{row[tower.col + 1 :]}"
    return rows


def _campaign_report(state: State, campaign: Campaign) -> dict[str, Any]:
    hero, *soldiers = ({"hp": each.hp, **in_tiles(each.x, each.y)} for each in campaign.fighters)
    return {
        "difficulty": campaign.difficulty,
        "waves": len(campaign.stage.waves),
        "stars": stars_for(state.lives) if state.won else 0,
        "hero": {**hero, "level": campaign.hero_level, "damage": campaign.hero_damage},
        "soldiers": soldiers,
    }
