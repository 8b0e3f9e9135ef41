"""How buttons, fields and tooltips look, in terms of boxes, images and text."""

from collections.abc import Sequence
from math import ceil

from msgspec.structs import replace

from tilecade.models.core.colours import WHITE, Colour, blend, shaded
from tilecade.scenes.i18n import current_language
from tilecade.scenes.ui import theme
from tilecade.scenes.ui.fitting import start_of
from tilecade.scenes.ui.fonts import plain, typeface, width_of
from tilecade.scenes.ui.text_input import HANGUL_KEY, TextInput
from tilecade.scenes.ui.widgets import Box, Button, Field, Image, Rect, Text, Widget, heading

Piece = Box | Image | Text

_TOOLTIP_WIDTH = 220
_BADGE_WIDTH = 30
_CARET_HEIGHT = 1.2  # of the text's size
_VALUE_SIZE = _TOOLTIP_SIZE = 10
# Wrapping at spaces leaves part of each row empty.
_WRAP_ALLOWANCE = 1.12


def adjuster(button: Button) -> Rect:
    """The part of a button that holds its value or its bar."""
    inside = button.rect.inset(6, 0)
    return inside.cut_right(inside.width * (0.56 if button.text else 1))[0]


def bar(button: Button) -> Rect:
    return adjuster(button).inset(14, button.rect.height / 2 - 4)


def button_pieces(button: Button, focused: bool, pressed: bool) -> list[Piece]:
    if button.invisible:
        return []
    rect = button.rect._replace(y=button.rect.y + 1) if pressed else button.rect
    lit = theme.GO_BUTTON_FOCUSED if button.colour == theme.GO_BUTTON else theme.BUTTON_FOCUSED
    colour = blend(button.colour, lit, 0.8) if focused else button.colour
    edge = theme.GOLD if focused else theme.TEXT if button.selected else theme.EDGE
    if button.selected:
        colour = blend(colour, WHITE, 0.14)
    text_colour = theme.TEXT if button.enabled else theme.DISABLED
    pieces: list[Piece] = [Box(rect, colour if button.enabled else shaded(colour, 0.6), edge)]
    if focused:
        pieces.insert(0, Box(rect.inset(-1), theme.GOLD, theme.GOLD))
    inside = rect.inset(6, 1)
    if button.icon is not None:
        tint = WHITE if button.enabled else theme.DISABLED_TINT
        if not button.text:
            corner = rect.inset(2).cut_bottom(11)[0]
            count = Text(
                button.value, corner, text_colour, theme.SMALL_SIZE, align="right", shadow=True
            )
            return [*pieces, Image(button.icon, rect.inset(2), tint), count]
        place, inside = rect.inset(3, 2).cut_left(rect.height - 4, 4)
        pieces.append(Image(button.icon, place, tint))
    if button.on_adjust:
        label = inside._replace(width=adjuster(button).x - inside.x)
        return [*pieces, Text(button.text, label, text_colour), *_adjuster_pieces(button, focused)]
    if button.value:
        width = width_of(button.value, _VALUE_SIZE) * theme.LARGE_TEXT + 2
        value, inside = inside.cut_right(min(inside.width * 0.6, width), 2)
        value_colour = theme.GOLD if button.enabled else text_colour
        pieces.append(Text(button.value, value, value_colour, _VALUE_SIZE, align="right"))
    centred = button.icon is None and not button.value
    return [*pieces, Text(button.text, inside, text_colour, align="centre" if centred else "left")]


def inert(widgets: Sequence[Widget]) -> list[Widget]:
    """With pictures of their buttons, which take no input. Those that would act are greyed."""
    shown: list[Widget] = []
    for each in widgets:
        if isinstance(each, Button):
            greyed = replace(each, enabled=False) if each.on_click else each
            shown += button_pieces(greyed, focused=False, pressed=False)
        elif not isinstance(each, Field):
            shown.append(each)
    return shown


