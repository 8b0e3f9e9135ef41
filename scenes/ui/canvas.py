"""Shows widgets with DirectGUI, and handles their mouse, keyboard and pad input."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from direct.gui import DirectGuiGlobals as DGG
from direct.gui.DirectButton import DirectButton
from msgspec import structs
from panda3d.core import NodePath, PGItem

from tilecade.logic.core.directions import Direction
from tilecade.scenes.ui import layout, styling, theme
from tilecade.scenes.ui.focus import neighbour, reachable, seat_of
from tilecade.scenes.ui.menu_buttons import PAGE_BUTTONS
from tilecade.scenes.ui.painter import Painter, text_pixels
from tilecade.scenes.ui.screen import Screen
from tilecade.scenes.ui.seats import KEYBOARD, Device
from tilecade.scenes.ui.text_input import TextInput
from tilecade.scenes.ui.widgets import Box, Button, Control, Field, Image, Rect, Widget

SHORT_SIDE, LONG_SIDE = 360, 640


class Canvas:
    def __init__(
        self,
        parent: NodePath,
        pointer_pixel: Callable[[], tuple[float, float] | None],
        sound: Callable[[str], None],
        toast: Callable[[str], None],
        send_button: Callable[[str], None],
    ) -> None:
        self._root = parent.attach_new_node("canvas")
        self.pointer_pixel, self._sound, self._toast = pointer_pixel, sound, toast
        self._send_button = send_button
        # Apart, so that a label can move without the whole HUD being sorted into batches again.
        self._label_painter, self._painter = Painter(self._root), Painter(self._root)
        #: Screen pixels to a canvas unit.
        self.scale = 1.0
        self.large_text = False
        self.text_input = TextInput(self.navigate)
        self.area = Rect(0, 0, LONG_SIDE, SHORT_SIDE)
        self._screen = Screen()
        self._own: Sequence[Widget] = ()
        self._painted: object = None
        self._controls: dict[str, Control] = {}
        self._panels: list[Rect] = []
        self._regions: dict[str, tuple[DirectButton, tuple[Rect, float]]] = {}
        self._pad_focus: dict[Device, str] = {}
        self._pressed = ""
        self._pointer_has_focus = False
        self._last_pointer: tuple[float, float] | None = None

    def resize(self, width: int, height: int) -> None:
        wide = min(width / LONG_SIDE, height / SHORT_SIDE)
        tall = min(width / SHORT_SIDE, height / LONG_SIDE)
        self.scale = scale = max(wide, tall)
        self.area = Rect(0, 0, width / scale, height / scale)
        self._place_regions()

    def pointer(self) -> tuple[float, float] | None:
        pixel = self.pointer_pixel()
        return None if pixel is None else (pixel[0] / self.scale, pixel[1] / self.scale)

    def covers_pointer(self) -> bool:
        if (pointer := self.pointer()) is None:
            return False
        x, y = pointer
        return any(
            left <= x < left + width and top <= y < top + height
            for left, top, width, height in self._panels
        )

    def show_labels(self, labels: Sequence[Widget]) -> None:
        """Under all that `show` draws."""
        self._label_painter.paint(self._pieces(labels), self.scale, self.large_text)

    def show(
        self,
        screen: Screen,
        beneath: Sequence[Widget],
        own: Sequence[Widget],
        over: Sequence[Widget],
    ) -> None:
        """Draw three lists of widgets in order. Only the screen's `own` controls take input."""
        if screen is not self._screen:
            self.text_input.stop()
            self._screen, self._pressed = screen, ""
        typed_in = self.text_input.key
        if typed_in and not any(isinstance(each, Field) and each.key == typed_in for each in own):
            self.text_input.stop()
        if (keyboard := self.text_input.keyboard) and (field := self.text_input.field):
            typed = structs.replace(field, rect=keyboard.field_place(self.area))
            own, over = keyboard.widgets(self.area), (typed, *over)
        if own != self._own:
            self._take_controls(own)
        self._follow_pointer()
        focused = self._focused()
        lit = [focused, *self._focused_by_pads()]
        tooltips = [*styling.placed_tooltips(lit), *self._tooltip_or_drag_icon(focused)]
        widgets = [*beneath, *own, *tooltips, *over]
        frame = widgets, lit, self._pressed, self.text_input.key, self.scale, self.large_text
        if frame != self._painted or self.text_input.key:
            self._painter.paint(self._pieces(widgets, lit), self.scale, self.large_text)
            self._painted = frame

    def navigate(self, action: str, device: Device = KEYBOARD) -> None:
        """Carry out one of the menu's actions: a direction, `accept` or `other`."""
        self._pointer_has_focus = False
        controls = reachable(self._controls.values(), self._focus_owner.seats, device)
        if not controls:
            return
        control = self._focus_among(controls, device)
        adjust = control.on_adjust if isinstance(control, Button) and control.enabled else None
        if action == "accept":
            self._activate(control, 1)
        elif action == "other":
            self._other(control.key)
        elif adjust and action in ("left", "right"):
            adjust(1 if action == "right" else -1)
            self._sound("focus")
        else:
            self._focus_on(neighbour(controls, control, Direction(action)), device)

    def turns_page(self, button: str) -> bool:
        return button in PAGE_BUTTONS and layout.PAGE in self._controls

    def turn_page(self, button: str) -> None:
        self._activate(self._controls[layout.PAGE], PAGE_BUTTONS[button])

    def forget_controls(self) -> None:
        """The screen has changed, so its old controls must take no more input."""
        self._own, self._controls = (), {}

    def close(self) -> None:
        self.show(Screen(), (), (), ())
        self._root.remove_node()

    @property
    def _focus_owner(self) -> Screen:
        return self.text_input.keyboard or self._screen

    def _take_controls(self, own: Sequence[Widget]) -> None:
        self._own = list(own)
        self._controls = {each.key: each for each in own if isinstance(each, Control)}
        panels = [each for each in own if type(each) is Box and each.edge]
        self._panels = [each.rect for each in (*panels, *self._controls.values())]
        self._place_regions()

    def _focused(self) -> Control | None:
        if not self._focus_owner.takes_menu_keys:
            return self._hovered()
        if self._controls and self._focus_owner.focus not in self._controls:
            shared = reachable(self._controls.values(), self._focus_owner.seats, KEYBOARD)
            self._focus_owner.focus = shared[0].key if shared else ""
        return self._controls.get(self._focus_owner.focus)

    def _focused_by_pads(self) -> Iterator[Control]:
        seats = self._focus_owner.seats
        for pad in seats.pads if seats and self._screen.takes_menu_keys else ():
            controls = reachable(self._controls.values(), seats, pad)
            if controls and seat_of(controls[0]) is not None:
                yield self._focus_among(controls, pad)

    def _focus_among(self, controls: Sequence[Control], device: Device) -> Control:
        own = _has_own_focus(device, controls[0])
        key = self._pad_focus.get(device) if own else self._focus_owner.focus
        return next((each for each in controls if each.key == key), controls[0])

    def _hovered(self) -> Control | None:
        if (pointer := self.pointer()) is None:
            return None
        controls = reversed(self._controls.values())
        return next((each for each in controls if each.rect.contains(*pointer)), None)

    def _focus_on(self, control: Control, device: Device = KEYBOARD) -> None:
        if _has_own_focus(device, control):
            self._pad_focus[device] = control.key
            self._sound("focus")
        elif control.key != self._focus_owner.focus:
            self._focus_owner.focus = control.key
            self._sound("focus")

    def _follow_pointer(self) -> None:
        """Only a moving pointer takes the focus, so a still one does not undo the arrow keys."""
        pointer, last = self.pointer(), self._last_pointer
        self._last_pointer = pointer
        if pointer is None or last is None or pointer == last:
            return
        self._pointer_has_focus = True
        pressed = self._controls.get(self._pressed)
        if isinstance(pressed, Button) and pressed.on_slide:
            self._slide(pressed)
        elif (hovered := self._hovered()) and (self.text_input.keyboard or not self.text_input.key):
            self._focus_on(hovered)

    def _slide(self, button: Button) -> bool:
        pointer, track = self.pointer(), styling.bar(button)
        if not (button.on_slide and pointer and track.x <= pointer[0] <= track.right):
            return False
        button.on_slide((pointer[0] - track.x) / track.width)
        return True

    def _pieces(self, widgets: Sequence[Widget], lit: Sequence[object] = ()) -> list[styling.Piece]:
        pieces: list[styling.Piece] = []
        for each in widgets:
            if isinstance(each, Button):
                focused = each in lit
                pieces += styling.button_pieces(
                    each, focused, focused and each.key == self._pressed
                )
            elif isinstance(each, Field):
                pieces += self._field_pieces(each, each in lit)
            else:
                pieces.append(each)
        return pieces

    def _field_pieces(self, field: Field, focused: bool) -> list[styling.Piece]:
        if field.key != self.text_input.key:
            return styling.field_pieces(field, theme.GOLD if focused else theme.EDGE, field.text)
        pixels = max(1, round(text_pixels(theme.BODY_SIZE, self.scale, self.large_text)))
        return styling.typing_pieces(field, self.text_input, pixels, self.scale)

    def _tooltip_or_drag_icon(self, focused: Control | None) -> Sequence[Widget]:
        pressed, pointer = self._controls.get(self._pressed), self.pointer()
        if isinstance(pressed, Button) and pressed.on_drop and pressed.icon is not None and pointer:
            return [Image(pressed.icon, Rect(pointer[0] - 10, pointer[1] - 10, 20, 20))]
        if not isinstance(focused, Button) or not focused.tooltip or focused.tooltip_rect:
            return []
        if self._pointer_has_focus and focused is not self._hovered():
            return []
        others = [control.rect for control in self._controls.values()]
        return styling.tooltip_pieces(focused.tooltip, focused.rect, self.area, others)

    def _place_regions(self) -> None:
        for key in self._regions.keys() - self._controls.keys():
            self._regions.pop(key)[0].destroy()
        for key, control in self._controls.items():
            region, placed = self._regions.get(key) or (self._new_region(key), None)
            if placed != (control.rect, self.scale):
                x, y, width, height = (side * self.scale for side in control.rect)
                region["frameSize"] = x, x + width, -y - height, -y
                self._regions[key] = region, (control.rect, self.scale)

    def _new_region(self, key: str) -> DirectButton:
        region = DirectButton(
            self._root,
            relief=None,
            pressEffect=False,
            rolloverSound=None,
            clickSound=None,
            command=self._click,
            extraArgs=[key],
        )
        region.bind(DGG.B1PRESS, self._press, [key])
        region.bind(DGG.B1RELEASE, self._release, [key])
        region.bind(DGG.B3PRESS, self._other, [key])
        # DirectGUI consumes every mouse event over a button, so forward the wheel to the screen.
        for wheel in ("wheel_up", "wheel_down"):
            region.bind(f"{PGItem.get_press_prefix()}{wheel}-", self._forward, [f"mouse_{wheel}"])
        return region

    def _forward(self, button: str, _event: Any) -> None:
        self._send_button(button)

    def _press(self, key: str, _event: Any) -> None:
        self._pressed = self._focus_owner.focus = key
        self.text_input.using_pad = False
        if key != self.text_input.key and not self.text_input.keyboard:
            self.text_input.stop()

    def _release(self, key: str, _event: Any) -> None:
        self._pressed = ""
        source, target = self._controls.get(key), self._hovered()
        if isinstance(source, Button) and source.on_drop and target and target is not source:
            source.on_drop(target.key)

    def _click(self, key: str) -> None:
        control, pointer = self._controls.get(key), self.pointer()
        if isinstance(control, Button) and pointer:
            adjuster = styling.adjuster(control)
            on_left_arrow = adjuster.x - 4 <= pointer[0] < adjuster.x + adjuster.width / 3
            if not self._slide(control):
                self._activate(control, -1 if on_left_arrow else 1)
        elif control:
            self._activate(control, 1)

    def _other(self, key: str, _event: Any = None) -> None:
        control = self._controls.get(key)
        if isinstance(control, Button) and control.on_secondary:
            self._sound("click")
            control.on_secondary()

    def _activate(self, control: Control, step: int) -> None:
        if isinstance(control, Field):
            self.text_input.start(control)
            if self.text_input.keyboard:
                self.forget_controls()
        elif not control.enabled:
            self._sound("refused")
            self._toast(control.tooltip.partition("\n")[0])
        elif control.on_click:
            self._sound("click")
            control.on_click()
        elif control.on_adjust:
            self._sound("click")
            control.on_adjust(step)


def _has_own_focus(device: Device, control: Control) -> bool:
    """A pad has its own among its seat's buttons, so that several people can choose at once."""
    return device != KEYBOARD and seat_of(control) is not None
