"""What the dice have left in play, in words."""

from collections.abc import Iterator
from typing import NamedTuple

from tilecade.logic.dice.classic.corrupted import DEADLY_STACK, DOUBLING_STACK, Corrupted
from tilecade.logic.dice.classic.green import JQK, Delay
from tilecade.logic.dice.classic.red import DEADLY_ROLLS, Assassin, Bomb, Poison
from tilecade.logic.dice.classic.table import Table
from tilecade.logic.dice.players import Player
from tilecade.scenes.dice.wording import listed


class Pending(NamedTuple):
    die: str
    face: str
    brief: str
    detail: str


def pending(table: Table, players: list[Player]) -> Iterator[Pending]:
    times = table.multiplier
    for die in table.dice:
        match die:
            case Bomb(planted_by=int()):
                rolls = listed(
                    [roll for roll in range(1, 7) if int(die.face) in (roll, roll * times)]
                )
                detail = f"The first player whose normal die shows {rolls} dies, in any round."
                yield Pending(die.name, "", f"Bomb on {rolls}", detail)
            case Assassin(hired_by=int(owner)):
                deadly = [roll for roll in range(1, 7) if roll * times in DEADLY_ROLLS[die.face]]
                detail = (
                    f"The next roller dies on {listed(deadly)}. If not, {players[owner].name} dies."
                )
                yield Pending(die.name, die.face, f"Kills on {','.join(map(str, deadly))}", detail)
            case JQK(waiting=True, face="J"):
                yield Pending(die.name, die.face, "Skip", "The next player is skipped.")
            case JQK(waiting=True):
                yield Pending(die.name, die.face, "Another turn", "The roller goes again.")
            case Delay(left_by=int()):
                amount = int(die.face) * times
                yield Pending(
                    die.name, "", f"+{amount} next turn", f"Adds {amount} as the next turn starts."
                )
            case Poison(victim=int(victim)) if die.rolls_left and table.seats[victim].alive:
                detail = (
                    f"Each of {players[victim].name}'s rolls counts {die.face} more. Left: "
                    f"{die.rolls_left}."
                )
                yield Pending(die.name, "", f"Poison +{die.face} ({die.rolls_left})", detail)
            case Corrupted() if die.stack:
                yield _stack(die)


def _stack(die: Corrupted) -> Pending:
    detail = f"From {DOUBLING_STACK}, every change to the count or the limit is doubled."
    if die.stack < DEADLY_STACK:
        detail += f" Whoever makes it {DEADLY_STACK} dies."
    brief = f"Stack {die.stack}, all ×2" if die.doubles else f"Stack {die.stack} of {DEADLY_STACK}"
    return Pending(die.name, "", brief, detail)
