"""The player's cursor, selection and chosen tower, and the commands that their input sends."""

from math import hypot

from tilecade.logic.core.commands import command
from tilecade.logic.core.directions import Direction
from tilecade.logic.core.entities import Cell
from tilecade.logic.towers import building, spells
from tilecade.logic.towers.names import TOWER_NOUNS
from tilecade.logic.towers.state import State, Targeting, Tower
from tilecade.logic.towers.towers import BUILDABLE
from tilecade.scenes.core.pointer import Pointer
from tilecade.scenes.core.scene import Context
from tilecade.scenes.i18n import _, translated
from tilecade.scenes.towers import wording
from tilecade.scenes.towers.figures import TurretId

SPEEDS = (1, 2, 3)
FUSING = "fuse"
# The mouse takes the cursor back from the keys once it has moved this far, in tiles.
POINTER_THRESHOLD = 0.5


class PlayerInput:
    def __init__(self, context: Context, state: State) -> None:
        self._context = context
        self.kind = BUILDABLE[0]
        self.speed = SPEEDS[0]
        self.time_stopped = False
        # A spell or FUSING, while it waits to be given a place.
        self.aiming = ""
        self._selected: Cell | None = None
        self._cursor = state.map.width // 2, state.map.height // 2
        self._by_keys = False
        self._pointer: Pointer | None = None

    def selected(self, state: State) -> Tower | None:
        return self._selected and state.tower_at(*self._selected)

    def cursor(self, state: State) -> Cell | None:
        shown = self._by_keys or self._context.pointer is not None
        return self._cursor if shown and state.map.contains(*self._cursor) else None

    def follow_pointer(self, state: State) -> None:
        pointer, last = self._context.pointer, self._pointer
        if pointer is None:
            return
        if not (
            self._by_keys
            and last
            and hypot(pointer.x - last.x, pointer.y - last.y) < POINTER_THRESHOLD
        ):
            self._point_at(pointer, state)

    def act(self, action: str, state: State) -> bool:
        """Whether the action was used."""
        if action in tuple(Direction):
            self._move(*Direction(action).step, state)
        elif action in BUILDABLE:
            self.choose(action)
        elif action in spells.SPELLS:
            self._start_aiming(action, state)
        elif action == "next-kind":
            self.choose(BUILDABLE[(BUILDABLE.index(self.kind) + 1) % len(BUILDABLE)])
        elif action == "use":
            self._move(0, 0, state)
            self._use(self._cursor, state)
        elif action == "next-wave":
            self.time_stopped = False
            self._context.send(command("next-wave"))
        elif action == "speed":
            self.speed, self.time_stopped = self.speed % len(SPEEDS) + 1, False
        elif action == "hold":
            self.time_stopped = not self.time_stopped
        elif action in ("pause", "cancel"):
            return self.cancel(state)
        elif action in ("upgrade", "sell", "target", "target-all", "fuse"):
            self._command_tower(action, state)
        else:
            return False
        return True

    def choose(self, kind: str) -> None:
        self.kind, self._selected, self.aiming = kind, None, ""

    def click(self, pointer: Pointer, state: State) -> None:
        self._point_at(pointer, state)
        self._use(self._cursor, state)

    def _point_at(self, pointer: Pointer, state: State) -> None:
        self._pointer, self._by_keys, self._cursor = pointer, False, pointer.cell
        if isinstance(pointer.figure, TurretId):
            self._cursor = pointer.figure.cell

    def _use(self, cell: Cell, state: State) -> None:
        """With a tower selected, a click elsewhere only deselects it."""
        send, tower = self._context.send, self.selected(state)
        aiming, self.aiming = self.aiming, ""
        if aiming in spells.SPELLS:
            send(command("cast", aiming, *cell))
        elif aiming and tower:
            send(command("fuse", *tower.cell, *cell))
        elif state.tower_at(*cell):
            self._selected = cell
            self._context.sound("click")
        elif tower and not self._by_keys:
            self._selected = None
        else:
            self._selected = None
            send(command("build", self.kind, *cell))

    def cancel(self, state: State) -> bool:
        if self.aiming:
            self.aiming = ""
            return True
        selected, self._selected = self.selected(state), None
        return selected is not None

    def _cycle_targeting(self, tower: Tower) -> None:
        choices = list(Targeting)
        targeting = choices[(choices.index(tower.targeting) + 1) % len(choices)]
        self._context.send(command("target", targeting.value, *tower.cell))

    def _move(self, across: int, down: int, state: State) -> None:
        col, row = self._cursor[0] + across, self._cursor[1] + down
        self._cursor = max(0, min(col, state.map.width - 1)), max(0, min(row, state.map.height - 1))
        self._by_keys = True

    def _start_aiming(self, spell: str, state: State) -> None:
        if reason := spells.why_not_cast(state, spell):
            self._refuse(reason)
        else:
            self.aiming = "" if self.aiming == spell else spell

    def _command_tower(self, action: str, state: State) -> None:
        """For the selected tower or, failing that, the one under the cursor."""
        cursor = self.cursor(state)
        tower = self.selected(state) or (cursor and state.tower_at(*cursor))
        if tower is None:
            self._refuse(_("Select a tower first"))
            return
        self._selected, self.aiming = None if action == "sell" else tower.cell, ""
        if action == "target":
            self._cycle_targeting(tower)
        elif action == "target-all":
            self._context.send(command("target", tower.targeting.value, *tower.cell, "all"))
            self._context.toast(
                translated(wording.ALL_TARGET[tower.targeting], tower=TOWER_NOUNS[tower.kind])
            )
        elif action == "fuse":
            self._fuse(tower, state)
        else:
            self._context.send(command(action, *tower.cell))

    def _fuse(self, tower: Tower, state: State) -> None:
        partners = building.fusion_partners(state, tower)
        if len(partners) > 1:
            self.aiming = FUSING
        elif partners:
            self._context.send(command("fuse", *tower.cell, *partners[0].cell))
        else:
            self._refuse(_("In a siege, two top-level towers that match fuse when side by side"))

    def _refuse(self, reason: str) -> None:
        self._context.sound("refused")
        self._context.toast(reason)
