"""Are the faces fair, and does `sharp` beat `simple` from either side?

python -m tests.benchmarks.dice_bots [GAMES]
"""

import sys
from collections import Counter, defaultdict

from tests.benchmarks.measure import interval
from tilecade.logic.core.random_stream import RandomStream
from tilecade.logic.dice.classic import bot
from tilecade.logic.dice.classic import game as flow
from tilecade.logic.dice.classic.deal import DICE
from tilecade.logic.dice.classic.die import NORMAL_FACES
from tilecade.logic.dice.players import TEAMS, team_of

GAMES = 10_000
# The chi-squared that fair dice pass 999 times in 1,000, by degrees of freedom.
MAX_CHI_SQUARED = {1: 10.83, 2: 13.82, 5: 20.52}


def play(seed, sharp_team, faces, seats=8, pool=None):
    """One game of two wins, without the pauses. Returns the winner."""
    stream = RandomStream.seeded("dice", seed)
    game = flow.new_game(seats, pool or {}, 2, False, stream)
    while game.phase != "game-over":
        if game.phase not in ("rolling", "choosing"):
            flow.advance(game, stream)
            continue
        move = bot.decide(game, "sharp" if team_of(game.table.turn) == sharp_team else "simple")
        if move.name == "choose":
            flow.choose(game, int(move.args[0]), stream)
        else:
            flow.roll(game, bool(move.args), stream)
            faces["normal"][game.throw.roll] += 1
            faces[game.throw.die][game.throw.face] += 1
    return game.winner


def main(games):
    faces, met = defaultdict(Counter), True
    for number, team in enumerate(TEAMS):
        seeds = range(number, games, 2)
        wins = sum(play(seed, team, faces) == team for seed in seeds)
        low, high = interval(wins, len(seeds))
        print(f"sharp as {team}: {wins / len(seeds):.1%} of {len(seeds)} ({low:.1%} to {high:.1%})")
        met &= low > 0.5
    # Poison is not in the default pool.
    for seed in range(games, games + games // 20):
        play(seed, None, faces, pool={"poison": "always"})
    for name, printed in {"normal": NORMAL_FACES, **{n: d.faces for n, d in DICE.items()}}.items():
        total, fractions = faces[name].total(), Counter(printed)
        if len(fractions) > 1:
            expected = {face: total * times / 6 for face, times in fractions.items()}
            chi = sum((faces[name][face] - each) ** 2 / each for face, each in expected.items())
            most = MAX_CHI_SQUARED[len(fractions) - 1]
            print(f"{name}: {total:,} rolls, chi-squared {chi:.1f} (at most {most})")
            met &= chi <= most
    return met


if __name__ == "__main__":
    sys.exit(not main(int(sys.argv[1]) if sys.argv[1:] else GAMES))
