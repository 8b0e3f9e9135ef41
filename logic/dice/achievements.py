"""Dice 31's scoreboards and goals. Both are for people, not for bots."""

from tilecade.logic.core.achievements import BoardId, BoardScore, Goal
from tilecade.logic.core.events import Event
from tilecade.logic.core.messages import N_, Nn_
from tilecade.logic.dice.deluxe.dice import MAX_STARS
from tilecade.logic.dice.deluxe.duel import LIMIT
from tilecade.logic.dice.deluxe.game import Deluxe
from tilecade.logic.dice.events import DiceEvent
from tilecade.logic.dice.players import CHARACTERS, team_of
from tilecade.logic.dice.state import State

WIN_POINTS = 1000
ELIMINATION_POINTS = 100
# For each player outlasted in Deluxe or League.
PLACE_POINTS = 100

_BOARD_TITLES = {
    "classic": Nn_("Classic, {n} seat", "Classic, {n} seats"),
    "deluxe": Nn_("Deluxe, {n} seat", "Deluxe, {n} seats"),
    "party": Nn_("Party, {n} seat", "Party, {n} seats"),
    "league": Nn_("League, {n} seat", "League, {n} seats"),
}


def board_score(state: State) -> BoardScore | None:
    """The best that any person did."""
    if state.game.winner is None or not state.people:
        return None
    best = max(_points(state, seat) for seat in state.people)
    return BoardScore((state.mode, str(len(state.players))), best)


def score_name(state: State) -> str | None:
    """The people who won, or else who did best. None for one person who has given no name."""
    people = state.people
    if not people or [state.players[seat].name for seat in people] == [CHARACTERS[people[0]]]:
        return None
    best = max(people, key=lambda seat: _points(state, seat))
    named = [seat for seat in people if state.has_won(seat)] or [best]
    return ", ".join(state.players[seat].name for seat in named)


def board_title(board: BoardId) -> str | None:
    match board:
        case mode, seats if mode in _BOARD_TITLES and seats.isdecimal():
            return _BOARD_TITLES[mode].with_params(n=int(seats[:3]))
    return None


def _points(state: State, seat: int) -> int:
    """A longer game earns no more than a short one."""
    game, won = state.game, WIN_POINTS * state.has_won(seat)
    eliminations = ELIMINATION_POINTS * state.players[seat].tally.eliminations
    if not isinstance(game, Deluxe):
        return won + eliminations // game.match
    return won + eliminations + PLACE_POINTS * (len(state.players) - game.contenders[seat].rank)


def _wins(event: Event, state: State, mode: str) -> bool:
    ended = event.kind == DiceEvent.GAME_END and state.mode == mode
    return ended and any(map(state.has_won, state.people))


def _stops_at_the_edge(event: Event, state: State) -> bool:
    if event.kind != DiceEvent.DUEL or state.mode != "league" or (side := event["side"]) is None:
        return False
    in_person = event["seats"][side] in state.people and not (side and event["copy"])
    return in_person and (event["counts"][side], event["limit"]) == (LIMIT - 1, LIMIT)


def _beat_sharp_bots(event: Event, state: State) -> bool:
    if event.kind != DiceEvent.GAME_END or not state.has_teams:
        return False
    losers = [each for seat, each in enumerate(state.players) if team_of(seat) != event["winner"]]
    return bool(state.people) and all(
        not each.person and each.strength == "sharp" for each in losers
    )


GOALS: tuple[Goal[State], ...] = (
    Goal("outsmarted", N_("Beat a whole team of sharp bots"), _beat_sharp_bots),
    Goal(
        "undead",
        N_("Cheat death and turn undead"),
        lambda event, state: event.kind == DiceEvent.UNDEAD and event["seat"] in state.people,
    ),
    Goal(
        "three-stars",
        N_("Merge a three-star die"),
        lambda event, state: (
            event.kind == DiceEvent.MERGE
            and event["stars"] == MAX_STARS
            and event["seat"] in state.people
        ),
    ),
    Goal("party", N_("Win a game of Party"), lambda event, state: _wins(event, state, "party")),
    Goal(
        "shield",
        N_("Be saved by a shield in Party"),
        lambda event, state: event.kind == DiceEvent.SHIELD_BREAK and event["seat"] in state.people,
    ),
    Goal("league", N_("Win the League"), lambda event, state: _wins(event, state, "league")),
    Goal("thirty", N_("Win a League duel on 30, when the limit is 31"), _stops_at_the_edge),
)
