"""Deluxe's sounds, sparks and floating words."""

from tilecade.logic.core.events import Event
from tilecade.logic.dice.deluxe.game import Deluxe
from tilecade.logic.dice.events import DiceEvent
from tilecade.logic.dice.state import State
from tilecade.models.core.colours import WHITE
from tilecade.models.dice.palettes import BRASS, COATS
from tilecade.scenes.core.effects import Effects, ParticleBurst
from tilecade.scenes.dice.deluxe.figures import DUEL_PLACES, count_place
from tilecade.scenes.dice.wording import starred_title, title_of
from tilecade.scenes.i18n import _
from tilecade.scenes.ui import theme

_SPARKS = ParticleBurst((BRASS.base, BRASS.light, WHITE), 40, 6, 0.8, glow=True)
_HURT = ParticleBurst(COATS["red"][1:], 14, 3.5, 0.6, 0.16)
# Floating text starts over the rug, where it hides no dice.
_TEXT_Y = 3.5
_OVER_HEADS = -0.6
_TRADES = (
    DiceEvent.BUY,
    DiceEvent.SELL,
    DiceEvent.PICK,
    DiceEvent.REROLL,
    DiceEvent.MERGE,
    DiceEvent.READY,
    DiceEvent.LEVEL,
    DiceEvent.ITEM,
    DiceEvent.LOCK,
)


def react(event: Event, state: State, game: Deluxe, effects: Effects) -> None:
    if event.kind == DiceEvent.MERGE and state.players[event["seat"]].person:
        _sparkle(effects)
        text = starred_title(event["die"], event["stars"]).upper()
        effects.float_text(text, 0, _TEXT_Y, theme.GOLD, 16)
    elif event.kind in (DiceEvent.LEVEL, DiceEvent.ITEM) and state.players[event["seat"]].person:
        _sparkle(effects)
    elif event.kind == DiceEvent.STOP:
        side = game.duels[game.shown_duel].steps[game.steps_shown - 1].side
        effects.float_text(_("STOP"), DUEL_PLACES[side][0], _OVER_HEADS, theme.TEXT, 16)
    elif event.kind == DiceEvent.PERK:
        _show_perk(title_of(event["source"]), game, effects)
    elif event.kind == DiceEvent.STAY:
        side = game.duels[game.shown_duel].steps[game.steps_shown - 1].side
        effects.float_text(_("TOO RISKY"), count_place(side)[0], _TEXT_Y, theme.MUTED)
    elif event.kind == DiceEvent.DUEL and _is_on_screen(event, game):
        for (x, y), lost in zip(DUEL_PLACES, event["damage"], strict=True):
            if lost:
                effects.float_text(f"-{lost}", x, y - 1.2, theme.BAD, 16)
                effects.burst(_HURT, x, y - 0.7, 0.4)


def busts(game: Deluxe, effects: Effects) -> bool:
    """A die has landed. Shows a bust if it has made one."""
    duel = game.duels[game.shown_duel]
    step = duel.steps[game.steps_shown - 1]
    if bust := step.counts[step.side] >= duel.limit:
        x, y = count_place(step.side)
        effects.float_text(_("BUST"), DUEL_PLACES[step.side][0], _OVER_HEADS, theme.BAD, 16)
        effects.shockwave(x, y, 2, COATS["red"].light)
        effects.flash(x, y, COATS["red"].base, 5, 0.6)
        effects.shake(0.12, 0.3)
    return bust


def _sparkle(effects: Effects) -> None:
    effects.burst(_SPARKS, 0, 0, 0.8)
    effects.flash(0, 0, BRASS.light, 5, 0.5, z=1.6)


def _show_perk(title: str, game: Deluxe, effects: Effects) -> None:
    steps = game.duels[game.shown_duel].steps[: game.steps_shown]
    before = steps[-2].counts if len(steps) > 1 else (0, 0)
    for side, (old, new) in enumerate(zip(before, steps[-1].counts, strict=True)):
        if new != old:
            text = _("{amount:+} {perk}", amount=new - old, perk=title.upper())
            effects.float_text(text, count_place(side)[0], _TEXT_Y, theme.GOLD)


def _is_on_screen(duel_event: Event, game: Deluxe) -> bool:
    return tuple(duel_event["seats"]) == game.duels[game.shown_duel].seats


def sound_of(event: Event, state: State, game: Deluxe) -> str | None:
    """Bots shop silently, and only the duel on screen has a fanfare."""
    if event.kind in _TRADES and not state.players[event["seat"]].person:
        return None
    if event.kind == DiceEvent.READY and state.awaits_person:
        return "your-turn"
    if event.kind == DiceEvent.DUEL and _is_on_screen(event, game):
        won = event["side"] is not None and state.players[event["seats"][event["side"]]].person
        return "duel-won" if won else "duel-lost"
    return None if event.kind == DiceEvent.MATCH_END else event.kind
