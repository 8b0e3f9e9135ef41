"""What League's shop adds to Deluxe's: levels, items and the lock."""

from msgspec import field

from tilecade.logic.core.events import Event, refused
from tilecade.logic.core.messages import Message
from tilecade.logic.core.random_stream import RandomStream
from tilecade.logic.dice.deluxe import shop
from tilecade.logic.dice.deluxe.shop import Contender
from tilecade.logic.dice.events import DiceEvent
from tilecade.logic.dice.league.items import ITEMS, MAX_ITEMS
from tilecade.logic.dice.refusals import Refusal

# The stars of the normal dice that everyone starts with. Three alike would have to merge.
STARTING_STARS = (1, 1, 2)
STARTING_HAND_SIZE = 4
# Of level 2, level 3 and so on. Each holds one more die.
LEVEL_PRICES = (4, 5, 6, 6, 6)


class LeaguePlayer(Contender):
    level: int = 1
    items: list[str] = field(default_factory=list)
    # The item for sale, or empty.
    item_offer: str = ""
    # The offers stay for the next round.
    locked: bool = False
    duels_won: int = 0
    busts: int = 0

    @property
    def hand_size(self) -> int:
        return STARTING_HAND_SIZE + self.level - 1

    @property
    def level_price(self) -> int | None:
        """None at the top level."""
        return LEVEL_PRICES[self.level - 1] if self.level <= len(LEVEL_PRICES) else None

    @property
    def income(self) -> int:
        return super().income + ("purse" in self.items)


def open_for(player: LeaguePlayer, stream: RandomStream) -> None:
    """Pay the player and restock. A lock keeps what is unsold, for one round."""
    player.gold += player.income
    kept, kept_item = (player.offers, player.item_offer) if player.locked else ([], "")
    shop.restock(player, stream)
    for index, name in enumerate(kept):
        player.offers[index] = name or player.offers[index]
    unowned = [name for name in ITEMS if name not in player.items]
    has_room = len(player.items) < MAX_ITEMS
    player.item_offer = kept_item or (stream.choice(unowned) if has_room else "")
    player.locked = False


def why_no_level(player: LeaguePlayer) -> Message | None:
    if (price := player.level_price) is None:
        return Refusal.TOP_LEVEL()
    return Refusal.CANNOT_AFFORD_LEVEL(n=price) if player.gold < price else None


def buy_level(player: LeaguePlayer) -> list[Event]:
    if reason := why_no_level(player):
        return refused(reason)
    player.gold -= player.level_price or 0
    player.level += 1
    fill_hand(player)
    return [DiceEvent.LEVEL(seat=player.seat, level=player.level)]


def why_no_item(player: LeaguePlayer) -> Message | None:
    if not player.item_offer:
        return Refusal.NO_ITEM()
    item = ITEMS[player.item_offer]
    if player.gold < item.price:
        return Refusal.CANNOT_AFFORD_DIE(die=item.title, n=item.price)
    return None


def buy_item(player: LeaguePlayer) -> list[Event]:
    if reason := why_no_item(player):
        return refused(reason)
    name, player.item_offer = player.item_offer, ""
    player.gold -= ITEMS[name].price
    player.items.append(name)
    return [DiceEvent.ITEM(seat=player.seat, item=name)]


def switch_lock(player: LeaguePlayer) -> list[Event]:
    player.locked = not player.locked
    return [DiceEvent.LOCK(seat=player.seat, locked=player.locked)]


def fill_hand(player: LeaguePlayer) -> None:
    """From the bench, the dearest first. Nobody has to roll a die, so one more is no loss."""
    for die in sorted(player.dice, key=lambda die: -die.price):
        die.in_hand |= len(player.hand) < player.hand_size
