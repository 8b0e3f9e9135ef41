"""Which enemies each wave has, and the cycle of wave, bonus and break."""

from collections import Counter

from msgspec import structs

from tilecade.logic.core.events import Event, refused
from tilecade.logic.core.messages import Message
from tilecade.logic.core.random_stream import RandomStream
from tilecade.logic.towers.enemies import (
    BOSS_EVERY,
    ENEMY_TYPES,
    EnemyKind,
    bounty,
    health,
    is_boss_wave,
    speed_per_tick,
)
from tilecade.logic.towers.events import TowersEvent
from tilecade.logic.towers.refusals import Refusal
from tilecade.logic.towers.roads import ROAD_SPAN
from tilecade.logic.towers.state import QueuedEnemy, State
from tilecade.logic.towers.units import TICK_RATE

BREAK_TICKS = 5 * TICK_RATE
GAP_TICKS = (15, 24)
MAX_ESCORTS = 8

# One more of each comes every so many waves.
SIEGE_INTERVALS = {
    EnemyKind.SPLITTER: 4,
    EnemyKind.SHIELDED: 6,
    EnemyKind.HEALER: 7,
    EnemyKind.GHOST: 8,
}
FEATURED_FROM_WAVE = 4
GRUBS_PER_PACK = 5
PACK_GAP_TICKS = 3
# Spells and fusions make a defence stronger, so a siege toughens its enemies to match.
TOUGHEN_AFTER_WAVE, TOUGHEN_PERCENT = 10, 6


def wave_health(state: State, wave: int, percent: int) -> int:
    extra = TOUGHEN_PERCENT * max(0, wave - TOUGHEN_AFTER_WAVE) if state.siege else 0
    return health(wave, percent * (100 + extra) // 100)


def enemy_counts(state: State, wave: int) -> Counter[EnemyKind]:
    """How many of each kind a wave has."""
    counts = Counter({EnemyKind.NORMAL: 5 + 3 * wave // 2})
    if wave >= 3:
        counts[EnemyKind.FAST] = wave // 2
    if wave >= 5:
        counts[EnemyKind.TANK] = 3 * wave // 10
    if is_boss_wave(wave):
        counts[EnemyKind.BOSS] = 1
        counts[EnemyKind.ESCORT] = min(2 * wave // BOSS_EVERY, MAX_ESCORTS)
    if state.siege:
        counts.update({kind: wave // every for kind, every in SIEGE_INTERVALS.items()})
        if state.map.featured_enemy and wave >= FEATURED_FROM_WAVE:
            featured_enemy, replaced = EnemyKind[state.map.featured_enemy.upper()], wave - 2
            counts[EnemyKind.NORMAL] -= replaced
            counts[featured_enemy] += replaced * (
                GRUBS_PER_PACK if featured_enemy is EnemyKind.GRUB else 1
            )
    return +counts


def new_enemy(state: State, kind: EnemyKind, wave: int, random: RandomStream) -> QueuedEnemy:
    health_percent, speed, gold = (
        ENEMY_TYPES[kind].health,
        ENEMY_TYPES[kind].speed,
        bounty(wave, kind),
    )
    if kind is EnemyKind.NORMAL:
        health_percent, speed = random.between(80, 120), random.between(90, 110)
        gold += random.between(0, 2)
    elif kind is EnemyKind.BOSS:
        health_percent += 200 * (wave // BOSS_EVERY)
    return QueuedEnemy(
        kind, wave_health(state, wave, health_percent), speed_per_tick(wave, speed), gold
    )


def spawn_order(state: State, wave: int) -> list[QueuedEnemy]:
    """A wave has its own random stream, so it is the same however the last one was fought."""
    random, counts = RandomStream.seeded(state.seed, "wave", wave), enemy_counts(state, wave)
    counts[EnemyKind.GRUB] //= GRUBS_PER_PACK
    kinds = sorted(counts.elements())
    random.shuffle(kinds)
    spawn_queue = []
    for number, kind in enumerate(kinds):
        pack = [PACK_GAP_TICKS] * (GRUBS_PER_PACK - 1) if kind is EnemyKind.GRUB else []
        road = number % len(state.map.roads)
        gaps = [*pack, random.between(*GAP_TICKS)]
        one = new_enemy(state, kind, wave, random)
        spawn_queue += [structs.replace(one, road=road, gap=gap) for gap in gaps]
    return spawn_queue


def why_not_call(state: State) -> Message | None:
    if state.fighting and not state.siege:
        return Refusal.WAVE_IN_PROGRESS()
    return Refusal.STILL_SPAWNING() if state.spawn_queue else None


def early_bonus(state: State) -> int:
    """In a siege: a gold for each second of the break given up, and more for calling mid-wave."""
    if not state.siege:
        return 0
    if state.fighting:
        return BREAK_TICKS // TICK_RATE + clear_bonus(state.wave)
    return 0 if state.next_wave is None else -((state.tick - state.next_wave) // TICK_RATE)


def clear_bonus(wave: int) -> int:
    return 10 + 5 * wave


def call_wave(state: State) -> list[Event]:
    if reason := why_not_call(state):
        return refused(reason)
    bonus = early_bonus(state)
    state.gold += bonus
    state.wave += 1
    state.spawn_queue = spawn_order(state, state.wave)[::-1]
    state.next_wave, state.next_spawn = None, state.tick
    return [TowersEvent.WAVE_START(wave=state.wave, boss=is_boss_wave(state.wave), bonus=bonus)]


def spawn(state: State) -> list[Event]:
    events = call_wave(state) if state.tick == state.next_wave else []
    if state.spawn_queue and state.tick >= state.next_spawn:
        queued = state.spawn_queue.pop()
        state.next_spawn = state.tick + queued.gap
        events.append(add_enemy(state, queued, state.wave, queued.road * ROAD_SPAN))
    return events


def add_enemy(state: State, queued: QueuedEnemy, wave: int, position: int) -> Event:
    enemy_type = ENEMY_TYPES[queued.kind]
    state.enemies.add(
        id=state.new_id(),
        kind=queued.kind,
        wave=wave,
        position=position,
        speed=queued.speed,
        hp=queued.hp,
        full_hp=queued.hp,
        armour=enemy_type.armour,
        gold=queued.gold,
        shield=wave_health(state, wave, enemy_type.shield),
    )
    return TowersEvent.SPAWN(enemy=queued.kind.key, hp=queued.hp, id=state.last_id)


def clear_waves(state: State) -> list[Event]:
    """Waves that were called early overlap, and are cleared in order."""
    events = []
    while state.cleared < state.wave - bool(state.spawn_queue):
        if state.cleared + 1 in state.enemies.wave:
            break
        state.cleared += 1
        state.gold += clear_bonus(state.cleared)
        events.append(TowersEvent.WAVE_CLEAR(wave=state.cleared, bonus=clear_bonus(state.cleared)))
    if events and not state.fighting:
        state.next_wave = state.tick + BREAK_TICKS
    return events
