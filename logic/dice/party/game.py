"""The flow of Party: a draft, then rounds of turns until one side is left."""

from typing import Literal, NamedTuple

from msgspec import Struct

from tilecade.logic.core.events import Event
from tilecade.logic.core.random_stream import RandomStream
from tilecade.logic.dice.classic import turn
from tilecade.logic.dice.classic.deal import DICE, Pool
from tilecade.logic.dice.classic.die import NORMAL_FACES
from tilecade.logic.dice.classic.table import Seat
from tilecade.logic.dice.events import DiceEvent
from tilecade.logic.dice.party import draft
from tilecade.logic.dice.party.table import PartyTable
from tilecade.logic.dice.players import TEAMS, Team

# Ghosts move on the first turn of a round that starts this near the limit.
HAUNTING_GAP = 12
NUDGE = 2

Phase = Literal[
    "drafting", "haunting", "rolling", "choosing", "turn-over", "match-over", "game-over"
]


class PartyThrow(NamedTuple):
    seat: int
    rolls: tuple[int, ...]
    die: str | None
    face: str | None


class Party(Struct, tag="party", tag_field="mode"):
    pool: Pool
    wins_needed: int
    table: PartyTable
    # By side: Red and Blue, or each seat.
    side_wins: list[int]
    # By seat: how many dice it has rolled beyond the one that it had to.
    extra_dice: list[int]
    opener: int
    match: int = 1
    phase: Phase = "drafting"
    # The dice in the draft. One that has been taken is empty.
    offers: list[str] = []
    # The seats that have yet to draft, or the ghosts that have yet to move.
    queue: list[int] = []
    throw: PartyThrow | None = None
    winner: Team | int | None = None

    @property
    def actor(self) -> int | None:
        if self.phase in ("drafting", "haunting"):
            return self.queue[0]
        return self.table.turn if self.phase in ("rolling", "choosing") else None

    @property
    def wins(self) -> dict[Team, int]:
        return {
            team: 0 if self.table.solo else self.side_wins[side] for side, team in enumerate(TEAMS)
        }

    def side_name(self, side: int) -> Team | int:
        return side if self.table.solo else TEAMS[side]

    def has_die(self, seat: int) -> bool:
        """Until a seat has drafted, its die is only a placeholder."""
        return self.phase != "drafting" or seat not in self.queue


def new_game(seats: int, solo: bool, pool: Pool, wins: int, stream: RandomStream) -> Party:
    opener = stream.below(seats)
    side_wins = [0] * (seats if solo else len(TEAMS))
    game = Party(pool, wins, _new_table(seats, solo, opener), side_wins, [0] * seats, opener)
    _open_draft(game, stream)
    return game


def pick(game: Party, offer: int) -> list[Event]:
    table, seat, name = game.table, game.queue.pop(0), game.offers[offer]
    game.offers[offer], table.seats[seat].die = "", DICE[name]()
    table.stars[seat] = 0 if table.shields[seat] else draft.starting_stars(name, table.solo)
    return [DiceEvent.DRAFT(seat=seat, die=name), *_next_actor(game)]


def nudged(table: PartyTable, direction: int) -> int:
    """The count after a ghost's move, which never reaches the limit."""
    return min(table.count + direction * NUDGE, table.limit - 1)


def nudge(game: Party, direction: int) -> list[Event]:
    table, seat = game.table, game.queue.pop(0)
    before, table.count = table.count, nudged(table, direction)
    moved = DiceEvent.NUDGE(seat=seat, amount=table.count - before, count=table.count)
    return [moved, *_next_actor(game)]


def roll(game: Party, dice: int, special: bool, stream: RandomStream) -> list[Event]:
    table, die = game.table, game.table.roller.die
    rolls = tuple(stream.choice(NORMAL_FACES) for _ in range(dice))
    face = stream.choice(die.faces) if special or die.forced else None
    name = die.name if face else None
    game.throw = PartyThrow(table.turn, rolls, name, face)
    game.extra_dice[table.turn] += dice - 1
    rolled = DiceEvent.ROLL(seat=table.turn, roll=sum(rolls), die=name, face=face, rolls=[*rolls])
    events = [rolled, *turn.throw(table, rolls, face)]
    if face and die.choices and table.roller.alive and table.turn not in table.shielded:
        game.phase = "choosing"
        return events
    return events + _end_turn(game, stream)


def choose(game: Party, choice: int, stream: RandomStream) -> list[Event]:
    return game.table.roller.die.choose(game.table, choice) + _end_turn(game, stream)


def advance(game: Party, stream: RandomStream) -> list[Event]:
    """Leave a finished turn or match."""
    table, game.throw = game.table, None
    if game.phase == "match-over":
        return _next_match(game, stream)
    if len(table.living_sides) < 2:
        return _end_match(game)
    events = turn.new_round(table) if table.round_over else []
    events += turn.start_turn(table)
    if table.round_over:
        return events
    if not table.haunted and table.gap <= HAUNTING_GAP:
        table.haunted, game.phase = True, "haunting"
        game.queue = [number for number, seat in enumerate(table.seats) if not seat.alive]
    return events + _next_actor(game)


def _next_actor(game: Party) -> list[Event]:
    if not game.queue:
        game.phase = "rolling"
    return [DiceEvent.TURN(seat=game.actor)]


def _end_turn(game: Party, stream: RandomStream) -> list[Event]:
    assert game.throw
    game.phase = "turn-over"
    events = turn.end_turn(game.table, stream)
    return events + game.table.reward(len(game.throw.rolls), bool(game.throw.die))


def _end_match(game: Party) -> list[Event]:
    winner = None
    for side in game.table.living_sides:
        game.side_wins[side] += 1
        winner = game.side_name(side)
    game.phase = "match-over"
    return [DiceEvent.MATCH_END(match=game.match, winner=winner, wins=game.wins)]


def _next_match(game: Party, stream: RandomStream) -> list[Event]:
    if game.wins_needed in game.side_wins:
        game.phase = "game-over"
        game.winner = game.side_name(game.side_wins.index(game.wins_needed))
        return [DiceEvent.GAME_END(winner=game.winner)]
    seats = len(game.table.seats)
    game.match, game.opener = game.match + 1, (game.opener + 1) % seats
    game.table = _new_table(seats, game.table.solo, game.opener)
    _open_draft(game, stream)
    return [DiceEvent.DRAFT_OPEN(match=game.match), *_next_actor(game)]


def _open_draft(game: Party, stream: RandomStream) -> None:
    """Whoever rolls last picks first."""
    seats = len(game.table.seats)
    game.phase, game.offers = "drafting", draft.offers(game.pool, seats, stream)
    game.queue = [(game.opener - step) % seats for step in range(1, seats + 1)]


def _new_table(seats: int, solo: bool, opener: int) -> PartyTable:
    # A team that is one short starts with a shield.
    shields = [not solo and seats % 2 == 1 and seat == 1 for seat in range(seats)]
    empty = [Seat(DICE["plus"]()) for _ in range(seats)]
    return PartyTable(empty, opener, solo=solo, stars=[0] * seats, shields=shields)
