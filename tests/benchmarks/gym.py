"""The environments' speed beside Atari's and MinAtar's, and what copying a game costs.

It needs `pip install ale-py`, and reports MinAtar too after `pip install minatar`.
"""

import time
from importlib.util import find_spec
from statistics import median

import gymnasium
import numpy as np

from tests.benchmarks.measure import Targets, cpu_seconds
from tilecade.game.api import Game
from tilecade.game.catalog import GAMES

TIMES_ATARI = {"runner": 3, "climber": 2, "towers": 2, "sandbox": 1, "dice": None}
MINATAR = ("Asterix", "Breakout", "Freeway", "Seaquest", "SpaceInvaders")
ROUNDS, STEPS_A_ROUND = 20, 1000


class RandomPlayer:
    """Times `step` and `reset`, through `gymnasium.make`'s wrappers, but not the choosing."""

    def __init__(self, env):
        self.env, self.rng = env, np.random.default_rng(0)
        self.every_action = np.arange(env.action_space.n)
        self.info = env.reset(seed=0)[1]
        self.seconds = self.steps = 0

    def play(self, steps):
        for fraction in self.rng.random(steps):
            mask = self.info.get("action_mask")
            legal = self.every_action if mask is None else mask.nonzero()[0]
            action = int(legal[int(fraction * len(legal))])
            start = time.thread_time()
            _, _, terminated, truncated, self.info = self.env.step(action)
            if terminated or truncated:
                self.info = self.env.reset()[1]
            self.seconds += time.thread_time() - start
        self.steps += steps


def steps_a_second():
    import ale_py

    gymnasium.register_envs(ale_py)
    envs = {"Atari": gymnasium.make("ALE/DonkeyKong-v5", frameskip=1)}
    envs |= {
        game: gymnasium.make(f"tilecade.game.gym:Tilecade/{game.title()}-v0") for game in GAMES
    }
    if find_spec("minatar"):
        from minatar.gym import register_envs

        register_envs()
        envs |= {f"MinAtar {name}": gymnasium.make(f"MinAtar/{name}-v1") for name in MINATAR}
    players = {name: RandomPlayer(env) for name, env in envs.items()}
    # In turns, so that a change in the machine's speed falls on all alike.
    for _ in range(ROUNDS):
        for name, player in players.items():
            player.play(STEPS_A_ROUND // (10 if name == "dice" else 1))
    return {name: player.steps / player.seconds for name, player in players.items()}


def copy_seconds(game):
    return median(cpu_seconds(lambda: [game.copy() for _ in range(20)], 1) for _ in range(7)) / 20


def copy_growth(game_id):
    """A copy after 20,000 ticks of the bot's play ÷ one of the same state that has no past.

    A state grows with its towers or its chunks, which is not the run's length.
    """
    entry, game = GAMES[game_id], Game(game_id, **({"wins": 9} if game_id == "dice" else {}))
    run, bot = game._run, entry.new_bot()
    while run.tick < 20_000 and not run.over:
        run.advance(bot(run.state))
    fresh = Game(game_id)
    fresh._run.reload(run.snapshot().state)
    seconds = copy_seconds(game)
    print(f"{game_id}: a copy after {run.tick:,} ticks, ms: {1000 * seconds:.2f}")
    return seconds / copy_seconds(fresh)


if __name__ == "__main__":
    targets, rates = Targets(), steps_a_second()
    for name, rate in rates.items():
        print(f"{name}: {rate:,.0f} steps a second")
    for game, times in TIMES_ATARI.items():
        if times:
            targets.check(f"{game} ÷ Atari", rates[game] / rates["Atari"], at_least=times)
    for game in GAMES:
        targets.check(f"{game}: a late copy ÷ one with no past", copy_growth(game), at_most=1.5)
    targets.exit()
