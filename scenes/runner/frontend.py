"""Vault Runner's name, controls and help."""

from functools import partial

from tilecade.logic.core.commands import command
from tilecade.logic.core.messages import N_, Message
from tilecade.models.core.colours import rgb
from tilecade.models.core.illustration import illustration
from tilecade.models.core.pixels import Pixels
from tilecade.models.runner.art import runner_art
from tilecade.models.runner.palettes import CELLAR
from tilecade.models.runner.sounds import SOUNDS
from tilecade.scenes.core.controls import Action, directions
from tilecade.scenes.core.frontend import Frontend
from tilecade.scenes.core.info import GameInfo, Tip
from tilecade.scenes.core.services import Services
from tilecade.scenes.runner.scene import RunnerScene
from tilecade.scenes.ui.screen import Screen

_LEGEND = {
    "#": "brick",
    "@": "solid",
    "H": "ladder",
    "e": "escape-ladder",
    "-": "bar",
    "$": "gold",
    "%": "part-brick  2",
    "P": "hero running",
    "D": "hero digging 1",
    "F": "hero falling",
    "C": "hero climbing",
    "B": "hero hanging",
    "E": "guard running 3",
    "X": "guard trapped",
    "i": "ingot",
}


def _picture(rows: str) -> Pixels:
    return illustration(runner_art(CELLAR), rows, _LEGEND)


def _tip(rows: str, text: Message) -> Tip:
    return Tip(partial(_picture, rows), text)


def _title_screen(services: Services) -> Screen:
    from tilecade.scenes.runner.title import RunnerTitle

    return RunnerTitle(services)


INFO = GameInfo(
    title=N_("Vault Runner"),
    blurb=N_("Take the gold, trap the guards and climb out. You cannot jump, but you can dig."),
    accent=rgb("#C77DFF"),
    icon=lambda: runner_art(CELLAR).icon("hero", "running")[2:-2, 2:-2],
    actions=(
        *directions(held=True, letters="ijkl"),
        Action(
            "dig-left",
            N_("Dig left"),
            ("u", "z", "f1", "face_x", "lshoulder"),
            command=command("dig-left"),
        ),
        Action(
            "dig-right",
            N_("Dig right"),
            ("o", "x", "f2", "face_b", "rshoulder"),
            command=command("dig-right"),
        ),
        Action("give-up", N_("Start again"), ("r", "face_y"), command=command("give-up")),
        Action("start", N_("Start the level"), ("enter", "face_a")),
        Action(
            "next-level",
            N_("Next level (modern)"),
            ("shift+n", "aim_right"),
            command=command("next-level"),
        ),
        Action(
            "previous-level",
            N_("Previous level (modern)"),
            ("shift+p", "aim_left"),
            command=command("previous-level"),
        ),
        Action("edit", N_("Editor"), ("e", "rtrigger")),
    ),
    tips=(
        _tip(
            "P.$.e #####",
            N_("Take all the gold, then climb to the top row. A hidden ladder may appear to help."),
        ),
        _tip(
            "H-B-C H...H",
            N_(
                "Run, climb and swing with {up} {left} {down} {right}. To let go of a bar, press "
                "{down}. No fall can hurt you."
            ),
        ),
        _tip(
            ".D... ##%#@",
            N_(
                "{dig-left} and {dig-right} dig the brick beside your feet. Holes close after "
                "seven or eight seconds, so do not be in one."
            ),
        ),
        _tip(
            "E.P.. ##X##",
            N_("A guard's touch is deadly, but you can run over the head of one in a hole."),
        ),
        _tip(
            ".i... .E.$.",
            N_(
                "An ingot blinks over whoever holds gold. Trap a guard who has some to make it "
                "let go. With the strict or modern rules, a touch takes it too."
            ),
        ),
        _tip(
            "..F.. #####",
            N_(
                "Some bricks are false, and you drop straight through. Smooth blocks can never be "
                "dug."
            ),
        ),
        _tip(
            "#...# ##D.#",
            N_(
                "To dig two bricks down, open a hole two wide, so that you have room to stand and "
                "dig again."
            ),
        ),
        _tip(
            "#.P.# #####",
            N_(
                "Walled in? {give-up} starts the level again, which costs a life only in an "
                "arcade run. Or hold {rewind} to turn back time."
            ),
        ),
        _tip(
            "P.H.E ##H##",
            N_(
                "The heists play by the exact rules of 1983: a dig takes half a second, and a "
                "guard who steps on it spoils it. Dig early."
            ),
        ),
    ),
)
FRONTEND = Frontend(INFO, RunnerScene, _title_screen, SOUNDS)
