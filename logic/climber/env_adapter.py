"""Barrel Climb for a learning agent. docs/gymnasium.md describes the arrays."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from tilecade.logic.climber.blocks import BLOCKS, HAMMER_LETTER
from tilecade.logic.climber.parts.layout import layout_of
from tilecade.logic.climber.parts.registry import parts_in
from tilecade.logic.climber.parts.wind import gust_speed, wind_side
from tilecade.logic.climber.state import Motion, Phase, State
from tilecade.logic.climber.surroundings import current_rows, hook_places, lift_places
from tilecade.logic.core.commands import Command, command
from tilecade.logic.core.entities import TILE
from tilecade.logic.core.env_adapter import (
    ActionMask,
    EnvAdapter,
    Observation,
    nearest_first,
    vector,
)

_MOVES = ("", "left", "right", "up", "down", "up left", "up right", "down left", "down right")
ACTIONS = (
    *((command("hold", *move.split(), *jump),) for jump in ((), ("jump",)) for move in _MOVES),
    (command("hold"), command("hammer")),
)
# The tiles that are seen to each side of the hero, and above and below.
SIGHT_ACROSS, SIGHT_DOWN = 15, 10
MAX_FIGURES = 24
BARREL, BIG_BARREL, BIRD, FLAME, APE, LIFT, HOOK = range(1, 8)
HAMMER_TILE = 255

_MOTIONS = {motion: number for number, motion in enumerate(Motion)}
_NUMBERS = BLOCKS.by_letter | {HAMMER_LETTER: HAMMER_TILE}
_ALL_ACTIONS = np.ones(len(ACTIONS), np.int8)
_ALL_BUT_HAMMER = np.array([*_ALL_ACTIONS[1:], 0], np.int8)


class ClimberEnvAdapter(EnvAdapter[State]):
    action_count = len(ACTIONS)

    def commands(self, action: int) -> Sequence[Command]:
        return ACTIONS[action]

    def action_mask(self) -> ActionMask:
        state = self.run.state
        may_hammer = state.hammers and not state.board.hero.hammer and state.phase is Phase.PLAYING
        return (_ALL_ACTIONS if may_hammer else _ALL_BUT_HAMMER).copy()

    def observe(self) -> Observation:
        state = self.run.state
        board, hero, goal = state.board, state.board.hero, state.board.captive
        layout, (col, row) = layout_of(state.stage.rows), hero.cell
        # A hero who jumps or falls off the stage sees it from its edge.
        top = max(0, min(row, len(layout.rows) - 1))
        tiles = _bordered(current_rows(state))
        tiles = tiles[top : top + 2 * SIGHT_DOWN + 1, col : col + 2 * SIGHT_ACROSS + 1]
        has_parts = bool(parts_in(layout))
        wind = gust_speed(board.tick) * wind_side(layout, row) if has_parts else 0
        return {
            "tiles": tiles.copy(),
            "figures": _figures(state, has_parts),
            "player": vector(
                hero.x / TILE,
                hero.y / TILE,
                hero.facing,
                _MOTIONS[hero.motion],
                hero.fall_speed / TILE,
                "jump" in state.held,
                (goal.x - hero.x) / TILE,
                (goal.y - hero.y) / TILE,
            ),
            "status": vector(
                state.phase is Phase.PLAYING,
                state.lives,
                board.bonus,
                state.hammers,
                hero.hammer.left,
                board.key is not None,
                board.switched,
                wind / TILE,
            ),
        }

    def score(self) -> float:
        return self.run.state.score


@lru_cache(maxsize=64)
def _bordered(rows: tuple[str, ...]) -> NDArray[np.uint8]:
    """The stage with walls beside it, and nothing above or below, as far as the hero sees."""
    tiles = np.array([[_NUMBERS[letter] for letter in row] for row in rows], np.uint8)
    tiles = np.pad(tiles, ((SIGHT_DOWN, SIGHT_DOWN), (0, 0)))
    sides = (0, 0), (SIGHT_ACROSS, SIGHT_ACROSS)
    return np.pad(tiles, sides, constant_values=BLOCKS.number("wall"))


def _figures(state: State, has_parts: bool) -> NDArray[np.float32]:
    board, x, y = state.board, state.board.hero.x, state.board.hero.y
    rows = [
        (BIG_BARREL if each.big else BARREL, (each.x - x) / TILE, (each.y - y) / TILE, each.facing)
        for each in board.barrels
    ]
    if has_parts or board.birds:
        rows += [(FLAME, (at.x - x) / TILE, (at.y - y) / TILE, at.facing) for at in board.flames]
        groups = (BIRD, board.birds), (LIFT, lift_places(state)), (HOOK, hook_places(state))
        for kind, group in groups:
            rows += [(kind, (at.x - x) / TILE, (at.y - y) / TILE, 0) for at in group]
    if ape := board.ape:
        rows.append((APE, (ape.x - x) / TILE, (ape.y - y) / TILE, ape.side))
    return nearest_first(rows, MAX_FIGURES, 4)
