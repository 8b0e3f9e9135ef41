"""Chooses between going on, waiting and backing off, by trying each on a copy of the state."""

from enum import Enum, auto
from typing import NamedTuple

from msgspec import structs

from tilecade.logic.climber import hammer
from tilecade.logic.climber.events import ClimberEvent
from tilecade.logic.climber.hero import WALK_SPEED
from tilecade.logic.climber.physics import shove
from tilecade.logic.climber.route_bot.route import (
    Waypoint,
    has_fallen,
    is_reached,
    lift_under_hero,
    position_of,
)
from tilecade.logic.climber.route_bot.steering import Keys, nearest_shelter, steer
from tilecade.logic.climber.rules import hold, play_tick
from tilecade.logic.climber.stage import set_up_board
from tilecade.logic.climber.state import Motion, Phase, Stage, State
from tilecade.logic.climber.terrain import HERO_SIZE, terrain_of
from tilecade.logic.climber.units import seconds, tiles
from tilecade.logic.core import codec
from tilecade.logic.core.commands import Command, command
from tilecade.logic.core.entities import TILE, sign
from tilecade.logic.core.events import Event
from tilecade.logic.core.random_stream import RandomStream
from tilecade.logic.core.script import Script

DECISION_TICKS = 10
# A plan is followed this far ahead, and then to the end of any jump or climb.
LOOK_AHEAD_TICKS, LONGEST_JUMP_TICKS = seconds(1.1), seconds(2)
BIG_BARREL_LOOK_AHEAD_TICKS = seconds(2.4)
STUCK_TICKS = seconds(25)
MAX_RETRIES = 40
# Barrels further above or below than this are left out of a plan.
BARREL_RANGE = tiles(6)
HAMMER_RANGE = tiles(4.5)
# It stands among the held keys for the one tick on which it is pressed.
HAMMER = "hammer"


class Action(Enum):
    GO = auto()
    WAIT = auto()
    BACK = auto()
    # Half way along the nearest ladder, which is the way past a big barrel.
    SHELTER = auto()


class Plan(NamedTuple):
    first: Action
    ticks: int = 0
    then: Action = Action.WAIT


# In order of preference.
PLANS = (
    Plan(Action.GO, then=Action.GO),
    Plan(Action.GO, 14),
    Plan(Action.GO),  # which only finishes a jump
    Plan(Action.SHELTER, then=Action.SHELTER),
    Plan(Action.GO, 35),
    Plan(Action.WAIT),
    Plan(Action.WAIT, 14, Action.GO),
    Plan(Action.BACK, 14),
    Plan(Action.BACK, 20, Action.GO),
    Plan(Action.BACK, 40),
    Plan(Action.BACK, then=Action.BACK),
)


def copy_of(state: State) -> State:
    return structs.replace(state, board=codec.clone(state.board))


def play(state: State, keys: Keys) -> list[Event]:
    """One tick with these keys down."""
    if HAMMER in keys:
        hammer.start_swinging(state)
    if keys != state.held:
        hold(state, keys)
    events = play_tick(state)
    state.board.tick += 1
    return events


def next_waypoint(route: list[Waypoint], index: int, state: State) -> int:
    """The last waypoint is never left behind, since it is where the stage ends."""
    while index < len(route) - 1 and is_reached(route[index], state):
        index += 1
    return index


def decide(state: State, route: list[Waypoint], index: int, margin: int = 0) -> list[Keys]:
    """Keys for the coming ticks.

    With a `margin`, the plan must also work with the worst luck, and mistimed by that many ticks.
    """
    state, hero = copy_of(state), state.board.hero
    barrels = [each for each in state.board.barrels if abs(each.y - hero.y) < BARREL_RANGE]
    state.board.barrels = barrels
    # With no safe plan: the one that fails only by bad luck, and then the one that lasts longest.
    best: tuple[tuple[bool, int], list[Keys]] = (False, -1), []
    for plan in PLANS:
        if plan.first is Action.SHELTER and not _big_barrel_is_near(state):
            continue
        keys, safe = _try(copy_of(state), route, index, plan)
        rank = False, len(keys)
        if safe and margin and (barrels or any("jump" in each for each in keys)):
            unlucky_keys, safe = _try(copy_of(state), route, index, plan, margin)
            rank = True, len(unlucky_keys)
        if safe:
            return keys
        best = max(best, (rank, keys), key=lambda each: each[0])
    return best[1]


def _big_barrel_is_near(state: State) -> bool:
    hero = state.board.hero
    return any(each.big and -tiles(5) < each.y - hero.y < tiles(3) for each in state.board.barrels)


class _WorstLuck(RandomStream):
    def chance(self, percent: int) -> bool:
        return True


