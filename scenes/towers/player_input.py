"""The player's cursor, selection and chosen tower, and the commands that their input sends."""

from collections.abc import Callable
from math import hypot
from typing import NamedTuple

from tilecade.logic.core.commands import Command, command
from tilecade.logic.core.directions import Direction
from tilecade.logic.core.entities import Cell
from tilecade.logic.core.events import CommonEvent, Event
from tilecade.logic.towers import building, spells, waves
from tilecade.logic.towers.battle import Battle
from tilecade.logic.towers.enemies import EnemyKind
from tilecade.logic.towers.maps import Ground, ground_of
from tilecade.logic.towers.names import TOWER_NOUNS
from tilecade.logic.towers.refusals import Refusal
from tilecade.logic.towers.state import State, Targeting, Tower
from tilecade.logic.towers.units import TILE
from tilecade.scenes.core.pointer import Pointer
from tilecade.scenes.core.scene import Context
from tilecade.scenes.i18n import _, translated
from tilecade.scenes.towers import wording
from tilecade.scenes.towers.campaign_figures import HERO_ID
from tilecade.scenes.towers.figures import TurretId
from tilecade.scenes.towers.offers import Offer, fork_offers, fusion_offers

SPEEDS = (1, 2, 3)
HERO, RALLY = "hero", "rally"
# The mouse takes the cursor back from the keys once it has moved this far, in tiles.
POINTER_THRESHOLD = 0.5
# How near the middle of a cell an enemy or the hero must be, for the keys to choose it there.
PICK_RADIUS = TILE * 3 // 4


class Inspected(NamedTuple):
    """The enemy whose card is shown. One from the forecast has the id 0."""

    kind: EnemyKind
    wave: int
    id: int = 0


