"""Who comes in each wave, and the round of wave, bonus and break."""

from collections import Counter

from msgspec import structs

from tilecade.logic.core.events import Event, event, refused
from tilecade.logic.core.random_stream import RandomStream
from tilecade.logic.towers.bestiary import BOSS_EVERY, BREEDS, Kind, bounty, health, stride
from tilecade.logic.towers.roads import SPAN
from tilecade.logic.towers.state import Recruit, State
from tilecade.logic.towers.units import TICK_RATE

BREAK_TICKS = 5 * TICK_RATE
GAP_TICKS = (15, 24)
MAX_ESCORTS = 8

# One more of each comes every so many waves.
SIEGE_INTERVALS = {Kind.SPLITTER: 4, Kind.SHIELDED: 6, Kind.HEALER: 7, Kind.GHOST: 8}
HOST_FROM_WAVE = 4
GRUBS_A_PACK = 5
PACK_GAP_TICKS = 3
# Spells and fusions make a defence stronger, so a siege toughens its enemies to match.
TOUGHEN_AFTER_WAVE, TOUGHEN_PERCENT = 10, 6


def wave_health(state: State, wave: int, percent: int) -> int:
    extra = TOUGHEN_PERCENT * max(0, wave - TOUGHEN_AFTER_WAVE) if state.siege else 0
    return health(wave, percent * (100 + extra) // 100)


def muster(state: State, wave: int) -> Counter[Kind]:
    """How many of each kind a wave has."""
    counts = Counter({Kind.NORMAL: 5 + 3 * wave // 2})
    if wave >= 3:
        counts[Kind.FAST] = wave // 2
    if wave >= 5:
        counts[Kind.TANK] = 3 * wave // 10
    if wave % BOSS_EVERY == 0:
        counts[Kind.BOSS] = 1
        counts[Kind.ESCORT] = min(2 * wave // BOSS_EVERY, MAX_ESCORTS)
    if state.siege:
        counts.update({kind: wave // every for kind, every in SIEGE_INTERVALS.items()})
        if state.map.host and wave >= HOST_FROM_WAVE:
            host, replaced = Kind[state.map.host.upper()], wave - 2
            counts[Kind.NORMAL] -= replaced
            counts[host] += replaced * (GRUBS_A_PACK if host is Kind.GRUB else 1)
    return +counts


def recruit(state: State, kind: Kind, wave: int, random: RandomStream) -> Recruit:
    hardiness, speed, gold = BREEDS[kind].health, BREEDS[kind].speed, bounty(wave, kind)
    if kind is Kind.NORMAL:
        hardiness, speed = random.between(80, 120), random.between(90, 110)
        gold += random.between(0, 2)
    elif kind is Kind.BOSS:
        hardiness += 200 * (wave // BOSS_EVERY)
    return Recruit(kind, wave_health(state, wave, hardiness), stride(wave, speed), gold)


def line_up(state: State, wave: int) -> list[Recruit]:
    """A wave has its own random stream, so it is the same however the last one was fought."""
    random, counts = RandomStream.seeded(state.seed, "wave", wave), muster(state, wave)
    counts[Kind.GRUB] //= GRUBS_A_PACK
    kinds = sorted(counts.elements())
    random.shuffle(kinds)
    recruits = []
    for number, kind in enumerate(kinds):
        pack = [PACK_GAP_TICKS] * (GRUBS_A_PACK - 1) if kind is Kind.GRUB else []
        road = number % len(state.map.roads)
        gaps = [*pack, random.between(*GAP_TICKS)]
        one = recruit(state, kind, wave, random)
        recruits += [structs.replace(one, road=road, gap=gap) for gap in gaps]
    return recruits


def why_not_call(state: State) -> str | None:
    if state.fighting and not state.siege:
        return "Finish this wave first"
    return "Wait until this whole wave is on the road" if state.recruits else None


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
    state.recruits = line_up(state, state.wave)[::-1]
    state.next_wave, state.next_spawn = None, state.tick
    return [event("wave-start", wave=state.wave, boss=state.wave % BOSS_EVERY == 0, bonus=bonus)]


def spawn(state: State) -> list[Event]:
    events = call_wave(state) if state.tick == state.next_wave else []
    if state.recruits and state.tick >= state.next_spawn:
        next_out = state.recruits.pop()
        state.next_spawn = state.tick + next_out.gap
        events.append(enlist(state, next_out, state.wave, next_out.road * SPAN))
    return events


def enlist(state: State, recruit: Recruit, wave: int, place: int) -> Event:
    breed = BREEDS[recruit.kind]
    state.enemies.add(
        id=state.new_id(),
        kind=recruit.kind,
        wave=wave,
        place=place,
        stride=recruit.stride,
        hp=recruit.hp,
        full_hp=recruit.hp,
        armour=breed.armour,
        gold=recruit.gold,
        shield=wave_health(state, wave, breed.shield),
    )
    return event("spawn", enemy=recruit.kind.word, hp=recruit.hp, id=state.last_id)


def clear_waves(state: State) -> list[Event]:
    """Waves that were called early overlap, and are cleared in order."""
    events = []
    while state.cleared < state.wave - bool(state.recruits):
        if state.cleared + 1 in state.enemies.wave:
            break
        state.cleared += 1
        state.gold += clear_bonus(state.cleared)
        events.append(event("wave-clear", wave=state.cleared, bonus=clear_bonus(state.cleared)))
    if events and not state.fighting:
        state.next_wave = state.tick + BREAK_TICKS
    return events
