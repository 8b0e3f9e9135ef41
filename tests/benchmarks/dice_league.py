"""Does League's limit bite in every round, and does any one build dominate?

python -m tests.benchmarks.dice_league [GAMES]
"""

import sys
from collections import Counter

from tilecade.logic.core.random_stream import RandomStream
from tilecade.logic.dice import league_play
from tilecade.logic.dice.deluxe.game import BUILD_COLOURS
from tilecade.logic.dice.league import bot
from tilecade.logic.dice.league import game as flow

GAMES = 200
# Rounds from this one on are counted together, since few games reach them.
LATE_ROUND = 13


def play(seed, strengths, hands, busts):
    stream = RandomStream.seeded("dice", seed)
    game = flow.new_game(8, stream)
    while game.phase != "game-over":
        while game.queue:
            seat = game.queue[0]
            move = bot.shop_move(game.contenders[seat], game.round, strengths[seat % 2])
            flow.trade(game, seat, move, stream)
        for duel in game.duels:
            while not duel.finished:
                league_play.play_bot(duel, strengths[duel.seats[duel.turn] % 2], stream)
        for event in flow.settle(game):
            if event.kind == "duel":
                hands[min(game.round, LATE_ROUND)] += event["hands"]
                busts[min(game.round, LATE_ROUND)] += event["busts"]
        flow.advance(game, stream)
    return game


def main(games):
    met = True
    for strength in ("simple", "sharp"):
        hands, busts = Counter(), Counter()
        played = [play(seed, (strength,) * 2, hands, busts) for seed in range(games)]
        rates = [busts[each] / hands[each] for each in sorted(hands)]
        builds = Counter(game.contenders[game.winner].build_colour for game in played)
        print(f"eight {strength} bots, {sum(game.round for game in played) / games:.1f} rounds")
        print("  busts by round:", *(f"{rate:.0%}" for rate in rates))
        print("  wins:", *(f"{each} {builds[each] / games:.1%}" for each in BUILD_COLOURS))
        met &= all(0.1 <= rate <= 0.3 for rate in rates) and max(builds.values()) <= 0.35 * games
    mixed = [play(seed, ("sharp", "simple"), Counter(), Counter()) for seed in range(games // 2)]
    sharp = sum(game.winner % 2 == 0 for game in mixed) / len(mixed)
    print(f"four sharp bots against four simple: {sharp:.1%} of {len(mixed)}")
    return met and sharp > 0.5


if __name__ == "__main__":
    sys.exit(not main(int(sys.argv[1]) if sys.argv[1:] else GAMES))
