"""A bot's move in the team game."""

from tilecade.logic.core.commands import Command, command
from tilecade.logic.dice.classic import sharp, simple
from tilecade.logic.dice.classic.game import Classic
from tilecade.logic.dice.players import Strength


def decide(game: Classic, strength: Strength) -> Command:
    table, bot = game.table, sharp if strength == "sharp" else simple
    if game.phase == "choosing":
        return command("choose", bot.pick(table))
    die = table.roller.die
    free = not die.forced and die.why_locked(table, table.turn) is None
    return command("roll", "special") if free and bot.wants_special(table) else command("roll")
