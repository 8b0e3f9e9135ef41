"""The order of a turn."""

from collections.abc import Sequence

from tilecade.logic.core.events import Event
from tilecade.logic.core.random_stream import RandomStream
from tilecade.logic.dice.classic.table import LIMIT, Table
from tilecade.logic.dice.events import DiceEvent


def start_turn(table: Table) -> list[Event]:
    """Move on, and apply what the last turn left. That alone can end the round."""
    last_roller, dice = table.turn, table.dice
    table.turn = table.next_living(last_roller)
    events = [each for die in dice for each in die.redirect_turn(table, last_roller)]
    return events + [each for die in dice for each in die.start_turn(table)]


def throw(table: Table, rolls: Sequence[int], face: str | None) -> list[Event]:
    """Play the normal dice and, given its face, the special one, even if the roller is out."""
    own, dice = table.roller.die, sorted(table.dice, key=lambda die: die.priority)
    if face is not None:
        own.face, own.spent = face, not own.forced
    events = [each for roll in rolls for die in dice for each in die.before_roll(table, roll)]
    events += table.check_rolls(rolls)
    events += table.add(sum(rolls), "normal")
    events += [each for die in dice for each in die.after_roll(table)]
    return events if face is None else events + own.use(table)


def end_turn(table: Table, stream: RandomStream) -> list[Event]:
    # The opponent who left the count so high gets the credit.
    before = table.last_roller
    by = before if before is not None and table.are_rivals(before, table.turn) else None
    events = table.check_limit("limit", by)
    table.last_roller = table.turn
    return events + [each for die in table.dice for each in die.after_limit(table, stream)]


def new_round(table: Table) -> list[Event]:
    table.count, table.limit, table.round_over, table.last_roller = 0, LIMIT, False, None
    table.round += 1
    table.refresh()
    return [DiceEvent.ROUND(round=table.round)]
