"""The on-screen log: a whole sentence for each event."""

from collections.abc import Sequence
from typing import Any

from tilecade.logic.core.events import Event
from tilecade.logic.core.messages import N_, Message, Nn_
from tilecade.logic.dice.classic.corrupted import DOUBLING_STACK
from tilecade.logic.dice.classic.red import DEADLY_ROLLS, POISONED_ROLLS
from tilecade.logic.dice.events import DiceEvent
from tilecade.logic.dice.state import State
from tilecade.models.core.colours import Colour, rgb
from tilecade.scenes.dice.wording import (
    duellist_name,
    face_name,
    match_result,
    name_of,
    or_list,
    title_of,
)
from tilecade.scenes.i18n import _, ngettext, translated
from tilecade.scenes.ui import theme

Line = tuple[str, Colour]

PURPLE = rgb("#D29BFF")

# A sentence's parameters are its event's fields, with names in place of seats and dice.
_LINES: dict[str, tuple[Message, Colour]] = {
    DiceEvent.DEAL: (N_("Match {match} starts with new special dice"), theme.GOLD),
    DiceEvent.ROUND: (N_("Round {round} starts from 0"), theme.GOLD),
    DiceEvent.EXTEND: (N_("Extend raises the limit by {amount}, to {limit}"), theme.GOOD),
    DiceEvent.REVERSE: (N_("{seat} reverses the order of play"), theme.GOOD),
    DiceEvent.SKIP: (N_("{seat} is skipped"), theme.GOOD),
    DiceEvent.AGAIN: (N_("{seat} goes again"), theme.GOOD),
    DiceEvent.DELAY: (N_("Delay will add {amount} when the next turn starts"), theme.GOOD),
    DiceEvent.PLANT: (N_("{seat} plants a Bomb: the first to roll {number} is out"), theme.BAD),
    DiceEvent.BLAST: (N_("The Bomb goes off under {seat}"), theme.BAD),
    DiceEvent.POISON: (
        Nn_(
            "{by} poisons {seat}: +{amount} for {n} turn",
            "{by} poisons {seat}: +{amount} for {n} turns",
        ),
        theme.BAD,
    ),
    DiceEvent.REVIVE: (N_("{by} brings {seat} back"), theme.GOOD),
    DiceEvent.CORRUPT: (N_("Corruption is at {stack}"), PURPLE),
    DiceEvent.SWAP: (N_("{by} swaps Corrupted for {seat}'s {die}"), PURPLE),
    DiceEvent.UNDEAD: (N_("Corrupted saves {seat}, who turns undead"), PURPLE),
    DiceEvent.SHRUG: (N_("{seat} is undead, and stays in"), PURPLE),
    DiceEvent.SHOP: (N_("Round {round}: the shop is open"), theme.GOLD),
    DiceEvent.MERGE: (
        Nn_("{seat} makes a {n}-star {die}", "{seat} makes a {n}-star {die}"),
        theme.GOOD,
    ),
    DiceEvent.STAY: (N_("{seat} does not risk rolling {die}"), theme.MUTED),
    DiceEvent.DRAFT_OPEN: (N_("Match {match} starts: pick your dice"), theme.GOLD),
    DiceEvent.DRAFT: (N_("{seat} picks {die}"), theme.TEXT),
    DiceEvent.SHIELD: (N_("{seat} wins a shield"), theme.GOOD),
    DiceEvent.SHIELD_BREAK: (N_("{seat} is saved by a shield"), theme.GOOD),
    DiceEvent.REARM: (N_("{seat} gets {die} back"), theme.GOOD),
    DiceEvent.NUDGE: (N_("{seat}'s ghost moves the count to {count}"), PURPLE),
    DiceEvent.STOP: (N_("{seat} stops on {count}"), theme.TEXT),
}
_DOUBLING = N_("Corruption is at {stack}: rolls now count double")
_ELIMINATED = {
    "limit": N_("{seat} is out: the count reached the limit"),
    "delay": N_("{seat} is out: {by}'s Delay took the count to the limit"),
    "assassin": N_("{seat} is out: {by}'s Assassin hit"),
    "backfire": N_("{seat} is out: their Assassin missed {by}"),
    "bomb": N_("{seat} is out: they set off {by}'s Bomb"),
    "revival": N_("{seat} is out: their Revival failed"),
    "corruption": N_("{seat} is out: they took corruption to 5"),
    "pass": N_("{seat} is out: they rolled pass while undead"),
    "duel": N_("{seat} is out: they have no health left"),
    "snake-eyes": N_("{seat} is out: they rolled two 1s"),
}
_AIM = {
    "bow": N_("{seat} draws a bow: it hits if the next roll is {rolls}"),
    "sword": N_("{seat} draws a sword: it hits if the next roll is {rolls}"),
    "gun": N_("{seat} draws a gun: it hits if the next roll is {rolls}"),
}
_DODGE = {
    "bow": N_("{seat} dodges the bow"),
    "sword": N_("{seat} dodges the sword"),
    "gun": N_("{seat} dodges the gun"),
}
_PERK = {
    "purple": N_("{seat}'s purple set gives a head start"),
    "green": N_("{seat}'s green set adds to their count"),
    "red": N_("{seat}'s red set lowers the rival's count"),
    "assassin": N_("{seat}'s Assassin lowers the rival's count"),
    "poison": N_("{seat}'s Poison makes the rival bust"),
}
_LEAGUE_PERK = {
    "purple": N_("{seat}'s purple set undoes the bust"),
    "poison": N_("{seat}'s Poison will add to the rival's next roll"),
}
# For these, the value of the named field chooses the sentence.
_LINES_BY_FIELD: dict[str, tuple[str, dict[str, Message], Colour]] = {
    DiceEvent.ELIMINATED: ("cause", _ELIMINATED, theme.BAD),
    DiceEvent.AIM: ("weapon", _AIM, theme.BAD),
    DiceEvent.DODGE: ("weapon", _DODGE, theme.TEXT),
    DiceEvent.PERK: ("source", _PERK, theme.GOOD),
}
# Each as it is usually, and when corruption has doubled the roll.
_PLAIN_ROLL = (
    N_("{seat} rolls {roll}: the count is {count}"),
    N_("{seat} rolls {roll}, doubled: the count is {count}"),
)
_ROLL_WITH_DIE = (
    N_("{seat} rolls {roll} with {die}: the count is {count}"),
    N_("{seat} rolls {roll} with {die}, doubled: the count is {count}"),
)
_ROLL_WITH_FACE = (
    N_("{seat} rolls {roll} with {die} ({face}): the count is {count}"),
    N_("{seat} rolls {roll} with {die} ({face}), doubled: the count is {count}"),
)


