"""A game of Barrel Climb: the tick, the bonus, lives, and moving from stage to stage."""

from typing import Any

from msgspec import Struct

from tilecade.logic.climber import hammer
from tilecade.logic.climber.barrels import move_barrels, throw_barrel
from tilecade.logic.climber.birds import move_birds
from tilecade.logic.climber.blocks import TOOL
from tilecade.logic.climber.collision import hazard_touching_hero
from tilecade.logic.climber.events import ClimberEvent
from tilecade.logic.climber.hero import input_axes, move_hero, press_jump
from tilecade.logic.climber.jump_score import score_jumped_barrels
from tilecade.logic.climber.parts.fights import ape_is_beaten
from tilecade.logic.climber.parts.layout import layout_of
from tilecade.logic.climber.parts.pickups import tools_taken
from tilecade.logic.climber.parts.registry import footing, parts_in, run_parts
from tilecade.logic.climber.physics import MAX_STEP_HEIGHT
from tilecade.logic.climber.refusals import Refusal
from tilecade.logic.climber.stage import FIRST_STAGE_KEY, board_at, read_stage, set_up_board
from tilecade.logic.climber.state import Board, Cause, Motion, Phase, State
from tilecade.logic.climber.surroundings import current_rows, hook_places, lift_places
from tilecade.logic.climber.terrain import terrain_of
from tilecade.logic.climber.units import TICK_RATE, seconds, tiles
from tilecade.logic.core.commands import Command, Grammar, Syntax, any_of
from tilecade.logic.core.directions import Direction
from tilecade.logic.core.events import Event, refused
from tilecade.logic.core.rules import Setup, read_options
from tilecade.logic.core.store import Store

START_LIVES = 3
BONUS_STEP = 100
BONUS_TICKS = seconds(2)
LOW_BONUS = 1000
GOAL_REACH = tiles(1.1)
DYING_TICKS = seconds(1.8)
FREE_DYING_TICKS = seconds(0.9)
STAGE_CLEAR_TICKS = seconds(3)
# The last stage's celebration is the ending, which is the scene's to show.
LAST_CLEAR_TICKS = seconds(0.5)
FREE_CLEAR_TICKS = seconds(2.4)

_OVER = Phase.GAME_OVER, Phase.VICTORY
HELD_INPUTS = (*(direction.value for direction in Direction), "jump")
GRAMMAR: Grammar = {"hold": any_of(*HELD_INPUTS), "hammer": Syntax(), "restart": Syntax()}


class Options(Struct):
    """There are none."""


class ClimberRules:
    version = 1
    tick_rate = TICK_RATE
    state_type = State
    grammar = GRAMMAR
    events = ClimberEvent

    def __init__(self, store: Store) -> None:
        self._store = store

    def start(self, setup: Setup, seed: int) -> State:
        read_options(setup, Options)
        stage = read_stage(self._store, FIRST_STAGE_KEY)
        return State(seed, stage.number, stage, set_up_board(stage, seed), START_LIVES)

    def apply(self, state: State, command: Command) -> list[Event]:
        if command.name == "hold":
            hold(state, command.args)
            return []
        if state.phase is not Phase.PLAYING:
            return refused(Refusal.NOT_PLAYING)
        if command.name == "hammer":
            return hammer.start_swinging(state)
        if state.lives == 1:
            return refused(Refusal.LAST_LIFE)
        # From the very start, since the checkpoint may have been passed with the way barred.
        state.checkpoint = None
        return die(state, "restart")

    def step(self, state: State) -> list[Event]:
        board = state.board
        if state.phase is Phase.PLAYING:
            events = [ClimberEvent.START(stage=state.stage.number)] if board.tick == 0 else []
            events += play_tick(state)
        elif ticks_in_phase(state) >= phase_ticks(state):
            events = self._next_attempt(state)
        else:
            events = []
        board.tick += 1
        return events

    def over(self, state: State) -> bool:
        return state.phase in _OVER

    def report(self, state: State) -> dict[str, Any]:
        board = state.board
        return {
            "stage": state.stage.number,
            "phase": state.phase.value,
            "lives": state.lives,
            "score": state.score,
            "bonus": board.bonus,
            "hammers": state.hammers,
            "hammer_ticks": board.hero.hammer.left,
            "player": {**board.hero.place(), "motion": board.hero.motion.value},
            "barrels": [{**barrel.place(), "big": barrel.big} for barrel in board.barrels],
            "birds": [bird.place() for bird in board.birds],
            "rows": list(current_rows(state)),
            "goal": board.captive.place(),
            "ape": board.ape.place() if board.ape else None,
            **(_report_parts(state) if parts_in(layout_of(state.stage.rows)) else {}),
        }

    def _next_attempt(self, state: State) -> list[Event]:
        if state.phase is Phase.STAGE_CLEAR:
            if state.stage.last:
                state.phase = Phase.VICTORY
                return [ClimberEvent.VICTORY()]
            state.stage = read_stage(self._store, str(state.stage.number + 1))
        elif state.lives == 0:
            state.phase = Phase.GAME_OVER
            return [ClimberEvent.GAME_OVER()]
        begin_attempt(state)
        return []


