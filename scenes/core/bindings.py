"""The current buttons for each action: the defaults, with the player's changes."""

from collections.abc import Callable, Sequence

from tilecade.scenes.core.controls import COMMON_ACTIONS, DIRECTION_LABELS, Action
from tilecade.scenes.core.settings import Settings
from tilecade.scenes.i18n import _, translated
from tilecade.scenes.ui.pad_buttons import PAD_LABELS
from tilecade.scenes.ui.seats import KEYBOARD, Device

_COMMON = ""
_COMMON_NAMES = {action.name for action in COMMON_ACTIONS}


class Devices:
    """Names buttons, and knows whether the keyboard or a pad was used last."""

    def __init__(self, key_label: Callable[[str], str]) -> None:
        self._key_label = key_label
        self.using_pad = False
        # The one whose press or release is being handled.
        self.acting: Device = KEYBOARD

    def label(self, button: str) -> str:
        return translated(PAD_LABELS.get(button) or self._key_label(button))


class Bindings:
    """The bindings of one game's actions and of the common ones."""

    def __init__(
        self, settings: Settings, devices: Devices, game: str = _COMMON, own: Sequence[Action] = ()
    ) -> None:
        self.devices, self.own = devices, tuple(own)
        self._settings, self._game = settings, game
        self.actions = {action.name: action for action in (*own, *COMMON_ACTIONS)}

    @property
    def using_pad(self) -> bool:
        return self.devices.using_pad

    def buttons(self, action: str) -> tuple[str, ...]:
        changed = self._settings.bindings.get(self._scope(action), {})
        return changed.get(action, self.actions[action].buttons)

    def actions_of(self, button: str) -> list[Action]:
        return [action for name, action in self.actions.items() if button in self.buttons(name)]

    def labels(self, action: str, pad: bool | None = None) -> list[str]:
        pad = self.devices.using_pad if pad is None else pad
        buttons = [each for each in self.buttons(action) if (each in PAD_LABELS) == pad]
        return [self.devices.label(each) for each in buttons]

    def label(self, action: str) -> str:
        """The name of an action's first button, on the device last used."""
        labels = self.labels(action) or self.labels(action, not self.devices.using_pad)
        return labels[0] if labels else _("(unbound)")

    def direction_keys(self) -> str:
        """The buttons for the four directions, as in `W A S D or arrows`."""
        if self.devices.using_pad:
            return _("Stick")
        keys = " ".join(map(self.label, DIRECTION_LABELS))
        arrows_too = all(f"arrow_{each}" in self.buttons(each)[1:] for each in DIRECTION_LABELS)
        return _("{keys} or arrows", keys=keys) if arrows_too else keys

    def rebind(self, action: str, button: str | None, pad: bool) -> None:
        """Replace the action's keys, or its pad buttons, with one or with none."""
        kept = [each for each in self.buttons(action) if (each in PAD_LABELS) != pad]
        changed = self._settings.bindings.setdefault(self._scope(action), {})
        changed[action] = (*([button] if button else []), *kept)

    def conflicts(self, action: str, pad: bool) -> list[Action]:
        """The other actions that share a button with it, unless they share it by default."""
        return [
            other
            for button in self.buttons(action)
            if (button in PAD_LABELS) == pad
            for other in self.actions_of(button)
            if other.name != action
            and not (button in other.buttons and button in self.actions[action].buttons)
        ]

    def reset(self) -> None:
        for scope in (self._game, _COMMON):
            self._settings.bindings.pop(scope, None)

    def _scope(self, action: str) -> str:
        return _COMMON if action in _COMMON_NAMES else self._game
