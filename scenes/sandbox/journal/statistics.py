"""The journal's page of statistics and goals."""

from tilecade.logic.core.messages import N_
from tilecade.logic.sandbox.achievements import goal_chain
from tilecade.logic.sandbox.content.registry import Registry
from tilecade.logic.sandbox.state import FULL_WATER, TICK_RATE, State
from tilecade.models.core.looks import Art
from tilecade.models.sandbox.art import icon_name
from tilecade.scenes.i18n import _, grouped, pgettext, translated
from tilecade.scenes.ui import theme
from tilecade.scenes.ui.formatting import format_time
from tilecade.scenes.ui.widgets import Box, Image, Rect, Text, Widget

_COUNTS = {
    N_("Tiles walked"): "walked",
    N_("Deepest"): "deepest",
    N_("Blocks dug"): "dig",
    N_("Blocks placed"): "place",
    N_("Things crafted"): "craft",
    N_("Enemies defeated"): "kill",
    N_("Raids beaten"): "raid-won",
    N_("Times knocked out"): "die",
    N_("Mined by machines"): "mined",
    N_("Things made by machines"): "make",
}
_GOALS_SHOWN, _DONE_SHOWN = 12, 3


def statistics_page(registry: Registry, state: State, art: Art, inside: Rect) -> list[Widget]:
    left, right = inside.columns(2, 16) if inside.width > inside.height else inside.rows(2, 8)
    return _statistics(state, left) + _goals(registry, state, art, right)


def _statistics(state: State, rect: Rect) -> list[Widget]:
    values = {
        _("Time played"): format_time(state.tick / TICK_RATE),
        _("Day"): str(state.day),
        **{
            translated(name): grouped(state.statistics.get(key, 0)) for name, key in _COUNTS.items()
        },
        _("Tiles of water pumped"): grouped(state.statistics.get("pumped", 0) // FULL_WATER),
        _("Seed"): str(state.seed),
    }
    return figure_rows(values, rect)


def figure_rows(values: dict[str, str], rect: Rect) -> list[Widget]:
    widgets: list[Widget] = []
    for (name, value), row in zip(values.items(), rect.rows(len(values), 2), strict=True):
        words = row.inset(6, 0)
        widgets += [
            Box(row, theme.BUTTON),
            Text(name, words),
            Text(value, words, theme.GOLD, align="right"),
        ]
    return widgets


def _goals(registry: Registry, state: State, art: Art, rect: Rect) -> list[Widget]:
    """Of a long chain, the last few that are done and those that come next."""
    chain, widgets = goal_chain(registry), list[Widget]()
    first = max(0, min(state.goal - _DONE_SHOWN, len(chain) - _GOALS_SHOWN))
    shown = zip(chain[first:], rect.rows(_GOALS_SHOWN, 2), strict=False)
    for number, (step, row) in enumerate(shown, first):
        icon, words = row.cut_left(20, 6)
        colour, status = theme.MUTED, ""
        if number < state.goal:
            colour, status = theme.GOOD, pgettext("goal", "Done")
        elif number == state.goal and state.creative:
            status = _("In survival")
        elif number == state.goal:
            colour, status = theme.GOLD, pgettext("goal", "Next")
        widgets += [
            Image(art.icon(icon_name(step.icon)), icon),
            Text(
                _("{number}. {goal}", number=number + 1, goal=step.text),
                words.cut_right(36)[1],
                colour,
            ),
            Text(status, words, colour, 10, align="right"),
        ]
    return widgets
