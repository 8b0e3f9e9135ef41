"""Why Dice 31 may refuse a command."""

from tilecade.logic.core.events import RefusalReason
from tilecade.logic.core.messages import N_, Nn_


class Refusal(RefusalReason):
    WRONG_MODE = N_("This mode's commands are {commands}")
    BETWEEN_TURNS = N_("Wait for the next turn")
    BOTS_TURN = N_("It is {name}'s turn")

    MUST_CHOOSE = N_("Choose {first} or {second}")
    NOTHING_TO_CHOOSE = N_("Roll first, then choose")
    SPENT_THIS_ROUND = N_("{die} is used. It comes back next round")
    SPENT_THIS_MATCH = N_("{die} is used for this match")
    NOBODY_TO_REVIVE = N_("Revival needs a teammate who is out")

    MUST_DRAFT = N_("Pick a special die first")
    ALREADY_DRAFTED = N_("That die has been taken")
    DRAFT_IS_OVER = N_("Everyone has a special die already")
    MUST_NUDGE = N_("You are out, so you can only move the count up or down")
    NOT_A_GHOST = N_("Only players who are out can move the count")
    TOO_MANY_TO_THROW = N_("You can roll from 1 to {most} dice")
    NEEDS_REARMING = Nn_(
        "{die} is used. Roll {n} die to get it back", "{die} is used. Roll {n} dice to get it back"
    )

    NO_SUCH_OFFER = N_("The offers are numbered 0 to {last}")
    ALREADY_BOUGHT = N_("That die has been bought")
    CANNOT_AFFORD_DIE = Nn_("{die} costs {n} gold", "{die} costs {n} gold")
    CANNOT_AFFORD_REROLL = Nn_("New offers cost {n} gold", "New offers cost {n} gold")
    TOO_MANY_DICE = N_("You have too many dice. Sell one first")
    NO_DIE_TO_SELL = N_("There is no such die to sell")
    NO_DIE_TO_MOVE = N_("There is no such die to move")
    HAND_FULL = Nn_(
        "Your hand holds only {n} die. Move one to the bench first",
        "Your hand holds only {n} dice. Move one to the bench first",
    )

    NOT_IN_SHOP = N_("That player is not in the shop")
    TOP_LEVEL = N_("You are at the top level")
    CANNOT_AFFORD_LEVEL = Nn_("The next level costs {n} gold", "The next level costs {n} gold")
    NO_ITEM = N_("There is no item for sale")
    NOT_DUELLING = N_("The duel has not started")
    SHOP_IS_SHUT = N_("The shop is closed during a duel")
