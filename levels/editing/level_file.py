"""A file of levels, in which a bad one does not lose the others."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, ParamSpec, TypeVar

from msgspec import Struct

from tilecade.levels.text import error_in
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.messages import N_, Message

# A game's level, map or stage.
L = TypeVar("L", bound=Struct)
P = ParamSpec("P")

MAX_LEVELS = 2000


@dataclass(frozen=True)
class LevelFile(Generic[L]):
    path: Path
    format: str
    # A bad level keeps its place in the order, as its error.
    results: tuple[L | BadInput, ...]
    title: str = ""
    # Worth telling, but no error, such as that a disk's leftovers were not read.
    notice: str = ""

    @property
    def levels(self) -> list[L]:
        return [result for result in self.results if not isinstance(result, BadInput)]

    @property
    def errors(self) -> list[BadInput]:
        return [result for result in self.results if isinstance(result, BadInput)]

    def playable(self) -> list[L]:
        """Its good levels. If it has none, raises the reason."""
        if not self.levels:
            raise self.errors[0]
        return self.levels


def check_level_count(count: int, source: Path | str) -> None:
    if count > MAX_LEVELS:
        cause = N_("the file has more than the limit of {limit:,} levels", limit=MAX_LEVELS)
        raise level_error(source, cause)


def level_or_error(read: Callable[P, L], *args: P.args, **kwargs: P.kwargs) -> L | BadInput:
    try:
        return read(*args, **kwargs)
    except BadInput as error:
        return error


def level_in(source: str, number: int) -> str:
    return N_("{source}, level {number}", source=source, number=number)


def level_error(source: Path | str, cause: str, position: str = "") -> BadInput:
    if position:
        return BadInput(
            N_("{source}, {position}: {cause}", source=source, position=position, cause=cause)
        )
    return error_in(source, cause)


def cell_position(col: int, row: int) -> str:
    """For a file that has no lines to point at."""
    return N_("row {row}, column {column}", row=row + 1, column=col + 1)


def cause_and_place(error: BadInput) -> tuple[str, int, int]:
    """What `error_at` was given: the cause, the line and the column, with 0 for none."""
    params = error.message.params if isinstance(error.message, Message) else {}
    return params.get("cause", error.message), params.get("line", 0), params.get("column") or 0


def one_line(text: str) -> str:
    """So that no title can pass for a row, or for the start of another level."""
    return " ".join(text.replace("\0", " ").split())
