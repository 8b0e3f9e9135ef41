"""The letters that keys type, and what the system's input method is composing."""

from typing import cast

from direct.showbase.DirectObject import DirectObject
from direct.showbase.ShowBase import ShowBase
from panda3d.core import ButtonThrower, GraphicsWindow, NodePath, load_prc_file_data

from tilecade.scenes.ui.text_input import TextInput

# Windows shows no composition over a fullscreen window, so we ask for it and draw it.
load_prc_file_data("", "ime-aware true")


class Letters(DirectObject):
    def __init__(self, base: ShowBase, text_input: TextInput) -> None:
        super().__init__()
        self._window, self._text_input = base.win, text_input
        for path in cast(list[NodePath], base.buttonThrowers or []):
            thrower = cast(ButtonThrower, path.node())
            thrower.set_keystroke_event("keystroke")
            thrower.set_candidate_event("candidate")
        self.accept("keystroke", text_input.type)
        self.accept("candidate", self._candidate)

    def _candidate(self, letters: str, *_highlight_and_caret: int) -> None:
        if self._text_input.key:
            self._text_input.show_candidate(letters)
        elif letters and isinstance(self._window, GraphicsWindow):
            # The keys still play, by their places. This stops them from also spelling a word.
            self._window.close_ime()
