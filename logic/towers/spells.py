"""The two spells of a siege."""

from typing import NamedTuple

from tilecade.logic.core.events import Event, event, refused
from tilecade.logic.towers.battle import Battle
from tilecade.logic.towers.building import OFF_THE_MAP
from tilecade.logic.towers.state import Meteor, State
from tilecade.logic.towers.units import TENTH, TICK_RATE, UNITS
from tilecade.logic.towers.waves import wave_health

FALL_TICKS = 15
METEOR_PERCENT = 200  # of the wave's health
FREEZE_TICKS = 3 * TICK_RATE


class Spell(NamedTuple):
    radius: int
    cooldown: int


SPELLS = {
    "meteor": Spell(17 * TENTH, 45 * TICK_RATE),
    "freeze": Spell(24 * TENTH, 30 * TICK_RATE),
}


def seconds_until_ready(state: State, spell: str) -> int:
    return max(0, -((state.tick - state.spells_ready.get(spell, 0)) // TICK_RATE))


def why_not_cast(state: State, spell: str) -> str | None:
    if not state.siege:
        return "Spells work only in a siege"
    if seconds := seconds_until_ready(state, spell):
        return f"{spell.capitalize()} is ready in {seconds} s"
    return None if state.fighting else "Keep it for a wave"


def cast(state: State, spell: str, col: int, row: int) -> list[Event]:
    if reason := why_not_cast(state, spell):
        return refused(reason)
    if not state.map.contains(col, row):
        return refused(OFF_THE_MAP)
    state.spells_ready[spell] = state.tick + SPELLS[spell].cooldown
    if spell == "meteor":
        state.meteors.append(Meteor(col, row, state.tick + FALL_TICKS))
    else:
        battle = Battle(state)
        battle.slow(battle.near(col * UNITS, row * UNITS, SPELLS[spell].radius), 100, FREEZE_TICKS)
    return [event("cast", spell=spell, x=col, y=row)]


def land_meteors(battle: Battle) -> list[Event]:
    state, events = battle.state, []
    while state.meteors and state.meteors[0].lands <= state.tick:
        meteor = state.meteors.pop(0)
        rows = battle.near(meteor.col * UNITS, meteor.row * UNITS, SPELLS["meteor"].radius)
        battle.wound(rows, wave_health(state, state.wave, METEOR_PERCENT))
        events.append(event("impact", x=meteor.col, y=meteor.row))
    return events
