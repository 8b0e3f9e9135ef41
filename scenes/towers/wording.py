"""What players are told about each tower, enemy and spell."""

from tilecade.logic.core.messages import N_
from tilecade.logic.towers.names import TOWER_NOUNS
from tilecade.logic.towers.refusals import Refusal
from tilecade.logic.towers.state import Targeting
from tilecade.logic.towers.towers import BUILDABLE, TOP_LEVEL, fusion_of
from tilecade.scenes.i18n import _, translated

TOWERS = {
    "arrow": N_("Cheap and quick."),
    "cannon": N_("Shells burst over a crowd."),
    "ice": N_("Halves an enemy's speed."),
    "lightning": N_("Long range, fast bolts."),
    "poison": N_("Keeps hurting for 4 s."),
    "railgun": N_("Huge blows from far away."),
    "glacier": N_("Wide blasts of deep frost."),
    "plague": N_("Poisons a whole column."),
    "storm": N_("Slowing bolts leap 7 times."),
    "viper": N_("A stream of venom darts."),
}
TOWERS_IN_A_SIEGE = TOWERS | {
    "arrow": N_("Critical hits. Weak on shields."),
    "ice": N_("Slows, and shows up ghosts."),
    "lightning": N_("Leaps 3 times. Cracks shields."),
    "poison": N_("Stops healing. Ignores shields."),
}
ENEMIES = {
    "normal": N_("Imp: nothing special"),
    "fast": N_("Fox: quick but frail"),
    "tank": N_("Tortoise: slow and armoured"),
    "boss": N_("Boss: costs 5 lives"),
    "escort": N_("Escort: armoured"),
    "healer": N_("Healer: mends those near it"),
    "splitter": N_("Slime: splits into 3 grubs"),
    "grub": N_("Grub: comes in packs"),
    "ghost": N_("Ghost: fades from sight"),
    "shielded": N_("Guard: carries a shield"),
}
SPELLS = {
    "meteor": N_("Meteor: a heavy blow where you aim"),
    "freeze": N_("Freeze: stops a crowd for 3 s"),
}
MODES = {"classic": N_("Classic"), "siege": N_("Siege")}
TOWER_ACTIONS = {
    "arrow": N_("Arrow tower"),
    "cannon": N_("Cannon tower"),
    "ice": N_("Ice tower"),
    "lightning": N_("Lightning tower"),
    "poison": N_("Poison tower"),
}
TARGETING = {
    Targeting.FIRST: N_("First"),
    Targeting.LAST: N_("Last"),
    Targeting.STRONGEST: N_("Strongest"),
    Targeting.WEAKEST: N_("Weakest"),
    Targeting.NEAREST: N_("Nearest"),
}
ALL_TARGET = {
    Targeting.FIRST: N_("Every {tower} tower targets the first"),
    Targeting.LAST: N_("Every {tower} tower targets the last"),
    Targeting.STRONGEST: N_("Every {tower} tower targets the strongest"),
    Targeting.WEAKEST: N_("Every {tower} tower targets the weakest"),
    Targeting.NEAREST: N_("Every {tower} tower targets the nearest"),
}


def gold_gained(gold: int) -> str:
    return _("+{gold}G", gold=gold)


def recipes_of(kind: str) -> dict[str, str]:
    """By partner, what the two become."""
    return {partner: fused for partner in BUILDABLE if (fused := fusion_of(kind, partner))}


def top_level_tooltip(kind: str, siege: bool) -> str:
    partners = [TOWER_NOUNS[each] for each in recipes_of(kind)]
    if not siege or not partners:
        return translated(Refusal.TOP_LEVEL())
    # Each kind that can be built has two recipes.
    first, second = partners
    return _(
        "To fuse it, put a level {level} {first} or {second} tower beside it",
        level=TOP_LEVEL,
        first=first,
        second=second,
    )
