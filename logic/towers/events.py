"""Tower Defense's events."""

from tilecade.logic.core.events import EventKind


class TowersEvent(EventKind):
    BUILD = "build", "tower level gold x y fork?"
    UPGRADE = "upgrade", "tower level gold x y fork?"
    SELL = "sell", "tower level gold x y fork?"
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
    # These happen only in a siege and in the campaign.
    FUSE = "fuse", "tower level gold x y fork?"
    CAST = "cast", "spell x y"
    # A meteor landed.
    IMPACT = "impact", "x y"
    CRITICAL = "critical", "damage x y"
    CHAIN = "chain", "tower path"
    HEAL = "heal", "healed x y"
    STOMP = "stomp", "x y"
    BOSS_PHASE = "boss-phase", "phase x y"
    # The rest happen only in the campaign.
    VICTORY = "victory", "stars lives score"
    ROAD_OPENS = "road-opens", "road x y"
    HERO_SENT = "hero-sent", "x y"
    HERO_LEVEL = "hero-level", "level x y"
    RALLY = "rally", "x y"
    # A fighter struck, fell, or came back.
    BLOW = "blow", "fighter target x y"
    FALL = "fall", "hero x y"
    RETURN = "return", "hero x y"
    BOSS_WARNING = "boss-warning", "attack x y"
    BOSS_ATTACK = "boss-attack", "attack x y"
    INTERRUPT = "interrupt", "attack x y"
