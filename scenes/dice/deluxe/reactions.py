"""Deluxe's sounds, sparks and floating words."""

from tilecade.logic.core.events import Event
from tilecade.logic.dice.deluxe.game import Deluxe
from tilecade.logic.dice.state import State
from tilecade.models.core.colours import WHITE
from tilecade.models.dice.palettes import BRASS, COATS
from tilecade.scenes.core.effects import Effects, ParticleBurst
from tilecade.scenes.dice.deluxe.figures import CORNERS, count_place
from tilecade.scenes.dice.wording import title_of
from tilecade.scenes.ui import theme

_SPARKS = ParticleBurst((BRASS.base, BRASS.light, WHITE), 40, 6, 0.8, glow=True)
_HURT = ParticleBurst(COATS["red"][1:], 14, 3.5, 0.6, 0.16)
# Words rise from here over the rug, where they hide no dice.
_BEFORE_THE_TABLE = 3.5
_TRADES = ("buy", "sell", "pick", "reroll", "merge", "ready")


def react(event: Event, state: State, game: Deluxe, effects: Effects) -> None:
    if event.kind == "merge" and state.players[event["seat"]].person:
        effects.burst(_SPARKS, 0, 0, 0.8)
        text = f"{event['stars']}-STAR {title_of(event['die']).upper()}"
        effects.float_text(text, 0, _BEFORE_THE_TABLE, theme.GOLD, 16)
    elif event.kind == "perk":
        _show_perk(title_of(event["source"]), game, effects)
    elif event.kind == "stay":
        side = game.duels[game.showing].beats[game.beats_seen - 1].side
        effects.float_text("TOO RISKY", count_place(side)[0], _BEFORE_THE_TABLE, theme.MUTED)
    elif event.kind == "duel" and _is_on_show(event, game):
        for (x, y), lost in zip(CORNERS, event["damage"], strict=True):
            if lost:
                effects.float_text(f"-{lost}", x, y - 1.2, theme.BAD, 16)
                effects.burst(_HURT, x, y - 0.7, 0.4)


def _show_perk(title: str, game: Deluxe, effects: Effects) -> None:
    beats = game.duels[game.showing].beats[: game.beats_seen]
    before = beats[-2].counts if len(beats) > 1 else (0, 0)
    for side, (old, new) in enumerate(zip(before, beats[-1].counts, strict=True)):
        if new != old:
            text = f"{new - old:+} {title.upper()}"
            effects.float_text(text, count_place(side)[0], _BEFORE_THE_TABLE, theme.GOLD)


def _is_on_show(duel_event: Event, game: Deluxe) -> bool:
    return tuple(duel_event["seats"]) == game.duels[game.showing].seats


def sound_of(event: Event, state: State, game: Deluxe) -> str | None:
    """Bots shop unheard, and of all the duels only the one on show has a fanfare."""
    if event.kind in _TRADES and not state.players[event["seat"]].person:
        return None
    if event.kind == "ready" and state.awaits_person:
        return "your-turn"
    if event.kind == "duel" and _is_on_show(event, game):
        won = event["side"] is not None and state.players[event["seats"][event["side"]]].person
        return "duel-won" if won else "duel-lost"
    return None if event.kind == "match-end" else event.kind
