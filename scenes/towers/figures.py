"""Enemies, turrets and projectiles as figures, with their animation state."""

from functools import lru_cache
from math import atan2, ceil, cos, degrees, sin, tau
from operator import attrgetter
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from tilecade.logic.core.entities import Cell
from tilecade.logic.core.events import Event
from tilecade.logic.towers import abilities
from tilecade.logic.towers.battle import Battle
from tilecade.logic.towers.enemies import BOSS_KINDS, EnemyKind
from tilecade.logic.towers.events import TowersEvent
from tilecade.logic.towers.maps import DIRECTION_BY_STEP
from tilecade.logic.towers.spells import FALL_TICKS
from tilecade.logic.towers.state import State, Tower
from tilecade.logic.towers.units import TILE
from tilecade.models.core.colours import WHITE, Colour, faded
from tilecade.models.towers.overlays import BAR_PIXELS
from tilecade.models.towers.palettes import FIRE, FROST, INK, RED, VENOM
from tilecade.models.towers.towers import TURRET_ANGLES, TURRET_HEIGHT
from tilecade.models.towers.views import HEIGHT_RISE
from tilecade.scenes.core.easing import damping
from tilecade.scenes.core.picture import Figure, Picture, Ring, View

FLASH_SECONDS = 0.09
# While time is stopped there are no ticks, and wings still beat.
LONGEST_POSE_SECONDS = 0.04
RECOIL_TILES, RECOIL_SECONDS = 0.09, 0.14
TURN_RATE = 18  # per second
RESTING_ANGLE = -tau / 8
FRAMES_PER_TILE = 6
LANE_WIDTH = 0.06
PROJECTILE_HEIGHT = 0.5
STOMP_WARNING_TICKS = 30
FLYING_HEIGHT = 0.7

_KEYS = [kind.key for kind in EnemyKind]
_IS_BOSS = np.array([kind in BOSS_KINDS for kind in EnemyKind])
_POSES = {step: direction.value for step, direction in DIRECTION_BY_STEP.items()}
_LARGE_SHOTS = ("glacier", "plague", "mortar", "miasma", "lance")
_INVISIBLE_TINT: Colour = (1, 1, 1, 0.3)
_STUNNED_TINT: Colour = (0.5, 0.6, 0.85, 1)
_FLASH_TINT: Colour = (2.8, 2.8, 2.8, 1)


class EnemyView(NamedTuple):
    """What is drawn of one enemy."""

    id: int
    kind: int
    boss: bool
    x: float
    y: float
    across: int
    down: int
    frame: int
    health: float
    slowed: bool
    poisoned: bool
    shielded: bool
    invisible: bool
    flying: bool
    brittle: bool
    corroded: bool


class TurretId(NamedTuple):
    cell: Cell


def height_rise(view: View) -> float:
    """Tiles up the screen per tile of height. It is 0 in 2.5D, where the camera does this."""
    return HEIGHT_RISE if view is View.CARDS else 0


