"""The hero and the barracks' soldiers, who stand at a post and block those who walk by it."""

from math import isqrt
from typing import NamedTuple

from tilecade.logic.core.entities import Cell
from tilecade.logic.core.events import Event, refused
from tilecade.logic.core.messages import Message
from tilecade.logic.towers.battle import Battle
from tilecade.logic.towers.enemies import CAMPAIGN_ENEMIES
from tilecade.logic.towers.events import TowersEvent
from tilecade.logic.towers.maps import Ground, cells_of, ground_of
from tilecade.logic.towers.refusals import Refusal
from tilecade.logic.towers.state import Campaign, Fighter, State, Tower
from tilecade.logic.towers.targeting import TargetIndex
from tilecade.logic.towers.units import ROUND_TICKS, TENTH_TILE, TICK_RATE, TILE, in_tiles
from tilecade.logic.towers.waves import wave_health

# Where each of a barracks' soldiers stands, in tenths of a tile from the rally point.
FORMATION = ((0, -3), (-3, 2), (3, 2))
GUARD_RANGE = 13 * TENTH_TILE
SWORD_LENGTH = 5 * TENTH_TILE
STEP = 3 * TILE // TICK_RATE
BLOW_TICKS = TICK_RATE
RETURN_TICKS = 12 * TICK_RATE
RECOVERY_TICKS = 10 * TICK_RATE  # to heal fully, out of a fight

HERO_HEALTH, HERO_DAMAGE = 240, 18
HERO_GROWTH_PERCENT = 40  # with each level
# The damage that he must have dealt to reach each level.
HERO_LEVELS = (0, 300, 900, 2000, 3800, 6500)
SWEEP_LEVEL, SWEEP_RANGE = 4, 9 * TENTH_TILE


class Strength(NamedTuple):
    health: int
    damage: int
    # A blow does half damage to others within this distance of its target.
    sweep: int


