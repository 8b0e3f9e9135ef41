"""Enemies, turrets and missiles as figures, with the little that they remember between frames."""

from math import atan2, ceil, degrees, sin, tau
from typing import NamedTuple

from tilecade.logic.core.entities import Cell
from tilecade.logic.core.events import Event
from tilecade.logic.towers import powers
from tilecade.logic.towers.battle import Battle
from tilecade.logic.towers.bestiary import Kind
from tilecade.logic.towers.spells import FALL_TICKS
from tilecade.logic.towers.state import State, Tower
from tilecade.logic.towers.units import UNITS
from tilecade.models.core.colours import WHITE, Colour, faded
from tilecade.models.towers.baking import HEIGHT_RISE
from tilecade.models.towers.palettes import FIRE, FROST, RED, VENOM
from tilecade.models.towers.signs import BAR_PIXELS
from tilecade.models.towers.towers import BEARINGS, TURRET_HEIGHT
from tilecade.scenes.core.easing import damping
from tilecade.scenes.core.picture import Figure, Picture, Ring, View

FLASH_SECONDS = 0.09
RECOIL_SECONDS = 0.14
TURN_RATE = 18  # a second
RESTING_BEARING = -tau / 8
FRAMES_A_TILE = 6
LANE_WIDTH = 0.06
MISSILE_HEIGHT = 0.5
STOMP_WARNING_TICKS = 30

_WORDS = [kind.word for kind in Kind]
_HEADINGS = {(1, 0): "right", (-1, 0): "left", (0, 1): "down", (0, -1): "up"}
_UNSEEN: Colour = (1, 1, 1, 0.3)
_DAZZLED: Colour = (2.8, 2.8, 2.8, 1)


class Walker(NamedTuple):
    """What is drawn of one enemy."""

    id: int
    kind: int
    x: float
    y: float
    across: int
    down: int
    frame: int
    health: float
    slowed: bool
    poisoned: bool
    shielded: bool
    unseen: bool


def rise_in(view: View) -> float:
    """How far up the screen a height goes. The 2.5D camera sees to that by itself."""
    return HEIGHT_RISE if view is View.CARDS else 0


class Figures:
    def __init__(self) -> None:
        self._time = 0.0
        self._bearings: dict[Cell, float] = {}
        # By a tower's cell: whom it last shot at, and when.
        self._shots: dict[Cell, tuple[int, float]] = {}
        self._struck: dict[int, float] = {}
        self._turn = 1.0

    def react(self, event: Event) -> None:
        if event.kind == "fire":
            self._shots[event["x"], event["y"]] = event["target"], self._time
        elif event.kind == "hit":
            self._struck[event["target"]] = self._time

    def advance(self, seconds: float) -> None:
        self._time += seconds
        self._turn = damping(TURN_RATE, seconds)
        recent = self._time - FLASH_SECONDS
        self._struck = {enemy: when for enemy, when in self._struck.items() if when > recent}

    def add_to(self, picture: Picture, state: State, view: View, calm: bool) -> None:
        rise, walkers = rise_in(view), _walkers(state)
        for walker in sorted(walkers.values(), key=lambda each: (each.kind == Kind.BOSS, each.y)):
            picture.figures += self._enemy(walker, rise, calm)
        for tower in sorted(state.towers, key=lambda each: each.row):
            picture.figures.append(self._turret(tower, walkers))
            if tower.stunned_until >= state.tick > 0:
                frame = int(self._time * 10)
                picture.figures.append(
                    Figure("dizzy", tower.col, tower.row - 0.8 * rise, 1.4, frame=frame)
                )
        picture.figures += _missiles(state, rise)
        if state.siege:
            picture.marks += _stomp_warnings(state, walkers)

    def _enemy(self, walker: Walker, rise: float, calm: bool) -> list[Figure]:
        key, name, x, y = walker.id, _WORDS[walker.kind], walker.x, walker.y
        boss, frame = walker.kind == Kind.BOSS, int(self._time * 8) + key
        pose = _HEADINGS[walker.across, walker.down]
        if walker.unseen:
            return [Figure(name, x, y, 0, key, pose, walker.frame, tint=_UNSEEN)]
        figures = [Figure(name, x, y, 0, key, pose, walker.frame)]

        def over(look: str, height: float, scale: float = 1) -> Figure:
            at = x, y + (0.2 - height) * rise, height
            figures.append(Figure(look, *at, (key, look), frame=frame, scale=scale))
            return figures[-1]

        struck = key in self._struck and not calm
        if struck and rise:
            flash = Figure(name, x, y, 0.02, (key, "flash"), pose, walker.frame, glow=True)
            flash.tint = faded(WHITE, 0.6)
            figures.append(flash)
        elif struck:
            # A solid can be brightened past white, which saves drawing it twice.
            figures[0].tint = _DAZZLED
        if boss:
            pulse = 0 if calm else 0.3 * sin(self._time * 6)
            figures.append(_aura(walker, RED.base, 2.6 + pulse, rise))
        elif walker.slowed or walker.poisoned:
            figures.append(_aura(walker, FROST.dark if walker.slowed else VENOM.dark, 1.2, rise))
        if walker.slowed:
            over("frost", 0.12, 1 + boss * 0.6)
        if walker.poisoned:
            over("bubbles", 0.6, 1 + boss * 0.6)
        if walker.shielded:
            over("shield", 0.4 + boss * 0.2, 1 + boss * 0.8)
        if walker.health < 1 or boss:
            bar = over("health", 1.7 if boss else 0.95)
            bar.pose = "boss" if boss else ""
            bar.frame = ceil(walker.health * BAR_PIXELS[bar.pose])
        return figures

    def _turret(self, tower: Tower, walkers: dict[int, Walker]) -> Figure:
        col, row = cell = tower.cell
        bearing = self._bearings.get(cell, RESTING_BEARING)
        target, fired = self._shots.get(cell, (0, -1.0))
        if walker := walkers.get(target):
            wanted = atan2(row - walker.y, walker.x - col)
            bearing += ((wanted - bearing + tau / 2) % tau - tau / 2) * self._turn
            self._bearings[cell] = bearing
        kick = 0.09 * max(0, 1 - (self._time - fired) / RECOIL_SECONDS)
        return Figure(
            f"{tower.kind}-turret",
            col - kick * sin(bearing + tau / 4),
            row + kick * sin(bearing),
            TURRET_HEIGHT,
            pose=str(tower.level),
            frame=round(bearing / tau * BEARINGS),
        )