class PlayerInput:
    def __init__(
        self, context: Context, state: State, send: Callable[[Command], list[Event]]
    ) -> None:
        self._context, self._send = context, send
        # The tower in hand, if any. An endless game opens with one, since it needs dozens.
        self.kind = "" if state.campaign else state.buildable[0]
        self.speed = SPEEDS[0]
        self.time_stopped = False
        self._kind_was_chosen = False
        self._by_keys = False
        self.forget_places(state)

    def forget_places(self, state: State) -> None:
        # A spell, HERO or RALLY, while it waits to be given a place.
        self.aiming = ""
        self.inspected: Inspected | None = None
        # The forks or fusions to choose from. Time stands still meanwhile.
        self.offers: list[Offer] = []
        self._selected: Cell | None = None
        self._cursor = state.map.width // 2, state.map.height // 2
        self._pointer: Pointer | None = None

    def choices(self) -> tuple[object, ...]:
        """All that the panel shows of the player's input."""
        in_hand = self.kind, self.aiming, self._selected, self.inspected
        return *in_hand, self.speed, self.time_stopped

    def selected(self, state: State) -> Tower | None:
        return self._selected and state.tower_at(*self._selected)

    def cursor(self, state: State) -> Cell | None:
        shown = self._by_keys or self._context.pointer is not None
        return self._cursor if shown and state.map.contains(*self._cursor) else None

    def follow_pointer(self) -> None:
        pointer, last = self._context.pointer, self._pointer
        if pointer is None:
            return
        if not (
            self._by_keys
            and last
            and hypot(pointer.x - last.x, pointer.y - last.y) < POINTER_THRESHOLD
        ):
            self._point_at(pointer)

    def act(self, action: str, state: State) -> bool:
        """Whether the action was used."""
        if action in ("pause", "cancel"):
            # Esc still pauses a game that has only just opened.
            return self.cancel(state, put_down=action == "cancel" or self._kind_was_chosen)
        if self.offers:
            return True
        if action in tuple(Direction):
            self._move(*Direction(action).step, state)
        elif action in state.buildable:
            self.choose(action)
        elif action in (*spells.SPELLS, HERO):
            self._start_aiming(action, state)
        elif action == "next-kind":
            kinds = ("", *state.buildable)
            self.choose(kinds[(kinds.index(self.kind) + 1) % len(kinds)])
        elif action == "use":
            self._move(0, 0, state)
            self._use(self._cursor, _figure_at(self._cursor, state), state)
        elif action == "inspect":
            self._inspect_next_coming(state)
        elif action == "next-wave":
            self.time_stopped = False
            self._send(command("next-wave"))
        elif action == "speed":
            self.speed, self.time_stopped = self.speed % len(SPEEDS) + 1, False
        elif action == "hold":
            self.time_stopped = not self.time_stopped
        elif action in ("upgrade", "sell", "target", "target-all", "fuse"):
            self._command_tower(action, state)
        else:
            return False
        return True

    def choose(self, kind: str) -> None:
        self._let_go()
        self.kind, self._kind_was_chosen = kind, True

    def toggle(self, kind: str, in_hand: bool) -> None:
        """A second click on a tower's button puts it down."""
        self.choose("" if in_hand and self._kind_was_chosen else kind)

    def inspect(self, enemy: Inspected) -> None:
        self._let_go()
        self.inspected = enemy
        self._context.sound("click")

    def accept(self, offer: Offer) -> None:
        self.offers = []
        self._send(offer.command)

    def click(self, pointer: Pointer, state: State) -> None:
        if self.offers:
            self.offers = []
            return
        self._point_at(pointer)
        # A health bar's id begins with its owner's.
        figure = pointer.figure[0] if type(pointer.figure) is tuple else pointer.figure
        self._use(self._cursor, figure or _figure_at(self._cursor, state), state)

    def cancel(self, state: State, put_down: bool = True) -> bool:
        """Backs out of one thing, and says whether there was any."""
        if self.offers or self.aiming:
            self.offers, self.aiming = [], ""
        elif self.selected(state) or self.inspected:
            self._let_go()
        elif self.kind and put_down:
            self.kind = ""
        else:
            return False
        return True

    def _let_go(self) -> None:
        self._selected, self.aiming, self.inspected = None, "", None

    def _point_at(self, pointer: Pointer) -> None:
        self._pointer, self._by_keys = pointer, False
        if isinstance(pointer.figure, TurretId) and not self.aiming:
            self._cursor = pointer.figure.cell
        else:
            # Aim goes to the ground, even behind a tower.
            self._cursor = (round(pointer.x), round(pointer.y)) if self.aiming else pointer.cell

    def _use(self, cell: Cell, figure: object, state: State) -> None:
        """With something selected, a click elsewhere only lets go of it."""
        ground, ids = ground_of(state.map).get(cell), state.enemies.id.tolist()
        builds = bool(self.kind) and ground is Ground.GRASS
        if self.aiming:
            self._aim_at(cell, state)
        elif state.tower_at(*cell):
            self._let_go()
            self._selected = cell
            self._context.sound("click")
        elif figure == HERO_ID and not builds:
            self._start_aiming(HERO, state)
        elif figure in ids and not builds:
            enemies, row = state.enemies, ids.index(figure)
            self.inspect(Inspected(EnemyKind(enemies.kind[row]), enemies.wave.item(row), ids[row]))
        elif (self.selected(state) or self.inspected) and not self._by_keys:
            self._let_go()
        elif self.kind:
            self._let_go()
            if _accepted(self._send(command("build", self.kind, *cell))) and state.campaign:
                self.kind = ""
        elif ground is Ground.GRASS:
            self._let_go()
            self._context.toast(_("Choose a tower from the panel first"))
        elif self._by_keys:
            self._inspect_next_coming(state)

    def _aim_at(self, cell: Cell, state: State) -> None:
        """A place that is refused leaves the player aiming."""
        if self.aiming == HERO:
            order = command(HERO, *cell)
        elif self.aiming != RALLY:
            order = command("cast", self.aiming, *cell)
        else:
            order = command(RALLY, *(self._selected or cell), *cell)
        if _accepted(self._send(order)):
            self.aiming = ""

    def _inspect_next_coming(self, state: State) -> None:
        wave = state.wave + 1
        coming = [Inspected(kind, wave) for kind in waves.enemy_counts(state, wave)]
        if coming:
            index = coming.index(self.inspected) + 1 if self.inspected in coming else 0
            self.inspect(coming[index % len(coming)])

    def _move(self, across: int, down: int, state: State) -> None:
        col, row = self._cursor[0] + across, self._cursor[1] + down
        self._cursor = max(0, min(col, state.map.width - 1)), max(0, min(row, state.map.height - 1))
        self._by_keys = True

    def _start_aiming(self, what: str, state: State) -> None:
        if what == HERO:
            reason = None if state.campaign else Refusal.HERO_NEEDS_CAMPAIGN()
        else:
            reason = spells.why_not_cast(state, what)
        if reason:
            self._refuse(reason)
            return
        if what == HERO:
            self._selected = self.inspected = None
        self.aiming = "" if self.aiming == what else what
        self._context.sound("click")

    def _command_tower(self, action: str, state: State) -> None:
        """For the selected tower or else, unless it is a sale, the one under the cursor."""
        cursor = None if action == "sell" else self.cursor(state)
        tower = self.selected(state) or (cursor and state.tower_at(*cursor))
        if tower is None:
            self._refuse(_("Select a tower first"))
            return
        self._let_go()
        self._selected = None if action == "sell" else tower.cell
        fusions = fusion_offers(state, tower)
        if action in ("target", "target-all"):
            self._target(tower, everyone=action == "target-all")
        elif action == "fuse" or (action == "upgrade" and fusions):
            self.offers = fusions
            if not fusions:
                self._refuse(wording.why_no_fusion(tower.kind, state))
        elif action == "upgrade" and building.forks_of(state, tower):
            self.offers = fork_offers(state, tower)
        else:
            self._send(command(action, *tower.cell))

    def _target(self, tower: Tower, everyone: bool) -> None:
        choices = list(Targeting)
        if tower.kind == "barracks":
            self.aiming = RALLY
        elif everyone:
            self._send(command("target", tower.targeting.value, *tower.cell, "all"))
            self._context.toast(
                translated(wording.ALL_TARGET[tower.targeting], tower=TOWER_NOUNS[tower.kind])
            )
        else:
            targeting = choices[(choices.index(tower.targeting) + 1) % len(choices)]
            self._send(command("target", targeting.value, *tower.cell))

    def _refuse(self, reason: str) -> None:
        self._context.sound("refused")
        self._context.toast(reason)


def _accepted(events: list[Event]) -> bool:
    return all(event.kind != CommonEvent.REFUSED for event in events)


def _figure_at(cell: Cell, state: State) -> object:
    """The id of the hero if he is in a cell, or else of the nearest enemy there."""
    x, y = cell[0] * TILE, cell[1] * TILE
    hero = state.campaign and state.campaign.hero
    if hero and hero.hp and hypot(hero.x - x, hero.y - y) < PICK_RADIUS:
        return HERO_ID
    distances = Battle(state).squared_distances(x, y)
    if len(distances) and distances.min() < PICK_RADIUS**2:
        return state.enemies.id.item(distances.argmin())
    return None
