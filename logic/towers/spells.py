"""The two spells of a siege and the campaign."""

from typing import NamedTuple

from tilecade.logic.core.events import Event, refused
from tilecade.logic.core.messages import Message
from tilecade.logic.towers import bosses
from tilecade.logic.towers.battle import Battle
from tilecade.logic.towers.events import TowersEvent
from tilecade.logic.towers.names import SPELL_NAMES
from tilecade.logic.towers.refusals import Refusal
from tilecade.logic.towers.state import Meteor, State
from tilecade.logic.towers.units import TENTH_TILE, TICK_RATE, TILE, seconds_in
from tilecade.logic.towers.waves import wave_health

FALL_TICKS = 15
METEOR_PERCENT = 200  # of the wave's health
FREEZE_TICKS = 3 * TICK_RATE


class Spell(NamedTuple):
    radius: int
    cooldown: int


SPELLS = {
    "meteor": Spell(17 * TENTH_TILE, 45 * TICK_RATE),
    "freeze": Spell(24 * TENTH_TILE, 30 * TICK_RATE),
}


def cooldown(state: State, spell: str) -> int:
    haste = state.campaign.bonuses.haste if state.campaign else 0
    return SPELLS[spell].cooldown * (100 - haste) // 100


def seconds_until_ready(state: State, spell: str) -> int:
    return max(0, seconds_in(state.spells_ready.get(spell, 0) - state.tick))


def why_not_cast(state: State, spell: str) -> Message | None:
    if state.classic:
        return Refusal.SPELL_NEEDS_SIEGE()
    if seconds := seconds_until_ready(state, spell):
        return Refusal.SPELL_NOT_READY(spell=SPELL_NAMES[spell], seconds=seconds)
    return None if state.fighting else Refusal.SPELL_NEEDS_WAVE()


def cast(state: State, spell: str, col: int, row: int) -> list[Event]:
    if reason := why_not_cast(state, spell):
        return refused(reason)
    if not state.map.contains(col, row):
        return refused(Refusal.OFF_THE_MAP)
    state.spells_ready[spell] = state.tick + cooldown(state, spell)
    events = [TowersEvent.CAST(spell=spell, x=col, y=row)]
    if spell == "meteor":
        state.meteors.append(Meteor(col, row, state.tick + FALL_TICKS))
    else:
        battle = Battle(state)
        rows = battle.near(col * TILE, row * TILE, SPELLS[spell].radius)
        battle.slow(rows, 100, FREEZE_TICKS)
        if state.campaign:
            events += bosses.interrupt(state.campaign, state.enemies.id[rows].tolist())
    return events


def land_meteors(battle: Battle) -> list[Event]:
    state, events = battle.state, []
    while state.meteors and state.meteors[0].lands_at <= state.tick:
        meteor = state.meteors.pop(0)
        rows = battle.near(
            meteor.col * TILE, meteor.row * TILE, SPELLS["meteor"].radius, flyers=False
        )
        battle.deal_damage(rows, wave_health(state, state.wave, METEOR_PERCENT))
        events.append(TowersEvent.IMPACT(x=meteor.col, y=meteor.row))
    return events
