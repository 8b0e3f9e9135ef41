"""Gamepads, as they come and go. Sticks and triggers act as buttons."""

from collections.abc import Callable
from typing import Any

from direct.showbase.DirectObject import DirectObject
from direct.showbase.ShowBase import ShowBase
from panda3d.core import ButtonThrower, DataNode, InputDevice, InputDeviceNode, NodePath

# A stick must come back past the lower mark to let go, or it would chatter at the edge.
PRESS_AT, RELEASE_AT = 0.55, 0.35

# Panda3D's stubs give these members the type int, and then refuse an int for them.
_GAMEPAD: Any = InputDevice.DeviceClass.gamepad
_AXES: tuple[tuple[Any, str, str], ...] = (
    (InputDevice.Axis.left_x, "pad_left", "pad_right"),
    (InputDevice.Axis.left_y, "pad_down", "pad_up"),
    (InputDevice.Axis.right_x, "aim_left", "aim_right"),
    (InputDevice.Axis.right_y, "aim_down", "aim_up"),
    (InputDevice.Axis.left_trigger, "", "ltrigger"),
    (InputDevice.Axis.right_trigger, "", "rtrigger"),
)


class Pads(DirectObject):
    def __init__(
        self,
        base: ShowBase,
        on_button: Callable[[str, bool], None],
        on_plug: Callable[[bool], None],
    ) -> None:
        super().__init__()
        self._base, self._on_button, self._on_plug = base, on_button, on_plug
        self._nodes: dict[InputDevice, NodePath] = {}
        self._tilted: set[str] = set()
        self.accept("connect-device", self._connect)
        self.accept("disconnect-device", self._disconnect)
        # The cross and the left stick are one and the same to a game.
        self.accept("pad-down", lambda name: on_button(name.replace("dpad", "pad"), True))
        self.accept("pad-up", lambda name: on_button(name.replace("dpad", "pad"), False))
        for device in base.devices.get_devices(_GAMEPAD):
            self.attach(device, InputDeviceNode(device, device.name))

    def attach(self, device: InputDevice, source: DataNode) -> None:
        """Hear a device's buttons through its node in Panda3D's data graph."""
        thrower = ButtonThrower("pad")
        thrower.specific_flag = False
        thrower.set_button_down_event("pad-down")
        thrower.set_button_up_event("pad-up")
        self._nodes[device] = self._base.dataRoot.attach_new_node(source)
        self._nodes[device].attach_new_node(thrower)

    def poll(self) -> None:
        tilted = set()
        for device in self._nodes:
            for axis, negative, positive in _AXES:
                value = device.find_axis(axis).value
                button = positive if value > 0 else negative
                if button and abs(value) > (RELEASE_AT if button in self._tilted else PRESS_AT):
                    tilted.add(button)
        changed, self._tilted = sorted(tilted ^ self._tilted), tilted
        for button in changed:
            self._on_button(button, button in tilted)

    def close(self) -> None:
        self.ignore_all()
        for node in self._nodes.values():
            node.remove_node()

    def _connect(self, device: InputDevice) -> None:
        if device.device_class == _GAMEPAD and device not in self._nodes:
            self.attach(device, InputDeviceNode(device, device.name))
            self._on_plug(True)

    def _disconnect(self, device: InputDevice) -> None:
        if device in self._nodes:
            self._nodes.pop(device).remove_node()
            self._on_plug(False)
