"""A player's gold, dice and offers, and what they can do with them between duels."""

from msgspec import Struct, field

from tilecade.logic.core.events import Event, refused
from tilecade.logic.core.messages import Message
from tilecade.logic.core.random_stream import RandomStream
from tilecade.logic.dice.deluxe.dice import COPIES_TO_MERGE, KINDS, MAX_STARS, Colour, OwnedDie
from tilecade.logic.dice.events import DiceEvent
from tilecade.logic.dice.refusals import Refusal

HEALTH = 25
OFFERS = 5
MAX_DICE = 12
REROLL_PRICE = 1
INCOME = 5
GOLD_FOR_INTEREST = 5
MAX_INTEREST = 4
STARTING_HAND_SIZE = 3
# The rounds in which the hand grows by one. With six dice, most hands reach the high twenties
# whatever they hold, so the sixth comes late.
HAND_GROWTH_ROUNDS = (2, 4, 13)


class Contender(Struct, array_like=True):
    seat: int
    # The colour that a bot in this seat collects. White takes whatever is best.
    build_colour: Colour = field(name="taste")
    dice: list[OwnedDie]
    health: int = HEALTH
    gold: int = 0
    # An offer that has been bought is empty.
    offers: list[str] = []
    # Where they finished: 1 is the winner, and 0 is still playing.
    rank: int = field(default=0, name="place")

    @property
    def hand(self) -> list[OwnedDie]:
        return [die for die in self.dice if die.in_hand]

    @property
    def interest(self) -> int:
        return min(self.gold // GOLD_FOR_INTEREST, MAX_INTEREST)

    @property
    def income(self) -> int:
        return INCOME + self.interest

    def copies(self, name: str, stars: int = 1) -> list[OwnedDie]:
        return [die for die in self.dice if (die.name, die.stars) == (name, stars)]


def hand_size(round_number: int) -> int:
    return STARTING_HAND_SIZE + sum(round_number >= each for each in HAND_GROWTH_ROUNDS)


def restock(player: Contender, stream: RandomStream) -> None:
    player.offers = [stream.choice(list(KINDS)) for _ in range(OFFERS)]


def why_not_buy(player: Contender, offer: int) -> Message | None:
    if not 0 <= offer < OFFERS:
        return Refusal.NO_SUCH_OFFER(last=OFFERS - 1)
    if not (name := player.offers[offer]):
        return Refusal.ALREADY_BOUGHT()
    if player.gold < KINDS[name].price:
        return Refusal.CANNOT_AFFORD_DIE(die=KINDS[name].title, n=KINDS[name].price)
    if len(player.dice) >= MAX_DICE and len(player.copies(name)) < COPIES_TO_MERGE - 1:
        return Refusal.TOO_MANY_DICE()
    return None


def buy(player: Contender, offer: int, max_in_hand: int) -> list[Event]:
    if reason := why_not_buy(player, offer):
        return refused(reason)
    name, player.offers[offer] = player.offers[offer], ""
    player.gold -= KINDS[name].price
    player.dice.append(OwnedDie(name, in_hand=len(player.hand) < max_in_hand))
    return [DiceEvent.BUY(seat=player.seat, die=name), *_merge(player, name)]


def sell(player: Contender, index: int) -> list[Event]:
    if not 0 <= index < len(player.dice):
        return refused(Refusal.NO_DIE_TO_SELL)
    die = player.dice.pop(index)
    player.gold += die.price
    return [DiceEvent.SELL(seat=player.seat, die=die.name, gold=die.price)]


def pick(player: Contender, index: int, max_in_hand: int) -> list[Event]:
    """Move a die between the hand and the bench."""
    if not 0 <= index < len(player.dice):
        return refused(Refusal.NO_DIE_TO_MOVE)
    die = player.dice[index]
    if not die.in_hand and len(player.hand) >= max_in_hand:
        return refused(Refusal.HAND_FULL(n=max_in_hand))
    die.in_hand = not die.in_hand
    return [DiceEvent.PICK(seat=player.seat, die=die.name, in_hand=die.in_hand)]


def reroll(player: Contender, stream: RandomStream) -> list[Event]:
    if player.gold < REROLL_PRICE:
        return refused(Refusal.CANNOT_AFFORD_REROLL(n=REROLL_PRICE))
    player.gold -= REROLL_PRICE
    restock(player, stream)
    return [DiceEvent.REROLL(seat=player.seat)]


def _merge(player: Contender, name: str) -> list[Event]:
    events = []
    for stars in range(1, MAX_STARS):
        copies = player.copies(name, stars)
        if len(copies) == COPIES_TO_MERGE:
            kept = copies[0]
            player.dice = [die for die in player.dice if die is kept or die not in copies]
            kept.stars, kept.in_hand = stars + 1, any(die.in_hand for die in copies)
            events.append(DiceEvent.MERGE(seat=player.seat, die=name, stars=kept.stars))
    return events
