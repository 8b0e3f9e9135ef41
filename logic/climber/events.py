"""What can happen in Barrel Climb."""

from tilecade.logic.core.events import EventKind


class ClimberEvent(EventKind):
    START = "start", "stage"
    # The bonus has fallen again, and is low.
    HURRY = "hurry", "bonus"
    DIE = "die", "cause x y"
    STAGE_CLEAR = "stage-clear", "stage ticks points x y"
    GAME_OVER = "game-over"
    VICTORY = "victory"

    STEP = "step", "x y"
    JUMP = "jump", "x y"
    LAND = "land", "x y"
    # The hero's head hit a girder.
    BUMP = "bump", "x y"
    PULL_UP = "pull-up", "x y"
    # The hero took hold of a ladder, or moved along one.
    GRAB = "grab", "x y"
    CLIMB = "climb", "x y"
    # A jump over barrels ended safely.
    HURDLE = "hurdle", "barrels points x y"

    PICKUP = "pickup", "x y"
    HAMMER = "hammer", "x y"
    HAMMER_END = "hammer-end", "x y"
    SMASH = "smash", "what points x y"

    THROW = "throw", "big side x y"
    # A barrel landed, or fell apart with age.
    THUD = "thud", "big x y"
    CRUMBLE = "crumble", "x y"
    BIRD = "bird", "x y"
    DIVE = "dive", "x y"

    TOOL = "tool", "tool points x y"
    CHECKPOINT = "checkpoint", "x y"
    # A crumbling girder was trodden on, and then gave way.
    CRACK = "crack", "x y"
    COLLAPSE = "collapse", "x y"
    SPRING = "spring", "x y"
    HOOK = "hook", "x y"
    SWITCH = "switch", "on x y"
    # A timed switch has little time left.
    SWITCH_WARNING = "switch-warning"
    KEY = "key", "x y"
    UNLOCK = "unlock", "x y"
    RIVET = "rivet", "x y"
    FLOOR_FALL = "floor-fall", "width x y"
    IGNITE = "ignite", "x y"
    CHUTE = "chute", "x y"
    GUST = "gust"

    APE_LEAP = "ape-leap", "x y"
    APE_LAND = "ape-land", "x y"
    APE_HIT = "ape-hit", "hits points x y"
    LOAD_DROP = "load-drop", "x y"
    LOAD_LAND = "load-land", "x y"
