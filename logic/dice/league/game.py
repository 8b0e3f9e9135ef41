"""The rounds of League: pair off, shop all at once, duel, and count the damage."""

from collections.abc import Sequence

from msgspec import field

from tilecade.logic.core.commands import Command
from tilecade.logic.core.events import Event
from tilecade.logic.core.random_stream import RandomStream
from tilecade.logic.dice.deluxe import game as deluxe
from tilecade.logic.dice.deluxe.dice import OwnedDie
from tilecade.logic.dice.deluxe.duel import LIMIT, Duel, in_rolling_order
from tilecade.logic.dice.deluxe.game import Deluxe, Pairing
from tilecade.logic.dice.deluxe.shop import HEALTH
from tilecade.logic.dice.events import DiceEvent
from tilecade.logic.dice.league import shop
from tilecade.logic.dice.league.duel import LeagueDuel, needs_choice
from tilecade.logic.dice.league.shop import LeaguePlayer

FIRST_LIMIT = 11
LIMIT_RISE = 2  # each round, up to LIMIT
BUST_DAMAGE = 1


class League(Deluxe, tag="league"):
    """Everybody in the queue is in the shop at once."""

    contenders: Sequence[LeaguePlayer]
    duels: Sequence[LeagueDuel] = []
    pairings: list[Pairing] = field(default_factory=list)

    @property
    def limit(self) -> int:
        return limit_in(self.round)

    @property
    def actor(self) -> int | None:
        if self.phase != "duelling":
            return super().actor
        duel = self.duels[self.shown_duel]
        waits = self.steps_shown == len(duel.steps) and needs_choice(duel)
        # A copy's choices are not its owner's to make.
        return duel.seats[duel.turn] if waits and duel.turn in duel.sides else None

    def hand_size(self, seat: int) -> int:
        return self.contenders[seat].hand_size

    def rival_of(self, seat: int) -> LeaguePlayer:
        """Whose hand a player faces in this round."""
        for first, second, against_copy in self.pairings:
            if seat == first or (seat == second and not against_copy):
                return self.contenders[first + second - seat]
        raise ValueError(f"seat {seat} is out")

    def damage(self, duel: Duel, side: int) -> int:
        lost, items = super().damage(duel, side), self.contenders[duel.seats[side]].items
        if not lost:
            return 0
        lost += BUST_DAMAGE * (duel.counts[side] >= duel.limit)
        assert isinstance(duel, LeagueDuel)
        return max(1, duel.power(1 - side, "red") + lost - ("helmet" in items))

    def duel_event(self, duel: Duel) -> Event:
        busts = sum(count >= duel.limit for count in duel.counts)
        data = super().duel_event(duel).data
        return DiceEvent.DUEL(**data, limit=duel.limit, hands=len(duel.hands), busts=busts)


def limit_in(round_number: int) -> int:
    return min(LIMIT, FIRST_LIMIT + LIMIT_RISE * (round_number - 1))


def new_game(seats: int, stream: RandomStream) -> League:
    builds = list(deluxe.BUILD_COLOURS) * -(-seats // len(deluxe.BUILD_COLOURS))
    stream.shuffle(builds)
    dice = ([OwnedDie("normal", stars, True) for stars in shop.STARTING_STARS] for _ in builds)
    game = League(list(map(LeaguePlayer, range(seats), builds, dice)))
    open_shop(game, stream)
    return game


def open_shop(game: League, stream: RandomStream) -> list[Event]:
    game.round += 1
    game.phase, game.duels = "shopping", []
    game.queue = [each.seat for each in game.remaining]
    game.pairings = deluxe.pair_off(game, stream)
    for seat in game.queue:
        shop.open_for(game.contenders[seat], stream)
    return [DiceEvent.SHOP(round=game.round, limit=game.limit)]


def trade(game: League, seat: int, command: Command, stream: RandomStream) -> list[Event]:
    player = game.contenders[seat]
    match command.name:
        case "level":
            return shop.buy_level(player)
        case "item":
            return shop.buy_item(player)
        case "lock":
            return shop.switch_lock(player)
        case "ready":
            shop.fill_hand(player)
            game.queue.remove(seat)
            if not game.queue:
                _start_duels(game)
            return [DiceEvent.READY(seat=seat)]
    return deluxe.trade_dice(player, player.hand_size, command, stream)


def settle(game: League) -> list[Event]:
    for duel in game.duels:
        for side in duel.sides:
            player = game.contenders[duel.seats[side]]
            won = duel.winning_side == side
            player.duels_won += won
            player.health = min(HEALTH, player.health + (won and "tonic" in player.items))
            player.busts += duel.counts[side] >= duel.limit
    return deluxe.settle(game)


def advance(game: League, stream: RandomStream) -> list[Event]:
    """Leave a finished round."""
    return open_shop(game, stream) if len(game.remaining) > 1 else deluxe.end_game(game)


def _start_duels(game: League) -> None:
    duels = []
    for first, second, against_copy in game.pairings:
        one, two = game.contenders[first], game.contenders[second]
        hands = in_rolling_order(one.hand), in_rolling_order(two.hand)
        items = list(one.items), list(two.items)
        duels.append(
            LeagueDuel((first, second), hands, against_copy, round_limit=game.limit, items=items)
        )
    game.phase, game.duels, game.shown_duel, game.steps_shown = "duelling", duels, 0, 0
