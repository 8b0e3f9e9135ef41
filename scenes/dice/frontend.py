"""Dice 31's name, controls and help."""

from functools import partial

from tilecade.logic.core.commands import command
from tilecade.logic.core.messages import N_, Message
from tilecade.logic.dice.classic.deal import DICE
from tilecade.logic.dice.state import State
from tilecade.models.core.colours import rgb
from tilecade.models.core.pixels import Pixels, in_a_row
from tilecade.models.dice.art import dice_art
from tilecade.models.dice.characters import portrait
from tilecade.models.dice.sounds import SOUNDS
from tilecade.scenes.core.controls import Action
from tilecade.scenes.core.frontend import Frontend
from tilecade.scenes.core.info import GameInfo, Tip
from tilecade.scenes.core.scene import Context, Scene
from tilecade.scenes.dice.classic.scene import ClassicScene
from tilecade.scenes.dice.deluxe.scene import DeluxeScene
from tilecade.scenes.dice.scene import DiceScene
from tilecade.scenes.dice.title import DiceTitle


def _picture(things: str) -> Pixels:
    """Side by side, each a die and its face, or a character, a coat and a mood."""
    sprites = [
        portrait(name, pose) if name[0].isupper() else dice_art().icon(name, pose)
        for name, _, pose in (thing.partition(" ") for thing in things.split(", "))
    ]
    return in_a_row(sprites)


def _tip(things: str, text: Message) -> Tip:
    return Tip(partial(_picture, things), text)


def _scene(context: Context, state: State) -> Scene[State]:
    kind: type[DiceScene] = DeluxeScene if state.has_shop else ClassicScene
    return kind(context, state)


_TEAM_TIPS = (
    _tip(
        "Fox red shaking, normal 4",
        N_(
            "Take turns to roll with {roll}. Each roll adds to the count, and whoever takes it to "
            "31 is out."
        ),
    ),
    _tip(
        "Owl blue dead, Cat red cheering",
        N_(
            "Then a new round starts from 0. Put the whole other team out to win the match. "
            "{speed} hurries the bots."
        ),
    ),
    _tip(
        "plus, bomb, corrupted",
        N_(
            "{special} rolls your special die as well. Green works once a round and red once a "
            "match. Purple must be rolled."
        ),
    ),
    _tip(
        "Bear red nervous, normal 6",
        N_(
            "Above the buttons is your chance of going out on this roll. Point at any player to "
            "read what their special die does."
        ),
    ),
)
_DIE_TIPS = tuple(
    _tip(
        f"{name}, {name} {die.faces[0]}, {name} {die.faces[-1]}",
        N_("{die}. {description}", die=die.title, description=die.text),
    )
    for name, die in DICE.items()
)
_UNDEAD_TIP = _tip(
    "Bear red undead, corrupted",
    N_(
        "If you would go out just after rolling corrupt, you turn undead instead. Then only a "
        "pass or the fifth stack puts you out."
    ),
)
_DELUXE_TIPS = (
    _tip(
        "Pig gold idle, greed-1",
        N_(
            "Deluxe is everyone for themselves. Buy dice with gold, or save it for interest. "
            "{reroll} shows new offers and {ready} starts the duels."
        ),
    ),
    _tip(
        "jqk-1 5, echo-1 4, bomb-1 6",
        N_(
            "Your hand rolls by itself, keeping back any die that is likely to bust. Nearer to 31 "
            "without reaching it wins, and the loser loses health."
        ),
    ),
    _tip(
        "plus-1, plus-2, plus-3",
        N_("Three alike merge into a die with one more star, higher faces and a stronger perk."),
    ),
    _tip(
        "plus-1, jqk-1, own-1",
        N_("Two or three different dice of one colour in the hand give a set bonus."),
    ),
)

INFO = GameInfo(
    title=N_("Dice 31"),
    blurb=N_("Roll, add to the count, and let the other team be the ones to reach 31."),
    accent=rgb("#5CF2A0"),
    icon=lambda: dice_art().icon("normal"),
    actions=(
        Action("roll", N_("Roll"), ("r", "rtrigger"), command=command("roll")),
        Action(
            "special",
            N_("Roll with your special die"),
            ("s", "face_y"),
            command=command("roll", "special"),
        ),
        Action("choose-1", N_("On My Own: +1"), ("1", "aim_left"), command=command("choose", 1)),
        Action("choose-2", N_("On My Own: +2"), ("2", "aim_right"), command=command("choose", 2)),
        Action("speed", N_("Speed of the bots"), ("f", "rshoulder")),
        Action("reroll", N_("Deluxe: new offers"), ("n", "lshoulder"), command=command("reroll")),
        Action("ready", N_("Deluxe: fight"), ("g", "aim_up"), command=command("ready")),
    ),
    tips=(*_TEAM_TIPS, *_DIE_TIPS, _UNDEAD_TIP, *_DELUXE_TIPS),
)
FRONTEND = Frontend(INFO, _scene, DiceTitle, SOUNDS)
