"""What can happen in Dice 31. `seat` is whom it happens to, and `by` is who caused it."""

from tilecade.logic.core.events import EventKind


class DiceEvent(EventKind):
    """The state's log stores these, so keep the order in which each one is given its fields."""

    # Follows each command of a person's, so that rewinding goes back to one of their decisions.
    MOVE = "move", "seat"
    ROLL = "roll", "seat roll die face rolls?"
    ELIMINATED = "eliminated", "seat cause by"
    MATCH_END = "match-end", "match winner wins?"
    GAME_END = "game-end", "winner"

    # Classic and Party.
    DEAL = "deal", "match"
    ROUND = "round", "round"
    TURN = "turn", "seat"
    LAND = "land"
    COUNT = "count", "source amount count"
    EXTEND = "extend", "seat amount limit"
    REVERSE = "reverse", "seat"
    SKIP = "skip", "seat"
    AGAIN = "again", "seat"
    DELAY = "delay", "seat amount"
    AIM = "aim", "seat weapon"
    DODGE = "dodge", "seat weapon"
    PLANT = "plant", "seat number"
    BLAST = "blast", "seat"
    REVIVE = "revive", "seat by"
    POISON = "poison", "seat by amount"
    CORRUPT = "corrupt", "seat stack"
    SWAP = "swap", "seat by die"
    UNDEAD = "undead", "seat cause"
    # An undead player survives what would kill the living.
    SHRUG = "shrug", "seat cause"

    # Party.
    DRAFT_OPEN = "draft-open", "match"
    DRAFT = "draft", "seat die"
    STAR = "star", "seat amount"
    SHIELD = "shield", "seat"
    SHIELD_BREAK = "shield-break", "seat cause by"
    REARM = "rearm", "seat die"
    NUDGE = "nudge", "seat amount count"

    # Deluxe and League.
    SHOP = "shop", "round limit?"
    BUY = "buy", "seat die"
    SELL = "sell", "seat die gold"
    PICK = "pick", "seat die in_hand"
    REROLL = "reroll", "seat"
    MERGE = "merge", "seat die stars"
    READY = "ready", "seat"
    PERK = "perk", "seat source"
    # A die is too likely to bust, and is not rolled.
    STAY = "stay", "seat die"
    NEXT_DUEL = "next-duel"
    DUEL = "duel", "seats counts side damage copy limit? hands? busts?"

    # League.
    LEVEL = "level", "seat level"
    ITEM = "item", "seat item"
    LOCK = "lock", "seat locked"
    STOP = "stop", "seat count"
