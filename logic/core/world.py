"""A store that outlives its run."""

from typing import Protocol

from tilecade.logic.core.run import Snapshot
from tilecade.logic.core.store import Store


class World(Store, Protocol):
    """Its methods raise BadInput, with words for the player, when the disk fails them."""

    def saved(self) -> Snapshot | None:
        """The state that goes with what is stored, or None in a new world."""

    def save(self, snapshot: Snapshot) -> None:
        """Keep the state and every write so far, all or nothing."""

    def close(self) -> None: ...
