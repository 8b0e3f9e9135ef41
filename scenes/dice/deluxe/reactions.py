"""Deluxe's sounds, sparks and floating words."""

from logic.core.events import Event
from logic.dice.deluxe.game import Deluxe
from logic.dice.state import State
from models.core.colours import WHITE
from models.dice.palettes import BRASS
from scenes.core.effects import Effects, Spray
from scenes.dice.deluxe.figures import count_place
from scenes.dice.wording import title_of
from scenes.ui import theme

_SPARKS = Spray((BRASS.base, BRASS.light, WHITE), 40, 6, 0.8, glow=True)
_TRADES = ("buy", "sell", "pick", "reroll", "merge", "ready")


def react(event: Event, state: State, game: Deluxe, effects: Effects) -> None:
    if event.kind == "merge" and state.players[event["seat"]].person:
        effects.burst(_SPARKS, 0, 0, 0.8)
        text = f"{event['stars']}-STAR {title_of(event['die']).upper()}"
        effects.float_text(text, 0, -0.6, theme.GOLD, 16)
    elif event.kind == "perk":
        beats = game.duels[game.showing].beats[: game.beats_seen]
        before = beats[-2].counts if len(beats) > 1 else (0, 0)
        for side, (old, new) in enumerate(zip(before, beats[-1].counts, strict=True)):
            if new != old:
                text, (x, y) = (
                    f"{new - old:+} {title_of(event['source']).upper()}",
                    count_place(side),
                )
                # From the near rail, so that it rises over nothing but the count that it changed.
                effects.float_text(text, x, y + 2, theme.GOLD)


def sound_of(event: Event, state: State, game: Deluxe) -> str | None:
    """Bots shop unheard, and of all the duels only the one on show has a fanfare."""
    if event.kind in _TRADES and not state.players[event["seat"]].person:
        return None
    if event.kind == "duel" and tuple(event["seats"]) == game.duels[game.showing].seats:
        won = event["side"] is not None and state.players[event["seats"][event["side"]]].person
        return "duel-won" if won else "duel-lost"
    return None if event.kind == "match-end" else event.kind