class Figures:
    """They are made once a tick. On the frames between, the engine interpolates copies."""

    def __init__(self) -> None:
        self._time = self._made_at = 0.0
        self._angles: dict[Cell, float] = {}
        # By a tower's cell: the enemy that it last shot at, and when.
        self._shots: dict[Cell, tuple[int, float]] = {}
        self._hit_at: dict[int, float] = {}
        self._made_for: object = None
        self._figures: list[Figure] = []
        self._warnings: list[Ring] = []

    def react(self, event: Event) -> None:
        self._made_for = None
        if event.kind == TowersEvent.FIRE:
            self._shots[event["x"], event["y"]] = event["target"], self._time
        elif event.kind == TowersEvent.HIT:
            self._hit_at[event["target"]] = self._time

    def advance(self, seconds: float) -> None:
        self._time += seconds

    def add_to(self, picture: Picture, state: State, view: View, reduced_motion: bool) -> None:
        made_for, age = (state.tick, state.map, view), self._time - self._made_at
        if made_for != self._made_for or age > LONGEST_POSE_SECONDS:
            self._make(state, height_rise(view), reduced_motion, age)
            self._made_for, self._made_at = made_for, self._time
        picture.figures += map(replace, self._figures)
        picture.marks += self._warnings

    def _make(self, state: State, rise: float, reduced_motion: bool, seconds: float) -> None:
        recent = self._time - FLASH_SECONDS
        self._hit_at = {enemy: when for enemy, when in self._hit_at.items() if when > recent}
        views, turn, figures = _enemy_views(state), damping(TURN_RATE, seconds), []
        for enemy in sorted(views.values(), key=attrgetter("boss", "y")):
            figures += self._enemy(enemy, rise, reduced_motion)
        for tower in sorted(state.towers, key=attrgetter("row")):
            figures.append(self._turret(tower, views, turn))
            if tower.stunned_until >= state.tick > 0:
                figures[-1].tint = _STUNNED_TINT
                at = tower.col, tower.row - 0.8 * rise, 1.4
                figures.append(Figure("stunned", *at, frame=int(self._time * 10)))
        self._figures = figures + _projectiles(state, rise)
        self._warnings = _stomp_warnings(state, views) if state.siege else []

    def _enemy(self, enemy: EnemyView, rise: float, reduced_motion: bool) -> list[Figure]:
        key, name, lift = enemy.id, _KEYS[enemy.kind], FLYING_HEIGHT * enemy.flying
        x, y = enemy.x, enemy.y - lift * rise
        boss, frame = enemy.boss, int(self._time * 8) + key
        pose = _POSES[enemy.across, enemy.down]
        # Wings beat by the clock, even for one that hovers.
        stride = frame if enemy.flying else enemy.frame
        if enemy.invisible:
            return [Figure(name, x, y, 0, key, pose, stride, tint=_INVISIBLE_TINT)]
        figures = [Figure(name, x, y, lift, key, pose, stride, shadow=0.55 if boss else 0.28)]
        if enemy.flying and rise:
            figures.append(_aura(enemy, INK, 2 if boss else 0.7, rise))

        def over(look: str, height: float, scale: float = 1) -> Figure:
            at = x, y + (0.2 - height) * rise, lift + height
            figures.append(Figure(look, *at, (key, look), frame=frame, scale=scale))
            return figures[-1]

        flashing = key in self._hit_at and not reduced_motion
        if flashing and rise:
            flash = Figure(name, x, y, lift + 0.02, (key, "flash"), pose, stride, glow=True)
            flash.tint = faded(WHITE, 0.6)
            figures.append(flash)
        elif flashing:
            # A solid can be brightened past white, which saves drawing it twice.
            figures[0].tint = _FLASH_TINT
        if boss and not enemy.flying:
            pulse = 0 if reduced_motion else 0.3 * sin(self._time * 6)
            figures.append(_aura(enemy, RED.base, 2.6 + pulse, rise))
        elif (enemy.slowed or enemy.poisoned) and not enemy.flying:
            figures.append(_aura(enemy, FROST.dark if enemy.slowed else VENOM.dark, 1.2, rise))
        if enemy.slowed:
            over("frost", 0.12, 1 + boss * 0.6)
        if enemy.poisoned:
            over("bubbles", 0.6, 1 + boss * 0.6)
        if enemy.shielded:
            over("shield", 0.4 + boss * 0.2, 1 + boss * 0.8)
        if enemy.brittle or enemy.corroded:
            over("cracks", 1.2 + boss * 0.8).pose = "brittle" if enemy.brittle else "corroded"
        if enemy.health < 1 or boss:
            bar = over("health", 1.7 if boss else 0.95)
            bar.pose = "boss" if boss else ""
            bar.frame = ceil(enemy.health * BAR_PIXELS[bar.pose])
        return figures

    def _turret(self, tower: Tower, views: dict[int, EnemyView], turn: float) -> Figure:
        col, row = cell = tower.col, tower.row
        if tower.kind == "barracks":
            self._angles.pop(cell, None)
            self._shots.pop(cell, None)
        angle = self._angles.get(cell, RESTING_ANGLE)
        target, fired = self._shots.get(cell, (0, -1.0))
        if enemy := views.get(target):
            wanted = atan2(row - enemy.y, enemy.x - col)
            angle += ((wanted - angle + tau / 2) % tau - tau / 2) * turn
            self._angles[cell] = angle
        recoil = RECOIL_TILES * (1 - (self._time - fired) / RECOIL_SECONDS)
        x, y = (col - recoil * cos(angle), row + recoil * sin(angle)) if recoil > 0 else cell
        name, pose, key = _turret_look(tower.name, tower.level, cell)
        return Figure(name, x, y, TURRET_HEIGHT, key, pose, round(angle / tau * TURRET_ANGLES))