def _aura(walker: Walker, colour: Colour, size: float, rise: float) -> Figure:
    """Under the sprite in 2D, and just over the grass in 2.5D."""
    at = walker.x, walker.y, -0.01 if rise else 0.025
    return Figure("glow", *at, (walker.id, "aura"), scale=size, tint=faded(colour, 0.85))


def _walkers(state: State) -> dict[int, Walker]:
    battle, enemies = Battle(state), state.enemies
    # Each keeps to its own line on the road, or those who are level would look like one.
    astray = (enemies.id * 3 % 5 - 2) * LANE_WIDTH
    columns = (
        enemies.id,
        enemies.kind,
        battle.xs / UNITS + astray,
        battle.ys / UNITS + astray,
        *battle.roads.headings(enemies.place),
        # Legs move with distance, not time, so the slowed plod and the frozen stand.
        enemies.place * FRAMES_A_TILE // UNITS + enemies.id,
        enemies.hp / enemies.full_hp,
        enemies.slow_until >= state.tick,
        enemies.poison_until >= state.tick,
        enemies.shield > 0,
        powers.unseen(state),
    )
    rows = zip(*(column.tolist() for column in columns), strict=True)
    return {row[0]: Walker._make(row) for row in rows}


def _missiles(state: State, rise: float) -> list[Figure]:
    figures = [
        Figure(
            f"{each.kind}-shot",
            each.x / UNITS,
            each.y / UNITS - (MISSILE_HEIGHT - 0.2) * rise,
            MISSILE_HEIGHT + 0.2 * rise,
            id=each.id,
            frame=state.tick // 2 + each.id,
            turn=degrees(atan2(each.y - each.to_y, each.to_x - each.x)),
            scale=1.5 if each.critical or each.kind in ("glacier", "plague") else 1,
        )
        for each in state.missiles
    ]
    for meteor in state.meteors:
        away = 5 * (meteor.lands - state.tick) / FALL_TICKS
        at = meteor.col - away * 0.7, meteor.row - away * (0.3 + rise), 0.6 + away
        figures += [
            Figure("meteor-shot", *at, "meteor", frame=state.tick, turn=-55, scale=3),
            Figure("glow", *at, "blaze", scale=3, tint=FIRE.base, glow=True),
        ]
    return figures


def _stomp_warnings(state: State, walkers: dict[int, Walker]) -> list[Ring]:
    reach = powers.STOMP_REACH / UNITS
    return [
        Ring(walker.x, walker.y, reach * share, RED.base, 0.07, on_ground=True)
        for walker, left in zip(
            walkers.values(), powers.ticks_until_stomp(state).tolist(), strict=True
        )
        if walker.kind == Kind.BOSS and 0 < left < STOMP_WARNING_TICKS
        for share in (1, 1 - left / STOMP_WARNING_TICKS)
    ]
