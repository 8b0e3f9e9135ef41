"""One level, large, with what can be done with it."""

from collections.abc import Callable
from functools import partial

from tilecade.levels.runner import wins
from tilecade.levels.runner.packs import Packs
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.grid import find
from tilecade.logic.runner.blocks import GOLD_LETTER
from tilecade.logic.runner.level import Level, set_up_board
from tilecade.models.menu_music import MENU_SONG
from tilecade.scenes.core.picture import Margins
from tilecade.scenes.core.services import Services
from tilecade.scenes.i18n import _, pgettext
from tilecade.scenes.menus.confirm import Confirm
from tilecade.scenes.runner.board import still_picture
from tilecade.scenes.runner.menus.entries import LevelEntry
from tilecade.scenes.runner.menus.selection import Selection
from tilecade.scenes.runner.scenery import scenery_of
from tilecade.scenes.runner.wording import level_text, time_text
from tilecade.scenes.ui import layout, theme
from tilecade.scenes.ui.screen import Screen
from tilecade.scenes.ui.widgets import Button, Rect, Text, Widget, heading, panel

PANEL_WIDTH, PANEL_HEIGHT = 196, 348

# Where the panel leaves room for the picture.
_BESIDE_THE_LEVEL = Margins(left=PANEL_WIDTH + 22, right=16)
_UNDER_THE_LEVEL = Margins(bottom=PANEL_HEIGHT + 12)


class LevelPreview(Screen):
    needs_backdrop = False

    def __init__(
        self, services: Services, entry: LevelEntry, open_editor: Callable[[Level, str], None]
    ) -> None:
        self._services, self._entry, self._open_editor = services, entry, open_editor
        self._selection = Selection(services)
        self._viewport = services.display.viewport()
        self._time = 0.0
        self._portrait = False

    def update(self, seconds: float, on_top: bool) -> None:
        self._time += seconds
        rows, profile = self._entry.level.rows, self._selection.profile
        palette = self._selection.preferences.palette(self._entry.name)
        view = self._services.settings.view
        margins = _UNDER_THE_LEVEL if self._portrait else _BESIDE_THE_LEVEL
        self._viewport.draw(
            still_picture(rows, profile, scenery_of(rows, palette), self._time, view, margins),
            seconds,
        )
        self._services.audio.want_music(MENU_SONG)

    def press(self, button: str, repeat: bool) -> bool:
        return button == "v" and self._selection.press(button, repeat)

    def widgets(self, area: Rect) -> list[Widget]:
        entry, facts, controls = self._entry, self._facts(), self._button_rows()
        self._portrait = area.width < area.height
        if self._portrait:
            frame = area.inset(6).cut_bottom(PANEL_HEIGHT)[0]
        else:
            frame = area.inset(6).cut_left(PANEL_WIDTH)[0].middle(PANEL_WIDTH, PANEL_HEIGHT)
        place, rest = frame.inset(8).cut_top(12, 2)
        title, rest = rest.cut_top(26, 4)
        table, rest = rest.cut_top(13 * len(facts), 6)
        buttons, hint = rest.cut_bottom(layout.column_height(len(controls)), 6)
        widgets: list[Widget] = [
            panel(frame, self._services.info.accent),
            Text(
                _("{set} {number}", set=entry.level_set.title, number=entry.number),
                place,
                theme.MUTED,
                10,
            ),
            heading(entry.title, title, theme.GOLD, align="left"),
            Text(level_text(entry.name, entry.level.hint), hint, theme.MUTED, 10, from_top=True),
        ]
        for (label, value), row in zip(facts, table.rows(len(facts), 0), strict=True):
            left, right = row.cut_left(44)
            widgets += [
                Text(label, left, theme.MUTED, 10),
                Text(value, right, size=10, align="right"),
            ]
        for line, row in zip(controls, buttons.rows(len(controls)), strict=True):
            widgets += layout.row(line, row)
        return widgets

    def hide(self) -> None:
        self._viewport.hide()

    def close(self) -> None:
        self._viewport.close()

    def _current(self) -> LevelEntry:
        """Its par and its record depend on the rules, which can be changed here."""
        entries = self._selection.entries
        return next((each for each in entries if each.name == self._entry.name), self._entry)

    def _facts(self) -> list[tuple[str, str]]:
        entry, level = self._current(), self._entry.level
        best = _("Cleared with assistance") if entry.record.cleared else _("Not cleared")
        ticks, profile = entry.record.ticks, entry.profile
        facts = {
            _("Gold"): str(len(find(level.rows, GOLD_LETTER))),
            _("Guards"): str(len(set_up_board(level.rows, profile, 0).guards)),
            _("Par"): time_text(entry.par, profile) if entry.par else "",
            _("Best"): best if ticks is None else time_text(ticks, profile),
            pgettext("author", "By"): level.author,
        }
        return [(label, value) for label, value in facts.items() if value]

    def _button_rows(self) -> list[list[Button]]:
        entry, selection = self._entry, self._selection
        play = partial(self._play, selection.play_level)
        show = Button("show-me", _("Show me"), self._show, tooltip=_("Watch a way to win it"))
        run = Button(
            "arcade-run",
            _("Arcade run"),
            partial(self._play, selection.play_run),
            tooltip=_("Play on from this level, on five lives."),
        )
        edit = [Button("editor", _("Edit") if entry.pack else _("Edit a copy"), self._edit)]
        if entry.pack:
            edit.append(Button("remove-from-the-pack", _("Remove"), self._ask_to_remove))
        return [
            [Button("play", _("Play"), play, colour=theme.GO_BUTTON)],
            [show, run] if wins.has_solution(entry.name, entry.level) else [run],
            edit,
            [selection.rules_button()],
            [Button("back", _("Back"), self._services.screens.pop)],
        ]

    def _play(self, start: Callable[[str], None]) -> None:
        self._services.screens.pop()
        start(self._entry.name)

    def _show(self) -> None:
        name, level = self._entry.name, self._entry.level
        setup = wins.level_setup(name, wins.solution_profile(name, level, self._selection.profile))
        self._services.runs.show(setup, partial(wins.solution, name, level))

    def _edit(self) -> None:
        self._services.screens.pop()
        self._open_editor(self._entry.level, self._entry.pack)

    def _ask_to_remove(self) -> None:
        question = _(
            "Remove {level} from {pack}?", level=self._entry.title, pack=self._entry.level_set.title
        )
        self._services.screens.push(
            Confirm(question, _("Remove"), self._remove, self._services.screens.pop)
        )

    def _remove(self) -> None:
        try:
            Packs(self._services.folder).remove(self._entry.pack, self._entry.level)
        except BadInput as error:
            self._services.toast(error.message)
        self._services.screens.pop()
