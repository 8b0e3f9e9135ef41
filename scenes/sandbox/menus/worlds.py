"""The list of worlds, and the making of a new one."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from itertools import count
from pathlib import Path

from tilecade.levels.sandbox import worlds
from tilecade.levels.sandbox.pack_files import find_packs
from tilecade.levels.sandbox.packs import pack_warnings
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.messages import N_, Message, folded
from tilecade.logic.core.random_stream import RandomStream
from tilecade.logic.core.rules import Setup
from tilecade.logic.sandbox.rules import Mode
from tilecade.scenes.core.services import PlayRequest, Runs, Toast
from tilecade.scenes.i18n import _, translated
from tilecade.scenes.menus.confirm import Confirm
from tilecade.scenes.sandbox.menus.packs import PackChoice, WorldPacks
from tilecade.scenes.ui import layout, theme
from tilecade.scenes.ui.screen import Screen
from tilecade.scenes.ui.stack import ScreenStack
from tilecade.scenes.ui.widgets import Button, Control, Field, Rect, Text, Widget

WORLDS_PER_PAGE = 7
# Each with its name and what it is.
MODES: dict[Mode, tuple[Message, Message]] = {
    "adventure": (
        N_("Adventure"),
        N_("Build a factory, hold off raids, and dig down to wake the Great Engine."),
    ),
    "survival": (N_("Survival"), N_("Twelve goals in an endless world, where power is free.")),
    "creative": (N_("Creative"), N_("Flight, every block, undo and blueprints, and no harm.")),
    "grand-showcase": (N_("Showcase"), N_("Creative play, with machines ready made.")),
}


class NewWorld(Screen):
    overlay = True

    def __init__(
        self, folder: Path, screens: ScreenStack, runs: Runs, toast: Toast, mode: Mode
    ) -> None:
        self._folder, self._screens, self._runs, self._toast = folder, screens, runs, toast
        names = (_("World {number}", number=number) for number in count(1))
        self._name = next(name for name in names if not self._exists(name))
        self._seed, self._mode = "", mode
        self.focus = "begin"
        self._packs = dict.fromkeys(_pack_names(folder), False)

    def widgets(self, area: Rect) -> list[Widget]:
        def setter(name: str) -> Callable[[object], None]:
            return partial(setattr, self, name)

        controls: list[Control] = [
            layout.choice(
                "mode",
                _("Mode"),
                list(MODES),
                self._mode,
                setter("_mode"),
                lambda mode: translated(MODES[mode][0]),
            ),
            Field("name", self._name, setter("_name"), label=_("Name")),
            Field("seed", self._seed, setter("_seed"), label=_("Seed (if any)")),
            *self._packs_button(),
            Button("begin", _("Start"), self._begin),
            Button("back", _("Back"), self._screens.pop),
        ]
        widgets, inside = layout.dialog(
            _("New world"), area, 280, layout.column_height(len(controls)) + 34
        )
        about, inside = inside.cut_top(30, theme.GAP)
        words = Text(translated(MODES[self._mode][1]), about, theme.MUTED, 10, align="centre")
        return [*widgets, words, *layout.column(controls, inside)]

    def _packs_button(self) -> list[Button]:
        chosen = _("{chosen} of {total}", chosen=sum(self._packs.values()), total=len(self._packs))
        show = partial(self._screens.push, PackChoice(self._packs, self._screens))
        return [Button("packs", _("Packs"), show, value=chosen)] if self._packs else []

    def _exists(self, name: str) -> bool:
        taken = (folded(worlds.name_of(path)) for path in worlds.world_paths(self._folder))
        return folded(name) in taken

    def _begin(self) -> None:
        name = self._name.strip()
        if not name or self._exists(name):
            self._toast(
                _('There is already a world called "{name}"', name=name)
                if name
                else _("Give the world a name")
            )
            return
        self._screens.pop()
        packs = [pack for pack, chosen in self._packs.items() if chosen]
        for warning in pack_warnings(self._folder)[:1] if packs else ():
            self._toast(warning)
        self._runs.play(
            PlayRequest(
                Setup(name, {"mode": self._mode, "packs": ",".join(packs) or "none"}),
                _seed_from(self._seed.strip()),
            )
        )


def _pack_names(folder: Path) -> list[str]:
    try:
        return list(find_packs(folder).by_name)
    except BadInput:
        return []


def _seed_from(text: str) -> int | None:
    """A number is used as it is, and any other text is hashed to one."""
    if text.removeprefix("-").isdecimal() and abs(int(text)) < 2**63:
        return int(text)
    return RandomStream.seeded(text).below(2**31) if text else None


class WorldList(Screen):
    overlay = True

    def __init__(self, folder: Path, screens: ScreenStack, runs: Runs, toast: Toast) -> None:
        self._folder, self._screens, self._runs, self._toast = folder, screens, runs, toast
        self._pager = layout.Pager()
        self._list()

    def widgets(self, area: Rect) -> list[Widget]:
        rows = min(WORLDS_PER_PAGE, max(1, len(self._worlds)))
        widgets, inside = layout.dialog(_("Worlds"), area, 400, layout.column_height(rows + 1) + 4)
        foot, inside = inside.cut_bottom(theme.ROW, 8)
        if not self._worlds:
            widgets.append(
                Text(
                    _("There are none yet. Choose New world to make one."),
                    inside,
                    theme.MUTED,
                    align="centre",
                )
            )
        page = self._pager.page_of(self._worlds, WORLDS_PER_PAGE)
        for (path, played), rect in zip(page, inside.rows(rows), strict=False):
            name, (last, rest) = worlds.name_of(path), rect.cut_right(56, theme.GAP)
            title = translated(worlds.world_title(name))
            packs, rest = rest.cut_right(56, theme.GAP)
            widgets += [
                Button(f"open {name}", title, partial(self._play, name), rest, value=played),
                Button(f"packs {name}", _("Packs"), partial(self._show_packs, path), packs),
                Button(f"delete {name}", _("Delete"), partial(self._ask, path), last),
            ]
        return widgets + layout.row(
            [*self._pager.buttons(), Button("back", _("Back"), self._screens.pop)], foot
        )

    def _list(self) -> None:
        self._worlds = [
            (path, f"{datetime.fromtimestamp(path.stat().st_mtime):%Y-%m-%d  %H:%M}")
            for path in worlds.world_paths(self._folder)
        ]

    def _play(self, name: str) -> None:
        self._screens.pop()
        self._runs.play(PlayRequest(Setup(name, {"packs": "none"})))

    def _show_packs(self, path: Path) -> None:
        try:
            self._screens.push(WorldPacks(self._folder, path, self._screens, self._toast))
        except BadInput as error:
            self._toast(error.message)

    def _ask(self, path: Path) -> None:
        question = _(
            '"{name}" and all that is built in it will be gone for good.',
            name=worlds.world_title(worlds.name_of(path)),
        )
        self._screens.push(
            Confirm(question, _("Delete"), partial(self._delete, path), self._screens.pop)
        )

    def _delete(self, path: Path) -> None:
        try:
            worlds.delete_world(path)
        except BadInput as error:
            self._toast(error.message)
        else:
            name = worlds.name_of(path)
            self._runs.delete_save_if(
                lambda setup: (setup.level.strip() or worlds.DEFAULT_NAME) == name
            )
        self._list()
