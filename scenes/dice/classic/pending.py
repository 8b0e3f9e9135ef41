"""What the dice have left in play, in words."""

from collections.abc import Iterator
from typing import NamedTuple

from tilecade.logic.dice.classic.corrupted import DEADLY_STACK, DOUBLING_STACK, Corrupted
from tilecade.logic.dice.classic.green import JQK, Delay
from tilecade.logic.dice.classic.red import DEADLY_ROLLS, Assassin, Bomb, Poison
from tilecade.logic.dice.classic.table import Table
from tilecade.logic.dice.state import State
from tilecade.scenes.dice.wording import name_of, or_list
from tilecade.scenes.i18n import _, ngettext


class Pending(NamedTuple):
    die: str
    face: str
    brief: str
    detail: str


def pending(table: Table, state: State) -> Iterator[Pending]:
    multiplier = table.multiplier
    for die in table.dice:
        match die:
            case Bomb(planted_by=int()):
                rolls = or_list(
                    [roll for roll in range(1, 7) if int(die.face) in (roll, roll * multiplier)]
                )
                detail = _(
                    "The first player to roll {rolls} is out, in this round or a later one.",
                    rolls=rolls,
                )
                yield Pending(die.name, "", _("Bomb on {rolls}", rolls=rolls), detail)
            case Assassin(aimed_by=int(owner)):
                deadly = [
                    roll for roll in range(1, 7) if roll * multiplier in DEADLY_ROLLS[die.face]
                ]
                detail = _(
                    "The next player is out if their first die shows {rolls}. If not, {name} is.",
                    rolls=or_list(deadly),
                    name=name_of(state, owner),
                )
                brief = _("Hits on {rolls}", rolls=",".join(map(str, deadly)))
                yield Pending(die.name, die.face, brief, detail)
            case JQK(waiting=True, face="J"):
                yield Pending(die.name, die.face, _("Skip"), _("The next player is skipped."))
            case JQK(waiting=True):
                yield Pending(
                    die.name, die.face, _("Another turn"), _("The same player goes again.")
                )
            case Delay(delayed_by=int()):
                amount = int(die.face) * multiplier
                yield Pending(
                    die.name,
                    "",
                    _("+{amount} next turn", amount=amount),
                    _("Adds {amount} when the next turn starts.", amount=amount),
                )
            case Poison(victim=int(victim)) if die.rolls_left and table.seats[victim].alive:
                detail = ngettext(
                    "Adds {amount} to {name}'s roll, for {n} more turn.",
                    "Adds {amount} to {name}'s roll, for {n} more turns.",
                    die.rolls_left,
                    name=name_of(state, victim),
                    amount=die.face,
                )
                yield Pending(
                    die.name,
                    "",
                    _("Poison +{amount} ({left})", amount=die.face, left=die.rolls_left),
                    detail,
                )
            case Corrupted() if die.stack:
                yield _stack(die)


def _stack(die: Corrupted) -> Pending:
    sentences = [_("From corruption {stack}, every roll counts double.", stack=DOUBLING_STACK)]
    if die.stack < DEADLY_STACK:
        sentences.append(_("Whoever makes it {stack} is out.", stack=DEADLY_STACK))
    if die.doubles:
        brief = _("Rolls count ×2")
    else:
        brief = _("Corruption {stack}/{deadly}", stack=die.stack, deadly=DEADLY_STACK)
    return Pending(die.name, "", brief, " ".join(sentences))