def hero_strength(campaign: Campaign) -> Strength:
    level = campaign.hero_level
    power = (100 + HERO_GROWTH_PERCENT * (level - 1)) * (100 + campaign.bonuses.valour)
    sweep = SWEEP_RANGE * (level >= SWEEP_LEVEL)
    return Strength(HERO_HEALTH * power // 100**2, HERO_DAMAGE * power // 100**2, sweep)


def new_fighter(state: State, tower: int, at: Cell, post: Cell, slot: int = 0) -> Fighter:
    x, y = at[0] * TILE, at[1] * TILE
    return Fighter(state.new_id(), tower, slot, post, x, y, x, y)


def add_hero(state: State, campaign: Campaign, post: Cell) -> None:
    campaign.fighters.append(new_fighter(state, 0, post, post))
    campaign.hero.hp = campaign.hero.full_hp = hero_strength(campaign).health


def deploy_soldiers(state: State, campaign: Campaign, tower: Tower) -> None:
    """A new barracks sends its soldiers to the nearest road. An upgrade heals them."""
    if not campaign.soldiers_of(tower):
        road = cells_of(state.map, Ground.ROAD)
        post = min(road, key=lambda cell: _squared(cell, tower.cell), default=tower.cell)
        post = tower.cell if why_not_rally(state, tower, post) else post
        campaign.fighters += [
            new_fighter(state, tower.id, tower.cell, post, slot) for slot in range(len(FORMATION))
        ]
    for soldier in campaign.soldiers_of(tower):
        soldier.full_hp = state.stats(tower.name, tower.level).soldier_health
        soldier.hp = 0 if soldier.returns_at else soldier.full_hp


def why_not_stand(state: State, cell: Cell) -> Message | None:
    ground = ground_of(state.map).get(cell)
    if ground is None:
        return Refusal.OFF_THE_MAP()
    return Refusal.NO_FOOTING() if ground is Ground.POND else None


def why_not_rally(state: State, tower: Tower, cell: Cell) -> Message | None:
    stats = state.stats(tower.name, tower.level)
    if not stats.soldier_health:
        return Refusal.NOT_A_BARRACKS()
    if _squared(cell, tower.cell) * TILE**2 > stats.attack_range**2:
        return Refusal.RALLY_TOO_FAR()
    return why_not_stand(state, cell)


def send_hero(state: State, cell: Cell) -> list[Event]:
    """A fallen hero can be given a post too, and returns there."""
    if state.campaign is None:
        return refused(Refusal.HERO_NEEDS_CAMPAIGN)
    if reason := why_not_stand(state, cell):
        return refused(reason)
    _send(state.campaign.hero, cell)
    return [TowersEvent.HERO_SENT(x=cell[0], y=cell[1])]


def rally(state: State, tower: Tower, cell: Cell) -> list[Event]:
    if reason := why_not_rally(state, tower, cell):
        return refused(reason)
    assert state.campaign
    for soldier in state.campaign.soldiers_of(tower):
        _send(soldier, cell)
    return [TowersEvent.RALLY(x=cell[0], y=cell[1])]


def walk(campaign: Campaign) -> None:
    for fighter in campaign.fighters:
        across, down = fighter.to_x - fighter.x, fighter.to_y - fighter.y
        if across or down:
            distance = max(STEP, isqrt(across * across + down * down))
            fighter.x += across * STEP // distance
            fighter.y += down * STEP // distance


def recover(state: State, campaign: Campaign) -> list[Event]:
    """Those with nobody to fight go to their posts and heal, and the fallen return."""
    events = []
    for fighter in campaign.fighters:
        if fighter.returns_at:
            if state.tick >= fighter.returns_at:
                events.append(_return(state, fighter))
        elif not fighter.target:
            fighter.to_x, fighter.to_y = _place_of(fighter)
            if fighter.hp < fighter.full_hp:
                healed = 1 + fighter.full_hp * ROUND_TICKS // RECOVERY_TICKS
                fighter.hp = min(fighter.full_hp, fighter.hp + healed)
    return events


def fight(battle: Battle, campaign: Campaign, index: TargetIndex) -> list[Event]:
    """An enemy stops for the first fighter who picks it, and strikes back only at that one."""
    rows = {enemy: row for row, enemy in enumerate(battle.enemies.id.tolist())}
    events: list[Event] = []
    # Those who already block someone go first, so that the others know who is still free.
    for fighter in sorted(campaign.fighters, key=lambda each: each.target not in rows):
        row = rows.get(fighter.target)
        if row is None or row in battle.blocked:
            row = _choose(battle, fighter, index, row)
        if row is None:
            fighter.target = 0
        else:
            events += _engage(battle, campaign, fighter, row)
    return events


def wound(state: State, fighter: Fighter, damage: int) -> list[Event]:
    fighter.hp = max(0, fighter.hp - damage)
    if fighter.hp:
        return []
    fighter.target, fighter.returns_at = 0, state.tick + RETURN_TICKS
    fighter.to_x, fighter.to_y = fighter.x, fighter.y
    return [TowersEvent.FALL(hero=not fighter.tower, **in_tiles(fighter.x, fighter.y))]


def _choose(battle: Battle, fighter: Fighter, index: TargetIndex, shared: int | None) -> int | None:
    """An enemy that nobody blocks, or else one to help with. On the march, nobody."""
    col, row = fighter.post
    near = [] if fighter.returns_at else index.on_foot_near(col, row, GUARD_RANGE)
    if not near:
        return shared
    marching = abs(fighter.x - col * TILE) + abs(fighter.y - row * TILE) > 2 * GUARD_RANGE
    if marching and not fighter.target:
        return None
    free = (each for each in near if each not in battle.blocked)
    return next(free, near[0] if shared is None else shared)


def _engage(battle: Battle, campaign: Campaign, fighter: Fighter, row: int) -> list[Event]:
    state, enemies, first = battle.state, battle.enemies, row not in battle.blocked
    battle.blocked.add(row)
    x, y = battle.point(row)
    fighter.target = enemies.id.item(row)
    fighter.to_x = x + (SWORD_LENGTH if fighter.x > x else -SWORD_LENGTH)
    fighter.to_y = y if first else y + (2 * fighter.slot - 1) * 2 * TENTH_TILE
    arrived = abs(fighter.to_x - fighter.x) + abs(fighter.to_y - fighter.y) <= SWORD_LENGTH
    if not arrived or state.tick < fighter.ready_at:
        return []
    fighter.ready_at = state.tick + BLOW_TICKS
    events = [TowersEvent.BLOW(fighter=fighter.id, target=fighter.target, **in_tiles(x, y))]
    events += _strike(battle, campaign, fighter, row)
    if first and enemies.hp[row] > 0:
        # Blows grow half as fast as health does.
        power = 100 + wave_health(state, enemies.wave.item(row), 100)
        events += wound(state, fighter, CAMPAIGN_ENEMIES[battle.kinds[row]].blow * power // 200)
    return events


def _strike(battle: Battle, campaign: Campaign, fighter: Fighter, row: int) -> list[Event]:
    if tower := battle.towers.get(fighter.tower):
        stats = battle.state.stats(tower.name, tower.level)
        damage, sweep = stats.damage, stats.type.splash * TENTH_TILE
    else:
        _, damage, sweep = hero_strength(campaign)
    dealt = battle.hurt(row, damage)
    if sweep:
        others = battle.near(*battle.point(row), sweep, except_row=row, flyers=False)
        dealt += battle.deal_damage(others, damage // 2)
    if tower:
        tower.damage_dealt += dealt
        return []
    campaign.hero_damage += dealt
    level = sum(campaign.hero_damage >= needed for needed in HERO_LEVELS)
    if level == campaign.hero_level:
        return []
    campaign.hero_level = level
    fighter.hp = fighter.full_hp = hero_strength(campaign).health
    return [TowersEvent.HERO_LEVEL(level=level, **in_tiles(fighter.x, fighter.y))]


def _send(fighter: Fighter, post: Cell) -> None:
    fighter.post, fighter.target = post, 0
    if not fighter.returns_at:
        fighter.to_x, fighter.to_y = _place_of(fighter)


def _return(state: State, fighter: Fighter) -> Event:
    """A soldier comes out of the barracks, and the hero appears at his post."""
    home = next((each.cell for each in state.towers if each.id == fighter.tower), fighter.post)
    fighter.x, fighter.y = fighter.to_x, fighter.to_y = home[0] * TILE, home[1] * TILE
    fighter.hp, fighter.returns_at = fighter.full_hp, 0
    return TowersEvent.RETURN(hero=not fighter.tower, x=home[0], y=home[1])


def _place_of(fighter: Fighter) -> tuple[int, int]:
    across, down = FORMATION[fighter.slot] if fighter.tower else (0, 0)
    return fighter.post[0] * TILE + across * TENTH_TILE, fighter.post[1] * TILE + down * TENTH_TILE


def _squared(cell: Cell, other: Cell) -> int:
    return (cell[0] - other[0]) ** 2 + (cell[1] - other[1]) ** 2
