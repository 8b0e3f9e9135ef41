"""Which enemies each wave has, and the cycle of wave, bonus and break."""

from collections import Counter

from msgspec import structs

from tilecade.logic.core.events import Event, refused
from tilecade.logic.core.messages import Message
from tilecade.logic.core.random_stream import RandomStream
from tilecade.logic.towers.enemies import (
    BOSS_EVERY,
    BOSS_KINDS,
    CAMPAIGN_ENEMIES,
    EnemyKind,
    bounty,
    health,
    is_boss_wave,
    speed_per_tick,
)
from tilecade.logic.towers.events import TowersEvent
from tilecade.logic.towers.refusals import Refusal
from tilecade.logic.towers.roads import ROAD_SPAN
from tilecade.logic.towers.stages import HEALTH_PERCENT, Wave
from tilecade.logic.towers.state import QueuedEnemy, State
from tilecade.logic.towers.units import TICK_RATE, TILE, seconds_in

BREAK_TICKS, CAMPAIGN_BREAK_TICKS = 5 * TICK_RATE, 15 * TICK_RATE
# In the campaign the next wave follows the last enemy's setting out by this, cleared or not.
LONGEST_WAIT_TICKS = 28 * TICK_RATE
CAMPAIGN_GOLD_PER_SECOND = 2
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
    if campaign := state.campaign:
        stage, difficulty = campaign.stage, HEALTH_PERCENT[campaign.difficulty]
        grown = stage.health * (100 + stage.growth * (wave - 1))
        return percent * grown * difficulty // 100**3
    extra = TOUGHEN_PERCENT * max(0, wave - TOUGHEN_AFTER_WAVE) if state.siege else 0
    return health(wave, percent * (100 + extra) // 100)


def enemy_counts(state: State, wave: int) -> Counter[EnemyKind]:
    """How many of each kind a wave has."""
    if state.campaign:
        groups = state.campaign.stage.waves[wave - 1 : wave]
        return sum((Counter({each.kind: each.count}) for one in groups for each in one), Counter())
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
            featured, replaced = EnemyKind[state.map.featured_enemy.upper()], wave - 2
            counts[EnemyKind.NORMAL] -= replaced
            counts[featured] += replaced * (GRUBS_PER_PACK if featured is EnemyKind.GRUB else 1)
    return +counts


def has_boss(state: State, wave: int) -> bool:
    if state.campaign:
        return any(kind in BOSS_KINDS for kind in enemy_counts(state, wave))
    return is_boss_wave(wave)


def new_enemy(
    state: State, kind: EnemyKind, wave: int, random: RandomStream, paid: bool = True
) -> QueuedEnemy:
    enemy = state.enemy_types[kind]
    if state.campaign:
        hp, speed = wave_health(state, wave, enemy.health), enemy.speed * TILE // (100 * TICK_RATE)
        return QueuedEnemy(kind, max(1, hp), speed, enemy.gold * paid)
    health_percent, speed, gold = enemy.health, enemy.speed, bounty(wave, kind)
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


def _written_order(state: State, groups: Wave) -> tuple[int, list[QueuedEnemy]]:
    """The ticks until a stage's wave begins to spawn, and its enemies."""
    timed = []
    for group in groups:
        one = new_enemy(state, group.kind, state.wave, state.random)
        first_road = len(state.map.roads) * CAMPAIGN_ENEMIES[group.kind].flies
        for number in range(group.count):
            road = first_road + group.roads[number % len(group.roads)]
            timed.append(((group.at + number * group.every) * TICK_RATE // 10, road, one))
    timed.sort(key=lambda each: each[0])
    return timed[0][0], [
        structs.replace(one, road=road, gap=later - tick)
        for (tick, road, one), (later, *_) in zip(timed, timed[1:] + timed[-1:], strict=True)
    ]


def _opening_roads(state: State) -> list[Event]:
    assert state.campaign
    return [
        TowersEvent.ROAD_OPENS(road=number + 1, x=road[0][0], y=road[0][1])
        for number, road in enumerate(state.map.roads)
        if state.campaign.stage.opening_wave(number) == state.wave > 1
    ]


def why_not_call(state: State) -> Message | None:
    if state.campaign and state.wave == len(state.campaign.stage.waves):
        return Refusal.NO_MORE_WAVES()
    if state.fighting and state.classic:
        return Refusal.WAVE_IN_PROGRESS()
    return Refusal.STILL_SPAWNING() if state.spawn_queue else None


def early_bonus(state: State) -> int:
    """Gold for each second of the wait given up, and in a siege more for calling mid-wave."""
    if state.classic:
        return 0
    if state.fighting and state.siege:
        return BREAK_TICKS // TICK_RATE + clear_bonus(state.wave)
    seconds = 0 if state.next_wave is None else seconds_in(state.next_wave - state.tick)
    return seconds * (CAMPAIGN_GOLD_PER_SECOND if state.campaign else 1)


def clear_bonus(wave: int) -> int:
    return 10 + 5 * wave


def call_wave(state: State) -> list[Event]:
    if reason := why_not_call(state):
        return refused(reason)
    bonus = early_bonus(state)
    state.gold += bonus
    state.wave += 1
    events = [
        TowersEvent.WAVE_START(wave=state.wave, boss=has_boss(state, state.wave), bonus=bonus)
    ]
    if state.campaign:
        delay, order = _written_order(state, state.campaign.stage.waves[state.wave - 1])
        events += _opening_roads(state)
    else:
        delay, order = 0, spawn_order(state, state.wave)
    state.spawn_queue, state.next_wave, state.next_spawn = order[::-1], None, state.tick + delay
    return events


def spawn(state: State) -> list[Event]:
    events = call_wave(state) if state.tick == state.next_wave else []
    if state.spawn_queue and state.tick >= state.next_spawn:
        queued = state.spawn_queue.pop()
        state.next_spawn = state.tick + queued.gap
        events.append(add_enemy(state, queued, state.wave, queued.road * ROAD_SPAN))
        if state.campaign and not why_not_call(state):
            state.next_wave = state.tick + LONGEST_WAIT_TICKS
    return events


def add_enemy(state: State, queued: QueuedEnemy, wave: int, position: int) -> Event:
    enemy_type = state.enemy_types[queued.kind]
    state.enemies.add(
        id=state.new_id(),
        kind=queued.kind,
        wave=wave,
        position=position,
        speed=queued.speed,
        hp=queued.hp,
        full_hp=queued.hp,
        armour=enemy_type.armour,
        resistance=enemy_type.resistance,
        gold=queued.gold,
        shield=wave_health(state, wave, enemy_type.shield),
    )
    return TowersEvent.SPAWN(enemy=queued.kind.key, hp=queued.hp, id=state.last_id)


def clear_waves(state: State) -> list[Event]:
    """Waves that were called early overlap, and are cleared in order."""
    events = []
    while state.cleared < state.wave - bool(state.spawn_queue):
        if state.cleared + 1 in state.enemies.wave.tolist():
            break
        state.cleared += 1
        state.gold += clear_bonus(state.cleared)
        events.append(TowersEvent.WAVE_CLEAR(wave=state.cleared, bonus=clear_bonus(state.cleared)))
    if events and not state.fighting:
        due = state.tick + (CAMPAIGN_BREAK_TICKS if state.campaign else BREAK_TICKS)
        state.next_wave = min(due, state.next_wave or due)
    return events
