"""The strip of score, lives, hammers and bonus, and the banners over the stage."""

from logic.climber.hammer import HAMMER_TICKS, MOST_HAMMERS
from logic.climber.rules import LOW_BONUS, START_LIVES
from logic.climber.state import State
from models.climber.art import climber_art
from models.core.colours import WHITE, Colour
from models.core.pixels import Pixels
from scenes.core.picture import Margins
from scenes.ui import theme
from scenes.ui.widgets import Box, Image, Rect, Text, Widget, heading, panel

STRIP = 20
MARGINS = Margins(top=STRIP)
_WIDEST = 624
_SPENT = (0.4, 0.38, 0.56, 0.7)


def strip(state: State, hammer_key: str, area: Rect) -> list[Widget]:
    bar, art, board = area.cut_top(STRIP)[0], climber_art(), state.board
    inside = _clear_of_pause_button(bar).middle(_WIDEST, STRIP)
    score, rest = inside.cut_left(104)
    lives, rest = rest.cut_left(50)
    hammers, rest = rest.cut_left(54)
    bonus, rest = rest.cut_right(80)
    use, name = rest.cut_left(64)
    face = art.icon("hero", "cheering")[3:13, 9:19]
    widgets = [
        Box(bar, theme.NIGHT),
        Box(bar.cut_bottom(1)[0], theme.EDGE),
        *_labelled("SCORE", f"{state.score:06}", score),
        *_tally(face, state.lives, START_LIVES, lives._replace(width=39)),
        *_tally(art.icon("hammer"), state.hammers, MOST_HAMMERS, hammers),
        *_labelled(
            "HURRY" if board.bonus <= LOW_BONUS else "BONUS",
            f"{board.bonus:04}",
            bonus,
            theme.BAD if board.bonus <= LOW_BONUS else theme.GOLD,
        ),
    ]
    if board.hero.hammer:
        track = use.inset(4, 7)
        left = track._replace(width=track.width * board.hero.hammer.left / HAMMER_TICKS)
        widgets += [Box(track, theme.EDGE), Box(left, theme.GOLD)]
    elif state.hammers:
        widgets.append(Text(hammer_key, use.inset(4, 0), theme.GOLD, theme.SMALL_SIZE))
    if name.width > 100:
        title = "  ·  ".join(filter(None, (f"Stage {state.stage.number}", state.stage.title)))
        widgets.append(Text(title, name, theme.QUIET, align="centre"))
    return widgets


def _clear_of_pause_button(bar: Rect) -> Rect:
    return bar.inset(8, 0).cut_right(STRIP)[1]


def _labelled(label: str, value: str, rect: Rect, colour: Colour = theme.TEXT) -> list[Widget]:
    left, right = rect.cut_left(8 * len(label) + 6)
    return [
        heading(label, left, theme.QUIET, align="left"),
        heading(value, right, colour, 8, "left"),
    ]


def _tally(icon: Pixels, count: int, most: int, rect: Rect) -> list[Widget]:
    places = enumerate(rect.columns(most, 0))
    return [Image(icon, place, WHITE if n < count else _SPENT) for n, place in places]


def banner(title: str, lines: list[str], colour: Colour, area: Rect) -> list[Widget]:
    frame = area.inset(12).middle(400, 34 + 15 * len(lines))
    top, rest = frame.inset(8, 6).cut_top(22)
    widgets: list[Widget] = [panel(frame, colour), heading(title, top, colour, 16)]
    for number, line in enumerate(lines):
        place = rest.rows(len(lines), 0)[number]
        widgets.append(Text(line, place, theme.QUIET if number else theme.TEXT, align="centre"))
    return widgets


def caption(text: str, skip_key: str, area: Rect) -> list[Widget]:
    """Takes the strip's place during a cutscene."""
    bar = area.cut_top(STRIP)[0]
    skip, rest = _clear_of_pause_button(bar).cut_right(90)
    return [
        Box(bar, theme.NIGHT),
        Text(text, rest, theme.TEXT),
        Text(f"{skip_key} to skip" if skip_key else "", skip, theme.QUIET, 9, align="right"),
    ]
