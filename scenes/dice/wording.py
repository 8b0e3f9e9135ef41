"""Events in plain words."""

from collections.abc import Sequence
from typing import Any

from tilecade.logic.core.events import Event
from tilecade.logic.dice.classic.corrupted import DOUBLING_STACK
from tilecade.logic.dice.classic.deal import DICE
from tilecade.logic.dice.classic.game import Classic
from tilecade.logic.dice.classic.red import DEADLY_ROLLS, POISONED_ROLLS
from tilecade.logic.dice.deluxe.dice import KINDS, Owned
from tilecade.logic.dice.state import State
from tilecade.models.core.colours import Colour, rgb
from tilecade.scenes.ui import theme

Line = tuple[str, Colour]

PURPLE = rgb("#D29BFF")

_CAUSES = {
    "limit": "the count reached the limit",
    "delay": "{by}'s Delay took the count to the limit",
    "assassin": "the roll was one that {by}'s Assassin was waiting for",
    "backfire": "{by} dodged, so the Assassin turned on its owner",
    "bomb": "they rolled the number on {by}'s Bomb",
    "revival": "the Revival failed",
    "corruption": "their roll made the corruption stack 5",
    "pass": "the undead die when they roll pass",
    "duel": "no health is left",
}
_SPARED_FROM = {"assassin": "the Assassin", "bomb": "the Bomb", "delay": "the Delay"}
_LINES: dict[str, Line] = {
    "deal": ("Match {match}: the dice are dealt", theme.GOLD),
    "round": ("Round {round}: the count is 0 and green dice are ready", theme.GOLD),
    "extend": ("Extend raises the limit by {amount}, to {limit}", theme.GOOD),
    "reverse": ("Q: the direction is reversed", theme.GOOD),
    "skip": ("J: {seat} is skipped", theme.GOOD),
    "again": ("K: {seat} goes again", theme.GOOD),
    "delay": ("Delay will add {amount} as the next turn starts", theme.GOOD),
    "aim": ("{seat} draws a {weapon}: the next roller dies on {rolls}", theme.BAD),
    "dodge": ("{seat} dodges the {weapon}", theme.TEXT),
    "plant": ("{seat} plants a Bomb: the first to roll {number} dies", theme.BAD),
    "blast": ("The Bomb goes off under {seat}", theme.BAD),
    "poison": (f"{{by}} poisons {{seat}}: +{{amount}} on {POISONED_ROLLS} rolls", theme.BAD),
    "revive": ("{by} brings {seat} back to life", theme.GOOD),
    "corrupt": ("The corruption stack is {stack}{doubling}", PURPLE),
    "swap": ("{by} passes Corrupted to {seat} and takes {die}", PURPLE),
    "eliminated": ("{seat} is out: {why}", theme.BAD),
    "undead": ("{seat} turns undead: Corrupted saved them from {threat}", PURPLE),
    "shrug": ("{seat} is undead, and shrugs off {threat}", PURPLE),
    "shop": ("Round {round}: the shop is open", theme.GOLD),
    "merge": ("{seat} merges a {stars}-star {die}", theme.GOOD),
    "stay": ("{seat} keeps {die} in the cup: too risky", theme.MUTED),
    "perk": ("{seat}'s {source} {does}", theme.GOOD),
}
_PERKS = {
    "purple": "gives a head start",
    "green": "edges nearer to 30",
    "poison": "pushes the rival over",
}


def title_of(die: str) -> str:
    return DICE[die].title if die in DICE else KINDS[die].title if die in KINDS else f"{die} set"


def starred_title(die: Owned) -> str:
    return die.kind.title if die.stars == 1 else f"{die.stars}-star {die.kind.title}"


def about(die: Owned) -> str:
    faces = " ".join(map(str, die.faces))
    return f"{starred_title(die)} ({die.kind.colour})\nRolls {faces}. {die.perk}".strip()


def listed(numbers: Sequence[int]) -> str:
    *first, last = map(str, numbers)
    return f"{', '.join(first)} or {last}" if first else last


def line_for(event: Event, state: State) -> Line | None:
    if event.kind == "roll":
        return _roll(event, state), theme.TEXT
    if event.kind == "duel":
        return _duel(event, state), theme.TEXT
    if event.kind == "match-end" and "wins" in event.data:
        return match_result(event["winner"]), theme.GOLD
    if event.kind not in _LINES:
        return None
    template, colour = _LINES[event.kind]
    return template.format_map(_blanks(event, state)), colour


def score(game: Classic) -> str:
    return f"Red {game.wins['red']} – {game.wins['blue']} Blue"


def match_result(winner: str | None) -> str:
    return f"{winner.capitalize()} takes the match" if winner else "The match is drawn"


def log_lines(state: State) -> list[Line]:
    """Oldest first. A change to the count is told with the roll that made it."""
    lines: list[Line] = []
    roll: tuple[int, int] | None = None
    for event in state.log:
        if event.kind != "count":
            if event.kind == "roll":
                roll = len(lines), event["roll"]
            lines += filter(None, [line_for(event, state)])
        elif event["source"] != "normal":
            change = f"{title_of(event['source'])} gives {event['amount']:+}"
            lines.append((f"{change}: the count is {event['count']}", theme.TEXT))
        elif roll:
            doubled = ", doubled" if event["amount"] != roll[1] else ""
            lines[roll[0]] = (
                f"{lines[roll[0]][0]}{doubled}: the count is {event['count']}",
                theme.TEXT,
            )
    return lines


def _roll(event: Event, state: State) -> str:
    name = state.players[event["seat"]].name
    if event["die"] is None:
        return f"{name} rolls {event['roll']}"
    if event["face"] == str(event["roll"]) and state.is_deluxe:
        return f"{name} rolls {event['roll']} on {title_of(event['die'])}"
    face = "" if event["face"] == "?" else f" ({event['face']})"
    return f"{name} rolls {event['roll']} with {title_of(event['die'])}{face}"


def _duel(event: Event, state: State) -> str:
    names = [state.players[seat].name for seat in event["seats"]]
    if event["copy"]:
        names[1] += "'s copy"
    sides = [f"{name} ({count})" for name, count in zip(names, event["counts"], strict=True)]
    if (winner := event["side"]) is None:
        return f"{sides[0]} and {sides[1]} both lose {event['damage'][0]} health"
    cost = event["damage"][1 - winner]
    return f"{sides[winner]} beats {sides[1 - winner]}" + (
        f", who loses {cost} health" if cost else ""
    )


def _blanks(event: Event, state: State) -> dict[str, Any]:
    blanks = dict(event.data)
    for key in ("seat", "by"):
        if blanks.get(key) is not None:
            blanks[key] = state.players[blanks[key]].name
    if "cause" in blanks:
        blanks["why"] = _CAUSES[blanks["cause"]].format(by=blanks.get("by"))
        blanks["threat"] = _SPARED_FROM.get(blanks["cause"], "the limit")
    if "weapon" in blanks:
        blanks["rolls"] = listed(DEADLY_ROLLS[blanks["weapon"]])
    if "stack" in blanks:
        blanks["doubling"] = (
            ": everything counts double" if blanks["stack"] == DOUBLING_STACK else ""
        )
    if "die" in blanks:
        blanks["die"] = title_of(blanks["die"])
    if "source" in blanks:
        blanks["does"] = _PERKS.get(blanks["source"], "cuts the rival's count")
        blanks["source"] = title_of(blanks["source"])
    return blanks
