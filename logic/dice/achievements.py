"""Dice 31's scoreboards and goals. Both are for people, not for bots."""

from tilecade.logic.core.achievements import BoardId, BoardScore, Goal
from tilecade.logic.core.events import Event
from tilecade.logic.core.messages import N_, Nn_
from tilecade.logic.dice.classic.game import Classic
from tilecade.logic.dice.deluxe.dice import MAX_STARS
from tilecade.logic.dice.events import DiceEvent
from tilecade.logic.dice.players import team_of
from tilecade.logic.dice.state import State

WIN_POINTS = 1000
ELIMINATION_POINTS = 100
# For each player outlasted in Deluxe.
PLACE_POINTS = 100


def board_score(state: State) -> BoardScore | None:
    """The best that any person did. A longer game earns no more than a short one."""
    game, seats = state.game, len(state.players)

    def points(seat: int) -> int:
        eliminations = ELIMINATION_POINTS * state.players[seat].tally.eliminations
        if isinstance(game, Classic):
            return WIN_POINTS * state.has_won(seat) + eliminations // game.match
        outlasted = seats - game.contenders[seat].rank
        return WIN_POINTS * state.has_won(seat) + eliminations + PLACE_POINTS * outlasted

    if game.winner is None or not _people(state):
        return None
    mode = "classic" if isinstance(game, Classic) else "deluxe"
    return BoardScore((mode, str(seats)), max(map(points, _people(state))))


def board_title(board: BoardId) -> str | None:
    match board:
        case "classic", seats if seats.isdecimal():
            return Nn_("Classic, {n} seat", "Classic, {n} seats", n=int(seats[:3]))
        case "deluxe", seats if seats.isdecimal():
            return Nn_("Deluxe, {n} seat", "Deluxe, {n} seats", n=int(seats[:3]))
    return None


def _people(state: State) -> list[int]:
    return [seat for seat, player in enumerate(state.players) if player.person]


def _beat_sharp_bots(event: Event, state: State) -> bool:
    if event.kind != DiceEvent.GAME_END or not isinstance(state.game, Classic):
        return False
    losers = [each for seat, each in enumerate(state.players) if team_of(seat) != event["winner"]]
    return bool(_people(state)) and all(
        not each.person and each.strength == "sharp" for each in losers
    )


GOALS: tuple[Goal[State], ...] = (
    Goal("outsmarted", N_("Beat a whole team of sharp bots"), _beat_sharp_bots),
    Goal(
        "undead",
        N_("Cheat death and turn undead"),
        lambda event, state: event.kind == DiceEvent.UNDEAD and event["seat"] in _people(state),
    ),
    Goal(
        "three-stars",
        N_("Merge a three-star die in Deluxe"),
        lambda event, state: (
            event.kind == DiceEvent.MERGE
            and event["stars"] == MAX_STARS
            and event["seat"] in _people(state)
        ),
    ),
)
