"""The status bar of score, lives, hammers and bonus, and the banners over the stage."""

from tilecade.logic.climber.blocks import TOOL
from tilecade.logic.climber.hammer import HAMMER_TICKS, MAX_HAMMERS
from tilecade.logic.climber.parts.fights import hits_to_win
from tilecade.logic.climber.parts.layout import layout_of
from tilecade.logic.climber.parts.pickups import TOOLS, tools_taken
from tilecade.logic.climber.rules import LOW_BONUS, START_LIVES, phase_ticks, ticks_in_phase
from tilecade.logic.climber.state import Phase, State
from tilecade.logic.climber.units import TICK_RATE
from tilecade.models.climber.art import climber_art
from tilecade.models.climber.palettes import BLUE
from tilecade.models.core.colours import WHITE, faded
from tilecade.models.core.pixels import Pixels
from tilecade.scenes.climber.wording import stage_name
from tilecade.scenes.core.picture import Margins
from tilecade.scenes.i18n import _
from tilecade.scenes.ui import theme
from tilecade.scenes.ui.fonts import width_of
from tilecade.scenes.ui.formatting import format_lap
from tilecade.scenes.ui.hud import Banner, edge_bar, label_width, labelled, meter, text_plate
from tilecade.scenes.ui.widgets import Box, Image, Rect, Text, Widget, heading

BAR_HEIGHT = 20
MARGINS = Margins(top=BAR_HEIGHT)
_MAX_BAR_WIDTH = 624
FADE_TICKS = 10
_EMPTY_TINT = (0.4, 0.38, 0.56, 0.7)


def status_bar(state: State, hammer_key: str, area: Rect) -> list[Widget]:
    bar, art, board = area.cut_top(BAR_HEIGHT)[0], climber_art(), state.board
    score_label, bonus_label, hurry_label = _("SCORE"), _("BONUS"), _("HURRY")
    rest = _clear_of_pause_button(bar).middle(_MAX_BAR_WIDTH, BAR_HEIGHT)
    if state.stage.free_retries:
        score_label = _("TIME")
    score, rest = rest.cut_left(label_width(score_label) + 64)
    lives, rest = rest.cut_left(54 if state.stage.free_retries else 39, 6)
    bonus, rest = rest.cut_right(label_width(bonus_label, hurry_label) + 40, 8)
    hammers, rest = rest.cut_right(54)
    use, rest = rest.cut_right(50)
    name = bar.middle(2 * (rest.right - bar.centre[0]), BAR_HEIGHT)
    hurry = board.bonus <= LOW_BONUS and not state.stage.free_retries
    face = art.icon("hero", "cheering")[3:13, 9:19]
    widgets = [
        *edge_bar(bar, at_top=True),
        *(
            labelled(score_label, _clock(state), score) + _tools(state, lives)
            if state.stage.free_retries
            else labelled(score_label, f"{state.score:06}", score)
            + _icon_counter(face, state.lives, START_LIVES, lives)
        ),
        *_icon_counter(art.icon("hammer"), state.hammers, MAX_HAMMERS, hammers),
        *labelled(
            hurry_label if hurry else bonus_label,
            f"{board.bonus:04}",
            bonus,
            theme.BAD if hurry else theme.GOLD,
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
    return widgets + _under_the_bar(state, area.cut_top(BAR_HEIGHT + 3)[1].cut_top(14)[0])


def _clock(state: State) -> str:
    ticks = state.board.tick if state.phase is Phase.PLAYING else state.phase_start_tick
    return format_lap(ticks / TICK_RATE)[:-1]  # hundredths would be redrawn on every frame


def _tools(state: State, rect: Rect) -> list[Widget]:
    count, taken = len(layout_of(state.stage.rows).cells(TOOL)), tools_taken(state)
    return [
        Image(climber_art().icon(tool), place, WHITE if tool in taken else _EMPTY_TINT)
        for tool, place in zip(TOOLS[:count], rect.columns(len(TOOLS), 0), strict=False)
    ]


def _under_the_bar(state: State, row: Rect) -> list[Widget]:
    """The blows that the ape can still take, or the time left on a switch."""
    board, limit = state.board, state.stage.switch_ticks
    if board.ape and state.stage.fight != "none":
        most, plate = hits_to_win(state.stage), row.inset(8, 0).cut_left(84)[0]
        label, bar = plate.inset(4, 0).cut_left(label_width(_("APE")), 4)
        return [
            Box(plate, faded(theme.BACKGROUND, 0.8)),
            heading(_("APE"), label, theme.TEXT, align="left"),
            *(
                Box(pip, theme.BAD if number < most - board.ape.hits else theme.EDGE)
                for number, pip in enumerate(bar.inset(0, 4).columns(most, 2))
            ),
        ]
    if limit and board.switched and state.phase is Phase.PLAYING:
        return meter(1 - (board.tick - board.switch_tick) / limit, row.middle(160, 6), BLUE.light)
    return []


def ready_prompt(area: Rect) -> list[Widget]:
    row = area.cut_top(BAR_HEIGHT + 6)[1].cut_top(20)[0]
    return text_plate(_("Move when you are ready."), theme.BODY_SIZE, row, theme.BACKGROUND)


def _clear_of_pause_button(bar: Rect) -> Rect:
    return bar.inset(8, 0).cut_right(BAR_HEIGHT)[1]


def _icon_counter(icon: Pixels, count: int, most: int, rect: Rect) -> list[Widget]:
    places = enumerate(rect.columns(most, 0))
    return [Image(icon, place, WHITE if n < count else _EMPTY_TINT) for n, place in places]


def banner(words: Banner, area: Rect, hero_height: float) -> list[Widget]:
    """In the middle, unless that would hide the hero, whose height is from 0 to 1."""
    room = area.cut_top(BAR_HEIGHT)[1].inset(12)
    if 0.25 < hero_height < 0.75:
        room = room.rows(3)[2 if hero_height > 0.5 else 0]
    return words.fitted(room)


def fade(state: State, area: Rect) -> list[Widget]:
    """A short fade through black, which hides the jump from one attempt to the next."""
    if state.phase is Phase.PLAYING:
        first_attempt = state.lives == START_LIVES and state.stage.number == state.first_stage
        ticks_away = FADE_TICKS if first_attempt or state.stage.free_retries else state.board.tick
    else:
        goes_on = state.lives > 0 and (state.phase is Phase.DYING or not state.stage.last)
        ticks_away = phase_ticks(state) - ticks_in_phase(state) if goes_on else FADE_TICKS
    darkness = 1 - ticks_away / FADE_TICKS
    return (
        [Box(area.cut_top(BAR_HEIGHT)[1], faded(theme.BACKGROUND, darkness))]
        if darkness > 0
        else []
    )


def caption(text: str, skip_key: str, area: Rect) -> list[Widget]:
    """Takes the status bar's place during a cutscene."""
    bar = area.cut_top(BAR_HEIGHT)[0]
    hint = _("{key} to skip", key=skip_key) if skip_key else ""
    skip, rest = _clear_of_pause_button(bar).cut_right(max(90, width_of(hint, theme.SMALL_SIZE)))
    return [
        *edge_bar(bar, at_top=True),
        Text(text, rest, theme.TEXT),
        Text(hint, skip, theme.MUTED, theme.SMALL_SIZE, align="right"),
    ]
