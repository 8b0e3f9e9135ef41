"""Why Deepworks may refuse a command."""

from tilecade.logic.core.events import RefusalReason
from tilecade.logic.core.messages import N_, Message


class Refusal(RefusalReason):
    KNOCKED_OUT = N_("You are out cold")
    OUT_OF_REACH = N_("That is out of reach")
    NOTHING_TO_DIG = N_("There is nothing there to dig")
    DRILL_ONLY = N_("Only a drill can work a lode, and it never runs out")
    UNDIGGABLE = N_("{block} cannot be dug")
    NEEDS_TOOL = N_("{block} needs the {tool}")
    NO_TOOL_IS_ENOUGH = N_("{block} needs the better tool")
    NOT_PLACEABLE = N_("{item} cannot be placed")
    NOT_IN_BAG = N_("You have no {item}")
    NO_ROOM = N_("There is no room for it there")
    BODY_IN_THE_WAY = N_("Someone is in the way")
    NEEDS_GROUND = N_("It needs ground to stand on")
    WATER_TRAPPED = N_("The water there has nowhere to go")
    NOTHING_TO_USE = N_("There is nothing there to use")
    DOORWAY_BLOCKED = N_("Someone is in the doorway")
    NOTHING_TO_STRIKE = N_("There is nothing there to strike")
    STILL_SWINGING = N_("You are still swinging")
    NO_RECIPE = N_("There is no recipe for {item}")
    MISSING_INGREDIENTS = N_("It needs {ingredients}")
    NEEDS_STATION = N_("Stand near a {block}")
    NEEDS_MACHINE = N_("It is made in the {block}. Stand near one")
    BAG_FULL = N_("Your bag is full")
    NO_FOOD = N_("You have no such food")
    FULL_HEALTH = N_("You are at full health")
    NOT_A_HOTBAR_SLOT = N_("The hotbar's slots are 0 to {last}")
    NO_SUCH_SLOT = N_("There is no such slot")
    EMPTY_SLOT = N_("That slot is empty")
    CANNOT_SPLIT = N_("Splitting needs two or more, and an empty slot")
    NO_CHEST_OPEN = N_("No chest is open")
    OUT_OF_SIGHT = N_("You cannot get at that from here")
    NOT_A_LINE = N_("Only wires, pipes, shafts and crossings can share a cell")
    NOTHING_TO_STRIP = N_("There is no line or back wall there")
    NOT_A_MACHINE = N_("There is no machine or chest there")
    NOT_WANTED = N_("The {block} has no use or no room for that")
    NOTHING_TO_TAKE = N_("There is nothing there to take")
    NOTHING_TO_SET = N_("There is nothing there to set")
    CANNOT_MAKE = N_("The {block} cannot make that")
    NO_SUCH_ITEM = N_("There is no such item")
    BAD_NUMBER = N_("Give a number from {least} to {most}")
    NOT_A_SIGN = N_("There is no sign there")
    TEXT_TOO_LONG = N_("A sign holds at most {limit} characters")
    NO_BOW = N_("You have no bow")
    NO_HOOK = N_("You have no hook")
    NOTHING_TO_HOOK = N_("The hook finds nothing to hold")
    NOTHING_HAPPENS = N_("That item does nothing by itself")
    RAID_UNDER_WAY = N_("Not while a raid is on")
    BOSS_AWAKE = N_("It is awake already")
    CREATIVE_ONLY = N_("That works only in creative play")
    ADVENTURE_ONLY = N_("That works only in an adventure")
    NOTHING_TO_UNDO = N_("There is nothing to undo")
    NOTHING_COPIED = N_("Nothing has been copied")
    AREA_TOO_LARGE = N_("An area can be at most {limit} tiles a side")
    BAD_BLUEPRINT = N_("That is not a blueprint")
    UNKNOWN_IN_BLUEPRINT = N_("This world has no use for {word} in a blueprint")


class Refused(Exception):
    """Raised by an action before it has changed anything."""

    def __init__(self, reason: Refusal | Message) -> None:
        self.reason = reason
