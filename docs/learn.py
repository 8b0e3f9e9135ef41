"""Q-learning on a small Vault Runner level: take the gold above and below, and climb out."""

import random
import tempfile
from collections import defaultdict
from pathlib import Path

import gymnasium
import numpy as np

LEVEL = """\
........e
.$......e
###H####H
...H..P.H
#######.H
.....$..H
@@@@@@@@@
"""
EPISODES, DECISIONS, TICKS_A_DECISION = 2000, 100, 8
LEARNING_RATE, DISCOUNT, EXPLORATION = 0.5, 0.98, 0.02
# Each decision costs a little, so an action that has not been tried looks best.
DECISION_COST = 10
values = defaultdict(lambda: np.zeros(7))


def situation(observation):
    x, y, *_ = observation["player"].tolist()
    return round(x), round(y), observation["status"][2]  # the last is the gold that is left


def play(env, exploration):
    observation, info = env.reset()
    score = decisions = 0
    while decisions < DECISIONS and observation["status"][0]:  # until the attempt ends
        before, legal = values[situation(observation)], info["action_mask"].nonzero()[0]
        best = legal[before[legal].argmax()]
        action, reward = random.choice(legal) if random.random() < exploration else best, 0
        for _ in range(TICKS_A_DECISION):
            observation, gained, *_, info = env.step(action)
            reward += gained
        after = values[situation(observation)][info["action_mask"] == 1].max()
        target = reward - DECISION_COST + DISCOUNT * after
        before[action] += LEARNING_RATE * (target - before[action])
        score, decisions = score + reward, decisions + 1
    result = "won" if env.unwrapped.report()["phase"] == "level-complete" else "lost"
    return f"{result} with {score:.0f} points in {decisions} decisions"


random.seed(0)
with tempfile.TemporaryDirectory() as folder:
    Path(folder, "small.txt").write_text(LEVEL)
    env = gymnasium.make("tilecade.game.gym:Tilecade/Runner-v0", level=Path(folder, "small.txt"))
    print("At random:", play(env, exploration=1))
    for episode in range(1, EPISODES + 1):
        play(env, EXPLORATION)
        if episode % 50 == 0 and (outcome := play(env, exploration=0)).startswith("won"):
            break
    print(f"After {episode} episodes: {outcome}")
