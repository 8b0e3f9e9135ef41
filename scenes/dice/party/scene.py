"""Party's scene: the classic table, with its own prompt and tokens."""

from tilecade.logic.core.commands import command
from tilecade.logic.core.events import Event
from tilecade.logic.dice.events import DiceEvent
from tilecade.logic.dice.party.game import Party
from tilecade.logic.dice.state import State
from tilecade.scenes.core.picture import Picture
from tilecade.scenes.core.pointer import Pointer, PointerButton
from tilecade.scenes.dice.classic.scene import ClassicScene
from tilecade.scenes.dice.hud import HudLayout
from tilecade.scenes.dice.party import figures, prompt
from tilecade.scenes.i18n import translated
from tilecade.scenes.ui.widgets import Widget

_DICE_BY_ACTION = {"roll": 1, "choose-1": 1, "choose-2": 2, "choose-3": 3}
_NUDGES = {"choose-1": "down", "choose-2": "up"}


def _party(state: State) -> Party:
    assert isinstance(state.game, Party)
    return state.game


class PartyScene(ClassicScene):
    foot_height, actions_width = 80, 380
    actions = (*ClassicScene.actions, "choose-3")
    song = "party"

    def reset(self, state: State) -> None:
        super().reset(state)
        self._adds_special = False

    def react(self, event: Event, state: State) -> None:
        if event.kind == DiceEvent.TURN:
            self._adds_special = False
        super().react(event, state)

    def on_action(self, action: str, state: State) -> bool:
        game = _party(state)
        if super().on_action(action, state):
            return True
        if game.phase == "haunting" and action in _NUDGES:
            self.context.send(command("nudge", _NUDGES[action]))
        elif game.phase == "rolling" and action == "special" and state.awaits_person:
            self._switch_special()
        elif game.phase != "choosing" and action in _DICE_BY_ACTION:
            special = ["special"] * self._adds_special
            self.context.send(command("throw", _DICE_BY_ACTION[action], *special))
        else:
            return False
        return True

    def on_pointer(self, button: PointerButton, pointer: Pointer, state: State) -> None:
        if button == "left" and isinstance(pointer.figure, int):
            self.context.send(command("draft", pointer.figure))

    def add_play(self, picture: Picture, state: State) -> None:
        super().add_play(picture, state)
        game, time = _party(self.shown), self.context.time
        picture.figures += figures.tokens(game, time)
        if game.phase == "drafting":
            picture.figures += figures.draft_dice(game, self.context.focus, time)

    def prompt(self, state: State, frame: HudLayout) -> list[Widget]:
        game, label = _party(self.shown), self.context.bindings.label
        switch = prompt.special_switch(game.table, self._adds_special, self._switch_special)
        return prompt.prompt(
            self.shown, game, self.tumbling, switch, self.sender, label, frame.actions
        )

    def _switch_special(self) -> None:
        table = _party(self.shown).table
        if locked := table.why_locked(table.turn):
            self.context.sound("refused")
            self.context.toast(translated(locked))
        elif table.may_add_special:
            self._adds_special = not self._adds_special
            self.context.sound("pick")
            self.invalidate_hud()
