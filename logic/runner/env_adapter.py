"""Vault Runner for a learning agent. docs/gymnasium.md describes the arrays."""

from collections.abc import Sequence

import numpy as np

from tilecade.logic.core.commands import Command, command
from tilecade.logic.core.entities import TILE, Cell
from tilecade.logic.core.env_adapter import ActionMask, EnvAdapter, Observation, vector
from tilecade.logic.core.run import Run
from tilecade.logic.runner.blocks import SOLID
from tilecade.logic.runner.holes import open_holes, why_not_dig
from tilecade.logic.runner.state import Motion, State

ACTIONS = (
    (command("hold"),),
    *((command("hold", side),) for side in ("left", "right", "up", "down")),
    (command("hold"), command("dig-left")),
    (command("hold"), command("dig-right")),
)
PLAYER, GUARD, GUARD_WITH_GOLD, TRAPPED_GUARD = range(1, 5)

_MOTIONS = {motion: number for number, motion in enumerate(Motion)}


class RunnerEnvAdapter(EnvAdapter[State]):
    """The arrays are as large as the first level. Over a larger one they follow the player."""

    action_count = len(ACTIONS)

    def __init__(self, run: Run[State]) -> None:
        super().__init__(run)
        self._shape = run.state.board.grid.height, run.state.board.grid.width

    def commands(self, action: int) -> Sequence[Command]:
        return ACTIONS[action]

    def action_mask(self) -> ActionMask:
        state = self.run.state
        left = right = state.phase.in_play
        # The exact rules take any order, and find out later whether it can be obeyed.
        if left and not state.exact:
            col, row = state.board.player.cell
            left = why_not_dig(state, col - 1, row + 1) is None
            right = why_not_dig(state, col + 1, row + 1) is None
        return np.array((1, 1, 1, 1, 1, left, right), np.int8)

    def observe(self) -> Observation:
        state, (height, width) = self.run.state, self._shape
        board, player = state.board, state.board.player
        tiles = board.grid.array()
        figures, holes = np.zeros(tiles.shape, np.uint8), np.zeros(tiles.shape, np.uint8)
        for guard in board.guards:
            if guard.motion is Motion.TRAPPED:
                figures[guard.row, guard.col] = TRAPPED_GUARD
            elif guard.motion is not Motion.DEAD:
                figures[guard.row, guard.col] = GUARD_WITH_GOLD if guard.has_gold else GUARD
        figures[player.row, player.col] = PLAYER
        for ticks, hole in open_holes(state):
            holes[hole.row, hole.col] = min(ticks, 255)

        arrays: Observation = {"tiles": tiles, "figures": figures, "holes": holes}
        left = top = 0
        if tiles.shape != self._shape:
            left, top = self._corner()
            for name, array in arrays.items():
                outside = SOLID if name == "tiles" else 0
                padded = np.pad(array, ((0, height), (0, width)), constant_values=outside)
                arrays[name] = padded[top : top + height, left : left + width].copy()
        place = player.x / TILE - left, player.y / TILE - top
        arrays["player"] = vector(*place, player.facing, _MOTIONS[player.motion])
        arrays["status"] = vector(state.phase.in_play, state.lives, board.gold_left)
        return arrays

    def score(self) -> float:
        return self.run.state.score

    def _corner(self) -> Cell:
        board, (height, width) = self.run.state.board, self._shape
        return (
            max(0, min(board.player.col - width // 2, board.grid.width - width)),
            max(0, min(board.player.row - height // 2, board.grid.height - height)),
        )
