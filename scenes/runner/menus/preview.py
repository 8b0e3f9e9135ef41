"""One level, large, with what can be done with it."""

from tilecade.levels.runner.packs import Packs
from tilecade.levels.runner.shipped import has_solution, solution
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.grid import find
from tilecade.logic.core.rules import Setup
from tilecade.logic.runner.blocks import GOLD_LETTER
from tilecade.logic.runner.level import set_up_board
from tilecade.models.menu_music import MENU_SONG
from tilecade.models.runner.palettes import palette_of
from tilecade.scenes.core.picture import Margins
from tilecade.scenes.core.services import PlayRequest, Services
from tilecade.scenes.menus.confirm import Confirm
from tilecade.scenes.runner.board import still_picture
from tilecade.scenes.runner.editor import edit_level, editor_button
from tilecade.scenes.runner.menus.choices import Choices
from tilecade.scenes.runner.menus.progress import Listed
from tilecade.scenes.runner.menus.watching import watch
from tilecade.scenes.runner.scenery import scenery_of
from tilecade.scenes.runner.wording import time_text
from tilecade.scenes.ui import layout, theme
from tilecade.scenes.ui.screen import Screen
from tilecade.scenes.ui.widgets import Button, Control, Rect, Text, Widget, heading, panel

PANEL_WIDTH, PANEL_HEIGHT = 196, 348

# Where the panel leaves room for the picture.
_BESIDE_THE_LEVEL = Margins(left=PANEL_WIDTH + 22, right=16)
_UNDER_THE_LEVEL = Margins(bottom=PANEL_HEIGHT + 12)


class LevelPreview(Screen):
    needs_backdrop = False

    def __init__(self, services: Services, listed: Listed) -> None:
        self._services, self._listed = services, listed
        self._choices = Choices(services)
        self._viewport = services.display.viewport()
        self._time = 0.0
        self._upright = False

    def update(self, seconds: float, on_top: bool) -> None:
        self._time += seconds
        rows, profile = self._listed.level.rows, self._choices.profile
        palette, view = palette_of(profile, self._listed.number), self._services.settings.view
        margins = _UNDER_THE_LEVEL if self._upright else _BESIDE_THE_LEVEL
        self._viewport.draw(
            still_picture(rows, profile, scenery_of(rows, palette), self._time, view, margins),
            seconds,
        )
        self._services.audio.want_music(MENU_SONG)

    def press(self, button: str, repeat: bool) -> bool:
        return button == "v" and self._choices.press(button, repeat)

    def widgets(self, area: Rect) -> list[Widget]:
        listed, facts, controls = self._listed, self._facts(), self._controls()
        self._upright = area.width < area.height
        if self._upright:
            frame = area.inset(6).cut_bottom(PANEL_HEIGHT)[0]
        else:
            frame = area.inset(6).cut_left(PANEL_WIDTH)[0].middle(PANEL_WIDTH, PANEL_HEIGHT)
        place, rest = frame.inset(8).cut_top(12, 2)
        title, rest = rest.cut_top(26, 4)
        table, rest = rest.cut_top(13 * len(facts), 6)
        buttons, hint = rest.cut_bottom(layout.column_height(len(controls)), 6)
        widgets: list[Widget] = [
            panel(frame, self._services.info.accent),
            Text(f"{listed.level_set.title} {listed.number}", place, theme.MUTED, 10),
            heading(listed.title, title, theme.GOLD, align="left"),
            Text(listed.level.hint, hint, theme.MUTED, 10, from_top=True),
        ]
        for (label, value), row in zip(facts, table.rows(len(facts), 0), strict=True):
            left, right = row.cut_left(44)
            widgets += [
                Text(label, left, theme.MUTED, 10),
                Text(value, right, size=10, align="right"),
            ]
        return widgets + layout.column(controls, buttons)

    def hide(self) -> None:
        self._viewport.hide()

    def close(self) -> None:
        self._viewport.close()

    def _facts(self) -> list[tuple[str, str]]:
        listed, level = self._listed, self._listed.level
        best = "Cleared with help" if listed.cleared else "Not cleared"
        facts = {
            "Gold": str(len(find(level.rows, GOLD_LETTER))),
            "Guards": str(len(set_up_board(level.rows, self._choices.profile, 0).guards)),
            "Par": time_text(listed.par) if listed.par else "",
            "Best": best if listed.best is None else time_text(listed.best),
            "By": level.author,
        }
        return [(label, value) for label, value in facts.items() if value]

    def _controls(self) -> list[Control]:
        listed = self._listed
        edit = "Edit" if listed.pack else "Edit a copy"
        controls: list[Control] = [Button("play", "Play", self._play)]
        if has_solution(listed.name):
            controls.append(
                Button("show-me", "Show me", self._show, tooltip="Watch a way to win it")
            )
        controls.append(editor_button(edit, self._choices.profile, self._edit))
        if listed.pack:
            controls.append(
                Button("remove-from-the-pack", "Remove from the pack", self._ask_to_remove)
            )
        return [
            *controls,
            self._choices.profile_button(),
            Button("back", "Back", self._services.screens.pop),
        ]

    def _play(self) -> None:
        self._services.screens.pop()
        setup = Setup(self._listed.name, {"profile": self._choices.profile})
        self._services.runs.play(PlayRequest(setup))

    def _show(self) -> None:
        name, level = self._listed.name, self._listed.level
        watch(self._services, name, level, self._choices.profile, solution(name))

    def _edit(self) -> None:
        self._services.screens.pop()
        edit_level(self._services, self._listed.level, self._listed.pack)

    def _ask_to_remove(self) -> None:
        question = f"Remove {self._listed.title} from {self._listed.level_set.title}?"
        self._services.screens.push(
            Confirm(question, "Remove", self._remove, self._services.screens.pop)
        )

    def _remove(self) -> None:
        try:
            Packs(self._services.folder).remove(self._listed.pack, self._listed.level)
        except BadInput as error:
            self._services.toast(str(error))
        self._services.screens.pop()
