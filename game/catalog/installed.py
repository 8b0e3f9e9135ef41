"""Our games together with the add-ons that are installed.

Only an entry point names code. An id from a file or a user is looked up, and never imported.
"""

import re
import sys
import traceback
from functools import cache
from textwrap import shorten
from typing import TYPE_CHECKING, Any, NamedTuple

from tilecade.game.catalog import GAMES
from tilecade.game.catalog.entry import GameEntry
from tilecade.logic.core import codec
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.messages import N_, Message
from tilecade.logic.core.values import quoted
from tilecade.scenes.add_on.description import AddOn

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

GROUP = "tilecade.games"

_ID = re.compile(r"[A-Za-z][A-Za-z0-9_-]{0,39}")
# An id names a button in the launcher, and a folder beside our own, on Windows too.
_RESERVED = re.compile(
    r"menu|options|quit|continue|screenshots|translations|con|prn|aux|nul|(com|lpt)[0-9]"
)
_LONGEST_CAUSE = 200
_NOT_THE_AUTHORS = {"tilecade", "msgspec", "numpy", *sys.stdlib_module_names}


class AddOns(NamedTuple):
    games: dict[str, GameEntry[Any]]
    # Why each of the others was skipped, by its id.
    skipped: dict[str, Message]


def game_ids() -> list[str]:
    """Found without running any add-on, so the broken ones are among them."""
    return list(dict.fromkeys([*GAMES, *(point.name for point in _entry_points())]))


def all_games() -> dict[str, GameEntry[Any]]:
    return GAMES | add_ons().games


def entry_of(game_id: str) -> GameEntry[Any]:
    """Raises BadInput. Asking for one of our games loads no add-on."""
    if entry := GAMES.get(game_id) or add_ons().games.get(game_id):
        return entry
    if reason := add_ons().skipped.get(game_id):
        raise BadInput(reason)
    raise BadInput(f"unknown game {quoted(game_id)}; the games are {', '.join(all_games())}")


@cache
def add_ons() -> AddOns:
    found = AddOns({}, {})
    for point in _entry_points():
        try:
            check_id(point.name, [*GAMES, *found.games])
            found.games[point.name] = _load(point)
        except (Exception, SystemExit) as error:
            found.skipped[point.name] = skipped(point.name, error)
    return found


def check_id(game_id: str, taken: list[str]) -> None:
    if not _ID.fullmatch(game_id):
        raise BadInput(N_("a game's id is a letter, then up to 39 letters, digits, - or _"))
    if _RESERVED.fullmatch(game_id.lower()) or game_id.lower() in map(str.lower, taken):
        raise BadInput(N_("the id {name} is taken", name=quoted(game_id)))


def skipped(game_id: str, error: BaseException) -> Message:
    """Names the add-on and, for its author, the line that failed."""
    if isinstance(error, BadInput):
        cause = error.message
    else:
        places = [
            f" ({frame.f_code.co_filename}, line {line})"
            for frame, line in traceback.walk_tb(error.__traceback__)
            if frame.f_globals.get("__name__", "").partition(".")[0] not in _NOT_THE_AUTHORS
        ]
        cause = shorten(f"{type(error).__name__}: {error}", _LONGEST_CAUSE) + "".join(places[-1:])
    return N_("The add-on {name} is skipped: {cause}", name=quoted(game_id), cause=cause)


def _entry_points() -> "list[EntryPoint]":
    from importlib.metadata import entry_points

    return sorted(entry_points(group=GROUP), key=lambda point: point.name)


def _load(point: "EntryPoint") -> GameEntry[Any]:
    # It brings the Tiled parser, which is not worth importing with no add-on installed.
    from tilecade.game.catalog.add_on import add_on_entry

    if not isinstance(game := point.load(), AddOn):
        raise BadInput(N_("{name} is not an AddOn", name=point.value))
    entry = add_on_entry(point.name, game)
    run = entry.start(entry.demo)
    codec.decode(run.snapshot().state, run.rules.state_type)
    return entry
