"""Runs Deluxe: bots shop, and the duels that people are in are shown a step at a time."""

from typing import Any

from tilecade.logic.core.commands import Command
from tilecade.logic.core.events import Event
from tilecade.logic.dice.deluxe import bot
from tilecade.logic.dice.deluxe import game as flow
from tilecade.logic.dice.deluxe.duel import Duel
from tilecade.logic.dice.deluxe.game import Deluxe
from tilecade.logic.dice.events import DiceEvent
from tilecade.logic.dice.players import CHANCE_SCALE
from tilecade.logic.dice.state import State

COMMANDS = ("buy", "sell", "pick", "reroll", "ready")

# A bot in a person's seat shops slowly enough to be watched.
THINKING_TICKS = 12
OPENING_TICKS = 30
STEP_TICKS = 16
RESULT_TICKS = 50
ROUND_OVER_TICKS = 75


def act(state: State, game: Deluxe, command: Command) -> list[Event]:
    """A command from the seat that is in the shop."""
    events = flow.trade(game, command, state.stream)
    put_people_first(state, game)
    return events


def step(state: State, game: Deluxe) -> list[Event]:
    state.idle_ticks += 1
    if game.phase == "shopping":
        return _let_bots_shop(state, game)
    if game.phase == "round-over":
        if state.idle_ticks < ROUND_OVER_TICKS:
            return []
        return flow.advance(game, state.stream) + _let_bots_shop(state, game)
    duel = game.duels[game.shown_duel]
    if game.steps_shown < len(duel.steps):
        due = STEP_TICKS if game.steps_shown else OPENING_TICKS
        return show_step(game, duel) if state.idle_ticks >= due else []
    later = game.duels[game.shown_duel + 1 :]
    if later and has_person(state, later[0]):
        return show_next_duel(state, game, STEP_TICKS)
    return _settle(state, game) if state.idle_ticks >= 2 * STEP_TICKS else []


def bot_move(state: State, game: Deluxe) -> Command | None:
    return _decide(state, game) if state.idle_ticks >= THINKING_TICKS else None


def report(game: Deluxe) -> dict[str, Any]:
    duel = game.duels[game.shown_duel] if game.duels else None
    return {
        "count": duel.steps[game.steps_shown - 1].counts[0] if duel and game.steps_shown else 0,
        "limit": game.limit,
        "wins": {"red": 0, "blue": 0},
        "round": game.round,
        "seats": [
            {
                "health": each.health,
                "gold": each.gold,
                "place": each.rank or None,
                "offers": list(each.offers),
                "dice": [
                    {"die": die.name, "stars": die.stars, "in_hand": die.in_hand}
                    for die in each.dice
                ],
            }
            for each in game.contenders
        ],
    }


def _decide(state: State, game: Deluxe) -> Command:
    seat = game.queue[0]
    return bot.decide(game.contenders[seat], game.round, state.players[seat].strength)


def _let_bots_shop(state: State, game: Deluxe) -> list[Event]:
    """All at once, up to the next person."""
    events = []
    while state.actor is not None and not state.awaits_person:
        events += act(state, game, _decide(state, game))
    return events


def has_person(state: State, duel: Duel) -> bool:
    return any(state.players[duel.seats[side]].person for side in duel.sides)


def put_people_first(state: State, game: Deluxe) -> None:
    """Once the shop shuts, people's duels go first, since only they are shown."""
    if game.phase == "duelling":
        game.duels = sorted(game.duels, key=lambda duel: not has_person(state, duel))


def show_next_duel(state: State, game: Deluxe, step_ticks: int) -> list[Event]:
    """After a pause on the last one's result."""
    if state.idle_ticks < 2 * step_ticks + RESULT_TICKS:
        return []
    game.shown_duel, game.steps_shown = game.shown_duel + 1, 0
    return [DiceEvent.NEXT_DUEL()]


def show_step(game: Deluxe, duel: Duel) -> list[Event]:
    shown = duel.steps[game.steps_shown]
    game.steps_shown += 1
    seat = duel.seats[shown.side]
    if shown.source == "stop":
        return [DiceEvent.STOP(seat=seat, count=shown.counts[shown.side])]
    if shown.die_index is None:
        return [DiceEvent.PERK(seat=seat, source=shown.source)]
    if not shown.face:
        return [DiceEvent.STAY(seat=seat, die=shown.source)]
    return [DiceEvent.ROLL(seat=seat, roll=shown.face, die=shown.source, face=str(shown.face))]


def _settle(state: State, game: Deluxe) -> list[Event]:
    tally_rolls(state, game)
    return flow.settle(game)


def tally_rolls(state: State, game: Deluxe) -> None:
    for duel in game.duels:
        for side in duel.sides:
            tally, rolled = state.players[duel.seats[side]].tally, duel.rolls(side)
            tally.rolls += len(rolled)
            tally.dice_used += sum(die.name != "normal" for die, _ in rolled)
            # Here luck is pips rolled above each die's average.
            tally.luck += sum(
                CHANCE_SCALE * face - CHANCE_SCALE * sum(die.faces) // 6 for die, face in rolled
            )
