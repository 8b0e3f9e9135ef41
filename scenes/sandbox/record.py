"""The journal's page of statistics and goals."""

from tilecade.logic.sandbox.achievements import CHAIN
from tilecade.logic.sandbox.state import FULL, TICK_RATE, State
from tilecade.models.core.looks import Art
from tilecade.models.sandbox.art import icon_name
from tilecade.scenes.ui import theme
from tilecade.scenes.ui.formatting import format_time
from tilecade.scenes.ui.widgets import Box, Image, Rect, Text, Widget

_COUNTS = {
    "Tiles walked": "walked",
    "Deepest": "deepest",
    "Blocks dug": "dig",
    "Blocks placed": "place",
    "Things crafted": "craft",
    "Mobs defeated": "kill",
    "Knock-outs": "die",
    "Mined by machines": "mined",
}


def record(state: State, art: Art, inside: Rect) -> list[Widget]:
    left, right = inside.columns(2, 16) if inside.width > inside.height else inside.rows(2, 8)
    return _statistics(state, left) + _goals(state, art, right)


def _statistics(state: State, rect: Rect) -> list[Widget]:
    figures = {
        "Time played": format_time(state.tick / TICK_RATE),
        "Day": str(state.day),
        **{name: f"{state.tally.get(key, 0):,}" for name, key in _COUNTS.items()},
        "Tiles of water pumped": f"{state.tally.get('pumped', 0) // FULL:,}",
        "Seed": str(state.seed),
    }
    widgets: list[Widget] = []
    for (name, figure), row in zip(figures.items(), rect.rows(len(figures), 2), strict=True):
        words = row.inset(6, 0)
        widgets += [
            Box(row, theme.BUTTON),
            Text(name, words),
            Text(figure, words, theme.GOLD, align="right"),
        ]
    return widgets


def _goals(state: State, art: Art, rect: Rect) -> list[Widget]:
    widgets: list[Widget] = []
    for number, (step, row) in enumerate(zip(CHAIN, rect.rows(len(CHAIN), 2), strict=True)):
        icon, words = row.cut_left(20, 6)
        colour, status = theme.MUTED, ""
        if number < state.goal:
            colour, status = theme.GOOD, "Done"
        elif number == state.goal:
            colour, status = (
                (theme.MUTED, "In survival") if state.creative else (theme.GOLD, "Next")
            )
        widgets += [
            Image(art.icon(icon_name(step.icon)), icon),
            Text(step.text, words, colour),
            Text(status, words, colour, 10, align="right"),
        ]
    return widgets
