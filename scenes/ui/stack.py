"""The open screens. The top one has the input."""

from collections.abc import Callable, Iterator

from tilecade.scenes.ui.screen import Screen


class ScreenStack:
    def __init__(self, before_change: Callable[[], None]) -> None:
        self._before_change = before_change
        self._screens: list[Screen] = []
        self._drawn: list[Screen] = []

    def __len__(self) -> int:
        return len(self._screens)

    def __iter__(self) -> Iterator[Screen]:
        return iter(self._screens)

    def __getitem__(self, index: int) -> Screen:
        return self._screens[index]

    def push(self, screen: Screen) -> None:
        self._before_change()
        self._screens.append(screen)

    def pop(self) -> None:
        self._before_change()
        self._screens.pop().close()

    def pop_through(self, screen: Screen) -> None:
        """Close a screen and all that are above it."""
        while screen in self._screens:
            self.pop()

    def update(self, seconds: float) -> list[Screen]:
        """Update the visible screens, and return them with the lowest first."""
        updated: list[Screen] = []
        # A screen may push or pop as it updates, and what then shows must be drawn too.
        while due := [screen for screen in self._visible() if screen not in updated]:
            updated.append(due[0])
            due[0].update(seconds, on_top=due[0] is self._screens[-1])
        visible = self._visible()
        for screen in (*self._drawn, *updated):
            if screen not in visible and screen in self._screens:
                screen.hide()
        self._drawn = visible
        return visible

    def _visible(self) -> list[Screen]:
        opaque = (number for number, screen in enumerate(self._screens) if not screen.overlay)
        return self._screens[max(opaque, default=0) :]
