"""The one source of `hold` commands."""

from collections.abc import Iterable

from tilecade.logic.core.commands import Command
from tilecade.logic.core.directions import Direction

_OPPOSITES: dict[str, str] = {each.value: each.opposite.value for each in Direction}


class HeldInput:
    def __init__(self) -> None:
        # The inputs that each button holds, in the order of pressing.
        self._down: dict[str, tuple[str, ...]] = {}
        self._tapped: list[tuple[str, ...]] = []
        self._sent: tuple[str, ...] | None = None

    def press(self, button: str, *inputs: str) -> None:
        self._down[button] = inputs
        self._tapped.append(inputs)

    def release(self, button: str) -> None:
        self._down.pop(button, None)

    def release_all(self) -> None:
        self._down, self._tapped = {}, []

    def resend(self) -> None:
        """The state was replaced, and with it the rules' idea of what is held."""
        self._sent = None

    def command(self, from_scene: Iterable[str] = ()) -> Command | None:
        """Call before each tick. A tap that is already over still counts for this one."""
        held: dict[str, tuple[str, ...]] = {}
        for inputs in (*((str(each),) for each in from_scene), *self._down.values(), *self._tapped):
            # Rolling from one key to its opposite turns at once.
            held.pop(_OPPOSITES.get(inputs[0], ""), None)
            held[inputs[0]] = inputs
        self._tapped = []
        wanted = tuple(sorted({each for inputs in held.values() for each in inputs}))
        if wanted == self._sent:
            return None
        self._sent = wanted
        return Command("hold", wanted)
