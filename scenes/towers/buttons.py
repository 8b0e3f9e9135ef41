"""Narrow buttons with small text, which leaves room for a key's name as long as "RS right"."""

from msgspec.structs import replace

from tilecade.models.core.colours import WHITE
from tilecade.scenes.ui import theme
from tilecade.scenes.ui.widgets import Button, Image, Rect, Text, Widget


def narrow(button: Button) -> list[Widget]:
    """Its text is small and reaches nearly to its edges."""
    words = Text(button.text, button.rect.inset(2, 1), size=theme.SMALL_SIZE, align="centre")
    return [replace(button, text=""), words]


def two_lines(button: Button) -> list[Widget]:
    """Beside its icon, its text stands over its value."""
    place, words = button.rect.inset(2, 1).cut_left(14, 1)
    upper, lower = words.rows(2, 0)
    ink, quiet = (theme.TEXT, theme.GOLD) if button.enabled else (theme.DISABLED, theme.MUTED)
    return [
        *_with_icon_at(button, place),
        Text(button.text, upper, ink, theme.SMALL_SIZE, align="centre"),
        Text(button.value, lower, quiet, 8, align="centre"),
    ]


def icon_and_value(button: Button) -> list[Widget]:
    """For one too narrow for its name, which is left to its tooltip."""
    place, words = button.rect.inset(1).cut_left(14)
    ink = theme.GOLD if button.enabled else theme.MUTED
    value = Text(button.value.strip("[]"), words, ink, 8, align="centre")
    return [*_with_icon_at(button, place), value]


def _with_icon_at(button: Button, place: Rect) -> list[Widget]:
    """And with no words of its own."""
    tint = WHITE if button.enabled else theme.DISABLED_TINT
    icons = [] if button.icon is None else [Image(button.icon, place, tint)]
    return [replace(button, text="", value="", icon=None), *icons]
