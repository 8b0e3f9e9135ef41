"""Does any one build dominate Deluxe, and does `sharp` beat `simple` there?

python -m tests.benchmarks.dice_deluxe [GAMES]
"""

import sys
from collections import Counter

from tilecade.logic.core.random_stream import RandomStream
from tilecade.logic.dice.deluxe import bot
from tilecade.logic.dice.deluxe import game as flow

GAMES = 400
# Four builds share each table equally, so an even share of the wins is a quarter.
LEAST_SHARE, MAX_SHARE = 0.17, 0.33


def play(seed, strengths):
    stream = RandomStream.seeded("dice", seed)
    game = flow.new_game(8, stream)
    while game.phase != "game-over":
        while game.queue:
            seat = game.queue[0]
            move = bot.decide(game.contenders[seat], game.round, strengths[seat % 2])
            flow.trade(game, move, stream)
        flow.settle(game)
        flow.go_on(game, stream)
    return game


def main(games):
    played = [play(seed, ("sharp", "sharp")) for seed in range(games)]
    builds = Counter(game.contenders[game.winner].taste for game in played)
    for taste in flow.TASTES:
        print(
            f"{'mixed' if taste == 'white' else taste} build: {builds[taste] / games:.1%} of wins"
        )
    print(f"rounds a game: {sum(game.round for game in played) / games:.1f}")
    mixed = [play(seed, ("sharp", "simple")) for seed in range(games // 2)]
    sharp = sum(game.winner % 2 == 0 for game in mixed) / len(mixed)
    print(f"four sharp bots against four simple: {sharp:.1%} of {len(mixed)}")
    shares = [builds[taste] / games for taste in flow.TASTES]
    return sharp > 0.5 and all(LEAST_SHARE <= share <= MAX_SHARE for share in shares)


if __name__ == "__main__":
    sys.exit(not main(int(sys.argv[1]) if sys.argv[1:] else GAMES))
