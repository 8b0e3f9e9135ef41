"""Particles, shake and floating points for the events of play."""

from tilecade.logic.core.entities import Cell
from tilecade.logic.core.events import Event
from tilecade.logic.runner.blocks import ESCAPE_LADDER
from tilecade.logic.runner.events import RunnerEvent
from tilecade.logic.runner.state import Board
from tilecade.models.core.colours import WHITE
from tilecade.models.runner.palettes import Palette
from tilecade.scenes.core.effects import Effects, ParticleBurst, confetti
from tilecade.scenes.runner.figures import cells_of
from tilecade.scenes.ui import theme


def react(event: Event, board: Board, palette: Palette, effects: Effects) -> None:
    if event.kind == RunnerEvent.ESCAPE:
        for col, row in cells_of(board, ESCAPE_LADDER):
            effects.burst(ParticleBurst([WHITE], 3, 1.5, 0.7, glow=True), col, row)
    if "x" not in event.data:
        return
    x, y = event["x"], event["y"]
    if "points" in event.data:
        effects.float_text(f"+{event['points']}", x, y, theme.GOLD)
    match event.kind:
        case RunnerEvent.DIG:
            effects.flash(x, y - 0.5, palette.lamp, radius=2.5)
            rubble = ParticleBurst(
                palette.brick[1:], 16, 3.5, 0.6, 0.15, gravity=22, drag=1, push=(0, -4.5, 0.6)
            )
            effects.burst(rubble, x, y - 0.3)
        case RunnerEvent.DIG_FAILED | RunnerEvent.DIG_SPOILED:
            sparks = ParticleBurst([WHITE], 5, 2.5, 0.2, gravity=12, push=(0, -2, 0.6), glow=True)
            effects.burst(sparks, x, y - 0.5)
        case RunnerEvent.FILL:
            effects.burst(ParticleBurst(palette.brick[2:], 6, 1.6, 0.35, scatter=0.4), x, y - 0.5)
        case RunnerEvent.GOLD | RunnerEvent.GOLD_LOST:
            effects.flash(x, y, palette.gold.base, seconds=0.5)
            effects.burst(
                ParticleBurst(palette.gold[1:], 12, 4.5, 0.5, gravity=5, glow=True), x, y + 0.2
            )
        case RunnerEvent.TRAP:
            effects.burst(
                ParticleBurst([palette.hero.dark], 6, 2, 0.35, 0.3, look="puff"), x, y + 0.3
            )
            effects.shake(0.05, 0.15)
        case RunnerEvent.KILL:
            debris = ParticleBurst(
                palette.guard[1:], 18, 5, 0.6, 0.15, gravity=16, drag=1, push=(0, -4, 1)
            )
            effects.burst(debris, x, y, 0.4)
            effects.shake(0.1, 0.2)
        case RunnerEvent.RESPAWN:
            effects.flash(x, y, palette.guard.base, seconds=0.6)
            effects.shockwave(x, y, 1, palette.guard.light)
            effects.burst(ParticleBurst(palette.guard[2:], 10, 2.5, glow=True), x, y)
        case RunnerEvent.DIE:
            effects.flash(x, y, WHITE, radius=7, seconds=0.5)
            effects.shockwave(x, y, 2, WHITE)
            effects.burst(ParticleBurst([WHITE, palette.accent], 22, 7, 0.7, gravity=8), x, y, 0.4)
            effects.shake(0.2, 0.35)
        case RunnerEvent.LEVELUP:
            effects.burst(hall_confetti(palette), x, y, 0.5)


def chip_away(cell: Cell, gone: float, palette: Palette, effects: Effects) -> None:
    """On each tick of a dig that takes time."""
    chips = ParticleBurst(palette.brick[1:], 3, 3, 0.45, 0.12, gravity=22, push=(0, -4.5, 0.6))
    effects.burst(chips, cell[0], cell[1] - 0.5 + gone)


def hall_confetti(palette: Palette) -> ParticleBurst:
    return confetti([palette.gold.base, palette.escape.base, palette.brick.light], count=70)
