"""What players are told about each tower, enemy and spell."""

from tilecade.logic.towers.arsenal import BUILDABLE, TOP_LEVEL, fusion_of

TOWERS = {
    "arrow": "Cheap and quick.",
    "cannon": "Shells burst over a crowd.",
    "ice": "Halves an enemy's speed.",
    "lightning": "Long range, fast bolts.",
    "poison": "Keeps hurting for 4 s.",
    "railgun": "Huge blows from far away.",
    "glacier": "Wide blasts of deep frost.",
    "plague": "Poisons a whole column.",
    "storm": "Slowing bolts leap 7 times.",
    "viper": "A stream of venom darts.",
}
TOWERS_IN_A_SIEGE = TOWERS | {
    "arrow": "Critical hits. Weak on shields.",
    "ice": "Slows, and shows up ghosts.",
    "lightning": "Leaps 3 times. Cracks shields.",
    "poison": "Stops healing. Ignores shields.",
}
ENEMIES = {
    "normal": "Imp: nothing special",
    "fast": "Fox: quick but frail",
    "tank": "Tortoise: slow and armoured",
    "boss": "Boss: costs 5 lives",
    "escort": "Escort: armoured",
    "healer": "Healer: mends those near it",
    "splitter": "Slime: splits into 3 grubs",
    "grub": "Grub: comes in packs",
    "ghost": "Ghost: fades from sight",
    "shielded": "Guard: carries a shield",
}
SPELLS = {
    "meteor": "Meteor: a heavy blow where you aim",
    "freeze": "Freeze: stops a crowd for 3 s",
}


def recipes_of(kind: str) -> dict[str, str]:
    """By partner, what the two become."""
    return {partner: fused for partner in BUILDABLE if (fused := fusion_of(kind, partner))}


def beyond_the_top(kind: str, siege: bool) -> str:
    partners = " or ".join(recipes_of(kind))
    if siege and partners:
        return f"To fuse it, put a level {TOP_LEVEL} {partners} tower beside it"
    return "This tower is at its top level"
