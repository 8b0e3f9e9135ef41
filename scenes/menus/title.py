"""The base class of every game's title screen."""

from abc import ABC, abstractmethod

from msgspec import structs

from tilecade.logic.core.rules import Setup
from tilecade.models.core.colours import faded
from tilecade.models.menu_music import MENU_SONG
from tilecade.scenes.core.services import Demo, Services
from tilecade.scenes.i18n import _, translated
from tilecade.scenes.menus.waiting import continue_button
from tilecade.scenes.ui import layout, theme
from tilecade.scenes.ui.screen import Screen
from tilecade.scenes.ui.widgets import (
    Box,
    Button,
    Control,
    Image,
    Rect,
    Text,
    Widget,
    heading,
    panel,
)

PANEL_WIDTH = 250


class TitleScreen(Screen, ABC):
    """The game's name and a menu, over the game playing itself."""

    needs_backdrop = False
    #: Whether the demo behind the menu plays, or stands still.
    demo_plays = True

    def __init__(self, services: Services) -> None:
        self.services = services
        self._demo: tuple[Setup | None, Demo] | None = None
        self._on_top = True

    @abstractmethod
    def controls(self) -> list[Control]:
        """The game's own rows, the first of which starts play."""

    def editor_row(self) -> list[Button]:
        """Buttons for making levels, which share one row under the ways to play."""
        return []

    def blurb(self) -> str:
        """The line under the name, which may explain the chosen mode."""
        return translated(self.services.info.blurb)

    def demo_setup(self) -> Setup | None:
        """The setup of the demo behind the menu. None uses the same one as the launcher."""
        return None

    def update(self, seconds: float, on_top: bool) -> None:
        setup = self.demo_setup()
        if self._demo is None or self._demo[0] != setup:
            self.close()
            self._demo = setup, self.services.demo(setup)
        self._demo[1].draw(seconds, playing=self.demo_plays)
        self.services.audio.want_music(MENU_SONG)
        self._on_top = on_top

    def widgets(self, area: Rect) -> list[Widget]:
        if not self._on_top:
            return []
        services, game = self.services, self.services.info
        controls = [*filter(None, [continue_button(services)]), *self.controls()]
        common = self._common_buttons()
        shared_rows = [row for row in (self.editor_row(), common[:2], common[2:]) if row]
        height = layout.column_height(len(controls) + len(shared_rows)) + 96
        side = area.inset(16, 8)
        if area.width > area.height:
            side = side.cut_left(PANEL_WIDTH)[0]
        frame = side.middle(PANEL_WIDTH, height)
        banner, rest = frame.inset(theme.PAD, 10).cut_top(38, 2)
        icon, name = banner.cut_left(44, 6)
        blurb, rest = rest.cut_top(28, 6)
        footer, rest = rest.cut_bottom(layout.column_height(len(shared_rows)), theme.GAP + 2)
        # A row's explanation takes the blurb's place, where it covers nothing.
        controls = [_explained_in(blurb, each) for each in controls]
        explained = {each.key for each in controls if isinstance(each, Button) and each.tooltip}
        first, *others = controls
        if isinstance(first, Button):
            first = structs.replace(first, colour=theme.GO_BUTTON)
        about = "" if (self.focus or first.key) in explained else self.blurb()
        shared = zip(shared_rows, footer.rows(len(shared_rows)), strict=True)
        return [
            Box(area, faded(theme.SCRIM, 0.35)),
            panel(frame, game.accent),
            Image(game.icon(), icon),
            heading(translated(game.title).upper(), name, game.accent, 16, "left"),
            Text(about, blurb, theme.MUTED, 10),
            *layout.column([first, *others], rest),
            *(button for row, place in shared for button in layout.row(row, place)),
        ]

    def _common_buttons(self) -> list[Button]:
        menus = self.services.menus
        return [
            Button("how-to-play", _("How to play"), menus.show_help),
            Button("scores", _("Scores"), menus.show_scores),
            Button("replays", _("Replays"), menus.show_replays),
            Button("back", _("Back"), self.services.screens.pop),
        ]

    def hide(self) -> None:
        # Reset the focus, because the Continue button may come or go while this is hidden.
        self.focus = ""
        self.close()

    def close(self) -> None:
        if self._demo:
            self._demo[1].close()
        self._demo = None


def _explained_in(rect: Rect, control: Control) -> Control:
    return structs.replace(control, tooltip_rect=rect) if isinstance(control, Button) else control
