"""The keys and pad buttons that operate menus. They cannot be rebound, so nobody is locked out."""

from tilecade.logic.core.directions import Direction

MENU_BUTTONS: dict[str, str] = {
    **{f"{device}_{each}": each for device in ("arrow", "pad") for each in Direction},
    **dict.fromkeys(("enter", "space", "face_a"), "accept"),
    **dict.fromkeys(("escape", "face_b"), "back"),
    **dict.fromkeys(("delete", "face_x"), "other"),
}
# For a second person at the keyboard. See `LEFT_KEYS`.
LEFT_KEY_BUTTONS = {"w": "up", "a": "left", "s": "down", "d": "right", "e": "accept", "q": "other"}
PAGE_BUTTONS = {
    **dict.fromkeys(("page_up", "mouse_wheel_up", "lshoulder"), -1),
    **dict.fromkeys(("page_down", "mouse_wheel_down", "rshoulder"), 1),
}
