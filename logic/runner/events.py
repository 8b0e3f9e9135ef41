"""What can happen in Vault Runner."""

from tilecade.logic.core.events import EventKind


class RunnerEvent(EventKind):
    START = "start", "level"
    SKIP = "skip", "level"
    # The player has moved a tile: on foot, on a ladder or along a bar.
    STEP = "step", "x y"
    CLIMB = "climb", "x y"
    BAR = "bar", "x y"
    # The player has let go of a bar.
    FALL = "fall", "x y"
    DIG = "dig", "x y"
    # Under the exact rules: a dig had no brick to work on, or a guard has stepped on it.
    DIG_FAILED = "dig-failed", "x y"
    DIG_SPOILED = "dig-spoiled", "x y"
    FILL = "fill", "x y"
    GOLD = "gold", "points x y"
    GOLD_STOLEN = "gold-stolen", "x y"
    GOLD_DROPPED = "gold-dropped", "x y"
    GOLD_LOST = "gold-lost", "x y"
    TRAP = "trap", "points x y"
    KILL = "kill", "points x y"
    RESPAWN = "respawn", "x y"
    # The exit has opened.
    ESCAPE = "escape"
    STUCK = "stuck"
    DIE = "die", "x y"
    LEVELUP = "levelup", "level ticks points x y"
    GAMEOVER = "gameover"
    VICTORY = "victory"
