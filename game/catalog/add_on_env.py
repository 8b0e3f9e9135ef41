"""An add-on for a learning agent. docs/gymnasium.md describes it."""

from collections.abc import Iterable, Sequence
from typing import cast

import numpy as np

from tilecade.logic.core.commands import Command, command
from tilecade.logic.core.env_adapter import ActionMask, EnvAdapter, Observation
from tilecade.logic.core.events import Event
from tilecade.logic.core.game_rules import GameRules
from tilecade.logic.core.rules import S
from tilecade.logic.core.run import Run
from tilecade.scenes.add_on.description import AddOn


class AddOnEnvAdapter(EnvAdapter[S]):
    """Action 0 does nothing. The others are the player's, each for one tick."""

    def __init__(self, game: AddOn[S], run: Run[S]) -> None:
        super().__init__(run)
        self._observe = game.observe
        let_go = [command("hold")] if any(each.held for each in game.actions) else []
        self._actions = [let_go]
        for action in game.actions:
            if action.held:
                self._actions.append([command("hold", action.name)])
            elif action.command:
                self._actions.append([*let_go, action.command])
        self.action_count = len(self._actions)

    def commands(self, action: int) -> Sequence[Command]:
        return self._actions[action]

    def action_mask(self) -> ActionMask:
        return np.ones(self.action_count, np.int8)

    def observe(self) -> Observation:
        arrays = self._observe(self.run.state) if self._observe else {}
        return {name: _grid_or_floats(np.asarray(each)) for name, each in arrays.items()}

    def score(self) -> float:
        """Where fewest moves win, counting them would reward standing still."""
        rules, state = cast(GameRules[S], self.run.rules), self.run.state
        return rules.won(state) if rules.lowest_score_wins else rules.score(state) or 0

    def advance(self) -> Iterable[list[Event]]:
        # A command may have ended the game.
        return [] if self.run.over else super().advance()


def _grid_or_floats(array: np.ndarray) -> np.ndarray:
    return array.astype(np.uint8 if array.dtype in (np.uint8, bool) else np.float32)