def begin_attempt(state: State) -> None:
    if checkpoint := state.checkpoint:
        state.board = board_at(checkpoint)
        state.score, state.hammers = checkpoint.score, checkpoint.hammers
    else:
        state.board = set_up_board(state.stage, state.seed)
        if state.stage.free_retries:
            state.score = state.hammers = 0
    state.phase, state.death_cause = Phase.PLAYING, None


def _report_parts(state: State) -> dict[str, Any]:
    board = state.board
    return {
        "tools": list(tools_taken(state)),
        "tools_left": len(layout_of(state.stage.rows).cells(TOOL)) - len(tools_taken(state)),
        "deaths": state.deaths,
        "key": board.key is not None,
        "switched": board.switched,
        "flames": [flame.place() for flame in board.flames],
        "lifts": [lift.place() for lift in lift_places(state)],
        "hooks": [hook.place() for hook in hook_places(state)],
        "ape_hits": board.ape.hits if board.ape else 0,
    }


def hold(state: State, words: tuple[str, ...]) -> None:
    if "jump" in words and "jump" not in state.held:
        press_jump(state.board.hero)
    state.held = tuple([word for word in HELD_INPUTS if word in words])


def play_tick(state: State) -> list[Event]:
    """Hazards are checked last, so a hammer blow or reaching the goal saves the hero."""
    board, stage = state.board, state.stage
    terrain, layout = terrain_of(stage.rows, board.gone), layout_of(stage.rows)
    board.shield.tick()
    events = [
        *move_hero(footing(terrain, layout, board), board.hero, input_axes(state.held)),
        *hammer.pick_up(state),
        *move_barrels(terrain, board),
        *throw_barrel(terrain, board, stage),
        *move_birds(terrain, board, stage),
        *run_parts(terrain, layout, state),
        *hammer.swing(state),
    ]
    if at_goal(board) if stage.fight == "none" else ape_is_beaten(state):
        return events + score_jumped_barrels(terrain, state) + clear_stage(state)
    if cause := "fall" if board.hero.y > terrain.bottom else hazard_touching_hero(board):
        return events + die(state, cause)
    return events + score_jumped_barrels(terrain, state) + count_bonus_down(state)


def at_goal(board: Board) -> bool:
    hero, captive = board.hero, board.captive
    beside = abs(hero.x - captive.x) <= GOAL_REACH and abs(hero.y - captive.y) <= MAX_STEP_HEIGHT
    return beside and hero.motion is Motion.GROUND


def count_bonus_down(state: State) -> list[Event]:
    board = state.board
    if (board.tick + 1) % BONUS_TICKS:
        return []
    board.bonus = max(0, board.bonus - BONUS_STEP)
    if state.stage.free_retries:
        return []
    if board.bonus == 0:
        return die(state, "time")
    return [ClimberEvent.HURRY(bonus=board.bonus)] if board.bonus <= LOW_BONUS else []


def die(state: State, cause: Cause) -> list[Event]:
    if state.stage.free_retries:
        state.deaths += 1
    else:
        state.lives -= 1
    state.death_cause = cause
    _end_play(state, Phase.DYING)
    return [ClimberEvent.DIE(cause=cause, **state.board.hero.place())]


def clear_stage(state: State) -> list[Event]:
    board = state.board
    state.score += board.bonus
    state.checkpoint = None
    _end_play(state, Phase.STAGE_CLEAR)
    details = {"stage": state.stage.number, "ticks": board.tick, "points": board.bonus}
    return [ClimberEvent.STAGE_CLEAR(**details, **board.hero.place())]


def ticks_in_phase(state: State) -> int:
    return state.board.tick - state.phase_start_tick


def phase_ticks(state: State) -> int:
    """How long dying or the celebration lasts."""
    if state.stage.free_retries:
        return FREE_DYING_TICKS if state.phase is Phase.DYING else FREE_CLEAR_TICKS
    if state.phase is Phase.DYING:
        return DYING_TICKS
    return LAST_CLEAR_TICKS if state.stage.last else STAGE_CLEAR_TICKS


def _end_play(state: State, phase: Phase) -> None:
    state.phase, state.phase_start_tick = phase, state.board.tick
    state.board.hero.hammer.start(0)
