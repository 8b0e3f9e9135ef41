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
    DiceEvent.DEAL: (N_("Match {match}: the dice are dealt"), theme.GOLD),
    DiceEvent.ROUND: (N_("Round {round}: the count is 0 and green dice are ready"), theme.GOLD),
    DiceEvent.EXTEND: (N_("Extend raises the limit by {amount}, to {limit}"), theme.GOOD),
    DiceEvent.REVERSE: (N_("Q: the direction is reversed"), theme.GOOD),
    DiceEvent.SKIP: (N_("J: {seat} is skipped"), theme.GOOD),
    DiceEvent.AGAIN: (N_("K: {seat} goes again"), theme.GOOD),
    DiceEvent.DELAY: (N_("Delay will add {amount} as the next turn starts"), theme.GOOD),
    DiceEvent.PLANT: (N_("{seat} plants a Bomb: the first to roll {number} dies"), theme.BAD),
    DiceEvent.BLAST: (N_("The Bomb goes off under {seat}"), theme.BAD),
    DiceEvent.POISON: (
        Nn_(
            "{by} poisons {seat}: +{amount} on {n} roll",
            "{by} poisons {seat}: +{amount} on {n} rolls",
        ),
        theme.BAD,
    ),
    DiceEvent.REVIVE: (N_("{by} brings {seat} back to life"), theme.GOOD),
    DiceEvent.CORRUPT: (N_("The corruption stack is {stack}"), PURPLE),
    DiceEvent.SWAP: (N_("{by} passes Corrupted to {seat} and takes {die}"), PURPLE),
    DiceEvent.SHOP: (N_("Round {round}: the shop is open"), theme.GOLD),
    DiceEvent.MERGE: (
        Nn_("{seat} merges a {n}-star {die}", "{seat} merges a {n}-star {die}"),
        theme.GOOD,
    ),
    DiceEvent.STAY: (N_("{seat} keeps {die} in the cup: too risky"), theme.MUTED),
}
_DOUBLING = N_("The corruption stack is {stack}: everything counts double")
_ELIMINATED = {
    "limit": N_("{seat} is out: the count reached the limit"),
    "delay": N_("{seat} is out: {by}'s Delay took the count to the limit"),
    "assassin": N_("{seat} is out: the roll was one that {by}'s Assassin was waiting for"),
    "backfire": N_("{seat} is out: {by} dodged, so the Assassin turned on its owner"),
    "bomb": N_("{seat} is out: they rolled the number on {by}'s Bomb"),
    "revival": N_("{seat} is out: the Revival failed"),
    "corruption": N_("{seat} is out: their roll made the corruption stack 5"),
    "pass": N_("{seat} is out: the undead die when they roll pass"),
    "duel": N_("{seat} is out: no health is left"),
}
_UNDEAD = {
    "assassin": N_("{seat} turns undead: Corrupted saved them from the Assassin"),
    "bomb": N_("{seat} turns undead: Corrupted saved them from the Bomb"),
    "delay": N_("{seat} turns undead: Corrupted saved them from the Delay"),
    "limit": N_("{seat} turns undead: Corrupted saved them from the limit"),
}
_SHRUG = {
    "assassin": N_("{seat} is undead, and shrugs off the Assassin"),
    "bomb": N_("{seat} is undead, and shrugs off the Bomb"),
    "delay": N_("{seat} is undead, and shrugs off the Delay"),
    "limit": N_("{seat} is undead, and shrugs off the limit"),
}
_AIM = {
    "bow": N_("{seat} draws a bow: the next roller dies on {rolls}"),
    "sword": N_("{seat} draws a sword: the next roller dies on {rolls}"),
    "gun": N_("{seat} draws a gun: the next roller dies on {rolls}"),
}
_DODGE = {
    "bow": N_("{seat} dodges the bow"),
    "sword": N_("{seat} dodges the sword"),
    "gun": N_("{seat} dodges the gun"),
}
_PERK = {
    "purple": N_("{seat}'s purple set gives a head start"),
    "green": N_("{seat}'s green set edges nearer to 30"),
    "red": N_("{seat}'s red set cuts the rival's count"),
    "assassin": N_("{seat}'s Assassin cuts the rival's count"),
    "poison": N_("{seat}'s Poison pushes the rival over"),
}
# For these, the value of the named field chooses the sentence.
_LINES_BY_FIELD: dict[str, tuple[str, dict[str, Message], Colour]] = {
    DiceEvent.ELIMINATED: ("cause", _ELIMINATED, theme.BAD),
    DiceEvent.UNDEAD: ("cause", _UNDEAD, PURPLE),
    DiceEvent.SHRUG: ("cause", _SHRUG, PURPLE),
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


def log_lines(state: State) -> list[Line]:
    """Oldest first."""
    lines = (
        (_roll(event, state.log[index:], state), theme.TEXT)
        if event.kind == DiceEvent.ROLL
        else line_for(event, state)
        for index, event in enumerate(state.log)
    )
    return [line for line in lines if line]


def line_for(event: Event, state: State) -> Line | None:
    match event.kind:
        case DiceEvent.COUNT if event["source"] != "normal":
            die = title_of(event["source"])
            return _(
                "{die} gives {amount:+}: the count is {count}", die=die, **event.data
            ), theme.TEXT
        case DiceEvent.DUEL:
            return _duel(event, state), theme.TEXT
        case DiceEvent.MATCH_END if not state.has_shop:
            return match_result(event["winner"]), theme.GOLD
        case DiceEvent.CORRUPT if event["stack"] == DOUBLING_STACK:
            message, colour = _DOUBLING, PURPLE
        case kind if kind in _LINES_BY_FIELD:
            field, messages, colour = _LINES_BY_FIELD[kind]
            # Any other danger that Corrupted saves a player from is worded as the limit.
            message = messages.get(event[field]) or messages["limit"]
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
    """In the team game, it also tells the change that the normal die made to the count."""
    params = parameters(event, state)
    if state.has_shop:
        return _("{seat} rolls {roll} on {die}", **params)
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
