"""The sounds, particles and floating words that announce what a roll has done."""

from collections import Counter
from collections.abc import Iterable

from tilecade.logic.core.events import Event
from tilecade.logic.core.messages import N_, Message
from tilecade.logic.dice.classic.odds import risk
from tilecade.logic.dice.classic.table import Table
from tilecade.logic.dice.events import DiceEvent
from tilecade.logic.dice.players import team_of
from tilecade.models.core.colours import WHITE, Colour
from tilecade.models.dice.palettes import BRASS, COATS, DIE_COLOURS, STONE
from tilecade.scenes.core.effects import Effects, ParticleBurst
from tilecade.scenes.dice.classic.figures import LANDINGS, place_of
from tilecade.scenes.dice.figures import Place
from tilecade.scenes.dice.log import PURPLE
from tilecade.scenes.i18n import translated
from tilecade.scenes.ui import theme

_LINE = 0.55  # tiles between words that rise from one place
_FIRE = (BRASS.light, BRASS.base, COATS["red"].base)
_FLOATING_TEXTS: dict[str, tuple[Message, Colour]] = {
    DiceEvent.SKIP: (N_("SKIPPED"), theme.GOOD),
    DiceEvent.AGAIN: (N_("AGAIN"), theme.GOOD),
    DiceEvent.REVERSE: (N_("REVERSE"), theme.GOOD),
    DiceEvent.DODGE: (N_("MISSED"), theme.TEXT),
    DiceEvent.POISON: (N_("POISONED"), theme.GOOD),
    DiceEvent.REVIVE: (N_("REVIVED"), theme.GOOD),
    DiceEvent.CORRUPT: (N_("CORRUPT"), PURPLE),
}
_BURSTS: dict[str, ParticleBurst] = {
    DiceEvent.BLAST: ParticleBurst(_FIRE, 46, 7, 0.7, 0.5, look="puff"),
    DiceEvent.ELIMINATED: ParticleBurst(STONE[1:], 22, 3.5, 0.8, 0.45, look="puff"),
    DiceEvent.REVIVE: ParticleBurst((WHITE, theme.GOOD), 30, 4, 1, glow=True),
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
    return "danger" if risk(table, special=False) else "your-turn"


def react(events: Iterable[Event], table: Table, effects: Effects) -> None:
    lines_shown: Counter[Place] = Counter()

    def float_text(text: str, colour: Colour, place: Place, size: float = 8) -> None:
        effects.float_text(
            translated(text),
            place[0],
            place[1] + _LINE * size / 8 * lines_shown[place],
            colour,
            size,
        )
        lines_shown[place] += 1

    for event in events:
        if event.kind == DiceEvent.COUNT:
            x, y = LANDINGS[event["source"] != "normal"]
            float_text(f"{event['amount']:+}", theme.GOLD, (x, y - 0.6), 16)
        elif "seat" in event.data:
            x, y = place_of(table, event["seat"])
            if event.kind in _FLOATING_TEXTS:
                float_text(*_FLOATING_TEXTS[event.kind], (x, y + 0.3))
            _add_effects(event, (x, y - 0.7), effects)


def _add_effects(event: Event, chest: Place, effects: Effects) -> None:
    if event.kind in _BURSTS:
        effects.burst(_BURSTS[event.kind], *chest, 0.4)
    if event.kind == DiceEvent.ELIMINATED:
        effects.shockwave(*chest, 2.4, COATS[team_of(event["seat"])].light)
        effects.shake(0.12, 0.3)
    elif event.kind == DiceEvent.BLAST:
        effects.shake(0.3, 0.5)
