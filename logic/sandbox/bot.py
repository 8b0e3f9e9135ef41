"""An explorer that heads right for ever. It plays creatively, so nothing can hurt it."""

from collections.abc import Iterator

from tilecade.logic.core.commands import Command, command
from tilecade.logic.core.entities import Cell
from tilecade.logic.core.rules import Bot
from tilecade.logic.sandbox.content.registry import Registry
from tilecade.logic.sandbox.generation.terrain import ground_row
from tilecade.logic.sandbox.state import TICK_RATE, State
from tilecade.logic.sandbox.world.view import WorldView

# In the showcase it strolls, standing for half of each of these spans to watch the machines.
PAUSE_CYCLE_TICKS = 3 * TICK_RATE
SHOWCASE_ENDS = 70


def explorer(registry: Registry) -> Bot[State]:
    return lambda state: list(_commands(_BotView(state, registry), state))


class _BotView(WorldView):
    """The bot is not given the world's packs, so it takes their ores for stone."""

    def block(self, cell: Cell) -> int:
        block = super().block(cell)
        return block if block < len(self.types) else self.types.number("stone")


def _commands(world: WorldView, state: State) -> Iterator[Command]:
    if not state.creative:
        yield command("creative")
    player, (col, row) = state.player, state.player.cell
    strolling = state.showcase and col < SHOWCASE_ENDS
    held: tuple[str, ...] = (
        () if strolling and state.tick % PAUSE_CYCLE_TICKS < PAUSE_CYCLE_TICKS // 2 else ("right",)
    )
    held += ("jump",) * player.swimming
    if held != player.held:
        yield command("hold", *held)

    feet, head, over = ((col + 1, row - up) for up in range(3))
    can_step_up = world.solid(feet) and not world.solid((col, row - 2))
    for cell in (head, over) if can_step_up else (feet, head):
        if world.solid(cell) and (player.grounded or player.swimming):
            yield command("use" if world.name(cell) == "door" else "dig", *cell)
            return

    # It swims lakes, and bridges the mouths of caves.
    floor = col + 1, row + 1
    sunken = floor[1] >= ground_row(state.seed, floor[0]) and not world.water(floor)
    if sunken and player.grounded and world.registry.soft[world.block(floor)]:
        yield command("place", "planks", *floor)
