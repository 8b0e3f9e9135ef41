"""The simple bot goes by rules of thumb."""

from tilecade.logic.dice.classic.table import Table

GAP_THRESHOLD = 10


def wants_special(table: Table) -> bool:
    """Asked only when the die may be rolled."""
    match table.roller.die.name:
        case "plus" | "jqk" | "own":
            return table.gap >= GAP_THRESHOLD
        case "minus" | "extend" | "delay":
            return table.gap <= GAP_THRESHOLD
        case "assassin":
            return table.are_rivals(table.turn, table.next_living(table.turn))
    return True


def pick(table: Table) -> int:
    """The most that is safe."""
    choices = table.roller.die.choices
    safe = [choice for choice in choices if choice * table.multiplier < table.gap]
    return max(safe, default=min(choices))
