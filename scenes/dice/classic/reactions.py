"""The sounds, particles and floating words that announce what a roll has done."""

from collections import Counter
from collections.abc import Iterable

from tilecade.logic.core.events import Event
from tilecade.logic.dice.classic.odds import risk
from tilecade.logic.dice.classic.table import Table
from tilecade.logic.dice.players import team_of
from tilecade.models.core.colours import WHITE, Colour
from tilecade.models.dice.palettes import BRASS, COATS, DIE_COLOURS, STONE
from tilecade.scenes.core.effects import Effects, ParticleBurst
from tilecade.scenes.dice import wording
from tilecade.scenes.dice.classic.figures import LANDINGS, place_of
from tilecade.scenes.dice.figures import Place
from tilecade.scenes.ui import theme

_LINE = 0.55  # tiles between words that rise from one place
_FIRE = (BRASS.light, BRASS.base, COATS["red"].base)
_SHOUTS = {
    "skip": ("SKIPPED", theme.GOOD),
    "again": ("AGAIN", theme.GOOD),
    "reverse": ("REVERSE", theme.GOOD),
    "dodge": ("MISSED", theme.TEXT),
    "poison": ("POISONED", theme.GOOD),
    "revive": ("REVIVED", theme.GOOD),
    "corrupt": ("CORRUPT", wording.PURPLE),
}
_SPRAYS = {
    "blast": ParticleBurst(_FIRE, 46, 7, 0.7, 0.5, look="puff"),
    "eliminated": ParticleBurst(STONE[1:], 22, 3.5, 0.8, 0.45, look="puff"),
    "revive": ParticleBurst((WHITE, theme.GOOD), 30, 4, 1, glow=True),
    "poison": ParticleBurst(DIE_COLOURS["green"][1:], 12, 2, 0.8, 0.25, look="puff"),
    **dict.fromkeys(
        ("undead", "shrug"), ParticleBurst(DIE_COLOURS["purple"][1:], 36, 4.5, 1, 0.3, look="puff")
    ),
    **dict.fromkeys(
        ("corrupt", "swap"), ParticleBurst(DIE_COLOURS["purple"][2:], 10, 3, glow=True)
    ),
}


def turn_sound(table: Table) -> str:
    """For a person whose turn has come."""
    return "danger" if risk(table, special=False) else "your-turn"


def react(news: Iterable[Event], table: Table, effects: Effects) -> None:
    said: Counter[Place] = Counter()

    def say(text: str, colour: Colour, place: Place, size: float = 8) -> None:
        effects.float_text(text, place[0], place[1] + _LINE * size / 8 * said[place], colour, size)
        said[place] += 1

    for event in news:
        if event.kind == "count":
            x, y = LANDINGS[event["source"] != "normal"]
            say(f"{event['amount']:+}", theme.GOLD, (x, y - 0.6), 16)
        elif "seat" in event.data:
            x, y = place_of(table, event["seat"])
            if event.kind in _SHOUTS:
                say(*_SHOUTS[event.kind], (x, y + 0.3))
            _erupt(event, (x, y - 0.7), effects)


def _erupt(event: Event, chest: Place, effects: Effects) -> None:
    if event.kind in _SPRAYS:
        effects.burst(_SPRAYS[event.kind], *chest, 0.4)
    if event.kind == "eliminated":
        effects.shockwave(*chest, 2.4, COATS[team_of(event["seat"])].light)
        effects.shake(0.12, 0.3)
    elif event.kind == "blast":
        effects.shake(0.3, 0.5)
