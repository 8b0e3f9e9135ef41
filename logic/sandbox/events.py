"""What can happen in Deepworks. `name` is the id of the block, item or mob concerned."""

from tilecade.logic.core.events import EventKind


class SandboxEvent(EventKind):
    STEP = "step", "x y"
    JUMP_SPEED = "jump", "x y"
    LAND = "land", "x y"
    SPLASH = "splash", "x y"
    HURT = "hurt", "x y name damage"  # the name is the cause
    DIE = "die", "x y name"
    RESPAWN = "respawn", "x y"
    SLEEP = "sleep", "x y slept"
    CHIP = "chip", "x y name"  # a block is partly dug
    DIG = "dig", "x y name"
    PLACE = "place", "x y name"
    FACING = "turn", "x y name"
    OPEN = "open", "x y name"
    CRAFT = "craft", "x y name count"
    EAT = "eat", "x y name healed"
    THROW = "throw", "x y name"
    COLLECT = "collect", "x y name count"
    TOPPLE = "topple", "x y name"
    THUD = "thud", "x y name"  # a falling block lands
    HIT = "hit", "x y name damage"
    KILL = "kill", "x y name damage"
    SNATCH = "snatch", "x y name by"  # one mob catches another
    FADE = "fade", "x y name"  # daylight removes a mob
    TOGGLE = "toggle", "x y name on? ticks?"
    DOOR = "door", "x y on"
    LIT = "lit", "x y name"
    START = "start", "x y name"  # a pump or a wheel starts
    PISTON = "piston", "x y on"
    DRILL = "drill", "x y name"
    DELIVER = "deliver", "x y name count"  # an item falls into a chest
    GOAL = "goal", "x y text"
