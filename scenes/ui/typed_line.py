"""A line of text being typed, with its caret and the syllable being composed."""

from tilecade.scenes.ui import hangul


class TypedLine:
    def __init__(self, text: str, max_length: int) -> None:
        #: The text on each side of the caret.
        self.before, self.after = text, ""
        #: What the system's input method is composing. It types the result itself.
        self.candidate = ""
        self._jamo = ""
        self._max_length = max_length

    @property
    def composing(self) -> str:
        return self.candidate or hangul.composed(self._jamo)

    @property
    def text(self) -> str:
        return self.before + self.composing[: self._room] + self.after

    def insert(self, letters: str) -> None:
        self._finish_syllable()
        self.before += letters[: self._room]

    def compose(self, letter: str) -> None:
        """As `insert`, but a letter of Hangul joins the syllable before it."""
        if not hangul.is_jamo(letter):
            self.insert(letter)
            return
        finished, jamo = hangul.split_last(self._jamo + letter)
        if len(finished) < self._room:
            self.before, self._jamo = self.before + finished, jamo

    def edit(self, key: str) -> None:
        """Any key but Backspace, Delete, Home, End, Left and Right is ignored."""
        if key == "backspace" and self._jamo:
            self._jamo = self._jamo[:-1]
        elif key == "backspace":
            self.before = self.before[:-1]
        elif key == "delete":
            self.after = self.after[1:]
        elif key in ("home", "end", "arrow_left", "arrow_right"):
            self._finish_syllable()
            text, caret = self.before + self.after, len(self.before)
            places = {"home": 0, "arrow_left": max(0, caret - 1), "arrow_right": caret + 1}
            caret = places.get(key, len(text))
            self.before, self.after = text[:caret], text[caret:]

    @property
    def _room(self) -> int:
        return max(0, self._max_length - len(self.before) - len(self.after))

    def _finish_syllable(self) -> None:
        self.before, self._jamo = self.before + hangul.composed(self._jamo), ""
