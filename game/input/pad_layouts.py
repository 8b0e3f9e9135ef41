"""What a pad's axes and buttons really are, where Panda3D takes it for an Xbox pad."""

from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from panda3d.core import InputDevice

SONY = 0x054C
DUALSENSES = (0x0CE6, 0x0DF2)

# Panda3D's stubs give its members the type int, and then refuse an int for them.
_AXIS: Any = InputDevice.Axis
# The cross and the left stick are one and the same to a game. macOS calls the cross a hat.
_CROSS = {
    f"{name}_{way}": f"pad_{way}"
    for name in ("dpad", "hat")
    for way in ("up", "down", "left", "right")
}


class Axis(NamedTuple):
    """The buttons at its two ends. Scaled and offset, it rests at 0 and reaches 1."""

    source: Any
    negative: str
    positive: str
    scale: float = 1
    offset: float = 0


@dataclass(frozen=True)
class PadLayout:
    axes: tuple[Axis, ...]
    # Our name for each of Panda3D's that differs, or "" to ignore the button.
    renamed: dict[str, str]
    # Buttons that Panda3D leaves without a name: the one to give each, by its index.
    unnamed: dict[int, str] = field(default_factory=dict)


_LEFT_STICK = Axis(_AXIS.left_x, "pad_left", "pad_right"), Axis(_AXIS.left_y, "pad_down", "pad_up")
_STANDARD = PadLayout(
    (
        *_LEFT_STICK,
        Axis(_AXIS.right_x, "aim_left", "aim_right"),
        Axis(_AXIS.right_y, "aim_down", "aim_up"),
        Axis(_AXIS.left_trigger, "", "ltrigger"),
        Axis(_AXIS.right_trigger, "", "rtrigger"),
    ),
    _CROSS,
)
# The right stick and the triggers have each other's axes. The buttons come in the order square,
# cross, circle, triangle, L1, R1, L2, R2, Share, Options, L3, R3, PS, touchpad, microphone.
_SONY = PadLayout(
    (
        *_LEFT_STICK,
        Axis(_AXIS.left_trigger, "aim_left", "aim_right", 2, -1),
        Axis(_AXIS.right_trigger, "aim_down", "aim_up", -2, 1),
        Axis(_AXIS.right_x, "", "ltrigger", 0.5, 0.5),
        Axis(_AXIS.right_y, "", "rtrigger", -0.5, 0.5),
    ),
    _CROSS | {"face_a": "face_x", "face_b": "face_a", "face_x": "face_b"},
)
_SONY_ON_WINDOWS = replace(
    _SONY,
    renamed=_SONY.renamed
    | {"back": "", "start": "", "lstick": "back", "rstick": "start"}
    | {"face_1": "lstick", "face_2": "rstick"},
    unnamed={10: "face_1", 11: "face_2"},
)
_SONY_ON_MACOS = replace(
    _SONY,
    renamed=_SONY.renamed
    | {"lstick": "", "rstick": "", "start": "back", "back": "start"}
    | {"guide": "lstick", "dpad_up": "rstick", "dpad_down": "", "dpad_left": "", "dpad_right": ""},
)


def layout_of(vendor: int, product: int, system: str) -> PadLayout:
    """Linux's drivers put every pad right, and on Windows Panda3D knows the DualShock 4."""
    if vendor == SONY and system == "darwin":
        return _SONY_ON_MACOS
    if vendor == SONY and system == "win32" and product in DUALSENSES:
        return _SONY_ON_WINDOWS
    return _STANDARD
