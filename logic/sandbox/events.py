"""What can happen in Deepworks. `name` is the id of the block, item or mob concerned."""

from tilecade.logic.core.events import EventKind


class SandboxEvent(EventKind):
    STEP = "step", "x y"
    JUMP = "jump", "x y"
    LAND = "land", "x y"
    SPLASH = "splash", "x y"
    HURT = "hurt", "x y name damage"  # the name is the cause
    DIE = "die", "x y name"
    RESPAWN = "respawn", "x y"
    SLEEP = "sleep", "x y slept"
    CHIP = "chip", "x y name"  # a block is partly dug
    DIG = "dig", "x y name"
    PLACE = "place", "x y name"
    TURN = "turn", "x y name"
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
    # Machines and settings
    MAKE = "make", "x y name count by"
    FEED = "feed", "x y name count"
    TAKE = "take", "x y name count"
    UNLOAD = "unload", "x y name"
    SORT = "sort", "x y name"
    BURN = "burn", "x y name"  # fuel is lit
    SET = "set", "x y name"
    NOTE = "note", "x y pitch"
    READ = "read", "x y text"
    STRIP = "strip", "x y name"  # a line or a back wall is taken
    QUENCH = "quench", "x y"  # water turns lava to rock
    # Gear and fighting
    SHOOT = "shoot", "x y name to_x to_y"  # the name is the bow, the turret or the mob
    IMPACT = "impact", "x y name"
    HOOK = "hook", "x y to_x to_y"
    AIR_JUMP = "air-jump", "x y"
    RECALL = "recall", "x y"
    SPIKE = "spike", "x y"
    BASH = "bash", "x y name"  # a raider strikes a block
    SMASH = "smash", "x y name"
    GLANCE = "glance", "x y name"  # the hit that follows does next to no harm
    WINDUP = "windup", "x y name"  # a mob is about to shoot
    LOSE = "lose", "x y count"  # a knock-out spills some of the bag
    # The adventure
    RAID_WARNING = "raid-warning", "x y number side seconds"
    RAID = "raid", "x y number size"
    RAID_WON = "raid-won", "x y number"
    RAID_OVER = "raid-over", "x y number"  # the raiders give up unbeaten
    BOSS = "boss", "x y name"
    BOSS_BEATEN = "boss-beaten", "x y name"
    REGION = "region", "x y name"
    VICTORY = "victory", "x y"
    # Creative tools
    UNDO = "undo", "x y"
    COPY = "copy", "x y width height"
    PASTE = "paste", "x y width height"
    POUR = "pour", "x y on"
    TIME = "time", "x y"
    HOVER = "hover", "x y on"
