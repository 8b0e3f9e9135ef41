"""Gamepads, as they come and go. Sticks and triggers act as buttons."""

import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from direct.showbase.DirectObject import DirectObject
from direct.showbase.ShowBase import ShowBase
from panda3d.core import (
    ButtonHandle,
    ButtonThrower,
    DataNode,
    InputDevice,
    InputDeviceNode,
    NodePath,
)

from tilecade.game.input.pad_layouts import Axis, PadLayout, layout_of
from tilecade.scenes.ui.pad_buttons import PAD_LABELS
from tilecade.scenes.ui.seats import Device

# A stick must come back past the lower mark to let go, or it would chatter at the edge.
PRESS_AT, RELEASE_AT = 0.55, 0.35

# Panda3D's stubs give this member the type int, and then refuse an int for it.
_GAMEPAD: Any = InputDevice.DeviceClass.gamepad


@dataclass
class _Pad:
    number: Device
    layout: PadLayout
    node: NodePath
    tilted: set[str] = field(default_factory=set)
    # An axis counts once it has been seen at rest. One of an unknown pad may rest at its end.
    rested: set[Axis] = field(default_factory=set)


class Pads(DirectObject):
    def __init__(
        self,
        base: ShowBase,
        on_button: Callable[[str, bool, Device], None],
        on_plug: Callable[[Device, bool], None],
    ) -> None:
        super().__init__()
        self._base, self._on_button, self._on_plug = base, on_button, on_plug
        # Unlike keys, a pad's buttons arrive whichever window is in front.
        self.in_background = False
        self._pads: dict[InputDevice, _Pad] = {}
        self.accept("connect-device", self._connect)
        self.accept("disconnect-device", self._disconnect)
        for device in base.devices.get_devices(_GAMEPAD):
            self.attach(device, InputDeviceNode(device, device.name))

    def attach(self, device: InputDevice, source: DataNode, system: str = sys.platform) -> Device:
        """Hear a device through its node in Panda3D's data graph, under the lowest free number."""
        taken = {pad.number for pad in self._pads.values()}
        number = next(each for each in count(1) if each not in taken)
        layout = layout_of(device.vendor_id, device.product_id, system)
        for index, name in layout.unnamed.items():
            device.map_button(index, ButtonHandle(name))
        pad = self._pads[device] = _Pad(number, layout, self._base.dataRoot.attach_new_node(source))
        thrower = ButtonThrower("pad")
        thrower.specific_flag = False
        thrower.set_button_down_event(f"pad-{number}-down")
        thrower.set_button_up_event(f"pad-{number}-up")
        self.accept(f"pad-{number}-down", self._button, [pad, True])
        self.accept(f"pad-{number}-up", self._button, [pad, False])
        pad.node.attach_new_node(thrower)
        return number

    def poll(self) -> None:
        for device, pad in self._pads.items():
            tilted = set()
            for axis in pad.layout.axes:
                value = device.find_axis(axis.source).value * axis.scale + axis.offset
                button = axis.positive if value > 0 else axis.negative
                if not button or abs(value) <= RELEASE_AT:
                    pad.rested.add(axis)
                elif axis in pad.rested and (button in pad.tilted or abs(value) > PRESS_AT):
                    tilted.add(button)
            changed, pad.tilted = sorted(tilted ^ pad.tilted), tilted
            for button in changed:
                self._report(pad, button, button in tilted)

    def close(self) -> None:
        self.ignore_all()
        for pad in self._pads.values():
            pad.node.remove_node()

    def _button(self, pad: _Pad, down: bool, name: str) -> None:
        self._report(pad, pad.layout.renamed.get(name, name), down)

    def _report(self, pad: _Pad, button: str, down: bool) -> None:
        if button in PAD_LABELS and not (down and self.in_background):
            self._on_button(button, down, pad.number)

    def _connect(self, device: InputDevice) -> None:
        if device.device_class == _GAMEPAD and device not in self._pads:
            self._on_plug(self.attach(device, InputDeviceNode(device, device.name)), True)

    def _disconnect(self, device: InputDevice) -> None:
        if pad := self._pads.pop(device, None):
            pad.node.remove_node()
            self._on_plug(pad.number, False)
