"""What a player can do, and the buttons that do it.

Keys have Panda3D's raw names, which follow a US keyboard whatever the layout: `a`, `arrow_up`,
`space`, `lshift`. `shift+n` is a key with Shift.
Pad buttons are listed in `scenes/ui/pad_buttons.py`.
"""

import sys
from dataclasses import dataclass, replace

from tilecade.logic.core.commands import Command
from tilecade.logic.core.directions import DOWN, LEFT, RIGHT, UP
from tilecade.logic.core.messages import N_, Message

# In the order of W A S D.
DIRECTION_LABELS = {UP: N_("Up"), LEFT: N_("Left"), DOWN: N_("Down"), RIGHT: N_("Right")}


@dataclass(frozen=True)
class Action:
    name: str
    label: Message
    # Keys and pad buttons, with the ones to show first.
    buttons: tuple[str, ...]
    # While its button is down, its name is an argument of the `hold` command.
    held: bool = False
    # Extra arguments that a held action adds to `hold`.
    also_holds: tuple[str, ...] = ()
    # Sent when it is pressed. With neither this nor `held`, the scene decides what it does.
    command: Command | None = None
    # Auto-repeats while its button is down, as for moving a cursor.
    repeats: bool = False
    # Cancels a selection if there is one, and otherwise pauses or resumes.
    pauses: bool = False


def directions(*, held: bool, letters: str = "") -> tuple[Action, ...]:
    """Up, left, down and right: on four `letters` in that order, the arrows and the pad."""
    return tuple(
        Action(
            name.value,
            label,
            (*letters[index : index + 1], f"arrow_{name}", f"pad_{name}"),
            held=held,
            repeats=not held,
        )
        for index, (name, label) in enumerate(DIRECTION_LABELS.items())
    )


def direction_actions(name: str) -> tuple[Action, ...]:
    """W A S D, the arrows and the pad, each sending `NAME DIRECTION`. `hold` makes them held."""
    if name == "hold":
        return directions(held=True, letters="wasd")
    pressed = directions(held=False, letters="wasd")
    return tuple(replace(each, command=Command(name, (each.name,))) for each in pressed)


def _function_key(key: str, on_a_mac: str) -> tuple[str, ...]:
    """macOS keeps F11 and F12 for itself."""
    return (on_a_mac, key) if sys.platform == "darwin" else (key,)


COMMON_ACTIONS = (
    Action("view", N_("2D / 2.5D"), ("tab", "back")),
    Action("camera", N_("Move the camera (hold)"), ("v",)),
    Action("pause", N_("Pause"), ("escape", "start"), pauses=True),
    Action("rewind", N_("Rewind (hold)"), ("backspace", "ltrigger")),
    Action("fullscreen", N_("Fullscreen"), _function_key("f11", "control+f")),
    Action("mute", N_("Mute all"), ("m",)),
    Action("music-down", N_("Music down"), ("-",), repeats=True),
    Action("music-up", N_("Music up"), ("=",), repeats=True),
    Action("music-mute", N_("Mute music"), (",",)),
    Action("effects-down", N_("Effects down"), ("[",), repeats=True),
    Action("effects-up", N_("Effects up"), ("]",), repeats=True),
    Action("effects-mute", N_("Mute effects"), (".",)),
    Action("screenshot", N_("Screenshot"), _function_key("f12", "control+p")),
)
