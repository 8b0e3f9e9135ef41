"""The one environment class. What is particular to a game is in its `EnvAdapter`."""

import operator
from os import PathLike
from typing import TYPE_CHECKING, Any, SupportsIndex, cast

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from tilecade.game.arguments import setup_of, whole_number
from tilecade.game.catalog.installed import entry_of
from tilecade.game.headless import event_data
from tilecade.logic.core.env_adapter import EnvAdapter, Observation
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.events import Event
from tilecade.logic.core.values import quoted

if TYPE_CHECKING:
    from tilecade.game.gym.rendering import RunRenderer

Info = dict[str, Any]

VIEWS = ("2d", "2.5d")


class TilecadeEnv(gymnasium.Env[Observation, SupportsIndex]):
    """`level` and the options are those of the command line. Raises BadInput."""

    metadata = {"render_modes": ["rgb_array"], "render_fps": 30}  # noqa: RUF012

    def __init__(
        self,
        game: str,
        level: str | PathLike[str] = "",
        render_mode: str | None = None,
        view: str = "2d",
        **options: str | int,
    ) -> None:
        if render_mode not in (None, "rgb_array"):
            raise BadInput(f"render_mode {quoted(str(render_mode))}: the only one is rgb_array")
        if view not in VIEWS:
            raise BadInput(f"view {quoted(str(view))}: choose from {', '.join(VIEWS)}")
        self.render_mode, self._view = render_mode, view
        self._game, self._setup = game, setup_of(level, options)
        self._renderer: RunRenderer | None = None
        self._start(seed=0)
        self.metadata = {**self.metadata, "render_fps": self._adapter.run.tick_rate}
        self.action_space = spaces.Discrete(self._adapter.action_count)
        arrays = self._adapter.observe().items()
        space = spaces.Dict({name: _space_of(array) for name, array in arrays})
        self.observation_space = cast(spaces.Space[Observation], space)

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        if options:
            raise BadInput("give the level and the options to gymnasium.make, and not to reset")
        super().reset(seed=seed)
        events = self._start(int(self.np_random.integers(2**63)) if seed is None else seed)
        return self._adapter.observe(), self._info(events)

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, Info]:
        """The rules are called directly: recording a replay would cost more than they do."""
        adapter, run = self._adapter, self._adapter.run
        commands = adapter.commands(self._checked(action))
        before, events = adapter.score(), []
        if not adapter.terminated():
            for command in commands:
                events += run.rules.apply(run.state, command)
            if self._renderer:
                self._renderer.follow(events, ticks=0)
            for of_a_tick in adapter.advance():
                events += of_a_tick
                if self._renderer:
                    self._renderer.follow(of_a_tick, ticks=1)
        observation, reward = adapter.observe(), float(adapter.score() - before)
        return observation, reward, adapter.terminated(), False, self._info(events)

    def action_masks(self) -> NDArray[np.bool_]:
        """Under the name that libraries for masked policies look for."""
        return self._adapter.action_mask().astype(bool)

    def commands(self, action: SupportsIndex) -> list[str]:
        """What an action would send now, as a script would write it."""
        return [str(each) for each in self._adapter.commands(self._checked(action))]

    def report(self) -> Info:
        """What a report holds as `state`."""
        return self._adapter.run.report()

    def render(self) -> Any:
        if self.render_mode is None:
            gymnasium.logger.warn('to render, give gymnasium.make render_mode="rgb_array"')
            return None
        if self._renderer is None:
            from tilecade.game.gym.rendering import RunRenderer

            self._renderer = RunRenderer(self._game, self._adapter.run, self._view)
        return self._renderer.draw()

    def close(self) -> None:
        if self._renderer:
            self._renderer.close()
        self._renderer = None

    def __getstate__(self) -> Info:
        return {**vars(self), "_renderer": None}

    def _start(self, seed: int) -> list[Event]:
        entry = entry_of(self._game)
        if entry.env_adapter is None:
            raise BadInput(f"{self._game} has no environment, since its AddOn has no `observe`")
        self.close()
        run = entry.start(self._setup, whole_number(seed, "the seed"), keep_history=False)
        self._adapter: EnvAdapter[Any] = entry.env_adapter(run)
        return [event for of_a_tick in self._adapter.begin() for event in of_a_tick]

    def _checked(self, action: SupportsIndex) -> int:
        number, count = operator.index(action), self._adapter.action_count
        if not 0 <= number < count:
            raise BadInput(f"there is no action {number}: they are 0 to {count - 1}")
        return number

    def _info(self, events: list[Event]) -> Info:
        mask = self._adapter.action_mask()
        return {"action_mask": mask, "events": list(map(event_data, events))}


def _space_of(array: NDArray[Any]) -> spaces.Box:
    if array.dtype == np.uint8:
        return spaces.Box(0, 255, array.shape, np.uint8)
    largest = float(np.finfo(np.float32).max)
    return spaces.Box(-largest, largest, array.shape, np.float32)
