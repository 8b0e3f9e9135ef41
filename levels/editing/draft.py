"""The level being edited: its history, and a copy on disk that outlives a crash."""

from collections import deque
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Generic

import msgspec
from msgspec import Struct, structs

from tilecade.levels.editing.kind import LevelKind
from tilecade.levels.editing.level_file import L, one_line
from tilecade.levels.editing.packs import Pack, Packs
from tilecade.levels.files import retrying
from tilecade.levels.text import read_text
from tilecade.levels.writing import write_atomically
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.messages import N_

FORMAT = 1
MAX_UNDOS = 1000


class _Versioned(Struct, frozen=True):
    format: int


class _DraftFile(_Versioned, frozen=True):
    # Both are in the level format.
    level: str
    original: str
    pack: str


class Draft(Generic[L]):
    def __init__(
        self, kind: LevelKind[L], game_folder: Path, notify: Callable[[str], None]
    ) -> None:
        self._path, self._notify = game_folder / "draft.json", notify
        self._kind, self._packs = kind, Packs(kind, game_folder)
        self.open(kind.blank())
        self._on_disk = self._to_file()
        # False while the file holds a draft that could not be opened, and may be a good one.
        self._may_write = True
        self._recover()

    def open(self, level: L, pack: str = "") -> None:
        """`pack` names the pack that the level belongs to, if it is not new or a copy."""
        self._original, self.level, self.pack = level, self._tidied(level), pack
        self._undo_stack: deque[L] = deque(maxlen=MAX_UNDOS)
        self._redo_stack: deque[L] = deque()
        self._step_began: L | None = None

    @property
    def unsaved(self) -> bool:
        return self.level != self._tidied(self._original)

    @property
    def can_undo(self) -> bool:
        return bool(self._undo_stack)

    @property
    def can_redo(self) -> bool:
        return bool(self._redo_stack)

    def change(self, **fields: object) -> None:
        cleaned = {
            key: one_line(new) if isinstance(new, str) else new for key, new in fields.items()
        }
        self.replace(structs.replace(self.level, **cleaned))

    def replace(self, level: L) -> None:
        """Changes up to the next `finish_step` are undone together."""
        if self._step_began is None:
            self._step_began = self.level
        self.level = self._tidied(level)

    def finish_step(self) -> None:
        began, self._step_began = self._step_began, None
        if began is not None and began != self.level:
            self._undo_stack.append(began)
            self._redo_stack.clear()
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
        self._step(self._undo_stack, self._redo_stack)

    def redo(self) -> None:
        self._step(self._redo_stack, self._undo_stack)

    def save(self, pack: str, as_copy: bool = False) -> Pack[L]:
        replacing = self._original if pack == self.pack and not as_copy else None
        return self._saved_in(self._packs.put(pack, self.level, replacing))

    def save_in_new_pack(self, title: str) -> Pack[L]:
        return self._saved_in(self._packs.add(title, [self.level]))

    def _tidied(self, level: L) -> L:
        """Without whatever a change has made untrue."""
        return level

    def _step(self, source: deque[L], target: deque[L]) -> None:
        self.finish_step()
        if source:
            target.append(self.level)
            self.level = source.pop()
            self.finish_step()

    def _saved_in(self, pack: Pack[L]) -> Pack[L]:
        self.pack, self._original = pack.name, self.level
        self.finish_step()
        return pack

    def _to_file(self) -> _DraftFile:
        level, original = map(self._kind.format, (self.level, self._original))
        return _DraftFile(FORMAT, level, original, self.pack)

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
        level, original = map(self._kind.parse_draft, (file.level, file.original))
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
