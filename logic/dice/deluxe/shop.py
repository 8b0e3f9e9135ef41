"""A player's gold, dice and offers, and what they can do with them between duels."""

from msgspec import Struct

from tilecade.logic.core.events import Event, event, refused
from tilecade.logic.core.random_stream import RandomStream
from tilecade.logic.dice.deluxe.dice import ALIKE_TO_MERGE, KINDS, MAX_STARS, Colour, Owned

HEALTH = 25
OFFERS = 5
MAX_DICE = 12
REROLL_PRICE = 1
INCOME = 5
GOLD_FOR_INTEREST = 5
MAX_INTEREST = 4
FIRST_HAND = 3
# The rounds in which the hand grows by one. With six dice, most hands reach the high twenties
# whatever they hold, so the sixth comes late.
HAND_GROWS = (2, 4, 13)


class Contender(Struct, array_like=True):
    seat: int
    # The colour that a bot in this seat collects. White takes whatever is best.
    taste: Colour
    dice: list[Owned]
    health: int = HEALTH
    gold: int = 0
    # An offer that has been bought is empty.
    offers: list[str] = []
    # Where they finished: 1 is the winner, and 0 is still playing.
    place: int = 0

    @property
    def hand(self) -> list[Owned]:
        return [die for die in self.dice if die.in_hand]

    @property
    def interest(self) -> int:
        return min(self.gold // GOLD_FOR_INTEREST, MAX_INTEREST)

    def alike(self, name: str, stars: int = 1) -> list[Owned]:
        return [die for die in self.dice if (die.name, die.stars) == (name, stars)]


def hand_size(round_number: int) -> int:
    return FIRST_HAND + sum(round_number >= each for each in HAND_GROWS)


def restock(player: Contender, stream: RandomStream) -> None:
    player.offers = [stream.choice(list(KINDS)) for _ in range(OFFERS)]


def why_not_buy(player: Contender, offer: int) -> str | None:
    if not 0 <= offer < OFFERS:
        return f"The offers are numbered 0 to {OFFERS - 1}"
    if not (name := player.offers[offer]):
        return "That die has been bought"
    if player.gold < KINDS[name].price:
        return f"{KINDS[name].title} costs {KINDS[name].price} gold"
    if len(player.dice) >= MAX_DICE and len(player.alike(name)) < ALIKE_TO_MERGE - 1:
        return "There is no room for another die: sell one first"
    return None


def buy(player: Contender, offer: int, max_in_hand: int) -> list[Event]:
    if reason := why_not_buy(player, offer):
        return refused(reason)
    name, player.offers[offer] = player.offers[offer], ""
    player.gold -= KINDS[name].price
    player.dice.append(Owned(name, in_hand=len(player.hand) < max_in_hand))
    return [event("buy", seat=player.seat, die=name), *_merge(player, name)]


def sell(player: Contender, index: int) -> list[Event]:
    if not 0 <= index < len(player.dice):
        return refused("There is no such die to sell")
    die = player.dice.pop(index)
    player.gold += die.price
    return [event("sell", seat=player.seat, die=die.name, gold=die.price)]


def pick(player: Contender, index: int, max_in_hand: int) -> list[Event]:
    """Move a die between the hand and the bench."""
    if not 0 <= index < len(player.dice):
        return refused("There is no such die to move")
    die = player.dice[index]
    if not die.in_hand and len(player.hand) >= max_in_hand:
        return refused(f"The hand holds {max_in_hand} dice this round: bench one first")
    die.in_hand = not die.in_hand
    return [event("pick", seat=player.seat, die=die.name, in_hand=die.in_hand)]


def reroll(player: Contender, stream: RandomStream) -> list[Event]:
    if player.gold < REROLL_PRICE:
        return refused(f"New offers cost {REROLL_PRICE} gold")
    player.gold -= REROLL_PRICE
    restock(player, stream)
    return [event("reroll", seat=player.seat)]


def _merge(player: Contender, name: str) -> list[Event]:
    events = []
    for stars in range(1, MAX_STARS):
        alike = player.alike(name, stars)
        if len(alike) == ALIKE_TO_MERGE:
            kept = alike[0]
            player.dice = [die for die in player.dice if die is kept or die not in alike]
            kept.stars, kept.in_hand = stars + 1, any(die.in_hand for die in alike)
            events.append(event("merge", seat=player.seat, die=name, stars=kept.stars))
    return events
