"""The status bar of score, lives, hammers and bonus, and the banners over the stage."""

from tilecade.logic.climber.achievements import key_of
from tilecade.logic.climber.blocks import HAMMER_LETTER, TOOL
from tilecade.logic.climber.hammer import HAMMER_TICKS, MAX_HAMMERS
from tilecade.logic.climber.parts.fights import hits_to_win
from tilecade.logic.climber.parts.layout import layout_of
from tilecade.logic.climber.parts.pickups import TOOLS, tools_taken
from tilecade.logic.climber.rules import LOW_BONUS, START_LIVES, phase_ticks, ticks_in_phase
from tilecade.logic.climber.state import Phase, State
from tilecade.logic.climber.units import TICK_RATE
from tilecade.logic.core.stages import MOST_MEDALS, medal_times, medals_by_time
from tilecade.models.climber.art import climber_art
from tilecade.models.climber.palettes import BLUE
from tilecade.models.core.colours import WHITE, faded
from tilecade.models.core.pixels import Pixels
from tilecade.models.menu_icons import medal
from tilecade.scenes.climber.wording import stage_name
from tilecade.scenes.core.picture import Margins
from tilecade.scenes.core.scene import Context
from tilecade.scenes.i18n import _
from tilecade.scenes.ui import theme
from tilecade.scenes.ui.fonts import width_of
from tilecade.scenes.ui.formatting import format_lap, format_time
from tilecade.scenes.ui.hud import Banner, edge_bar, label_width, labelled, meter, text_plate
from tilecade.scenes.ui.widgets import Box, Image, Rect, Text, Widget, heading, panel

BAR_HEIGHT = 20
MARGINS = Margins(top=BAR_HEIGHT)
_MAX_BAR_WIDTH, _RETRY_WIDTH = 624, 56
FADE_TICKS = 10
_EMPTY_TINT = (0.4, 0.38, 0.56, 0.7)

# A part of the status bar, and the room that is left beside it.
Section = tuple[list[Widget], Rect]


def status_bar(state: State, context: Context, area: Rect) -> list[Widget]:
    bar, stage, label = area.cut_top(BAR_HEIGHT)[0], state.stage, context.bindings.label
    room = _clear_of_pause_button(bar).middle(_MAX_BAR_WIDTH, BAR_HEIGHT)
    left, room = _time_and_tools(state, room) if stage.free_retries else _score(state, room)
    par = context.progress.par(key_of(stage)) if stage.free_retries and stage.shipped else None
    right, room = _medal_time(state, par, room) if par else _bonus(state, room)
    hammers, room = room.cut_right(54)
    use, room = room.cut_right(50)
    widgets = [*edge_bar(bar, at_top=True), *left, *right]
    if not stage.free_retries or layout_of(stage.rows).cells(HAMMER_LETTER):
        widgets += _hammers(state, label("hammer"), hammers, use)
    if stage.free_retries and room.width > 2 * _RETRY_WIDTH:
        # The way out of any corner. A narrow window has it only in the pause menu.
        place, room = room.cut_left(_RETRY_WIDTH)
        hint = _("{key} to retry", key=label("restart")) if context.interactive else ""
        widgets.append(Text(hint, place, theme.MUTED, theme.SMALL_SIZE))
    middle = bar.centre[0]
    name = bar.middle(2 * min(room.right - middle, middle - room.x), BAR_HEIGHT)
    if name.width > 100:
        widgets.append(Text(stage_name(stage), name, theme.MUTED, align="centre"))
    return widgets + _under_the_bar(state, area.cut_top(BAR_HEIGHT + 3)[1].cut_top(14)[0])


def _score(state: State, room: Rect) -> Section:
    score, room = room.cut_left(label_width(_("SCORE")) + 64)
    lives, room = room.cut_left(39, 6)
    face = climber_art().icon("hero", "cheering")[3:13, 9:19]
    widgets = labelled(_("SCORE"), f"{state.score:06}", score)
    return widgets + _icon_counter(face, state.lives, START_LIVES, lives), room


def _time_and_tools(state: State, room: Rect) -> Section:
    clock, room = room.cut_left(label_width(_("TIME")) + 64)
    tools, room = room.cut_left(60, 6)
    lap = format_lap(_ticks_taken(state) / TICK_RATE)[:-1]  # hundredths would change every frame
    count, taken = len(layout_of(state.stage.rows).cells(TOOL)), tools_taken(state)
    icons = [
        Image(climber_art().icon(tool), place, WHITE if tool in taken else _EMPTY_TINT)
        for tool, place in zip(TOOLS[:count], tools.columns(len(TOOLS), 0), strict=False)
    ]
    return [*labelled(_("TIME"), lap, clock), *icons], room


def _ticks_taken(state: State) -> int:
    return state.board.tick if state.phase is Phase.PLAYING else state.phase_start_tick


def _bonus(state: State, room: Rect) -> Section:
    rect, room = room.cut_right(label_width(_("BONUS"), _("HURRY")) + 40, 8)
    hurry = state.board.bonus <= LOW_BONUS and not state.stage.free_retries
    label, colour = (_("HURRY"), theme.BAD) if hurry else (_("BONUS"), theme.GOLD)
    return labelled(label, f"{state.board.bonus:04}", rect, colour), room


def _medal_time(state: State, par: int, room: Rect) -> Section:
    """The best medal that can still be won, and the time to beat for it."""
    rect, room = room.cut_right(58, 8)
    icon, time = rect.cut_left(14, 4)
    place = medals_by_time(_ticks_taken(state), par)
    widgets: list[Widget] = [Image(medal(place), icon)]
    if limit := medal_times(par).get(place):
        colour = theme.GOLD if place == MOST_MEDALS else theme.TEXT
        widgets.append(heading(format_time(limit / TICK_RATE), time, colour, align="left"))
    return widgets, room


def _hammers(state: State, key: str, carried: Rect, use: Rect) -> list[Widget]:
    head = climber_art().icon("hammer")[:15]
    widgets, swing = (
        _icon_counter(head, state.hammers, MAX_HAMMERS, carried),
        state.board.hero.hammer,
    )
    if swing:
        widgets += meter(swing.left / HAMMER_TICKS, use.inset(4, 7), theme.GOLD)
    elif state.hammers:
        widgets.append(Text(key, use.inset(4, 0), theme.GOLD, theme.SMALL_SIZE, align="right"))
    return widgets


def _under_the_bar(state: State, row: Rect) -> list[Widget]:
    """The blows that the ape can still take, or the time left on a switch."""
    board, limit = state.board, state.stage.switch_ticks
    if board.ape and state.stage.fight != "none":
        most, plate = hits_to_win(state.stage), row.inset(8, 0).cut_right(84)[0]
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
        plate, left = row.middle(168, row.height), 1 - (board.tick - board.switch_tick) / limit
        return [panel(plate), *meter(left, plate.inset(4), BLUE.light)]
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