def log_lines(state: State, in_flight: bool = False) -> list[Line]:
    """Oldest first. With `in_flight`, the last event is a roll that has not yet landed."""
    lines = (
        (_roll(event, state.log[index:], state), theme.TEXT)
        if event.kind == DiceEvent.ROLL
        else line_for(event, state)
        for index, event in enumerate(state.log[: -1 if in_flight else None])
    )
    return [line for line in lines if line]


def line_for(event: Event, state: State) -> Line | None:
    match event.kind:
        case DiceEvent.COUNT if event["source"] != "normal":
            die = title_of(event["source"])
            text = _("{die} changes the count by {amount:+}, to {count}", die=die, **event.data)
            return text, theme.TEXT
        case DiceEvent.DUEL:
            return _duel(event, state), theme.TEXT
        case DiceEvent.MATCH_END if not state.has_shop:
            return match_result(state, event["winner"]), theme.GOLD
        case DiceEvent.PERK if state.mode == "league" and event["source"] in _LEAGUE_PERK:
            message, colour = _LEAGUE_PERK[event["source"]], theme.GOOD
        case DiceEvent.CORRUPT if event["stack"] == DOUBLING_STACK:
            message, colour = _DOUBLING, PURPLE
        case kind if kind in _LINES_BY_FIELD:
            field, messages, colour = _LINES_BY_FIELD[kind]
            message = messages[event[field]]
        case kind if kind in _LINES:
            message, colour = _LINES[kind]
        case _:
            return None
    return translated(message, **parameters(event, state)), colour


def parameters(event: Event, state: State) -> dict[str, Any]:
    """An event's fields as a sentence shows them."""
    params = dict(event.data)
    for key in ("seat", "by"):
        if params.get(key) is not None:
            params[key] = name_of(state, event[key])
    if params.get("die"):
        params["die"] = title_of(event["die"])
    match event.kind:
        case DiceEvent.ROLL if event["face"]:
            params["face"] = face_name(event["face"])
        case DiceEvent.AIM:
            params["rolls"] = or_list(DEADLY_ROLLS[event["weapon"]])
        case DiceEvent.POISON:
            params["n"] = POISONED_ROLLS
        case DiceEvent.MERGE:
            params["n"] = event["stars"]
    return params


def _roll(event: Event, later: Sequence[Event], state: State) -> str:
    """At the table, it also tells the change that the normal dice made to the count."""
    params = parameters(event, state)
    if state.has_shop:
        return _("{seat} rolls {roll} with {die}", **params)
    params["roll"] = "+".join(map(str, event.data.get("rolls", [event["roll"]])))
    added = next(each for each in later if each.kind == DiceEvent.COUNT)
    usual, doubled = {None: _PLAIN_ROLL, "?": _ROLL_WITH_DIE}.get(event["face"], _ROLL_WITH_FACE)
    message = usual if added["amount"] == event["roll"] else doubled
    return translated(message, count=added["count"], **params)


def _duel(event: Event, state: State) -> str:
    sides = [
        _("{name} ({count})", name=duellist_name(state, seat, is_copy), count=count)
        for seat, count, is_copy in zip(
            event["seats"], event["counts"], (False, event["copy"]), strict=True
        )
    ]
    if (side := event["side"]) is None:
        return ngettext(
            "{first} and {second} both lose {n} health",
            "{first} and {second} both lose {n} health",
            event["damage"][0],
            first=sides[0],
            second=sides[1],
        )
    winner, loser = sides[side], sides[1 - side]
    if damage := event["damage"][1 - side]:
        return ngettext(
            "{winner} beats {loser}, who loses {n} health",
            "{winner} beats {loser}, who loses {n} health",
            damage,
            winner=winner,
            loser=loser,
        )
    return _("{winner} beats {loser}", winner=winner, loser=loser)
