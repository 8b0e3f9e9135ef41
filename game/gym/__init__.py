"""The games as Gymnasium environments. Importing this registers them. See docs/gymnasium.md."""

import gymnasium

from tilecade.game.catalog import GAMES
from tilecade.game.gym.env import TilecadeEnv

__all__ = ["TilecadeEnv"]

# Some games never end. This is half an hour at 60 ticks a second, as is usual for Atari games.
MAX_EPISODE_STEPS = 108_000

for _game in GAMES:
    gymnasium.register(
        f"Tilecade/{_game.title()}-v0",
        entry_point="tilecade.game.gym:TilecadeEnv",
        max_episode_steps=MAX_EPISODE_STEPS,
        kwargs={"game": _game},
    )

# It takes `game`, so that no add-on is loaded until one is asked for.
gymnasium.register(
    "Tilecade/AddOn-v0",
    entry_point="tilecade.game.gym:TilecadeEnv",
    max_episode_steps=MAX_EPISODE_STEPS,
)
