"""What players are told about each tower, enemy and spell."""

from tilecade.logic.core.messages import N_, Np_
from tilecade.logic.towers.enemies import EnemyKind
from tilecade.logic.towers.names import TOWER_NOUNS
from tilecade.logic.towers.state import State, Targeting
from tilecade.logic.towers.towers import BUILDABLE, TOP_LEVEL, fusion_of
from tilecade.logic.towers.units import seconds_in
from tilecade.scenes.i18n import _, translated

TOWERS = {
    "arrow": N_("Cheap and quick."),
    "cannon": N_("Shells burst over a crowd."),
    "ice": N_("Halves an enemy's speed."),
    "lightning": N_("Long range, fast bolts."),
    "poison": N_("Keeps hurting for 4 s."),
    "railgun": N_("Huge blows from far away."),
    "glacier": N_("Wide blasts of deep frost."),
    "plague": N_("Poisons with a wide splash."),
    "storm": N_("Slowing bolts leap 7 times."),
    "viper": N_("A stream of venom darts."),
}
TOWERS_IN_A_SIEGE = TOWERS | {
    "arrow": N_("Critical hits. Weak on shields."),
    "ice": N_("Slows, and reveals ghosts."),
    "lightning": N_("Leaps 3 times. Cracks shields."),
    "poison": N_("Stops healing. Ignores shields."),
}
TOWERS_IN_THE_CAMPAIGN = TOWERS | {
    "arrow": N_("Cheap, and hits flyers. Armour stops it."),
    "cannon": N_("Bursts over a crowd. Misses flyers."),
    "ice": N_("Slows, hits flyers and reveals ghosts."),
    "lightning": N_("Leaps twice, hits flyers and cracks shields."),
    "poison": N_("Ignores all defences. Misses flyers."),
    "barracks": N_("Three soldiers block the road."),
    "marksman": N_("One heavy bolt from far away, often critical."),
    "volley": N_("Shoots three enemies at once."),
    "mortar": N_("Slow, huge blasts from far away."),
    "quake": N_("Short in range, but stuns all that it hits."),
    "blizzard": N_("Deeply slows a whole crowd."),
    "icicle": N_("Its target takes a third more damage."),
    "tempest": N_("Leaps six times through a crowd."),
    "lance": N_("One searing beam, for giants and shields."),
    "miasma": N_("Poisons a wide stretch of road."),
    "acid": N_("Halves armour, for your arrows and shells."),
    "paladins": N_("They hold the road for twice as long."),
    "berserkers": N_("Frail, but their axes sweep a crowd."),
    "glacier": N_("Wide blasts of deep frost. Misses flyers."),
    "plague": N_("Poisons with a wide splash. Misses flyers."),
}
ENEMY_NAMES = {
    EnemyKind.NORMAL: N_("Imp"),
    EnemyKind.FAST: N_("Fox"),
    EnemyKind.TANK: N_("Tortoise"),
    EnemyKind.BOSS: N_("Ogre King"),
    EnemyKind.ESCORT: N_("Reaver"),
    EnemyKind.HEALER: N_("Healer"),
    EnemyKind.SPLITTER: N_("Slime"),
    EnemyKind.GRUB: N_("Grub"),
    EnemyKind.GHOST: N_("Ghost"),
    EnemyKind.SHIELDED: Np_("enemy", "Guard"),
    EnemyKind.BAT: N_("Bat"),
    EnemyKind.WARLOCK: N_("Warlock"),
    EnemyKind.GARGOYLE: N_("Gargoyle"),
    EnemyKind.WISP: N_("Wisp"),
    EnemyKind.WYRM: N_("Frost Wyrm"),
    EnemyKind.LICH: N_("Lich"),
}
ENEMIES = {
    EnemyKind.NORMAL: N_("It is ordinary, but there are many."),
    EnemyKind.FAST: N_("It is quick but frail."),
    EnemyKind.TANK: N_("It is slow, and its armour blunts every hit."),
    EnemyKind.BOSS: N_("He costs five lives if he gets out."),
    EnemyKind.ESCORT: N_("It is armoured, and marches with the boss."),
    EnemyKind.HEALER: N_("It mends those near it, unless they are poisoned."),
    EnemyKind.SPLITTER: N_("It splits into three grubs when it dies."),
    EnemyKind.GRUB: N_("It comes in packs, which splash clears."),
    EnemyKind.GHOST: N_("It fades from sight half the time, unless it is slowed."),
    EnemyKind.SHIELDED: N_("Its shield stops arrows. Lightning cracks it, and poison ignores it."),
}
ENEMIES_IN_THE_CAMPAIGN = ENEMIES | {
    EnemyKind.TANK: N_("Its armour stops arrows, shells and swords. Use magic or poison."),
    EnemyKind.BOSS: N_("His stomp stuns towers and fells soldiers. A freeze interrupts it."),
    EnemyKind.ESCORT: N_("It cuts soldiers down in a blow or two, and costs two lives."),
    EnemyKind.BAT: N_("It flies off the road. Only arrows, ice and lightning reach it."),
    EnemyKind.WARLOCK: N_("It resists magic and slowing. Use arrows, shells or poison."),
    EnemyKind.GARGOYLE: N_("It flies, and is armoured. Use lightning or ice."),
    EnemyKind.WISP: N_("It flies, and resists magic and slowing. Use arrows."),
    EnemyKind.WYRM: N_("It flies, and freezes your costliest tower. A freeze interrupts it."),
    EnemyKind.LICH: N_("He swaps armour for resistance and back, and raises the dead."),
}
ATTACKS = {
    "stomp": N_("He is about to stomp!"),
    "breath": N_("It is about to breathe frost!"),
    "summon": N_("He is raising the dead!"),
    "shift": N_("He is changing his defence!"),
}
SPELLS = {
    "meteor": N_("Meteor: a heavy blow to all on the ground where you aim"),
    "freeze": N_("Freeze: stops a crowd for 3 s"),
}
MODES = {"campaign": N_("Campaign"), "classic": N_("Classic"), "siege": N_("Siege")}
ABOUT_MODES = {
    "campaign": N_(
        "Campaign: win fifteen stages with a hero, soldiers and towers that specialise."
    ),
    "classic": N_("Classic: hold the road with five towers, against waves that never end."),
    "siege": N_("Siege: endless waves again, with spells, fusions and stranger foes."),
}
DIFFICULTIES = {
    "casual": N_("Casual"),
    "normal": Np_("difficulty", "Normal"),
    "veteran": N_("Veteran"),
}
TOWER_ACTIONS = {
    "arrow": N_("Arrow tower"),
    "cannon": N_("Cannon tower"),
    "ice": N_("Ice tower"),
    "lightning": N_("Lightning tower"),
    "poison": N_("Poison tower"),
    "barracks": N_("Barracks (campaign)"),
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


def about_tower(name: str, state: State) -> str:
    endless = TOWERS_IN_A_SIEGE if state.siege else TOWERS
    return translated((TOWERS_IN_THE_CAMPAIGN if state.campaign else endless)[name])


def about_enemy(kind: EnemyKind, state: State) -> str:
    return translated((ENEMIES_IN_THE_CAMPAIGN if state.campaign else ENEMIES)[kind])


def wait(until: int, state: State) -> str:
    return _("{seconds} s", seconds=seconds_in(until - state.tick))


def gold_gained(gold: int) -> str:
    return _("+{gold}G", gold=gold)


def recipes_of(kind: str) -> dict[str, str]:
    """By partner, what the two become."""
    return {partner: fused for partner in BUILDABLE if (fused := fusion_of(kind, partner))}


def why_no_fusion(kind: str, state: State) -> str:
    partners = [TOWER_NOUNS[each] for each in recipes_of(kind)]
    if state.classic:
        return _("Towers do not fuse in a classic game")
    if not partners:
        return _("This kind of tower does not fuse")
    # A kind that fuses has two recipes.
    first, second = partners
    return _(
        "To fuse it, put a level {level} {first} or {second} tower beside it",
        level=TOP_LEVEL,
        first=first,
        second=second,
    )
