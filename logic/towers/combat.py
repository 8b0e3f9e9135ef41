"""A tick of the battle: moving, leaking, fighting and dying."""

from tilecade.logic.core.events import Event
from tilecade.logic.towers import abilities, bosses, fighters, projectiles, spells, targeting
from tilecade.logic.towers.battle import Battle
from tilecade.logic.towers.enemies import EnemyKind
from tilecade.logic.towers.events import TowersEvent
from tilecade.logic.towers.roads import roads_of
from tilecade.logic.towers.state import Campaign, State
from tilecade.logic.towers.units import ROUND_TICKS, Integers

POINTS_PER_GOLD = 2


def step_endless(state: State) -> list[Event]:
    """Enemies at the exit leave before any shot lands, so none both leaks and dies."""
    if not (state.enemies or state.projectiles or state.meteors):
        return []
    state.enemies.position += _paces(state)
    events, battle = remove_leaked(state), Battle(state)
    if state.siege:
        events += abilities.heal(battle) + abilities.stomp(battle) + spells.land_meteors(battle)
    battle.tick_poison()
    events += [*targeting.fire(battle), *projectiles.move_projectiles(battle), *remove_dead(battle)]
    return events + abilities.change_phases(state) if state.siege else events


def step_campaign(state: State, campaign: Campaign) -> list[Event]:
    """Everything moves on every tick, but fights in rounds, which makes a stage cheap to play."""
    state.enemies.position += state.enemies.pace
    fighters.walk(campaign)
    if state.tick % ROUND_TICKS:
        projectiles.coast(state)
        return []
    events = fighters.recover(state, campaign)
    if campaign.strikes:
        events += bosses.land_attacks(state, campaign)
    if not (state.enemies or state.projectiles or state.meteors):
        for fighter in campaign.fighters:
            fighter.target = 0
        return events
    events += remove_leaked(state)
    battle = Battle(state)
    events += abilities.heal(battle) + spells.land_meteors(battle)
    battle.tick_poison()
    index = targeting.TargetIndex(battle)
    events += targeting.fire(battle, index) + fighters.fight(battle, campaign, index)
    events += projectiles.move_projectiles(battle) + bosses.announce_attacks(battle, campaign)
    state.enemies.pace = _paces(state)
    for row in battle.blocked:
        state.enemies.pace[row] = 0
    return events + remove_dead(battle)


def _paces(state: State) -> Integers:
    enemies = state.enemies
    return enemies.speed * (100 - enemies.slow * (enemies.slow_until >= state.tick)) // 100


def remove_leaked(state: State) -> list[Event]:
    enemies, roads = state.enemies, roads_of(state.map)
    if max(enemies.position.tolist(), default=0) < roads.ends[0]:
        return []
    at_exit = roads.distance_to_exit(enemies.position) <= 0
    if not (rows := at_exit.nonzero()[0].tolist()):
        return []
    battle, events = Battle(state), []
    for row in rows:
        kind, wave = EnemyKind(enemies.kind.item(row)), enemies.wave.item(row)
        lives = state.enemy_types[kind].lives
        state.lives = max(0, state.lives - lives)
        state.leaks += 1
        state.leaks_by_wave[wave] = state.leaks_by_wave.get(wave, 0) + 1
        details = {"id": enemies.id.item(row), "lives": lives, **battle.tile_point(row)}
        events.append(TowersEvent.LEAK(enemy=kind.key, **details))
    enemies.remove(at_exit)
    return events


def remove_dead(battle: Battle) -> list[Event]:
    state, enemies = battle.state, battle.enemies
    dead = enemies.hp <= 0
    if not (rows := dead.nonzero()[0].tolist()):
        return []
    events, splits = [], []
    for row in rows:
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
