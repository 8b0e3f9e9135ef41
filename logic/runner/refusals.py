"""Why Vault Runner may refuse a command."""

from tilecade.logic.core.events import RefusalReason
from tilecade.logic.core.messages import N_


class Refusal(RefusalReason):
    NOT_IN_PLAY = N_("Wait for play to go on")
    STRICT_PROFILE = N_("Only the modern profile can change level")
    SINGLE_LEVEL = N_("Only an arcade run can change level")
    FIRST_LEVEL = N_("This is the first level")
    LAST_LEVEL = N_("This is the last level")
    FALLING = N_("You cannot dig while falling")
    NOT_BRICK = N_("Only real brick can be dug")
    UNDER_HANDHOLD = N_("You cannot dig under a ladder or a bar")
    UNDER_GOLD = N_("You cannot dig under gold")
    WALL_IN_THE_WAY = N_("A wall is in the way")
    GUARD_IN_THE_WAY = N_("A guard is in the way")
