"""The rounds of Deluxe: shop, pair off, duel, and count the damage."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from msgspec import Struct, field

from tilecade.logic.core.commands import Command
from tilecade.logic.core.events import Event
from tilecade.logic.core.random_stream import RandomStream
from tilecade.logic.dice.deluxe import shop
from tilecade.logic.dice.deluxe.dice import SET_COLOURS, Colour, OwnedDie
from tilecade.logic.dice.deluxe.duel import LIMIT, Duel, fight, in_rolling_order, is_top_face
from tilecade.logic.dice.deluxe.shop import Contender
from tilecade.logic.dice.events import DiceEvent

TIE_DAMAGE = 1
MIN_DAMAGE = 2
WIN_GOLD = 1
BUILD_COLOURS: tuple[Colour, ...] = (*SET_COLOURS, "white")

Phase = Literal["shopping", "duelling", "round-over", "game-over"]


class Pairing(NamedTuple):
    first: int
    second: int
    against_copy: bool


class Deluxe(Struct, tag="deluxe", tag_field="mode"):
    contenders: Sequence[Contender]
    round: int = 0
    phase: Phase = "shopping"
    # The seats that have yet to shop. The first is in the shop now.
    queue: list[int] = []
    duels: Sequence[Duel] = []
    # Which duel is on screen, and how many of its steps have been shown.
    shown_duel: int = field(default=0, name="showing")
    steps_shown: int = field(default=0, name="beats_seen")
    winner: int | None = None

    @property
    def remaining(self) -> list[Contender]:
        return [each for each in self.contenders if not each.rank]

    @property
    def limit(self) -> int:
        return LIMIT

    @property
    def actor(self) -> int | None:
        return self.queue[0] if self.phase == "shopping" else None

    def hand_size(self, seat: int) -> int:
        return shop.hand_size(self.round)

    def damage(self, duel: Duel, side: int) -> int:
        return damage(duel, side, self.round)

    def duel_event(self, duel: Duel) -> Event:
        return DiceEvent.DUEL(
            seats=list(duel.seats),
            counts=list(duel.counts),
            side=duel.winning_side,
            damage=[self.damage(duel, side) for side in (0, 1)],
            copy=duel.against_copy,
        )


def new_game(seats: int, stream: RandomStream) -> Deluxe:
    build_colours = list(BUILD_COLOURS) * (seats // len(BUILD_COLOURS))
    stream.shuffle(build_colours)
    game = Deluxe(
        [
            Contender(seat, build_colour, [OwnedDie("normal", in_hand=True) for _ in range(2)])
            for seat, build_colour in enumerate(build_colours)
        ]
    )
    open_shop(game, stream)
    return game


def open_shop(game: Deluxe, stream: RandomStream) -> list[Event]:
    game.round += 1
    game.phase, game.duels = "shopping", []
    game.queue = [each.seat for each in game.remaining]
    for player in game.remaining:
        player.gold += player.income
        shop.restock(player, stream)
    return [DiceEvent.SHOP(round=game.round)]


def trade(game: Deluxe, command: Command, stream: RandomStream) -> list[Event]:
    """A command from whoever is in the shop."""
    player = game.contenders[game.queue[0]]
    if command.name != "ready":
        return trade_dice(player, game.hand_size(player.seat), command, stream)
    game.queue.pop(0)
    if not game.queue:
        _start_duels(game, stream)
    return [DiceEvent.READY(seat=player.seat)]


def trade_dice(
    player: Contender, max_in_hand: int, command: Command, stream: RandomStream
) -> list[Event]:
    match command.name:
        case "buy":
            return shop.buy(player, int(command.args[0]), max_in_hand)
        case "sell":
            return shop.sell(player, int(command.args[0]))
        case "pick":
            return shop.pick(player, int(command.args[0]), max_in_hand)
    return shop.reroll(player, stream)


def base_damage(round_number: int) -> int:
    """The health that a loser loses, before any bombs."""
    return MIN_DAMAGE + round_number // 2


def damage(duel: Duel, side: int, round_number: int) -> int:
    """The health that one side loses."""
    winner = duel.winning_side
    if winner == side or (side == 1 and duel.against_copy):
        return 0
    if winner is None:
        return TIE_DAMAGE
    bombs = sum(die.stars for die in duel.hands[winner] if die.name == "bomb")
    return base_damage(round_number) + bombs


def settle(game: Deluxe) -> list[Event]:
    """Carry out every duel's result."""
    events = [each for duel in game.duels for each in _settle_duel(game, duel)]
    game.phase = "round-over"
    # If all who remain run out of health together, the one with most health survives.
    defeated = [each for each in game.remaining if each.health <= 0]
    defeated.sort(key=lambda each: (each.health, each.gold))
    for player in defeated[: len(game.remaining) - 1]:
        player.rank = len(game.remaining)
        by = _beaten_by(game, player.seat)
        events.append(DiceEvent.ELIMINATED(seat=player.seat, cause="duel", by=by))
    for player in defeated:
        player.health = 0 if player.rank else 1
    return events


def advance(game: Deluxe, stream: RandomStream) -> list[Event]:
    """Leave a finished round."""
    return open_shop(game, stream) if len(game.remaining) > 1 else end_game(game)


def end_game(game: Deluxe) -> list[Event]:
    [last] = game.remaining
    game.phase, game.winner, last.rank = "game-over", last.seat, 1
    return [DiceEvent.MATCH_END(match=1, winner=last.seat), DiceEvent.GAME_END(winner=last.seat)]


def pair_off(game: Deluxe, stream: RandomStream) -> list[Pairing]:
    """At random. An odd one out faces a copy of another's hand."""
    seats = [each.seat for each in game.remaining]
    stream.shuffle(seats)
    pairs = [Pairing(*pair, False) for pair in zip(seats[::2], seats[1::2], strict=False)]
    if len(seats) % 2:
        pairs.append(Pairing(seats[-1], stream.choice(seats[:-1]), True))
    return pairs


def _start_duels(game: Deluxe, stream: RandomStream) -> None:
    hands = [each.hand for each in game.contenders]
    game.duels = [
        Duel((one, two), (in_rolling_order(hands[one]), in_rolling_order(hands[two])), copy)
        for one, two, copy in pair_off(game, stream)
    ]
    for duel in game.duels:
        fight(duel, stream)
    game.phase, game.shown_duel, game.steps_shown = "duelling", 0, 0


def _settle_duel(game: Deluxe, duel: Duel) -> list[Event]:
    for side in duel.sides:
        player = game.contenders[duel.seats[side]]
        player.health -= game.damage(duel, side)
        player.gold += WIN_GOLD * (duel.winning_side == side)
        greed = duel.rolled(side, "greed")
        player.gold += sum(die.stars for die, face in greed if is_top_face(die, face))
    return [game.duel_event(duel)]


def _beaten_by(game: Deluxe, seat: int) -> int | None:
    for duel in game.duels:
        for side in duel.sides:
            if duel.seats[side] == seat and duel.winning_side is not None and not duel.against_copy:
                return duel.seats[1 - side]
    return None
