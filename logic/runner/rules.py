"""A game of Vault Runner: the tick, lives, and moving from level to level."""

from typing import Any, Literal, cast

from msgspec import Struct

from tilecade.logic.core.commands import Command, Grammar, Syntax, any_of
from tilecade.logic.core.directions import Direction
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.events import Event, refused
from tilecade.logic.core.grid import find
from tilecade.logic.core.rules import Setup, read_options
from tilecade.logic.core.store import Store
from tilecade.logic.runner import gold
from tilecade.logic.runner.blocks import BLOCKS, EMPTY, HIDDEN_LADDER_LETTER
from tilecade.logic.runner.events import RunnerEvent
from tilecade.logic.runner.exact import tick as exact_tick
from tilecade.logic.runner.exact.board import ExactBoard, Order
from tilecade.logic.runner.exact.luck import GivenLuck, parse_luck
from tilecade.logic.runner.exits import open_exit
from tilecade.logic.runner.guards import move_guards
from tilecade.logic.runner.holes import close_holes, dig, open_holes
from tilecade.logic.runner.level import (
    FIRST_LEVEL_KEY,
    default_profile,
    read_level,
    set_up_board,
    set_up_exact_board,
    split_name,
)
from tilecade.logic.runner.mirror import mirror
from tilecade.logic.runner.player import TOUCH_DISTANCE, move_player, ride_rising_guard
from tilecade.logic.runner.points import LEVEL_POINTS
from tilecade.logic.runner.refusals import Refusal
from tilecade.logic.runner.state import Motion, Phase, Profile, State
from tilecade.logic.runner.stuck import is_stuck

START_LIVES = 5
DYING_TICKS = 45
LEVEL_COMPLETE_TICKS = 60
STUCK_CHECK_TICKS = 30

DIRECTIONS = tuple(each.value for each in Direction)
GRAMMAR: Grammar = {
    "hold": any_of(*DIRECTIONS),
    "dig-left": Syntax(),
    "dig-right": Syntax(),
    "give-up": Syntax(),
    "next-level": Syntax(),
    "previous-level": Syntax(),
}


class Options(Struct):
    profile: Profile = "strict"
    mode: Literal["run", "level"] = "run"
    # Luck for the exact rules to use in place of their two draws.
    carry: str = ""
    respawn: str = ""


class RunnerRules:
    version = 1
    tick_rate = 30
    state_type = State
    grammar = GRAMMAR
    events = RunnerEvent

    def __init__(self, store: Store) -> None:
        self._store = store

    def start(self, setup: Setup, seed: int) -> State:
        options = read_options(setup, Options)
        name = (self._store.read(FIRST_LEVEL_KEY) or b"").decode()
        level = read_level(self._store, name)
        profile = options.profile if "profile" in setup.options else default_profile(name)
        board = set_up_board(level.rows, profile, seed)
        state = State(profile, seed, name, level.next, level.rows, board, START_LIVES)
        if options.mode == "level":
            state.single, state.lives, state.next_level = True, 1, None
        state.given_luck = _given_luck(options, state)
        state.dig_while_falling = level.dig_while_falling
        begin_attempt(state)
        return state

    def tick_rate_in(self, state: State) -> int:
        return tick_rate_of(state.profile)

    def apply(self, state: State, command: Command) -> list[Event]:
        if command.name == "hold":
            if state.exact and state.phase.in_play:
                exact_tick.give_order(state.exact, _newest_direction(command.args, state.held))
            state.held = tuple(word for word in DIRECTIONS if word in command.args)
            return []
        if not state.phase.in_play:
            return refused(Refusal.NOT_IN_PLAY)
        if command.name == "give-up":
            return die(state)
        if command.name in ("next-level", "previous-level"):
            return self._skip(state, forward=command.name == "next-level")
        if state.exact:
            exact_tick.give_order(state.exact, cast(Order, command.name))
            return []
        return dig(state, -1 if command.name == "dig-left" else 1)

    def step(self, state: State) -> list[Event]:
        board = state.board
        if state.phase.in_play:
            if state.exact and not state.exact.started:
                return []
            events = [RunnerEvent.START(level=state.level)] if board.tick == 0 else []
            events += play_exact_tick(state, state.exact) if state.exact else play_tick(state)
            events += check_stuck(state)
        else:
            events = self._end_phase(state) if board.tick >= state.phase_ends else []
        board.tick += 1
        return events

    def over(self, state: State) -> bool:
        return state.phase in (Phase.GAME_OVER, Phase.VICTORY)

    def report(self, state: State) -> dict[str, Any]:
        board = state.board
        player, *guards = _places(state)
        return {
            "level": state.level,
            "phase": state.phase.value,
            "score": state.score,
            "lives": state.lives,
            "gold_left": board.gold_left,
            "player": player,
            "guards": [
                {**place, "motion": guard.motion.value, "gold": guard.has_gold}
                for guard, place in zip(board.guards, guards, strict=True)
            ],
            "rows": current_rows(state),
            "holes": [
                {"x": hole.col, "y": hole.row, "ticks": ticks} for ticks, hole in open_holes(state)
            ],
        }

    def _end_phase(self, state: State) -> list[Event]:
        if state.phase is Phase.LEVEL_COMPLETE:
            if state.next_level is None:
                state.phase = Phase.VICTORY
                return [RunnerEvent.VICTORY()]
            self._load_level(state, state.next_level)
        elif state.lives == 0:
            state.phase = Phase.GAME_OVER
            return [RunnerEvent.GAMEOVER()]
        else:
            begin_attempt(state)
        return []

    def _skip(self, state: State, forward: bool) -> list[Event]:
        if state.profile != "modern":
            return refused(Refusal.STRICT_PROFILE)
        if state.single:
            return refused(Refusal.SINGLE_LEVEL)
        set_name, number = split_name(state.level)
        previous = f"{set_name}/{number - 1}" if number > 1 else None
        name = state.next_level if forward else previous
        if name is None:
            return refused(Refusal.LAST_LEVEL if forward else Refusal.FIRST_LEVEL)
        self._load_level(state, name)
        state.skipped = True
        return [RunnerEvent.SKIP(level=name)]

    def _load_level(self, state: State, name: str) -> None:
        level = read_level(self._store, name)
        state.level, state.next_level, state.layout = name, level.next, level.rows
        state.dig_while_falling = level.dig_while_falling
        begin_attempt(state)


