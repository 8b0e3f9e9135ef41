"""Dice 31's name, controls and help."""

from collections.abc import Callable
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
from tilecade.scenes.core.services import Services
from tilecade.scenes.ui.screen import Screen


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
    from tilecade.scenes.dice.classic.scene import ClassicScene
    from tilecade.scenes.dice.deluxe.scene import DeluxeScene
    from tilecade.scenes.dice.league.scene import LeagueScene
    from tilecade.scenes.dice.party.scene import PartyScene

    scenes: dict[str, Callable[[Context, State], Scene[State]]] = {
        "classic": ClassicScene,
        "deluxe": DeluxeScene,
        "party": PartyScene,
        "league": LeagueScene,
    }
    return scenes[state.mode](context, state)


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
            "Then a new round starts from 0. The last team or player left wins the match. "
            "{speed} speeds up the bots."
        ),
    ),
    _tip(
        "plus, bomb, corrupted",
        N_(
            "{special} adds your special die. In Classic, green dice work once a round and red "
            "dice once a match."
        ),
    ),
    _tip(
        "Bear red nervous, normal 6",
        N_(
            "The buttons show your chance of going out. Point at any player to "
            "read what their special die does."
        ),
    ),
)
_PARTY_TIPS = (
    _tip(
        "normal 1, normal 1, normal 5",
        N_("In Party you roll 1, 2 or 3 dice. Two 1s put you out, whatever the count is."),
    ),
    _tip(
        "Cat red cheering, shield",
        N_("Each extra die that you survive wins a star. Five stars make a shield."),
    ),
    _tip(
        "assassin, extend, poison",
        N_("In Party you pick your special die, and it works once. Roll 3 dice to get it back."),
    ),
    _tip(
        "Owl blue dead, ghost",
        N_("If you are out, you are a ghost. Once a round, you move the count up or down by 2."),
    ),
)
_LEAGUE_TIPS = (
    _tip(
        "Frog gold nervous, plus-1 4, greed-1 7",
        N_(
            "In League the limit starts at 11 and rises. When a roll could bust, push with "
            "{roll} or stop with {special}."
        ),
    ),
    _tip(
        "crown, helmet, tonic, purse",
        N_("League also sells items, and levels that let your hand hold more dice."),
    ),
    _tip(
        "Hare gold idle, Mouse gold idle",
        N_(
            "With friends, press any button on a pad to take a seat. In League everyone shops "
            "at once, and two can share the keyboard."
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
        "If you would go out after rolling corrupt, you turn undead instead. Then you go out only "
        "by rolling pass, or by taking corruption to 5."
    ),
)
_DELUXE_TIPS = (
    _tip(
        "Pig gold idle, greed-1",
        N_(
            "League and Deluxe have no teams. Buy dice with gold, or save it to earn more. "
            "{reroll} shows new offers and {ready} starts the duels."
        ),
    ),
    _tip(
        "jqk-1 5, echo-1 4, bomb-1 6",
        N_(
            "Reaching the limit is a bust. Otherwise the higher count wins, and the loser loses "
            "health. In Deluxe your hand rolls by itself."
        ),
    ),
    _tip(
        "plus-1, plus-2, plus-3",
        N_("Three of the same die merge into a stronger one, with higher faces."),
    ),
    _tip(
        "plus-1, jqk-1, own-1",
        N_("Two or three different dice of one colour in your hand give a set bonus."),
    ),
)

INFO = GameInfo(
    title=N_("Dice 31"),
    blurb=N_("Roll dice and add them to the count. Whoever reaches 31 is out."),
    accent=rgb("#5CF2A0"),
    icon=lambda: dice_art().icon("normal"),
    actions=(
        Action("roll", N_("Roll, or push"), ("r", "rtrigger"), command=command("roll")),
        Action(
            "special",
            N_("Special die, or stop"),
            ("s", "face_y"),
            command=command("roll", "special"),
        ),
        Action(
            "choose-1", N_("Roll 1 die, or add 1"), ("1", "aim_left"), command=command("choose", 1)
        ),
        Action(
            "choose-2",
            N_("Roll 2 dice, or add 2"),
            ("2", "aim_right"),
            command=command("choose", 2),
        ),
        Action("choose-3", N_("Roll 3 dice"), ("3", "aim_down")),
        Action("speed", N_("Speed of the bots"), ("f", "rshoulder")),
        Action("reroll", N_("Shop: new offers"), ("n", "lshoulder"), command=command("reroll")),
        Action("ready", N_("Shop: fight"), ("g", "aim_up"), command=command("ready")),
    ),
    tips=(*_TEAM_TIPS, *_PARTY_TIPS, *_DELUXE_TIPS, *_LEAGUE_TIPS, *_DIE_TIPS, _UNDEAD_TIP),
)


def _title_screen(services: Services) -> Screen:
    from tilecade.scenes.dice.title import DiceTitle

    return DiceTitle(services)


FRONTEND = Frontend(INFO, _scene, _title_screen, SOUNDS)
