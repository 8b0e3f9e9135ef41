"""Does skill win Party, are its seats and dice even, and how long does a game last?

python -m tests.benchmarks.dice_party [GAMES]
"""

import random
import sys
from collections import Counter
from statistics import median, quantiles

from tests.benchmarks.measure import interval
from tilecade.game.catalog import GAMES as CATALOG
from tilecade.logic.core.commands import command
from tilecade.logic.core.rules import Setup
from tilecade.logic.dice import party_play
from tilecade.logic.dice.party import bot
from tilecade.logic.dice.party import game as flow
from tilecade.logic.dice.players import TEAMS

GAMES = 500
HABITS = {"always 1 die": 1, "always 2 dice": 2, "always 3 dice": 3}
DICE = CATALOG["dice"]


def start(seed, **options):
    return DICE.start(Setup("", {"mode": "party", **options}), seed, keep_history=False)


def decide(game, player, rng):
    """A habit is the sharp bot in all but how many dice it rolls."""
    if player == "random draft" and game.phase == "drafting":
        return command("draft", rng.choice([n for n, name in enumerate(game.offers) if name]))
    move = bot.decide(game, "simple" if player == "simple" else "sharp")
    if player in HABITS and move.name == "throw":
        return bot.throw_command(HABITS[player], "special" in move.args)
    return move


def play(seed, players, matches=None, **options):
    """One game without the pauses. `matches` collects each drafted die and whether it won."""
    state, rng = start(seed, **options).state, random.Random(seed)
    game, drafted = state.game, {}
    while game.phase != "game-over":
        if (seat := game.actor) is None:
            events = flow.advance(game, state.stream)
        else:
            events = party_play.play(game, decide(game, players[seat % 2], rng), state.stream)
        for event in events:
            if event.kind == "draft":
                drafted[event["seat"]] = event["die"]
            elif event.kind == "match-end" and matches is not None and event["winner"] is not None:
                for seat, die in drafted.items():
                    matches[die, game.table.side_of(seat) in game.table.living_sides] += 1
    return game.winner


def share(label, wins, games):
    low, high = interval(wins, games)
    print(f"{label}: {wins / games:.1%} of {games} ({low:.1%} to {high:.1%})", flush=True)
    return wins / games


def skill(games):
    met = True
    for side, team in enumerate(TEAMS):
        players = ("sharp", "simple")[:: 1 - 2 * side]
        wins = sum(play(seed, players) == team for seed in range(games))
        met &= share(f"sharp as {team} against simple", wins, games) >= 0.65
    for habit in HABITS:
        sides = (habit, "sharp"), ("sharp", habit)
        wins = sum(play(seed, sides[seed % 2]) == TEAMS[seed % 2] for seed in range(games // 2))
        met &= share(f"{habit} against sharp", wins, games // 2) <= 0.45
    return met


def fairness(games, teams):
    """Dice are drafted at random here, so that a die's wins are its own and not its picker's."""
    matches, players, even = Counter(), ("random draft",) * 2, 1 / 2 if teams == "on" else 1 / 6
    winners = Counter(play(seed, players, matches, teams=teams) for seed in range(games))
    shares = [
        share(f"teams {teams}, side {each}", winners[each], games) for each in sorted(winners)
    ]
    for die in sorted({die for die, _ in matches}):
        won, lost = matches[die, True], matches[die, False]
        shares.append(share(f"teams {teams}, matches with {die}", won, won + lost))
    return all(abs(each - even) <= 0.05 for each in shares)


def length(games):
    """With the bot's pace in the person's seat."""
    minutes = []
    for seed in range(games):
        run, person = start(seed), DICE.new_bot()
        state, ticks = run.state, 0
        while not run.rules.over(state):
            for move in person(state):
                run.rules.apply(state, move)
            run.rules.step(state)
            ticks += 1
        minutes.append(ticks / run.rules.tick_rate / 60)
    low, *_, high = quantiles(minutes, n=10)
    print(f"minutes: median {median(minutes):.1f}, 8 in 10 from {low:.1f} to {high:.1f}")
    return 5 <= median(minutes) <= 10


if __name__ == "__main__":
    games = int(sys.argv[1]) if sys.argv[1:] else GAMES
    even = [fairness(2 * games, teams) for teams in ("on", "off")]
    sys.exit(not all([*even, skill(games), length(games // 10)]))