def tick_rate_of(profile: str) -> int:
    return exact_tick.TICK_RATE if profile == "exact" else RunnerRules.tick_rate


def begin_attempt(state: State) -> None:
    state.board = set_up_board(state.layout, state.profile, state.seed)
    state.phase = Phase.PLAYING
    if state.profile == "exact":
        state.exact = set_up_exact_board(
            state.layout, state.seed, state.given_luck, state.dig_while_falling
        )
        mirror(state.exact, state.board)


def play_exact_tick(state: State, exact: ExactBoard) -> list[Event]:
    if exact_tick.is_won(exact):
        return complete_level(state)
    events = exact_tick.play_tick(exact)
    state.score += sum(event.data.get("points", 0) for event in events)
    mirror(exact, state.board)
    return events + die(state) if exact.player.dead else events


def play_tick(state: State) -> list[Event]:
    """Holes close last, so leaving one on its final tick is safe."""
    board = state.board
    events = [*move_player(board, state.held), *gold.collect(state), *open_exit(state)]
    if board.exit_open and board.player.y == 0:
        return events + complete_level(state)
    events += move_guards(state)
    ride_rising_guard(board)
    events += [*collide_with_guards(state), *close_holes(state)]
    return events + die(state) if board.player.motion is Motion.DEAD else events


def check_stuck(state: State) -> list[Event]:
    due = (state.board.tick + 1) % STUCK_CHECK_TICKS == 0
    if due and state.profile != "strict" and state.phase is Phase.PLAYING and is_stuck(state):
        state.phase = Phase.STUCK
        return [RunnerEvent.STUCK()]
    return []


def collide_with_guards(state: State) -> list[Event]:
    player = state.board.player
    events = []
    for guard in state.board.guards:
        touching = (
            abs(guard.x - player.x) < TOUCH_DISTANCE and abs(guard.y - player.y) < TOUCH_DISTANCE
        )
        if not touching or guard.harmless or guard.motion in (Motion.TRAPPED, Motion.DEAD):
            continue
        if guard.has_gold:
            events.append(gold.take_from_guard(state, guard))
        else:
            player.motion = Motion.DEAD
    return events


def die(state: State) -> list[Event]:
    board = state.board
    board.player.motion = Motion.DEAD
    gold.drop_at_death(board)
    state.lives -= 1
    state.phase, state.phase_ends = Phase.DYING, board.tick + DYING_TICKS
    return [RunnerEvent.DIE(**board.player.place())]


def complete_level(state: State) -> list[Event]:
    board = state.board
    state.score += LEVEL_POINTS
    state.lives += 1
    state.phase, state.phase_ends = Phase.LEVEL_COMPLETE, board.tick + LEVEL_COMPLETE_TICKS
    place = board.player.place()
    return [RunnerEvent.LEVELUP(level=state.level, ticks=board.tick, points=LEVEL_POINTS, **place)]


def current_rows(state: State) -> list[str]:
    grid = state.board.grid
    rows = [list(row) for row in grid.rows(BLOCKS)]
    for col, row in find(state.layout, HIDDEN_LADDER_LETTER):
        if grid.at(col, row) == EMPTY:
            rows[row][col] = HIDDEN_LADDER_LETTER
    return ["".join(row) for row in rows]


def _given_luck(options: Options, state: State) -> GivenLuck:
    luck = parse_luck(options.carry, options.respawn)
    if luck != GivenLuck() and state.profile != "exact":
        raise BadInput("the options carry and respawn need profile=exact")
    for col, row in luck.respawn:
        if not state.board.grid.contains(col, row):
            raise BadInput(f"option respawn: column {col}, row {row} is outside the level")
    return luck


def _newest_direction(words: tuple[str, ...], held: tuple[str, ...]) -> Order | None:
    """The exact rules obey one direction: of several, the last that was not held before."""
    newest = [word for word in words if word not in held] or words
    return cast(Order, newest[-1]) if newest else None


def _places(state: State) -> list[dict[str, float]]:
    """The player's, then the guards'. The mirror's units cannot hold every exact height."""
    if exact := state.exact:
        return [exact.place(figure) for figure in (exact.player, *exact.guards)]
    return [actor.place() for actor in (state.board.player, *state.board.guards)]
