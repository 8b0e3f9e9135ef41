"""A bot in League's shop and duels. It is given no random stream."""

from fractions import Fraction

from tilecade.logic.core.commands import Command, command
from tilecade.logic.dice.deluxe import bot as deluxe_bot
from tilecade.logic.dice.deluxe.dice import COPIES_TO_MERGE
from tilecade.logic.dice.league import shop
from tilecade.logic.dice.league.duel import LeagueDuel
from tilecade.logic.dice.league.game import limit_in
from tilecade.logic.dice.league.shop import LeaguePlayer
from tilecade.logic.dice.players import Strength

# A bot buys a level when its hand averages less than this far past the limit.
WANTED_MARGIN = 7
FIRST_ITEM_ROUND = 3
# Duel scores are chances of winning, in percent. A bust is worse than a loss.
BUST_SCORE = -4
# Stopping ahead of a rival who can still roll, by how far the count is below the best one.
STOP_SCORES = (76, 54, 38, 26, 17, 10)
# Being behind, with dice left to catch up with.
CHASING_SCORE = 30
# The most risk that the simple bot takes.
SIMPLE_LEADING, SIMPLE_BEHIND = Fraction(1, 5), Fraction(2, 3)


def shop_move(player: LeaguePlayer, round_number: int, strength: Strength) -> Command:
    """The next single step. The last is always `ready`."""
    average = sum(sum(die.faces) for die in player.hand) // 6
    full = len(player.dice) >= player.hand_size
    short = average < limit_in(round_number) + WANTED_MARGIN
    if full and short and shop.why_no_level(player) is None:
        return command("level")
    if full and not short and round_number >= FIRST_ITEM_ROUND and not shop.why_no_item(player):
        return command("item")
    move = deluxe_bot.shop_move(player, round_number, strength, player.hand_size)
    merges = any(len(player.copies(name)) == COPIES_TO_MERGE - 1 for name in player.offers)
    if move.name == "ready" and strength == "sharp" and merges and not player.locked:
        return command("lock")
    return move


def duel_move(duel: LeagueDuel, strength: Strength) -> Command:
    count = duel.counts[duel.turn]
    if strength == "sharp":
        pushes = _push_score(duel) > _stop_score(duel, count)
    else:
        pushes = duel.risk() <= (SIMPLE_LEADING if duel.stopping_wins(count) else SIMPLE_BEHIND)
    return command("push" if pushes else "stop")


def _stop_score(duel: LeagueDuel, count: int) -> int:
    side, rival = duel.turn, 1 - duel.turn
    if not duel.stopping_wins(count):
        return 0
    if duel.stopped[rival] or not duel.cup(rival):
        return 100
    room = duel.limit - 1 - duel.final_count(side, count)
    return STOP_SCORES[min(room, len(STOP_SCORES) - 1)]


def _push_score(duel: LeagueDuel) -> int:
    side, counts, total = duel.turn, duel.next_counts(), 0
    more = len(duel.cup(side)) > 1
    for count in counts:
        if duel.busts(side, count):
            total += BUST_SCORE
            continue
        count = count if count < duel.limit else duel.counts[side]
        total += max(_stop_score(duel, count), CHASING_SCORE * (more and duel.limit - count > 3))
    return total // len(counts)
