"""The items that League's shop sells. One that is bought lasts for the rest of the game."""

from typing import NamedTuple

from tilecade.logic.core.messages import N_, Message

MAX_ITEMS = 2


class Item(NamedTuple):
    title: Message
    price: int
    text: Message


ITEMS = {
    "crown": Item(N_("Crown"), 5, N_("You win ties, even if you stop first.")),
    "helmet": Item(N_("Helmet"), 5, N_("You lose 1 less health in each duel.")),
    "tonic": Item(N_("Tonic"), 5, N_("You get 1 health back for each win.")),
    "purse": Item(N_("Purse"), 4, N_("You get 1 more gold each round.")),
}
