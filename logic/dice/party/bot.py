"""A bot's move in Party. The simple bot's rules of thumb are here."""

from tilecade.logic.core.commands import Command, command
from tilecade.logic.dice.classic import simple
from tilecade.logic.dice.party import sharp
from tilecade.logic.dice.party.game import Party
from tilecade.logic.dice.party.table import PartyTable
from tilecade.logic.dice.players import Strength


def decide(game: Party, strength: Strength) -> Command:
    table, is_sharp = game.table, strength == "sharp"
    if game.phase == "drafting":
        left = [name for name in game.offers if name]
        return command("draft", game.offers.index(sharp.draft(left) if is_sharp else left[0]))
    if game.phase == "haunting":
        ghost = game.queue[0]
        up = sharp.nudges_up(table, ghost) if is_sharp else table.are_rivals(ghost, table.turn)
        return command("nudge", "up" if up else "down")
    if game.phase == "choosing":
        return command("choose", sharp.pick(table) if is_sharp else simple.pick(table))
    return throw_command(*(sharp.throw(table) if is_sharp else _simple_throw(table)))


def throw_command(dice: int, special: bool) -> Command:
    return command("throw", dice, "special") if special else command("throw", dice)


def _simple_throw(table: PartyTable) -> tuple[int, bool]:
    dice = sharp.safe_dice(table.gap, table.multiplier)
    return dice, table.may_add_special and simple.wants_special(table)
