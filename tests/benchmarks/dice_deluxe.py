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
MIN_WIN_RATE, MAX_WIN_RATE = 0.17, 0.33


def play(seed, strengths):
    stream = RandomStream.seeded("dice", seed)
    game = flow.new_game(8, stream)
    while game.phase != "game-over":
        while game.queue:
            seat = game.queue[0]
            move = bot.decide(game.contenders[seat], game.round, strengths[seat % 2])
            flow.trade(game, move, stream)
        flow.settle(game)
        flow.advance(game, stream)
    return game


def main(games):
    played = [play(seed, ("sharp", "sharp")) for seed in range(games)]
    builds = Counter(game.contenders[game.winner].build_colour for game in played)
    for build_colour in flow.BUILD_COLOURS:
        name = "mixed" if build_colour == "white" else build_colour
        print(f"{name} build: {builds[build_colour] / games:.1%} of wins")
    print(f"rounds a game: {sum(game.round for game in played) / games:.1f}")
    mixed = [play(seed, ("sharp", "simple")) for seed in range(games // 2)]
    sharp = sum(game.winner % 2 == 0 for game in mixed) / len(mixed)
    print(f"four sharp bots against four simple: {sharp:.1%} of {len(mixed)}")
    fractions = [builds[build_colour] / games for build_colour in flow.BUILD_COLOURS]
    return sharp > 0.5 and all(MIN_WIN_RATE <= fraction <= MAX_WIN_RATE for fraction in fractions)


if __name__ == "__main__":
    sys.exit(not main(int(sys.argv[1]) if sys.argv[1:] else GAMES))
