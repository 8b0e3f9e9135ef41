"""A bot in League's shop and duels. It is given no random stream."""

from tilecade.logic.core.commands import Command, command
from tilecade.logic.dice.deluxe import bot as deluxe_bot
from tilecade.logic.dice.deluxe.dice import COPIES_TO_MERGE
from tilecade.logic.dice.league import shop
from tilecade.logic.dice.league.duel import LeagueDuel
from tilecade.logic.dice.league.game import limit_in
from tilecade.logic.dice.league.shop import LeaguePlayer
from tilecade.logic.dice.players import Strength

# A bot buys a level when its hand averages less than this far past the limit.
WANTED_MARGIN = 4
FIRST_ITEM_ROUND = 3
# Duel scores are chances of winning, in percent. A bust is worse than a loss.
BUST_SCORE = -25
# Stopping ahead of a rival who can still roll, by how far the count is below the best one.
STOP_SCORES = (90, 72, 56, 42, 30, 20, 12)
# Being behind, with dice left to catch up with.
CHASING_SCORE = 30
# The simple bot stops this near the limit, unless it has lost by doing so.
SIMPLE_STOP_GAP = 4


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
    side, cup = duel.turn, duel.cup(duel.turn)
    if strength == "sharp":
        best = max(cup, key=lambda index: _push_score(duel, index))
        pushes = _push_score(duel, best) > _stop_score(duel, duel.counts[side])
    else:
        best = min(cup, key=lambda index: duel.risk(side, index))
        behind = duel.counts[side] < duel.counts[1 - side]
        pushes = duel.risk(side, best) < 1 and (
            behind or duel.limit - duel.counts[side] > SIMPLE_STOP_GAP
        )
    return command("push", best) if pushes else command("stop")


def _stop_score(duel: LeagueDuel, count: int) -> int:
    side, rival = duel.turn, 1 - duel.turn
    ours, theirs = duel.final_count(side, count), duel.counts[rival]
    if not duel.stopped[rival]:
        theirs = duel.final_count(rival, theirs)
    if ours <= theirs:
        return 55 * (ours == theirs)
    if duel.stopped[rival] or not duel.cup(rival):
        return 100
    their_best = duel.final_count(rival, duel.limit - 1)
    return 100 if ours > their_best else STOP_SCORES[min(their_best - ours, len(STOP_SCORES) - 1)]


def _push_score(duel: LeagueDuel, index: int) -> int:
    side, total = duel.turn, 0
    die, more = duel.hands[side][index], len(duel.cup(side)) > 1
    for face in die.faces:
        count = duel.count_after(side, die, face)
        if duel.busts(side, count):
            total += BUST_SCORE
            continue
        count = count if count < duel.limit else duel.counts[side]
        total += max(_stop_score(duel, count), CHASING_SCORE * (more and duel.limit - count > 3))
    return total // len(die.faces)
