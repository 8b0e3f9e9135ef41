"""The public names for a game's rules. docs/add-on-api.md describes them."""

from tilecade.logic.core.commands import Command, Number, Syntax, Word, any_of, command, one_of
from tilecade.logic.core.directions import Direction
from tilecade.logic.core.endless_world import EndlessWorld
from tilecade.logic.core.entities import Cell
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.events import Event, EventKind, refused
from tilecade.logic.core.game_rules import GameRules
from tilecade.logic.core.messages import N_
from tilecade.logic.core.random_stream import RandomStream
from tilecade.logic.core.rules import Setup, read_options

__all__ = [
    "N_",
    "BadInput",
    "Cell",
    "Command",
    "Direction",
    "EndlessWorld",
    "Event",
    "EventKind",
    "GameRules",
    "Number",
    "RandomStream",
    "Setup",
    "Syntax",
    "Word",
    "any_of",
    "command",
    "one_of",
    "read_options",
    "refused",
]
