"""What a player can do, and the buttons that do it.

Keys have Panda3D's raw names, which follow a US keyboard whatever the layout: `a`, `arrow_up`,
`space`, `lshift`. `shift+n` is a key with Shift. Pad buttons are listed in PAD_LABELS.
"""

from dataclasses import dataclass

from tilecade.logic.core.commands import Command

WAYS = ("up", "left", "down", "right")

PAD_LABELS = {
    "pad_up": "Pad up",
    "pad_down": "Pad down",
    "pad_left": "Pad left",
    "pad_right": "Pad right",
    "face_a": "Pad A",
    "face_b": "Pad B",
    "face_x": "Pad X",
    "face_y": "Pad Y",
    "lshoulder": "LB",
    "rshoulder": "RB",
    "ltrigger": "LT",
    "rtrigger": "RT",
    "lstick": "LS click",
    "rstick": "RS click",
    "aim_up": "RS up",
    "aim_down": "RS down",
    "aim_left": "RS left",
    "aim_right": "RS right",
    "start": "Start",
    "back": "Select",
}


@dataclass(frozen=True)
class Action:
    name: str
    label: str
    # Keys and pad buttons, with the ones to show first.
    buttons: tuple[str, ...]
    # While it is down, its name is among the arguments of the `hold` command.
    held: bool = False
    # Sent when it is pressed. With neither this nor `held`, the scene decides what it does.
    command: Command | None = None
    # Pressed again and again while it is down, as for moving a cursor.
    repeats: bool = False
    # Backs out of a selection or else pauses, and resumes.
    pauses: bool = False


def directions(*, held: bool, letters: str = "") -> tuple[Action, ...]:
    """Up, left, down and right: on four `letters` in that order, the arrows and the pad."""
    return tuple(
        Action(
            name,
            name.capitalize(),
            (*letters[index : index + 1], f"arrow_{name}", f"pad_{name}"),
            held=held,
            repeats=not held,
        )
        for index, name in enumerate(WAYS)
    )


COMMON_ACTIONS = (
    Action("view", "2D / 2.5D", ("tab", "back")),
    Action("pause", "Pause", ("escape", "start"), pauses=True),
    Action("rewind", "Rewind (hold)", ("backspace", "ltrigger")),
    Action("fullscreen", "Fullscreen", ("f11",)),
    Action("mute", "Mute all", ("m",)),
    Action("music-down", "Music down", ("-",), repeats=True),
    Action("music-up", "Music up", ("=",), repeats=True),
    Action("music-mute", "Mute music", (",",)),
    Action("effects-down", "Effects down", ("[",), repeats=True),
    Action("effects-up", "Effects up", ("]",), repeats=True),
    Action("effects-mute", "Mute effects", (".",)),
    Action("screenshot", "Screenshot", ("f12",)),
)

# Menus keep these whatever is rebound, so that nobody can lock themselves out.
MENU_BUTTONS = {
    **{
        f"{device}_{way}": way
        for device in ("arrow", "pad")
        for way in ("up", "down", "left", "right")
    },
    **dict.fromkeys(("enter", "space", "face_a"), "accept"),
    **dict.fromkeys(("escape", "face_b"), "back"),
    **dict.fromkeys(("delete", "face_x"), "other"),
}
PAGE_BUTTONS = {
    **dict.fromkeys(("page_up", "mouse_wheel_up", "lshoulder"), -1),
    **dict.fromkeys(("page_down", "mouse_wheel_down", "rshoulder"), 1),
}
