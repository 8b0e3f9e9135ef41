"""What can be painted."""

from functools import cache, partial

from tilecade.logic.core.messages import N_, Message, Np_
from tilecade.models.core.colours import BLACK, WHITE
from tilecade.models.core.pixels import Pixels, stroke
from tilecade.models.editor_icons import tool_icon
from tilecade.models.runner.art import runner_art
from tilecade.models.runner.palettes import CELLAR
from tilecade.scenes.editor.adapter import ERASER, Brush

PALETTE = CELLAR
# The mark that tells a false floor from brick, in tiles from its middle.
FALSE_FLOOR_MARK = ((-0.24, -0.12), (0, 0.14), (0.24, -0.12))
# By letter, the look and the pose of what a brush paints.
LOOKS = {
    "#": ("brick", ""),
    "@": ("solid", ""),
    "H": ("ladder", ""),
    "-": ("bar", ""),
    "T": ("false-floor", ""),
    "e": ("escape-ladder", ""),
    "$": ("gold", ""),
    "E": ("guard", "standing"),
    "P": ("hero", "standing"),
}


@cache
def _icon(look: str, pose: str) -> Pixels:
    pixels = runner_art(PALETTE).icon(look, pose).copy()
    if pose:
        return pixels[4:-4, 4:-4]
    if look == "false-floor":
        left, tip, right = (((x + 0.5) * 20, (y + 0.5) * 20) for x, y in FALSE_FLOOR_MARK)
        for width, colour in ((4.5, BLACK), (2, WHITE)):
            stroke(pixels, left, tip, width, colour)
            stroke(pixels, right, tip, width, colour)
    return pixels


def _brush(key: str, letter: str, name: Message) -> Brush:
    return Brush(key, letter, name, partial(_icon, *LOOKS[letter]), pen_only=letter == "P")


WAYPOINT = Brush("w", "", N_("Waypoint for the solver"), partial(tool_icon, "waypoint"))
BRUSHES = (
    _brush("1", "#", N_("Brick")),
    _brush("2", "@", N_("Solid block")),
    _brush("3", "H", N_("Ladder")),
    _brush("4", "-", Np_("to hang from", "Bar")),
    _brush("5", "T", N_("False floor")),
    _brush("6", "e", N_("Hidden ladder")),
    _brush("7", "$", N_("Gold")),
    _brush("8", "E", N_("Guard")),
    _brush("9", "P", N_("Runner")),
    ERASER,
    WAYPOINT,
)
