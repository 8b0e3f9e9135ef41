"""Turns held actions into `hold` commands."""

from tilecade.logic.core.commands import Command

_OPPOSITES = {"left": "right", "right": "left", "up": "down", "down": "up"}


class Holding:
    def __init__(self) -> None:
        # By button, in the order of pressing.
        self._down: dict[str, str] = {}
        self._tapped: list[str] = []
        self._sent: tuple[str, ...] | None = None

    def press(self, button: str, action: str) -> None:
        self._down[button] = action
        self._tapped.append(action)

    def release(self, button: str) -> None:
        self._down.pop(button, None)

    def release_all(self) -> None:
        self._down, self._tapped = {}, []

    def resend(self) -> None:
        """The state was replaced, and with it the rules' idea of what is held."""
        self._sent = None

    def command(self) -> Command | None:
        """Call before each tick. A tap that is already over still counts for this one."""
        held: set[str] = set()
        for action in (*self._down.values(), *self._tapped):
            # Rolling from one key to its opposite turns at once.
            held = held - {_OPPOSITES.get(action)} | {action}
        self._tapped = []
        wanted = tuple(sorted(held))
        if wanted == self._sent:
            return None
        self._sent = wanted
        return Command("hold", wanted)
