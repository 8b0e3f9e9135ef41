"""A pretend gamepad. Its buttons go in as a node of Panda3D's data graph, as a real pad's do."""

from types import SimpleNamespace

from panda3d.core import ButtonHandle, VirtualMouse


class Pad:
    def __init__(self, driver, vendor=0, product=0, system="linux", axes=None):
        self._driver, self._system = driver, system
        self.vendor_id, self.product_id = vendor, product
        self.axes, self.mapped = dict(axes or {}), {}
        self.plug_in()

    def plug_in(self):
        self._node = VirtualMouse("pad")
        self.number = self._driver.app.pads.attach(self, self._node, self._system)
        self._driver.wait()

    def unplug(self):
        self._driver.base.messenger.send("disconnect-device", [self])
        self._driver.wait()

    def find_axis(self, axis):
        return SimpleNamespace(value=self.axes.get(axis, 0))

    def map_button(self, index, button):
        self.mapped[index] = button.name

    def down(self, name):
        self._node.press_button(ButtonHandle(name))
        self._driver.base.task_mgr.step()

    def up(self, name):
        self._node.release_button(ButtonHandle(name))
        self._driver.base.task_mgr.step()

    def press(self, *names):
        """By Panda3D's names, such as `face_a` and `dpad_up`."""
        for name in names:
            self.down(name)
            self.up(name)
            self._driver.wait()
