"""A bot's move in the team game."""

from tilecade.logic.core.commands import Command, command
from tilecade.logic.dice.classic import sharp, simple
from tilecade.logic.dice.classic.game import Classic
from tilecade.logic.dice.players import Strength


def decide(game: Classic, strength: Strength) -> Command:
    table, bot = game.table, sharp if strength == "sharp" else simple
    if game.phase == "choosing":
        return command("choose", bot.pick(table))
    special = table.may_add_special and bot.wants_special(table)
    return command("roll", "special") if special else command("roll")
