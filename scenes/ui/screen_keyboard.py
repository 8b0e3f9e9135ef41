"""The keyboard on the screen, with which a pad types in English, Korean or Russian."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from tilecade.scenes.i18n import _, current_language, pgettext, translated
from tilecade.scenes.ui import layout, theme
from tilecade.scenes.ui.pad_buttons import PAD_LABELS
from tilecade.scenes.ui.screen import Screen
from tilecade.scenes.ui.typed_line import TypedLine
from tilecade.scenes.ui.widgets import Box, Button, Rect, Text, Widget, panel


class Alphabet(NamedTuple):
    label: str
    rows: tuple[str, ...]


ALPHABETS = {
    "en": Alphabet("ABC", ("qwertyuiop", "asdfghjkl'", "zxcvbnm,.-")),
    "ko": Alphabet("가나다", ("ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ", "ㅁㄴㅇㄹㅎㅗㅓㅏㅣ'", "ㅋㅌㅊㅍㅠㅜㅡ,.-")),
    "ru": Alphabet("АБВ", ("йцукенгшщзхъ", "фывапролджэё", "ячсмитьбю,.-")),
}
_DIGITS = "1234567890"
_SHIFTED = str.maketrans(_DIGITS + "'ㅂㅈㄷㄱㅅㅐㅔ", '!?#&()_:/\\"ㅃㅉㄸㄲㅆㅒㅖ')
_LATIN_TO_JAMO = dict(zip(*("".join(ALPHABETS[each].rows) for each in ("en", "ko")), strict=True))

_WIDTH, _ROWS, _KEY_GAP = 400, 7, 3
_ROW_HEIGHT = 28


def shifted(letters: str) -> str:
    return letters.translate(_SHIFTED).upper()


def jamo_at(letter: str) -> str:
    """What a Korean keyboard has on the key of a Latin letter."""
    jamo = _LATIN_TO_JAMO.get(letter.lower(), letter)
    return shifted(jamo) if letter.isupper() else jamo


class ScreenKeyboard(Screen):
    def __init__(self, line: TypedLine, done: Callable[[], None]) -> None:
        self._line = line
        self._alphabet = current_language() if current_language() in ALPHABETS else "en"
        self._shift = self._wants_capital()
        self._shortcuts: dict[str, Callable[[], object]] = {
            "lshoulder": partial(self._next_alphabet, -1),
            "rshoulder": partial(self._next_alphabet, 1),
            "ltrigger": self._switch_shift,
            "face_y": partial(self._type, " "),
            "face_x": partial(line.edit, "backspace"),
            "start": done,
        }
        self.focus = "key 1 0"

    def field_place(self, area: Rect) -> Rect:
        """Where the text being typed is shown."""
        return self._rows(area)[0]

    def widgets(self, area: Rect) -> list[Widget]:
        rows = self._rows(area)
        widgets: list[Widget] = [Box(area, theme.SCRIM), panel(self._frame(area))]
        widgets += self._tabs(rows[1].inset(0, 2))
        for number, letters in enumerate((_DIGITS, *ALPHABETS[self._alphabet].rows)):
            places = rows[2 + number].columns(len(letters), _KEY_GAP)
            for column, letter in enumerate(shifted(letters) if self._shift else letters):
                on_click = partial(self._type, letter)
                widgets.append(Button(f"key {number} {column}", letter, on_click, places[column]))
        return widgets + self._commands(rows[-1])

    def press(self, button: str, repeat: bool) -> bool:
        if button in self._shortcuts and (button == "face_x" or not repeat):
            self._shortcuts[button]()
        return button in self._shortcuts

    def _frame(self, area: Rect) -> Rect:
        return area.inset(6).middle(_WIDTH, _ROWS * _ROW_HEIGHT + theme.PAD)

    def _rows(self, area: Rect) -> list[Rect]:
        return self._frame(area).inset(8).rows(_ROWS, _KEY_GAP)

    def _tabs(self, rect: Rect) -> list[Widget]:
        left, rest = rect.cut_left(30)
        right, middle = rest.cut_right(30)
        tabs = [
            Button(code, each.label, partial(self._choose, code), selected=code == self._alphabet)
            for code, each in ALPHABETS.items()
        ]
        hints = [
            Text(translated(PAD_LABELS[button]), place, theme.GOLD, align="centre")
            for button, place in (("lshoulder", left), ("rshoulder", right))
        ]
        return [*hints, *layout.row(tabs, middle)]

    def _commands(self, rect: Rect) -> list[Widget]:
        labels = {
            "ltrigger": pgettext("key", "Shift"),
            "face_y": pgettext("key", "Space"),
            "face_x": pgettext("a letter", "Erase"),
            "start": _("Done"),
        }
        buttons = [
            Button(
                button,
                label,
                self._shortcuts[button],
                value=translated(PAD_LABELS[button]),
                selected=button == "ltrigger" and self._shift,
                colour=theme.GO_BUTTON if button == "start" else theme.BUTTON,
            )
            for button, label in labels.items()
        ]
        return layout.row(buttons, rect)

    def _type(self, letter: str) -> None:
        self._line.compose(letter)
        self._shift = False

    def _switch_shift(self) -> None:
        self._shift = not self._shift

    def _choose(self, alphabet: str) -> None:
        self._alphabet = alphabet
        self._shift = self._wants_capital()

    def _next_alphabet(self, step: int) -> None:
        codes = list(ALPHABETS)
        self._choose(codes[(codes.index(self._alphabet) + step) % len(codes)])

    def _wants_capital(self) -> bool:
        return not self._line.text and self._alphabet != "ko"