@lru_cache(maxsize=256)
def _turret_look(name: str, level: int, cell: Cell) -> tuple[str, str, TurretId]:
    return f"{name}-turret", str(level), TurretId(cell)


def _aura(enemy: EnemyView, colour: Colour, size: float, rise: float) -> Figure:
    """Under the sprite in 2D, and just over the grass in 2.5D."""
    at = enemy.x, enemy.y, -0.01 if rise else 0.025
    return Figure("glow", *at, (enemy.id, "aura"), scale=size, tint=faded(colour, 0.85))


def _enemy_views(state: State) -> dict[int, EnemyView]:
    battle, enemies = Battle(state), state.enemies
    # Each keeps to its own lane, or enemies at the same position would look like one.
    lane = (enemies.id * 3 % 5 - 2) * LANE_WIDTH
    columns = (
        enemies.id,
        enemies.kind,
        _IS_BOSS[enemies.kind],
        battle.xs / TILE + lane,
        battle.ys / TILE + lane,
        *battle.roads.headings(enemies.position),
        # Legs move with distance, not time, so slowing or freezing an enemy slows its walk too.
        enemies.position * FRAMES_PER_TILE // TILE + enemies.id,
        enemies.hp / enemies.full_hp,
        enemies.slow_until >= state.tick,
        enemies.poison_until >= state.tick,
        enemies.shield > 0,
        abilities.invisible(state),
        enemies.position >= battle.roads.air,
        enemies.brittle_until > state.tick,
        enemies.corroded_until > state.tick,
    )
    rows = zip(*(column.tolist() for column in columns), strict=True)
    return {row[0]: EnemyView._make(row) for row in rows}


def _projectiles(state: State, rise: float) -> list[Figure]:
    figures = [
        Figure(
            f"{each.kind}-shot",
            each.x / TILE,
            each.y / TILE - (PROJECTILE_HEIGHT - 0.2) * rise,
            PROJECTILE_HEIGHT + 0.2 * rise,
            id=each.id,
            frame=state.tick // 2 + each.id,
            turn=degrees(atan2(each.y - each.to_y, each.to_x - each.x)),
            scale=1.5 if each.critical or each.kind in _LARGE_SHOTS else 1,
        )
        for each in state.projectiles
    ]
    for meteor in state.meteors:
        away = 5 * (meteor.lands_at - state.tick) / FALL_TICKS
        at = meteor.col - away * 0.7, meteor.row - away * (0.3 + rise), 0.6 + away
        figures += [
            Figure("meteor-shot", *at, "meteor", frame=state.tick, turn=-55, scale=3),
            Figure("glow", *at, "blaze", scale=3, tint=FIRE.base, glow=True),
        ]
    return figures


def _stomp_warnings(state: State, views: dict[int, EnemyView]) -> list[Ring]:
    radius = abilities.STOMP_RANGE / TILE
    return [
        Ring(enemy.x, enemy.y, radius * fraction, RED.base, 0.07, on_ground=True)
        for enemy, left in zip(
            views.values(), abilities.ticks_until_stomp(state).tolist(), strict=True
        )
        if enemy.kind == EnemyKind.BOSS and 0 < left < STOMP_WARNING_TICKS
        for fraction in (1, 1 - left / STOMP_WARNING_TICKS)
    ]
