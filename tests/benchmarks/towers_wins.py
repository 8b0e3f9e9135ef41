"""Finds the campaign's stored wins again, after a change to its rules or its stages.

python -m tests.benchmarks.towers_wins [STAGE...]
"""

import random
import sys

from tests.benchmarks.towers_play import minutes, play
from tilecade.levels.scripts import format_script
from tilecade.levels.towers.shipped import STAGES, shipped_stage, win_path
from tilecade.logic.towers.campaign_bot import CampaignBot, Style
from tilecade.logic.towers.campaign_towers import FORKS
from tilecade.logic.towers.stages import HEALTH_PERCENT, stars_for

# By stars, the tries after which it settles for such a win.
PATIENCE = {3: 1, 2: 3, 1: 12}
MOST_TRIES = 40


def styles(number, difficulty):
    """Each win begins with a liking for another kind and fork, so that together they show all."""
    rng, kinds = random.Random(f"{number} {difficulty}"), list(FORKS)
    turn = number + 2 * list(HEALTH_PERCENT).index(difficulty)
    lap, liked = turn // len(kinds), kinds[turn % len(kinds)]
    for attempt in range(MOST_TRIES):
        boldness = 1 / (1 + attempt / 2)
        tastes = {kind: rng.uniform(0.8, 1.25) for kind in kinds}
        tastes["lightning"] *= 0.8
        tastes[liked] *= 1 + 1.5 * boldness
        tastes["barracks"] *= 1 + boldness
        second = [kind for kind in kinds if kind != liked and rng.random() < 0.15 + 0.45 * boldness]
        yield Style(tastes, (*second, *[liked] * (lap % 2)), rng.randint(7, 12))


def find_win(number, difficulty):
    best = None
    for attempt, style in enumerate(styles(number, difficulty), 1):
        outcome = play(shipped_stage(number), difficulty, CampaignBot(style))
        lives = outcome.state.lives
        if outcome.state.won and 8 <= minutes(outcome) <= 15 and not outcome.refusals:
            best = outcome if best is None or lives > best.state.lives else best
        if best and attempt >= PATIENCE[stars_for(best.state.lives)]:
            return best, attempt
    sys.exit(f"found no win for stage {number} on {difficulty}")


def main():
    for number in map(int, sys.argv[1:] or STAGES.values()):
        for difficulty in HEALTH_PERCENT:
            win, tries = find_win(number, difficulty)
            win_path(number, difficulty).write_text(format_script(win.script), newline="\n")
            result = f"{win.state.lives} lives, {minutes(win):.1f} minutes, {tries} tries"
            print(f"{number} {difficulty}: {result}", flush=True)


if __name__ == "__main__":
    main()
