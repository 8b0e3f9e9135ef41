"""The games, in the launcher's order."""

from typing import Any

from tilecade.game.catalog import climber, dice, runner, sandbox, towers
from tilecade.game.catalog.entry import GameEntry

GAMES: dict[str, GameEntry[Any]] = {
    entry.id: entry
    for entry in (runner.ENTRY, towers.ENTRY, climber.ENTRY, dice.ENTRY, sandbox.ENTRY)
}
