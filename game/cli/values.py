"""The kinds of value that options take. Each refuses a bad one in a plain sentence."""

import re
from contextlib import suppress
from pathlib import Path
from typing import Any

import click

from tilecade.logic.core.values import quoted

Size = tuple[int, int]

SMALLEST_SIDE, LARGEST_SIDE = 64, 8192


class Number(click.ParamType):  # type: ignore[type-arg]  # generic only in newer click
    name = "number"

    def __init__(self, least: int, most: int, kind: type[int] | type[float] = int) -> None:
        self._least, self._most, self._kind = least, most, kind

    def convert(self, value: Any, param: Any, ctx: Any) -> float:
        with suppress(ValueError):
            if self._least <= (number := self._kind(value)) <= self._most:
                return number
        what = "a whole number" if self._kind is int else "a number"
        raise click.BadParameter(
            f"{quoted(str(value))} is not {what} from {self._least} to {self._most}"
        )


class NamedPath(click.Path):
    """click takes an empty name for the current folder."""

    def convert(self, value: Any, param: Any, ctx: Any) -> Any:
        if value:
            with suppress(ValueError):  # a letter that the system allows in no name
                return super().convert(value, param, ctx)
        raise click.BadParameter(f"{quoted(str(value))} cannot be the name of a file or a folder")


FILE = NamedPath(path_type=Path, dir_okay=False)
FOLDER = NamedPath(path_type=Path, file_okay=False)


def parse_size(text: str) -> Size:
    found = re.fullmatch(r"([0-9]{1,5})[xX×]([0-9]{1,5})", text.strip())
    if not found or not all(SMALLEST_SIDE <= int(side) <= LARGEST_SIDE for side in found.groups()):
        # click 8.1 and 8.3 drop the words of a ValueError.
        raise click.BadParameter(
            f"{quoted(text)} is not WIDTHxHEIGHT, each from {SMALLEST_SIDE} to {LARGEST_SIDE}, "
            "such as 1280x720"
        )
    return int(found[1]), int(found[2])


def parse_pair(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not equals:
        raise click.BadParameter(f"{quoted(text)} is not KEY=VALUE")
    return key.strip(), value.strip()
