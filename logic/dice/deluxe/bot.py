"""A bot in the shop. It is given one player's gold, dice and offers, and no random stream."""

from functools import cache

from tilecade.logic.core.commands import Command, command
from tilecade.logic.dice.deluxe import shop
from tilecade.logic.dice.deluxe.dice import COPIES_TO_MERGE, KINDS, OwnedDie
from tilecade.logic.dice.deluxe.shop import Contender
from tilecade.logic.dice.players import Strength

# A die's value is in sixths of a pip.
BUILD_COLOUR_VALUE = 12
NEW_TO_SET_VALUE = 8
PERK_VALUES = {"assassin": 6, "own": 5, "echo": 6, "minus": 4, "bomb": 2, "poison": 3, "greed": 1}
# The sharp bot saves for interest until its health is this low.
LOW_HEALTH = 14


def decide(player: Contender, round_number: int, strength: Strength) -> Command:
    return shop_move(player, round_number, strength, shop.hand_size(round_number))


def shop_move(player: Contender, round_number: int, strength: Strength, size: int) -> Command:
    """The next single step toward the best hand of a size. The last is always `ready`."""
    best = _best_hand(player, size)
    sharp = strength == "sharp"
    spare = player.gold - (_savings(player, round_number) if sharp else 0)
    for offer, name in enumerate(player.offers):
        if name and _wanted(player, name, best, size, spare):
            if shop.why_not_buy(player, offer) is None:
                return command("buy", offer)
            bench = [index for index in range(len(player.dice)) if index not in best]
            junk = [
                index for index in bench if not _collected(player, player.dice[index].name, best)
            ]
            if junk and len(player.dice) >= shop.MAX_DICE:
                return command("sell", junk[0])
    if sharp and spare >= shop.REROLL_PRICE + 2:
        return command("reroll")
    wrong = [index for index, die in enumerate(player.dice) if die.in_hand != (index in best)]
    if wrong:
        return command("pick", min(wrong, key=lambda index: index in best))
    return command("ready")


def _savings(player: Contender, round_number: int) -> int:
    if player.health <= LOW_HEALTH:
        return 0
    return min(round_number // 2, 2) * shop.GOLD_FOR_INTEREST


@cache
def _base_value(name: str, stars: int) -> int:
    return sum(OwnedDie(name, stars).faces) + PERK_VALUES.get(name, 0) * stars


def _value(player: Contender, die: OwnedDie, beside: list[OwnedDie]) -> int:
    value, colour = _base_value(die.name, die.stars), KINDS[die.name].colour
    if colour == "white" or any(each.name == die.name for each in beside):
        return value
    joins_set = any(KINDS[each.name].colour == colour for each in beside)
    return (
        value + BUILD_COLOUR_VALUE * (colour == player.build_colour) + NEW_TO_SET_VALUE * joins_set
    )


def _best_hand(player: Contender, size: int) -> list[int]:
    """Indexes into the player's dice, from the best down."""
    chosen: list[int] = []
    left = list(range(len(player.dice)))
    while left and len(chosen) < size:
        beside = [player.dice[index] for index in chosen]
        chosen.append(max(left, key=lambda index: _value(player, player.dice[index], beside)))
        left.remove(chosen[-1])
    return chosen


def _collected(player: Contender, name: str, best: list[int]) -> bool:
    return any(player.dice[index].name == name for index in best)


def _wanted(player: Contender, name: str, best: list[int], size: int, spare: int) -> bool:
    price = KINDS[name].price
    if price > player.gold:
        return False
    if len(best) < size or len(player.copies(name)) == COPIES_TO_MERGE - 1:
        return True
    *kept, weakest = (player.dice[index] for index in best)
    better = _value(player, OwnedDie(name), kept) > _value(player, weakest, kept)
    return better or (price <= spare and _collected(player, name, best))
