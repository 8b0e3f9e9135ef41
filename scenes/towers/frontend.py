"""Tower Defense's name, controls and help."""

from functools import partial

from tilecade.logic.core.messages import N_, Message
from tilecade.logic.towers.campaign_towers import CAMPAIGN_TOWERS, FORKS
from tilecade.logic.towers.state import State
from tilecade.logic.towers.towers import FUSION_PRICE, TOP_LEVEL
from tilecade.models.core.colours import rgb
from tilecade.models.core.pixels import Pixels, enlarged, in_a_row, trimmed
from tilecade.models.towers.art import towers_art
from tilecade.models.towers.enemies import ENEMIES
from tilecade.models.towers.fighters import hero_portrait
from tilecade.models.towers.icons import icon
from tilecade.models.towers.sounds import SOUNDS
from tilecade.models.towers.towers import tower_portrait
from tilecade.scenes.core.controls import Action, directions
from tilecade.scenes.core.frontend import Frontend
from tilecade.scenes.core.info import GameInfo, Tip
from tilecade.scenes.core.scene import Context, Scene
from tilecade.scenes.core.services import Services
from tilecade.scenes.towers import wording
from tilecade.scenes.ui.screen import Screen


def _portrait(word: str) -> Pixels:
    """An enemy, an icon, or a tower as `kind` or `kind-level`."""
    name, _, level = word.partition("-")
    if name == "hero":
        return hero_portrait()
    if name in CAMPAIGN_TOWERS:
        return tower_portrait(name, int(level or 1))
    if name in ENEMIES:
        return trimmed(towers_art("meadow").icon(name, "right" if name == "fast" else "down"))
    return enlarged(icon(name), 2)


def _portraits(words: str) -> Pixels:
    return in_a_row([_portrait(word) for word in words.split()], gap=2)


def _tip(words: str, text: Message) -> Tip:
    return Tip(partial(_portraits, words), text)


INFO = GameInfo(
    title=N_("Tower Defense"),
    blurb=N_("Line the road with towers, and hold it through a campaign or for ever."),
    accent=rgb("#86E33C"),
    icon=lambda: tower_portrait("cannon", TOP_LEVEL),
    actions=(
        *directions(held=False),
        Action("use", N_("Build or select"), ("b", "face_a")),
        Action("cancel", N_("Cancel or deselect"), ("c", "face_b")),
        Action("next-wave", N_("Next wave"), ("space", "enter", "face_y")),
        *(
            Action(kind, wording.TOWER_ACTIONS[kind], (str(number),))
            for number, kind in enumerate(FORKS, 1)
        ),
        Action("next-kind", N_("Next kind of tower"), ("e", "rshoulder")),
        Action("upgrade", N_("Upgrade, specialise or fuse"), ("u", "face_x")),
        Action("sell", N_("Sell"), ("s", "rstick")),
        Action("target", N_("Targeting or rally point"), ("t", "lshoulder")),
        Action("target-all", N_("Targeting for all of a kind"), ("a", "aim_up")),
        Action("speed", N_("Speed"), ("q", "rtrigger")),
        Action("hold", N_("Stop time"), ("p", "lstick")),
        Action("fuse", N_("Fuse"), ("f",)),
        Action("hero", N_("Send the hero (campaign)"), ("h", "aim_down")),
        Action("inspect", N_("Coming enemies' cards"), ("i",)),
        Action("meteor", N_("Meteor"), ("z", "aim_left")),
        Action("freeze", N_("Freeze"), ("x", "aim_right")),
    ),
    tips=(
        _tip(
            "arrow cannon ice",
            N_(
                "Pick a tower with {arrow} to {poison} and click the grass, or move the cursor "
                "and press {use}. A bend keeps enemies in range for longer."
            ),
        ),
        _tip(
            "arrow-1 arrow-3 arrow-5",
            N_(
                "Select a tower to upgrade it ({upgrade}), choose whom it shoots ({target}), or "
                "sell it ({sell}) for 60% of what it cost."
            ),
        ),
        _tip(
            "normal fast tank heart",
            N_(
                "{next-wave} starts a wave. Each enemy that gets out costs a life. {speed} "
                "changes the speed, and {hold} stops time while you build."
            ),
        ),
        _tip(
            "hero barracks-3",
            N_(
                "In the campaign, send the hero with {hero}, and a barracks' soldiers with "
                "{target}. Hold enemies where your towers can reach them."
            ),
        ),
        _tip(
            "marksman-4 arrow-3 volley-4",
            N_(
                "In the campaign, each tower becomes one of two specialists at level 4. You see "
                "both before you pay."
            ),
        ),
        _tip(
            "tank warlock bat",
            N_(
                "No one tower wins the campaign. Armour needs magic, warlocks need weapons, and "
                "flyers need arrows, ice or lightning. Click an enemy for its card."
            ),
        ),
        _tip(
            "escort boss escort",
            N_(
                "In an endless game, every fifth wave brings a boss, which costs five lives. "
                "Armour blunts every hit, so answer it with heavy ones."
            ),
        ),
        _tip(
            "shielded ghost healer splitter",
            N_(
                "In a siege, lightning cracks shields, ice reveals ghosts, poison stops healing,"
                " and cannon clear the grubs that slimes split into."
            ),
        ),
        _tip(
            "boss grub grub",
            N_(
                "A siege boss stuns the towers near it when it stomps. Wound it and it shields "
                "itself and calls grubs; near death it runs."
            ),
        ),
        _tip(
            "meteor freeze coin",
            N_(
                "Aim a meteor with {meteor} or a freeze with {freeze}. Call the next wave early, "
                "even with this one on the road, for extra gold."
            ),
        ),
        _tip(
            "railgun-5 glacier-5 viper-5",
            N_(
                "Two level {level} towers side by side can fuse ({fuse}) into a greater one "
                "for {gold} gold, except in a classic game.",
                level=TOP_LEVEL,
                gold=FUSION_PRICE,
                # Left for the help screen to fill in.
                fuse="{fuse}",
            ),
        ),
    ),
    awards_stars=True,
)


def _scene(context: Context, state: State) -> Scene[State]:
    from tilecade.scenes.towers.scene import TowersScene

    return TowersScene(context, state)


def _title_screen(services: Services) -> Screen:
    from tilecade.scenes.towers.title import TowersTitle

    return TowersTitle(services)


FRONTEND = Frontend(INFO, _scene, _title_screen, SOUNDS)
