"""An explorer that heads right for ever. It plays creatively, so nothing can hurt it."""

from collections.abc import Iterator

from tilecade.logic.core.commands import Command, command
from tilecade.logic.core.rules import Bot
from tilecade.logic.sandbox.kinds import Kinds
from tilecade.logic.sandbox.state import TICK_RATE, State
from tilecade.logic.sandbox.survey import Survey
from tilecade.logic.sandbox.terrain import ground_row

# In the showcase it strolls, standing for half of each of these spans to watch the machines.
STROLL_TICKS = 3 * TICK_RATE
SHOWCASE_ENDS = 70


def explorer(kinds: Kinds) -> Bot[State]:
    return lambda state: list(_commands(Survey(state, kinds), state))


def _commands(survey: Survey, state: State) -> Iterator[Command]:
    if not state.creative:
        yield command("creative")
    player, (col, row) = state.player, state.player.cell
    strolling = state.showcase and col < SHOWCASE_ENDS
    held: tuple[str, ...] = (
        () if strolling and state.tick % STROLL_TICKS < STROLL_TICKS // 2 else ("right",)
    )
    held += ("jump",) * player.swimming
    if held != player.held:
        yield command("hold", *held)

    feet, head, over = ((col + 1, row - up) for up in range(3))
    can_step_up = survey.solid(feet) and not survey.solid((col, row - 2))
    for cell in (head, over) if can_step_up else (feet, head):
        if survey.solid(cell) and (player.grounded or player.swimming):
            yield command("use" if survey.name(cell) == "door" else "dig", *cell)
            return

    # It swims lakes, and bridges the mouths of caves.
    floor = col + 1, row + 1
    sunken = floor[1] >= ground_row(state.seed, floor[0]) and not survey.water(floor)
    if sunken and player.grounded and survey.kinds.soft[survey.block(floor)]:
        yield command("place", "planks", *floor)
