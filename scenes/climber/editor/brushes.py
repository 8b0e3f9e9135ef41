"""What can be painted, and how each thing looks while the stage stands still."""

from functools import cache, partial
from typing import NamedTuple

from tilecade.logic.climber import blocks
from tilecade.logic.core.messages import N_, Message, Np_
from tilecade.models.climber.art import climber_art
from tilecade.models.core.pixels import Pixels, trimmed
from tilecade.scenes.editor.adapter import ERASER, Brush


class BrushLook(NamedTuple):
    name: str
    pose: str = ""
    # Tiles above the place of a hero who stood there.
    rise: float = 0
    flip: bool = False


LOOKS = {
    "0": BrushLook("girder-0"),
    "H": BrushLook("ladder-0-10"),
    "#": BrushLook("wall"),
    blocks.START_LETTER: BrushLook("hero", "standing"),
    blocks.GOAL_LETTER: BrushLook("captive", "waving"),
    blocks.APE_LETTER: BrushLook("ape", "idle", 0.5),
    blocks.HAMMER_LETTER: BrushLook("hammer"),
    blocks.TOOL: BrushLook("spanner"),
    blocks.CHECKPOINT: BrushLook("flag", "up", 0.45),
    blocks.LIFT: BrushLook("lift-deck"),
    blocks.HOOK: BrushLook("hook"),
    blocks.SHAFT: BrushLook("upright-track"),
    blocks.RAIL: BrushLook("level-track"),
    blocks.BELT_LEFT: BrushLook("belt", "left"),
    blocks.BELT_RIGHT: BrushLook("belt", "right"),
    blocks.CRUMBLING: BrushLook("rusty-girder"),
    blocks.SPRING: BrushLook("spring"),
    blocks.FAN: BrushLook("fan"),
    blocks.RIVET: BrushLook("rivet", "in"),
    blocks.WIND_LEFT: BrushLook("windsock", "full", 0.45, flip=True),
    blocks.WIND_RIGHT: BrushLook("windsock", "full", 0.45),
    blocks.SWITCH: BrushLook("switch", "off"),
    blocks.SHUT_GATE: BrushLook("red-gate", "shut"),
    blocks.OPEN_GATE: BrushLook("blue-gate", "open"),
    blocks.KEY: BrushLook("key"),
    blocks.DOOR: BrushLook("door", "lock"),
    blocks.DRUM: BrushLook("drum"),
    blocks.CHUTE_LEFT: BrushLook("chute", "", 0.45, flip=True),
    blocks.CHUTE_RIGHT: BrushLook("chute", "", 0.45),
    blocks.BIN: BrushLook("bin", "", -0.1),
    blocks.PERCH: BrushLook("ape", "leaping", 0.5),
    blocks.LOAD: BrushLook("load"),
}

_BELT = N_("A belt carries the hero and barrels along.")
_WIND = N_("Gusts blow along the windsock's row and the two above it.")
_GATE = N_("A switch swaps the shut gates for the open ones.")
_CHUTE = N_("A chute lets barrels out, as often as Details says.")
_TRACK = N_("It lengthens a lift's track or a hook's rope.")


@cache
def _icon(letter: str) -> Pixels:
    look = LOOKS[letter]
    pixels = trimmed(climber_art().icon(look.name, look.pose))
    return pixels[:, ::-1].copy() if look.flip else pixels


def _brush(letter: str, name: Message, hint: str, key: str = "") -> Brush:
    pen_only = letter in "PGALJ"
    return Brush(key, letter, name, partial(_icon, letter), hint, pen_only)


BRUSHES = (
    _brush("0", N_("Girder"), N_("Drag out a girder. End in another row to slope it."), "1"),
    _brush("H", N_("Ladder"), N_("Drag from floor to floor. Floors three rows apart suit."), "2"),
    _brush("#", N_("Solid block"), N_("Nothing passes through a block."), "3"),
    _brush(blocks.START_LETTER, N_("Hero"), N_("Click where the hero begins."), "4"),
    _brush(
        blocks.GOAL_LETTER, Np_("part of a stage", "Goal"), N_("Click where the climb ends."), "5"
    ),
    _brush(blocks.APE_LETTER, N_("Ape"), N_("The ape throws barrels from here."), "6"),
    _brush(blocks.HAMMER_LETTER, N_("Hammer"), N_("A hammer smashes barrels."), "7"),
    _brush(
        blocks.TOOL,
        Np_("part of a stage", "Tool"),
        N_("A stage may hide up to three tools to collect."),
        "8",
    ),
    _brush(blocks.CHECKPOINT, N_("Checkpoint"), N_("A mishap returns the hero here."), "9"),
    _brush(
        blocks.LIFT, Np_("part of a stage", "Lift"), N_("Drag out the lift's track, up or across.")
    ),
    _brush(blocks.HOOK, N_("Hook"), N_("Drag out the rope that the hook swings on.")),
    _brush(
        blocks.SPRING,
        Np_("part of a stage", "Spring"),
        N_("A spring throws the hero five rows up."),
    ),
    _brush(blocks.SHAFT, N_("Upright track"), _TRACK),
    _brush(
        blocks.RAIL, N_("Level track"), N_("It lengthens the track of a lift that goes across.")
    ),
    _brush(blocks.CRUMBLING, N_("Crumbling girder"), N_("It falls soon after a footstep.")),
    _brush(blocks.BELT_LEFT, N_("Belt to the left"), _BELT),
    _brush(blocks.BELT_RIGHT, N_("Belt to the right"), _BELT),
    _brush(blocks.RIVET, N_("Rivet"), N_("The floor between two rivets falls when both are out.")),
    _brush(blocks.WIND_LEFT, N_("Wind to the left"), _WIND),
    _brush(blocks.WIND_RIGHT, N_("Wind to the right"), _WIND),
    _brush(blocks.FAN, Np_("part of a stage", "Fan"), N_("A fan holds the hero six rows up.")),
    _brush(
        blocks.SWITCH,
        Np_("part of a stage", "Switch"),
        N_("A switch swaps every gate and reverses every belt."),
    ),
    _brush(blocks.SHUT_GATE, N_("Shut gate"), _GATE),
    _brush(blocks.OPEN_GATE, N_("Open gate"), _GATE),
    _brush(blocks.KEY, N_("Door key"), N_("A key opens one door.")),
    _brush(blocks.DOOR, N_("Door"), N_("Drag up for a taller door. Each door needs a key.")),
    _brush(blocks.DRUM, N_("Oil drum"), N_("A drum keeps one flame hunting the hero.")),
    _brush(blocks.CHUTE_LEFT, N_("Chute to the left"), _CHUTE),
    _brush(blocks.CHUTE_RIGHT, N_("Chute to the right"), _CHUTE),
    _brush(blocks.BIN, N_("Bin"), N_("A bin takes away the barrels that reach it.")),
    _brush(blocks.PERCH, N_("Perch"), N_("In a fight, the ape leaps to each perch in turn.")),
    _brush(
        blocks.LOAD, N_("Hanging load"), N_("In a fight, a switch drops it on the perch below.")
    ),
    ERASER,
)
