"""All that the editor needs to know about a game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Generic, Literal, NamedTuple

from tilecade.levels.editing.draft import Draft
from tilecade.levels.editing.drawing import Rows, Transfer, area_cells, box_cells, line_cells
from tilecade.levels.editing.kind import LevelKind
from tilecade.levels.editing.level_file import L
from tilecade.levels.editing.packs import Packs
from tilecade.logic.core.entities import Cell
from tilecade.logic.core.messages import N_, Message
from tilecade.logic.core.rules import Setup
from tilecade.models.core.pixels import Pixels
from tilecade.models.core.sequencer import Song
from tilecade.models.editor_icons import tool_icon
from tilecade.scenes.core.picture import Margins, Picture
from tilecade.scenes.core.services import PlayRequest, Services
from tilecade.scenes.i18n import _
from tilecade.scenes.ui.screen import Screen
from tilecade.scenes.ui.widgets import Button

Tool = Literal["pen", "box", "fill", "select", "test-here"]
# Opens a level in the editor, given the name of its pack if it is not a copy.
OpenLevel = Callable[[L, str], None]


@dataclass(frozen=True)
class Brush:
    # It may have none.
    key: str
    letter: str
    name: Message
    icon: Callable[[], Pixels]
    # What to do with it, for the status line.
    hint: str = ""
    # It places a figure or draws a line, whatever the tool.
    pen_only: bool = False


ERASER = Brush("0", ".", N_("Eraser"), lambda: tool_icon("eraser"))


class Stroke(NamedTuple):
    brush: Brush
    tool: Tool
    # Each place that the cursor has been seen in since the button went down.
    path: tuple[Cell, ...]

    def cells(self, rows: Rows) -> list[Cell]:
        if self.tool == "fill":
            return area_cells(rows, self.path[0])
        if self.tool == "box":
            return box_cells(self.path[0], self.path[-1])
        # A fast pointer skips cells between frames.
        return [self.path[0], *(cell for ends in pairwise(self.path) for cell in line_cells(*ends))]


class Sounds(NamedTuple):
    paint: str
    drag: str
    erase: str
    saved: str


def command(key: str, text: str, act: Callable[[], None], hotkey: str, tip: str) -> Button:
    return Button(key, text, act, value=hotkey, tooltip=_("{name} ({key})", name=tip, key=hotkey))


class EditorAdapter(ABC, Generic[L]):
    kind: LevelKind[L]
    brushes: Sequence[Brush]
    sounds: Sounds
    song: Song
    #: Columns and rows.
    smallest: Cell
    largest: Cell
    #: The texts that Details asks for, and how long each may be.
    note_lengths: Mapping[str, int] = {"title": 40, "author": 40, "hint": 2000}
    #: Room for the toolbars. The brushes fill the left with as many columns as fit.
    margins = Margins(left=40, top=24, right=40, bottom=16)
    #: Whether its levels still make sense upside down.
    can_flip = True
    #: What the importer says that it reads.
    formats: Message = N_("Reads this game's level files and packs, and maps made in Tiled.")

    def __init__(self, services: Services) -> None:
        self.services = services
        self.packs = Packs(self.kind, services.folder)

    @cached_property
    def draft(self) -> Draft[L]:
        return Draft(self.kind, self.services.folder, self.services.toast)

    @abstractmethod
    def rows(self, level: L) -> Rows:
        """For each cell, the letter of the brush that made it."""

    @abstractmethod
    def painted(self, level: L, stroke: Stroke) -> L:
        """`level` is as it was before the stroke, which may still be growing."""

    @abstractmethod
    def transferred(self, level: L, source: L, transfer: Transfer) -> L:
        """A copy's source may be another level."""

    @abstractmethod
    def resized(self, level: L, width: int, height: int) -> L: ...

    @abstractmethod
    def picture(self, cursor: Cell, brush: Brush | None, time: float) -> Picture:
        """Of the draft. The editor adds the cursor and the selection."""

    @abstractmethod
    def thumbnail(self, level: L) -> Pixels: ...

    @abstractmethod
    def summary(self, level: L) -> str:
        """A few counts."""

    @abstractmethod
    def settings(self) -> list[Button]:
        """The rows of Details that are the game's own."""

    @abstractmethod
    def test(self, start: Cell | None = None) -> None:
        """Plays the draft, from its own start or from a cell."""

    def size(self, level: L) -> Cell:
        rows = self.rows(level)
        return len(rows[0]), len(rows)

    def note(self, level: L, key: str) -> str:
        return str(getattr(level, key))

    def write_note(self, key: str, text: str) -> None:
        self.set(**{key: text})

    def set(self, **fields: object) -> None:
        """Changes the draft, as one step."""
        self.draft.change(**fields)
        self.draft.finish_step()

    def commands(self) -> list[Button]:
        """The game's own, for the top bar. A button's `value` is its key."""
        return []

    def problem(self) -> str:
        """What the draft's maker must still put right."""
        return ""

    def is_playable(self) -> bool:
        """If the draft cannot be tested or saved yet, this tells the player why."""
        return True

    def is_proved(self) -> bool:
        return False

    def intercept(self, brush: Brush, cell: Cell) -> bool:
        """Called as a stroke begins. True means that it was dealt with, and paints nothing."""
        return False

    def brush_after(self, brush: Brush) -> Brush:
        """The one to go on with, when a stroke has ended."""
        return brush

    def examples(self) -> list[L]:
        """The game's own levels, which open as copies."""
        return []

    def chooser(self, open_level: OpenLevel[L]) -> Screen | None:
        """A screen of the game's own for Open, in place of the list of packs."""
        return None

    def play(self, name: str) -> None:
        """A level of a pack, such as `packs/mine/2`."""
        self.services.runs.play(PlayRequest(Setup(name)))
