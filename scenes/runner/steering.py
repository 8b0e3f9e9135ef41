"""Keys under the exact rules, where the runner obeys one order: the newest."""

from collections.abc import Collection

from tilecade.logic.core.commands import Command, command
from tilecade.logic.runner.exact.board import Order
from tilecade.logic.runner.rules import DIRECTIONS

_DIGS = ("dig-left", "dig-right")


class Steering:
    def __init__(self) -> None:
        self._pressed: Command | None = None

    def press(self, action: str) -> bool:
        """Whether it is an order. A tap that is over before the next tick still counts for it."""
        if action in DIRECTIONS:
            self._pressed = command("hold", action)
        elif action in _DIGS:
            self._pressed = command(action)
        return action in DIRECTIONS or action in _DIGS

    def commands(
        self, order: Order | None, down: Collection[str], latched: bool, stick: bool
    ) -> list[Command]:
        """Letting go of a direction stops the runner, but never cancels a dig that is waiting."""
        pressed, self._pressed = self._pressed, None
        if pressed:
            return [pressed]
        if latched or order not in DIRECTIONS or order in down:
            return []
        # A stick brushes a second direction on its way, and must not lose the first by it.
        return [command("hold", *[each for each in DIRECTIONS if stick and each in down][:1])]
