"""Why Tower Defense may refuse a command."""

from tilecade.logic.core.events import RefusalReason
from tilecade.logic.core.messages import N_


class Refusal(RefusalReason):
    UNKNOWN_TOWER = N_("There is no such tower to build; choose from {kinds}")
    OFF_THE_MAP = N_("That is off the map")
    ON_POND = N_("You cannot build on a pond")
    ON_ROAD = N_("You cannot build on the road")
    OCCUPIED = N_("There is already a tower there")
    NOT_ENOUGH_GOLD = N_("Not enough gold: {gold} more needed")
    NO_TOWER = N_("There is no tower there")
    TOP_LEVEL = N_("This tower is at its top level")
    FUSION_NEEDS_SIEGE = N_("Towers fuse only in a siege")
    NOT_ADJACENT = N_("Only towers that stand side by side can fuse")
    LEVEL_TOO_LOW = N_("Both towers must be at level {level}")
    NO_RECIPE = N_("{first} and {second} do not fuse")
    SPELL_NEEDS_SIEGE = N_("Spells work only in a siege")
    SPELL_NOT_READY = N_("{spell} is ready in {seconds} s")
    SPELL_NEEDS_WAVE = N_("Keep it for a wave")
    WAVE_IN_PROGRESS = N_("Finish this wave first")
    STILL_SPAWNING = N_("Wait until this whole wave is on the road")
    NO_MORE_WAVES = N_("This is the last wave")
    NO_FORK = N_("A tower forks only in the campaign, on its way to level {level}")
    HERO_NEEDS_CAMPAIGN = N_("The hero fights only in the campaign")
    NO_FOOTING = N_("Nobody can stand there")
    NOT_A_BARRACKS = N_("Only a barracks has a rally point")
    RALLY_TOO_FAR = N_("That is too far from the barracks")
