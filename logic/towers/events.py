"""Tower Defense's events."""

from tilecade.logic.core.events import EventKind


class TowersEvent(EventKind):
    BUILD = "build", "tower level gold x y"
    UPGRADE = "upgrade", "tower level gold x y"
    SELL = "sell", "tower level gold x y"
    TARGET = "target", "tower targeting towers"
    WAVE_START = "wave-start", "wave boss bonus"
    SPAWN = "spawn", "enemy hp id"
    FIRE = "fire", "tower x y target"
    HIT = "hit", "tower target x y"
    KILL = "kill", "enemy id gold x y"
    # An enemy reached the exit.
    LEAK = "leak", "enemy id lives x y"
    WAVE_CLEAR = "wave-clear", "wave bonus"
    GAMEOVER = "gameover", "wave score"
    # The rest happen only in a siege.
    FUSE = "fuse", "tower level gold x y"
    CAST = "cast", "spell x y"
    # A meteor landed.
    IMPACT = "impact", "x y"
    CRITICAL = "critical", "damage x y"
    CHAIN = "chain", "tower path"
    HEAL = "heal", "healed x y"
    STOMP = "stomp", "x y"
    BOSS_PHASE = "boss-phase", "phase x y"
