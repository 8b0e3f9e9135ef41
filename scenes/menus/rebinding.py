"""Choosing the keys and pad buttons."""

from collections.abc import Callable, Sequence
from functools import partial

from tilecade.models.core.colours import blend
from tilecade.scenes.core.controls import Action
from tilecade.scenes.core.services import Services
from tilecade.scenes.i18n import _, translated
from tilecade.scenes.ui import layout, theme
from tilecade.scenes.ui.pad_buttons import PAD_LABELS
from tilecade.scenes.ui.screen import Screen
from tilecade.scenes.ui.widgets import Button, Rect, Text, Widget

ROWS = 7
# Every button can be bound, so a timeout is the only way to cancel with a pad.
LISTEN_SECONDS = 5


class Rebinding(Screen):
    overlay = True

    def __init__(self, games: Sequence[Services], close: Callable[[], None]) -> None:
        self._games, self._close = games, close
        self._game = games[0]
        self._pager = layout.Pager()
        self._listening: tuple[str, bool] | None = None
        self._seconds_left = 0.0

    def update(self, seconds: float, on_top: bool) -> None:
        self._seconds_left -= seconds
        if self._seconds_left <= 0:
            self._listening = None

    def press(self, button: str, repeat: bool) -> bool:
        if self._listening is None or "+" in button[1:]:
            return False
        action, pad = self._listening
        if not repeat:
            self._listening = None
            cancels = button.startswith("mouse_") or (button == "escape" and action != "pause")
            if not cancels and (button in PAD_LABELS) == pad:
                self._game.bindings.rebind(action, button, pad)
        return True

    def widgets(self, area: Rect) -> list[Widget]:
        bindings = self._game.bindings
        widgets, inside = layout.dialog(
            _("Controls"), area, 420, layout.column_height(ROWS + 2) + 34
        )
        header, inside = inside.cut_top(theme.ROW, 6)
        footer, inside = inside.cut_bottom(theme.ROW, 2)
        note, inside = inside.cut_bottom(22, 4)
        actions = self._pager.page_of(list(bindings.actions.values()), ROWS)
        game, page = header.columns(2)
        if len(self._games) > 1:
            chooser = layout.choice("game", "", self._games, self._game, self._choose_game, _title)
            widgets += layout.row([chooser], game)
        else:
            widgets.append(Text(_title(self._game), game, theme.GOLD))
        widgets += layout.row(self._pager.buttons(), page)
        for action, place in zip(actions, inside.rows(ROWS, 3), strict=False):
            label, keys, pad = place.columns(3)
            widgets += [
                Text(translated(action.label), label),
                self._cell(action, False, keys),
                self._cell(action, True, pad),
            ]
        buttons = [
            Button("reset", _("Reset to defaults"), bindings.reset),
            Button("back", _("Back"), self._close),
        ]
        hint = _("Choose a box, then press its new button. Delete or Pad X clears it.")
        return [
            *widgets,
            Text(hint, note, theme.MUTED, 10, align="centre"),
            *layout.row(buttons, footer),
        ]

    def _cell(self, action: Action, pad: bool, rect: Rect) -> Button:
        bindings = self._game.bindings
        conflicts = bindings.conflicts(action.name, pad)
        clashes = ", ".join(translated(other.label) for other in conflicts)
        text = " / ".join(bindings.labels(action.name, pad)) or "–"
        if listening := self._listening == (action.name, pad):
            text = _prompt(pad, round(self._seconds_left + 0.5))
        return Button(
            f"{action.name} {'pad' if pad else 'key'}",
            f"! {text}" if clashes and not listening else text,
            partial(self._listen, action.name, pad),
            rect,
            on_secondary=partial(bindings.rebind, action.name, None, pad),
            tooltip=clashes and _("Also used for: {actions}", actions=clashes),
            selected=listening,
            colour=blend(theme.BUTTON, theme.BAD, 0.45 if clashes else 0),
        )

    def _listen(self, action: str, pad: bool) -> None:
        self._listening, self._seconds_left = (action, pad), LISTEN_SECONDS

    def _choose_game(self, game: Services) -> None:
        self._game, self._pager.page = game, 0


def _prompt(pad: bool, seconds: int) -> str:
    if pad:
        return _("Press a button… {seconds}", seconds=seconds)
    return _("Press a key… {seconds}", seconds=seconds)


def _title(game: Services) -> str:
    return translated(game.info.title)
