"""The flow of game, match and round."""

from typing import Literal, NamedTuple

from msgspec import Struct

from tilecade.logic.core.events import Event
from tilecade.logic.core.random_stream import RandomStream
from tilecade.logic.dice.classic import turn
from tilecade.logic.dice.classic.deal import Pool, deal
from tilecade.logic.dice.classic.die import NORMAL_FACES
from tilecade.logic.dice.classic.table import Seat, Table
from tilecade.logic.dice.events import DiceEvent
from tilecade.logic.dice.players import TEAMS, Team, team_of

Phase = Literal["rolling", "choosing", "turn-over", "match-over", "game-over"]


class Throw(NamedTuple):
    seat: int
    roll: int
    # The special die and its face, if it was rolled.
    die: str | None
    face: str | None

    @property
    def rolls(self) -> tuple[int, ...]:
        return (self.roll,)


class Classic(Struct, tag="classic", tag_field="mode"):
    pool: Pool
    wins_needed: int
    draws_score: bool
    table: Table
    wins: dict[Team, int]
    match: int = 1
    phase: Phase = "rolling"
    throw: Throw | None = None
    winner: Team | None = None

    @property
    def actor(self) -> int | None:
        return self.table.turn if self.phase in ("rolling", "choosing") else None

    def has_die(self, seat: int) -> bool:
        return True


def new_game(seats: int, pool: Pool, wins: int, draws_score: bool, stream: RandomStream) -> Classic:
    return Classic(pool, wins, draws_score, _new_table(pool, seats, stream), {"red": 0, "blue": 0})


def roll(game: Classic, special: bool, stream: RandomStream) -> list[Event]:
    table, die = game.table, game.table.roller.die
    normal = stream.choice(NORMAL_FACES)
    face = stream.choice(die.faces) if special or die.forced else None
    game.throw = Throw(table.turn, normal, die.name if face else None, face)
    events = [DiceEvent.ROLL(**game.throw._asdict()), *turn.throw(table, (normal,), face)]
    if face and die.choices:
        game.phase = "choosing"
        return events
    game.phase = "turn-over"
    return events + turn.end_turn(table, stream)


def choose(game: Classic, choice: int, stream: RandomStream) -> list[Event]:
    table = game.table
    game.phase = "turn-over"
    return table.roller.die.choose(table, choice) + turn.end_turn(table, stream)


def advance(game: Classic, stream: RandomStream) -> list[Event]:
    """Leave a finished turn or match."""
    table = game.table
    game.throw = None
    if game.phase == "match-over":
        return _next_match(game, stream)
    if table.round_over and len(living_teams(table)) < len(TEAMS):
        return _end_match(game)
    events = turn.new_round(table) if table.round_over else []
    events += turn.start_turn(table)
    if table.round_over:
        return events
    game.phase = "rolling"
    return [*events, DiceEvent.TURN(seat=table.turn)]


def living_teams(table: Table) -> list[Team]:
    living = [team_of(number) for number, seat in enumerate(table.seats) if seat.alive]
    return [team for team in TEAMS if team in living]


def _end_match(game: Classic) -> list[Event]:
    standing = living_teams(game.table)
    for team in standing or (TEAMS if game.draws_score else ()):
        game.wins[team] += 1
    game.phase = "match-over"
    winner = standing[0] if standing else None
    return [DiceEvent.MATCH_END(match=game.match, winner=winner, wins=dict(game.wins))]


def _next_match(game: Classic, stream: RandomStream) -> list[Event]:
    behind, ahead = sorted(TEAMS, key=game.wins.__getitem__)
    if game.wins[ahead] >= game.wins_needed and game.wins[ahead] > game.wins[behind]:
        game.phase, game.winner = "game-over", ahead
        return [DiceEvent.GAME_END(winner=ahead)]
    game.table = _new_table(game.pool, len(game.table.seats), stream)
    game.match += 1
    game.phase = "rolling"
    return [DiceEvent.DEAL(match=game.match), DiceEvent.TURN(seat=0)]


def _new_table(pool: Pool, seats: int, stream: RandomStream) -> Table:
    return Table([Seat(die) for die in deal(pool, seats, stream)])
