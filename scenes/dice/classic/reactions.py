"""The sounds, particles and floating words that announce what a roll has done."""

from collections import Counter
from collections.abc import Iterable

from tilecade.logic.core.events import Event
from tilecade.logic.core.messages import N_, Message
from tilecade.logic.dice.classic.odds import full_risk
from tilecade.logic.dice.classic.table import Table
from tilecade.logic.dice.events import DiceEvent
from tilecade.logic.dice.state import State
from tilecade.models.core.colours import WHITE, Colour
from tilecade.models.dice.palettes import BRASS, COATS, DIE_COLOURS, STONE
from tilecade.scenes.core.effects import Effects, ParticleBurst
from tilecade.scenes.dice.classic.figures import LANDINGS, place_of
from tilecade.scenes.dice.figures import Place
from tilecade.scenes.dice.hud import coat_of
from tilecade.scenes.dice.log import PURPLE
from tilecade.scenes.i18n import translated
from tilecade.scenes.ui import theme

_LINE = 0.55  # tiles between words that rise from one place
_FIRE = (BRASS.light, BRASS.base, COATS["red"].base)
_FLOATING_TEXTS: dict[str, tuple[Message, Colour]] = {
    DiceEvent.SKIP: (N_("SKIPPED"), theme.GOOD),
    DiceEvent.AGAIN: (N_("AGAIN"), theme.GOOD),
    DiceEvent.SHIELD: (N_("SHIELD"), theme.GOOD),
    DiceEvent.REARM: (N_("READY AGAIN"), theme.GOOD),
    DiceEvent.UNDEAD: (N_("UNDEAD"), PURPLE),
    DiceEvent.DODGE: (N_("MISSED"), theme.TEXT),
    DiceEvent.POISON: (N_("POISONED"), theme.GOOD),
    DiceEvent.REVIVE: (N_("REVIVED"), theme.GOOD),
    DiceEvent.CORRUPT: (N_("CORRUPT"), PURPLE),
}
# Twice the size, because they change the game.
_HEADLINES: dict[str, tuple[Message, Colour]] = {
    DiceEvent.ELIMINATED: (N_("OUT"), theme.BAD),
    DiceEvent.SHIELD_BREAK: (N_("SAVED"), theme.GOOD),
    DiceEvent.REVERSE: (N_("REVERSE"), theme.GOLD),
}
_FLASHES: dict[str, Colour] = {
    DiceEvent.BLAST: BRASS.base,
    DiceEvent.ELIMINATED: COATS["red"].base,
    DiceEvent.REVIVE: theme.GOOD,
    DiceEvent.SHIELD: COATS["blue"].light,
    DiceEvent.SHIELD_BREAK: COATS["blue"].light,
    DiceEvent.UNDEAD: PURPLE,
    DiceEvent.NUDGE: PURPLE,
}
_BURSTS: dict[str, ParticleBurst] = {
    DiceEvent.BLAST: ParticleBurst(_FIRE, 46, 7, 0.7, 0.5, look="puff"),
    DiceEvent.ELIMINATED: ParticleBurst(STONE[1:], 22, 3.5, 0.8, 0.45, look="puff"),
    DiceEvent.REVIVE: ParticleBurst((WHITE, theme.GOOD), 30, 4, 1, glow=True),
    DiceEvent.STAR: ParticleBurst(BRASS[2:], 8, 2.5, glow=True),
    DiceEvent.DRAFT: ParticleBurst(BRASS[2:], 10, 3, glow=True),
    DiceEvent.SHIELD: ParticleBurst(COATS["blue"][2:], 26, 3.5, 0.9, glow=True),
    DiceEvent.SHIELD_BREAK: ParticleBurst((*COATS["blue"][1:], WHITE), 30, 6, 0.8, 0.2, 9),
    DiceEvent.NUDGE: ParticleBurst((WHITE, PURPLE), 10, 2, 0.8, 0.25, look="puff"),
    DiceEvent.POISON: ParticleBurst(DIE_COLOURS["green"][1:], 12, 2, 0.8, 0.25, look="puff"),
    **dict.fromkeys(
        (DiceEvent.UNDEAD, DiceEvent.SHRUG),
        ParticleBurst(DIE_COLOURS["purple"][1:], 36, 4.5, 1, 0.3, look="puff"),
    ),
    **dict.fromkeys(
        (DiceEvent.CORRUPT, DiceEvent.SWAP),
        ParticleBurst(DIE_COLOURS["purple"][2:], 10, 3, glow=True),
    ),
}


def turn_sound(table: Table) -> str:
    """For a person whose turn has come."""
    return "danger" if any(full_risk(table, special=False)) else "your-turn"


def react(events: Iterable[Event], state: State, table: Table, effects: Effects) -> None:
    lines_shown: Counter[Place] = Counter()

    def float_text(text: str, colour: Colour, place: Place, size: float = 8) -> None:
        y = place[1] + _LINE * size / 8 * lines_shown[place]
        effects.float_text(translated(text), place[0], y, colour, size)
        lines_shown[place] += 1

    for event in events:
        if event.kind == DiceEvent.COUNT:
            x, y = LANDINGS[event["source"] != "normal"]
            float_text(f"{event['amount']:+}", theme.GOLD, (x, y - 0.6), 16)
        elif "seat" in event.data:
            x, y = place_of(table, event["seat"])
            if event.kind in _FLOATING_TEXTS:
                float_text(*_FLOATING_TEXTS[event.kind], (x, y + 0.3))
            elif event.kind in _HEADLINES:
                float_text(*_HEADLINES[event.kind], (x, y), 16)
            elif event.kind == DiceEvent.NUDGE:
                float_text(f"{event['amount']:+}", PURPLE, (0, -0.6), 16)
            _add_effects(event, state, (x, y - 0.7), effects)


def _add_effects(event: Event, state: State, chest: Place, effects: Effects) -> None:
    if event.kind in _FLASHES:
        effects.flash(*chest, _FLASHES[event.kind], 5, 0.7)
    if event.kind in _BURSTS:
        effects.burst(_BURSTS[event.kind], *chest, 0.4)
    if event.kind == DiceEvent.ELIMINATED:
        effects.shockwave(*chest, 2.4, COATS[coat_of(state, event["seat"])].light)
        effects.shake(0.12, 0.3)
    elif event.kind == DiceEvent.BLAST:
        effects.shake(0.3, 0.5)
