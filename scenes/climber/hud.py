"""The strip of score, lives, hammers and bonus, and the banners over the stage."""

from tilecade.logic.climber.hammer import HAMMER_TICKS, MAX_HAMMERS
from tilecade.logic.climber.rules import LOW_BONUS, START_LIVES, phase_ticks, ticks_in_phase
from tilecade.logic.climber.state import Phase, State
from tilecade.models.climber.art import climber_art
from tilecade.models.core.colours import WHITE, faded
from tilecade.models.core.pixels import Pixels
from tilecade.scenes.climber.wording import stage_name
from tilecade.scenes.core.picture import Margins
from tilecade.scenes.ui import theme
from tilecade.scenes.ui.hud import Banner, edge_bar, labelled, meter
from tilecade.scenes.ui.widgets import Box, Image, Rect, Text, Widget

STRIP = 20
MARGINS = Margins(top=STRIP)
_WIDEST_STRIP = 624
BLINK_TICKS = 10
_SPENT = (0.4, 0.38, 0.56, 0.7)


def strip(state: State, hammer_key: str, area: Rect) -> list[Widget]:
    bar, art, board = area.cut_top(STRIP)[0], climber_art(), state.board
    score, rest = _clear_of_pause_button(bar).middle(_WIDEST_STRIP, STRIP).cut_left(104)
    lives, rest = rest.cut_left(39, 6)
    bonus, rest = rest.cut_right(80, 8)
    hammers, rest = rest.cut_right(54)
    use, rest = rest.cut_right(50)
    name = bar.middle(2 * (rest.right - bar.centre[0]), STRIP)
    face = art.icon("hero", "cheering")[3:13, 9:19]
    widgets = [
        *edge_bar(bar, at_top=True),
        *labelled("SCORE", f"{state.score:06}", score),
        *_tally(face, state.lives, START_LIVES, lives),
        *_tally(art.icon("hammer"), state.hammers, MAX_HAMMERS, hammers),
        *labelled(
            "HURRY" if board.bonus <= LOW_BONUS else "BONUS",
            f"{board.bonus:04}",
            bonus,
            theme.BAD if board.bonus <= LOW_BONUS else theme.GOLD,
        ),
    ]
    if board.hero.hammer:
        widgets += meter(board.hero.hammer.left / HAMMER_TICKS, use.inset(4, 7), theme.GOLD)
    elif state.hammers:
        widgets.append(
            Text(hammer_key, use.inset(4, 0), theme.GOLD, theme.SMALL_SIZE, align="right")
        )
    if name.width > 100:
        widgets.append(Text(stage_name(state.stage), name, theme.MUTED, align="centre"))
    return widgets


def _clear_of_pause_button(bar: Rect) -> Rect:
    return bar.inset(8, 0).cut_right(STRIP)[1]


def _tally(icon: Pixels, count: int, most: int, rect: Rect) -> list[Widget]:
    places = enumerate(rect.columns(most, 0))
    return [Image(icon, place, WHITE if n < count else _SPENT) for n, place in places]


def banner(words: Banner, area: Rect, hero_height: float) -> list[Widget]:
    """In the middle, unless that would hide the hero, whose height is from 0 to 1."""
    room = area.cut_top(STRIP)[1].inset(12)
    if 0.25 < hero_height < 0.75:
        room = room.rows(3)[2 if hero_height > 0.5 else 0]
    return words.fitted(room)


def curtain(state: State, area: Rect) -> list[Widget]:
    """A blink of darkness, which hides the jump from one attempt to the next."""
    if state.phase is Phase.PLAYING:
        first_attempt = state.lives == START_LIVES and state.stage.number == state.first_stage
        ticks_away = BLINK_TICKS if first_attempt else state.board.tick
    else:
        goes_on = state.lives > 0 and (state.phase is Phase.DYING or not state.stage.last)
        ticks_away = phase_ticks(state) - ticks_in_phase(state) if goes_on else BLINK_TICKS
    darkness = 1 - ticks_away / BLINK_TICKS
    return [Box(area.cut_top(STRIP)[1], faded(theme.BACKGROUND, darkness))] if darkness > 0 else []


def caption(text: str, skip_key: str, area: Rect) -> list[Widget]:
    """Takes the strip's place during a cutscene."""
    bar = area.cut_top(STRIP)[0]
    skip, rest = _clear_of_pause_button(bar).cut_right(90)
    return [
        *edge_bar(bar, at_top=True),
        Text(text, rest, theme.TEXT),
        Text(
            f"{skip_key} to skip" if skip_key else "",
            skip,
            theme.MUTED,
            theme.SMALL_SIZE,
            align="right",
        ),
    ]
