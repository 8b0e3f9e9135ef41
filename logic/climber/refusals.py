"""Why Barrel Climb may refuse a command."""

from tilecade.logic.core.events import RefusalReason
from tilecade.logic.core.messages import N_


class Refusal(RefusalReason):
    NOT_PLAYING = N_("Wait for play to go on")
    LAST_LIFE = N_("A restart costs a life, and this is your last")
    ALREADY_SWINGING = N_("You are already swinging a hammer")
    NO_HAMMER = N_("You have no hammer: pick one up first")
