"""The level being edited: its history, and a copy on disk that outlives a crash."""

from collections import deque
from collections.abc import Callable
from itertools import count
from pathlib import Path

import msgspec
from msgspec import Struct, structs

from tilecade.levels.files import retrying
from tilecade.levels.runner.drawing import blank_rows
from tilecade.levels.runner.native import format_level, one_line, parse_drawing
from tilecade.levels.runner.packs import Pack, Packs
from tilecade.levels.runner.wins import recorded_win
from tilecade.levels.text import read_text
from tilecade.levels.writing import write_atomically
from tilecade.logic.core.entities import Cell
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.messages import N_
from tilecade.logic.runner.blocks import BLOCKS, SOLID
from tilecade.logic.runner.level import Level

FORMAT = 1
MAX_UNDOS = 1000


class _Versioned(Struct, frozen=True):
    format: int


class _DraftFile(_Versioned, frozen=True):
    # Both are in the level format.
    level: str
    original: str
    pack: str


class Draft:
    def __init__(self, game_folder: Path, notify: Callable[[str], None]) -> None:
        self._path, self._notify = game_folder / "draft.json", notify
        self._packs = Packs(game_folder)
        self.open(Level(blank_rows()))
        self._on_disk = self._to_file()
        # False while the file holds a draft that could not be opened, and may be a good one.
        self._may_write = True
        self._recover()

    def open(self, level: Level, pack: str = "") -> None:
        """`pack` names the pack that the level belongs to, if it is not new or a copy."""
        self._original = structs.replace(level, next=None)
        self.level = structs.replace(self._original, win=recorded_win(level))
        self.pack = pack
        # Cells for the solver to pass, in order. They are no part of the level.
        self._waypoints: list[Cell] = []
        self._redo_stack: list[Level] = []
        self._undo_stack: deque[Level] = deque(maxlen=MAX_UNDOS)
        self._step_open = False

    @property
    def unsaved(self) -> bool:
        return self.level != structs.replace(self._original, win=recorded_win(self._original))

    @property
    def can_undo(self) -> bool:
        return bool(self._undo_stack)

    @property
    def can_redo(self) -> bool:
        return bool(self._redo_stack)

    @property
    def waypoints(self) -> list[Cell]:
        """Those that have not been cut off by a smaller size, or buried in bedrock."""
        rows = self.level.rows
        inside = (
            cell for cell in self._waypoints if cell[1] < len(rows) and cell[0] < len(rows[0])
        )
        return [(col, row) for col, row in inside if rows[row][col] != BLOCKS[SOLID].letter]

    def toggle_waypoint(self, cell: Cell) -> None:
        if cell in self._waypoints:
            self._waypoints.remove(cell)
        else:
            self._waypoints.append(cell)

    def change(self, **fields: object) -> None:
        """Changes up to the next `finish_step` are undone together."""
        cleaned = {
            key: one_line(new) if isinstance(new, str) else new for key, new in fields.items()
        }
        changed = structs.replace(self.level, **cleaned)
        if changed == self.level:
            return
        if recorded_win(changed) is None:
            changed = structs.replace(changed, win=None)
        if not self._step_open:
            self._undo_stack.append(self.level)
            self._redo_stack.clear()
        self.level, self._step_open = changed, True

    def finish_step(self) -> None:
        self._step_open = False
        if self._may_write and (file := self._to_file()) != self._on_disk:
            self._on_disk = file
            try:
                write_atomically(self._path, msgspec.json.format(msgspec.json.encode(file)))
            except OSError as error:
                self._notify(
                    N_(
                        "The draft cannot be kept in {path}: {cause}",
                        path=self._path,
                        cause=error.strerror,
                    )
                )

    def undo(self) -> None:
        if self._undo_stack:
            self._redo_stack.append(self.level)
            self.level = self._undo_stack.pop()
        self.finish_step()

    def redo(self) -> None:
        if self._redo_stack:
            self._undo_stack.append(self.level)
            self.level = self._redo_stack.pop()
        self.finish_step()

    def save(self, pack: str, as_copy: bool = False) -> Pack:
        replacing = self._original if pack == self.pack and not as_copy else None
        return self._saved_in(self._packs.put(pack, self.level, replacing))

    def save_in_new_pack(self, title: str) -> Pack:
        return self._saved_in(self._packs.add(title, [self.level]))

    def _saved_in(self, pack: Pack) -> Pack:
        self.pack, self._original = pack.name, self.level
        self.finish_step()
        return pack

    def _to_file(self) -> _DraftFile:
        return _DraftFile(FORMAT, format_level(self.level), format_level(self._original), self.pack)

    def _recover(self) -> None:
        try:
            if self._path.exists():
                self._read()
        except (OSError, BadInput, msgspec.DecodeError, RecursionError) as error:
            cause = error if isinstance(error, OSError) else error.__cause__
            if isinstance(cause, OSError):
                self._leave_alone(cause.strerror or "")
            else:
                self._set_aside()

    def _read(self) -> None:
        text = read_text(self._path)
        if msgspec.json.decode(text, type=_Versioned).format > FORMAT:
            self._leave_alone(N_("it is from a newer version of Tilecade"))
            return
        file = msgspec.json.decode(text, type=_DraftFile)
        level, original = (parse_drawing(text, "") for text in (file.level, file.original))
        self.open(original, file.pack)
        self.level, self._on_disk = level, file

    def _leave_alone(self, cause: str) -> None:
        self._may_write = False
        message = N_("The last draft was left as it is: {cause}. Save new work in a pack")
        self._notify(message.with_params(cause=cause))

    def _set_aside(self) -> None:
        names = (self._path.with_name(f"draft-unreadable-{number}.json") for number in count(1))
        backup = next(path for path in names if not path.exists())
        try:
            retrying(lambda: self._path.rename(backup))
        except OSError as error:
            self._leave_alone(error.strerror or "")
        else:
            self._notify(N_("The last draft could not be read. It is kept as {path}", path=backup))
