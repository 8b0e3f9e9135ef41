"""The campaign's bosses. Each stands still to announce an attack, and a freeze breaks it off."""

from typing import NamedTuple

from tilecade.logic.core.events import Event
from tilecade.logic.towers import fighters
from tilecade.logic.towers.battle import Battle
from tilecade.logic.towers.enemies import EnemyKind
from tilecade.logic.towers.events import TowersEvent
from tilecade.logic.towers.state import Campaign, State, Strike
from tilecade.logic.towers.units import TENTH_TILE, TICK_RATE, TILE, in_tiles
from tilecade.logic.towers.waves import add_enemy, new_enemy

WARNING_TICKS = 5 * TICK_RATE // 2
BREATH_RANGE = 6 * TILE


class Attack(NamedTuple):
    name: str
    radius: int = 0
    stun_ticks: int = 0
    # To the hero and the soldiers.
    damage: int = 0
    summons: tuple[EnemyKind, ...] = ()


class Boss(NamedTuple):
    rest_ticks: int
    # It takes them in turn.
    attacks: tuple[Attack, ...]


STOMP = Attack("stomp", 24 * TENTH_TILE, stun_ticks=4 * TICK_RATE, damage=400)
# It falls on the dearest tower in range.
BREATH = Attack("breath", 16 * TENTH_TILE, stun_ticks=7 * TICK_RATE, damage=150)
SUMMON = Attack("summon", 12 * TENTH_TILE, summons=(EnemyKind.ESCORT, EnemyKind.WARLOCK) * 2)
# It trades its armour for resistance to magic, or back.
SHIFT = Attack("shift", 10 * TENTH_TILE)

BOSSES = {
    EnemyKind.BOSS: Boss(8 * TICK_RATE, (STOMP,)),
    EnemyKind.WYRM: Boss(7 * TICK_RATE, (BREATH,)),
    EnemyKind.LICH: Boss(6 * TICK_RATE, (SHIFT, SUMMON)),
}
ATTACKS = {attack.name: attack for boss in BOSSES.values() for attack in boss.attacks}


def announce_attacks(battle: Battle, campaign: Campaign) -> list[Event]:
    enemies, events = battle.enemies, []
    for row, kind in enumerate(battle.kinds):
        if not (boss := BOSSES.get(kind)):
            continue
        if not enemies.next_attack[row]:
            enemies.next_attack[row] = battle.tick + boss.rest_ticks
        if battle.tick >= enemies.next_attack[row]:
            attack = boss.attacks[enemies.phase.item(row) % len(boss.attacks)]
            enemies.phase[row] += 1
            enemies.next_attack[row] = battle.tick + WARNING_TICKS + boss.rest_ticks
            x, y = _aim(battle, row, attack)
            lands_at = battle.tick + WARNING_TICKS
            campaign.strikes.append(Strike(enemies.id.item(row), attack.name, x, y, lands_at))
            events.append(TowersEvent.BOSS_WARNING(attack=attack.name, **in_tiles(x, y)))
        if any(strike.boss == enemies.id[row] for strike in campaign.strikes):
            battle.blocked.add(row)
    return events


def land_attacks(state: State, campaign: Campaign) -> list[Event]:
    """An attack dies with its boss."""
    events, ids = [], state.enemies.id.tolist()
    pending = [strike for strike in campaign.strikes if strike.boss in ids]
    campaign.strikes = [strike for strike in pending if strike.lands_at > state.tick]
    for strike in pending:
        if strike.lands_at <= state.tick:
            events += _land(state, campaign, strike, ids.index(strike.boss))
    return events


def interrupt(campaign: Campaign, frozen: list[int]) -> list[Event]:
    broken = [strike for strike in campaign.strikes if strike.boss in frozen]
    campaign.strikes = [strike for strike in campaign.strikes if strike not in broken]
    return [
        TowersEvent.INTERRUPT(attack=each.attack, **in_tiles(each.x, each.y)) for each in broken
    ]


def _aim(battle: Battle, row: int, attack: Attack) -> tuple[int, int]:
    x, y = battle.point(row)
    if attack is BREATH:
        towers = [each for each in battle.state.towers if each.is_within(x, y, BREATH_RANGE)]
        if dearest := max(towers, key=lambda each: each.invested, default=None):
            return dearest.col * TILE, dearest.row * TILE
    return x, y


def _land(state: State, campaign: Campaign, strike: Strike, row: int) -> list[Event]:
    attack, enemies, x, y = ATTACKS[strike.attack], state.enemies, strike.x, strike.y
    events = [TowersEvent.BOSS_ATTACK(attack=attack.name, **in_tiles(x, y))]
    for tower in state.towers:
        if attack.stun_ticks and tower.is_within(x, y, attack.radius):
            tower.stunned_until = state.tick + attack.stun_ticks
    for fighter in campaign.fighters:
        if fighter.hp and (fighter.x - x) ** 2 + (fighter.y - y) ** 2 <= attack.radius**2:
            events += fighters.wound(state, fighter, attack.damage)
    if attack is SHIFT:
        enemies.armour[row], enemies.resistance[row] = enemies.resistance[row], enemies.armour[row]
    wave, position = enemies.wave.item(row), enemies.position.item(row)
    for number, kind in enumerate(attack.summons, 1):
        # They carry no gold, or holding the boss back would pay for ever.
        summoned = new_enemy(state, kind, wave, state.random, paid=False)
        events.append(add_enemy(state, summoned, wave, position + number * 3 * TENTH_TILE))
    return events