def _adjuster_pieces(button: Button, focused: bool) -> list[Piece]:
    text_colour = theme.GOLD if focused else theme.MUTED
    left, rest = adjuster(button).cut_left(10)
    right, middle = rest.cut_right(10)
    arrows: list[Piece] = [heading("<", left, text_colour), heading(">", right, text_colour)]
    if button.level is None:
        return [*arrows, Text(button.value, middle, theme.GOLD, align="centre")]
    track = bar(button)
    # A value is written over the bar, and could not be read against a bright one.
    fill = blend(text_colour, theme.BUTTON, 0.6) if button.value else text_colour
    filled = Box(track._replace(width=track.width * button.level), fill)
    return [
        *arrows,
        Box(track, theme.BACKGROUND),
        filled,
        Text(button.value, middle, align="centre"),
    ]


def typing_area(field: Field) -> Rect:
    inside = field.rect.inset(6, 1)
    return inside.cut_right(inside.width * (0.62 if field.label else 1))[0]


def field_pieces(field: Field, edge: Colour, text: str) -> list[Piece]:
    area = typing_area(field)
    label = field.rect.inset(6, 1)
    return [
        Box(field.rect, theme.BACKGROUND, edge),
        Text(field.label, label._replace(width=area.x - label.x), theme.MUTED),
        Text(text, area),
    ]


def typing_pieces(field: Field, typing: TextInput, pixels: int, scale: float) -> list[Piece]:
    """A field being typed in, scrolled to its caret, with the unfinished syllable underlined."""
    area, line, font = typing_area(field), typing.line, typeface("body", pixels)
    badge: list[Piece] = []
    if typing.types_hangul or (current_language() == "ko" and not typing.keyboard):
        place, area = area.cut_right(_BADGE_WIDTH)
        mode = f"{HANGUL_KEY.upper()} {'한' if typing.types_hangul else 'A'}"
        badge = [Text(mode, place, theme.GOLD, theme.SMALL_SIZE, align="right")]
    room = (area.width - 2) * scale
    before = start_of(plain(line.before + line.composing)[::-1], font, room)[::-1]
    shown = start_of(before + plain(line.after), font, room)
    caret = area.x + font.width(before) / scale
    underlined = min(font.width(plain(line.composing)), room) / scale
    row = area.middle(area.width, _CARET_HEIGHT * pixels / scale)
    return [
        *field_pieces(field, theme.GOOD, shown),
        Box(Rect(caret - underlined, row.bottom - 0.5, underlined, 1), theme.GOLD),
        Box(Rect(caret + 0.5, row.y, 1, row.height), theme.GOLD),
        *badge,
    ]


def placed_tooltips(focused: Sequence[object]) -> list[Text]:
    """Those with a `tooltip_rect`. Where two share one, the first is shown."""
    texts = {
        each.tooltip_rect: each.tooltip
        for each in reversed(focused)
        if isinstance(each, Button) and each.tooltip_rect
    }
    return [Text(text, rect, size=_TOOLTIP_SIZE) for rect, text in texts.items()]


def tooltip_pieces(text: str, near: Rect, area: Rect, others: Sequence[Rect]) -> list[Piece]:
    """A tooltip, on the side of its control where it hides the least of the other controls."""
    widths = [width_of(line, _TOOLTIP_SIZE) * _WRAP_ALLOWANCE for line in text.split("\n")]
    rows = sum(ceil(each / _TOOLTIP_WIDTH) or 1 for each in widths)
    width, height = min(_TOOLTIP_WIDTH, max(widths) + 16), 13 * rows + 10
    centred, level = near.centre[0] - width / 2, near.centre[1] - height / 2
    corners = (
        (centred, near.y - height - 4),
        (centred, near.bottom + 4),
        (near.right + 16, level),
        (near.x - width - 16, level),
    )
    places = [
        Rect(
            max(2, min(x, area.right - width - 2)),
            max(2, min(y, area.bottom - height - 2)),
            width,
            height,
        )
        for x, y in corners
    ]
    # The top of the window is where a screen says what to do.
    spared = [*others, area.cut_top(theme.ROW)[0]]
    rect = min(places, key=lambda place: 9 * place.overlap(near) + sum(map(place.overlap, spared)))
    return [
        Box(rect, theme.BACKGROUND, theme.MUTED),
        Text(text, rect.inset(6, 3), size=_TOOLTIP_SIZE),
    ]
