"""What can be painted."""

from dataclasses import dataclass
from functools import cache

from tilecade.logic.core.messages import N_, Message, Np_
from tilecade.models.core.colours import BLACK, WHITE
from tilecade.models.core.pixels import Pixels, stroke
from tilecade.models.runner.art import runner_art
from tilecade.models.runner.editor_icons import tool_icon
from tilecade.models.runner.palettes import CELLAR

PALETTE = CELLAR
# The mark that tells a false floor from brick, in tiles from its middle.
FALSE_FLOOR_MARK = ((-0.24, -0.12), (0, 0.14), (0.24, -0.12))


@dataclass(frozen=True)
class Brush:
    key: str
    letter: str
    name: Message
    look: str
    pose: str = ""


BRUSHES = (
    Brush("1", "#", N_("Brick"), "brick"),
    Brush("2", "@", N_("Solid block"), "solid"),
    Brush("3", "H", N_("Ladder"), "ladder"),
    Brush("4", "-", Np_("to hang from", "Bar"), "bar"),
    Brush("5", "T", N_("False floor"), "false-floor"),
    Brush("6", "e", N_("Hidden ladder"), "escape-ladder"),
    Brush("7", "$", N_("Gold"), "gold"),
    Brush("8", "E", N_("Guard"), "guard", "standing"),
    Brush("9", "P", N_("Runner"), "hero", "standing"),
    Brush("0", ".", N_("Eraser"), ""),
    Brush("w", "", N_("Waypoint for the solver"), ""),
)
ERASER, WAYPOINT = BRUSHES[-2:]


@cache
def brush_icon(brush: Brush) -> Pixels:
    if not brush.look:
        return tool_icon("eraser" if brush is ERASER else "waypoint")
    pixels = runner_art(PALETTE).icon(brush.look, brush.pose).copy()
    if brush.pose:
        return pixels[4:-4, 4:-4]
    if brush.look == "false-floor":
        left, tip, right = (((x + 0.5) * 20, (y + 0.5) * 20) for x, y in FALSE_FLOOR_MARK)
        for width, colour in ((4.5, BLACK), (2, WHITE)):
            stroke(pixels, left, tip, width, colour)
            stroke(pixels, right, tip, width, colour)
    return pixels