def _try(
    state: State, route: list[Waypoint], index: int, plan: Plan, late: int = 0
) -> tuple[list[Keys], bool]:
    """Plays a plan out on this state. Returns the keys pressed, and whether it was safe."""
    board, hero, pressed = state.board, state.board.hero, []
    action, spot = plan.first, (hero.x, hero.y)
    ahead = BIG_BARREL_LOOK_AHEAD_TICKS if _big_barrel_is_near(state) else LOOK_AHEAD_TICKS
    # A hero who is already off the route may walk back to it.
    off_route_at = index if has_fallen(route, index, state) else None
    if late:
        board.random = _WorstLuck(board.random.position)
    for elapsed in range(ahead + LONGEST_JUMP_TICKS):
        steady = hero.motion in (Motion.GROUND, Motion.LADDER) or board.hook is not None
        if steady and elapsed >= plan.ticks + late and action is not plan.then:
            action, spot = plan.then, (hero.x, hero.y)
        climbing_on = hero.motion is Motion.LADDER and action is Action.GO
        if steady and elapsed >= ahead and not climbing_on:
            break
        hesitates = elapsed < late and steady and not state.held
        pressed.append(() if hesitates else _keys(state, route[index], action, spot))
        events = play(state, pressed[-1])
        if late and "jump" in pressed[-1] and hero.fall_speed < 0 and len(pressed[-1]) > 1:
            _shorten_jump(state, late)
        index = next_waypoint(route, index, state)
        if state.phase is not Phase.PLAYING:
            return pressed, state.phase is Phase.STAGE_CLEAR
        fell = index != off_route_at and has_fallen(route, index, state)
        if fell or (events and _load_missed(events)):
            return pressed, False
    return pressed, True


def _shorten_jump(state: State, ticks: int) -> None:
    """As if a running jump had been pressed too early."""
    hero, terrain = state.board.hero, terrain_of(state.stage.rows, state.board.gone)
    shove(terrain, hero, HERO_SIZE, -hero.facing * ticks * WALK_SPEED)


def _load_missed(events: list[Event]) -> bool:
    kinds = [event.kind for event in events]
    return ClimberEvent.LOAD_LAND in kinds and ClimberEvent.APE_HIT not in kinds


def _keys(state: State, point: Waypoint, action: Action, spot: tuple[int, int]) -> Keys:
    hero = state.board.hero
    if action is Action.WAIT:
        lift = lift_under_hero(state)
        x = lift.position(state.board.tick)[0] if lift else spot[0]
        return steer(state, x, hero.y, staying=True)
    if action is Action.SHELTER:
        return steer(state, *nearest_shelter(state))
    x, y = position_of(point, state)
    if action is Action.BACK:
        if hero.motion is Motion.LADDER:
            return steer(state, hero.x, hero.y - sign(y - hero.y) * TILE, staying=True)
        return steer(state, hero.x - (sign(x - spot[0]) or 1) * TILE, hero.y, staying=True)
    keys = steer(state, x, y)
    in_range = point.blow and abs(x - hero.x) + abs(y - hero.y) < HAMMER_RANGE
    return (*keys, HAMMER) if in_range and state.hammers and not hero.hammer else keys


class RouteFailed(Exception):
    """The bot could not follow its route. The argument is the waypoint that it did not reach."""


def follow_route(stage: Stage, route: list[Waypoint], seed: int = 0) -> Script:
    """A script that follows the route in one life. After a failure, it goes back and waits."""
    state = State(seed, stage.number, stage, set_up_board(stage, seed), lives=1)
    random, index, retries = RandomStream.seeded(seed), 0, 0
    history: list[tuple[State, int]] = []
    pressed: list[Keys] = []
    while state.phase is not Phase.STAGE_CLEAR:
        recent = history[-STUCK_TICKS // DECISION_TICKS :]
        if len(recent) * DECISION_TICKS >= STUCK_TICKS and recent[0][1] == index:
            raise RouteFailed(route[index])
        if state.phase is Phase.DYING or has_fallen(route, index, state):
            if (retries := retries + 1) > MAX_RETRIES:
                raise RouteFailed(route[index])
            del history[max(1, len(history) - random.between(4, 12 + retries)) :]
            state, index = history.pop()
            del pressed[state.board.tick :]
            keys = _try(copy_of(state), route, index, Plan(Action.WAIT))[0][: random.between(5, 60)]
        else:
            keys = decide(state, route, index)[:DECISION_TICKS]
        history.append((copy_of(state), index))
        for each in keys:
            if state.phase is Phase.PLAYING:
                pressed.append(each)
                play(state, each)
                index = next_waypoint(route, index, state)
    return _script(pressed)


def _script(pressed: list[Keys]) -> Script:
    lines: list[tuple[int, Command]] = []
    before: Keys = ()
    for tick, keys in enumerate(pressed):
        if HAMMER in keys:
            lines.append((tick, command("hammer")))
        if (held := tuple(key for key in keys if key != HAMMER)) != before:
            lines.append((tick, command("hold", *held)))
        before = held
    return Script(lines)
