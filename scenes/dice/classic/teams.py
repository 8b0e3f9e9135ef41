"""The columns beside the table: each team's seats, what is in play, and how far play has got."""

from tilecade.logic.core.messages import N_
from tilecade.logic.dice.party.game import Party
from tilecade.logic.dice.party.table import STARS_FOR_SHIELD
from tilecade.logic.dice.players import TEAMS
from tilecade.logic.dice.state import State, TableGame
from tilecade.models.core.colours import WHITE, blend
from tilecade.models.dice.art import dice_art
from tilecade.models.dice.palettes import COATS, DIE_COLOURS
from tilecade.models.dice.tokens import sign_name
from tilecade.scenes.dice import hud
from tilecade.scenes.dice.classic.figures import active_seat
from tilecade.scenes.dice.classic.pending import pending
from tilecade.scenes.dice.figures import DIMMED
from tilecade.scenes.dice.hud import HudLayout
from tilecade.scenes.dice.wording import name_of
from tilecade.scenes.i18n import _, pgettext, translated
from tilecade.scenes.ui import layout, theme
from tilecade.scenes.ui.widgets import Button, Image, Rect, Text, Widget

CARD, PARTY_CARD, CHIP = 30, 40, 22
_DESCRIPTIONS = {
    "green": N_("{die} works once a round. {description}"),
    "red": N_("{die} works once a match. {description}"),
    "purple": N_("{die}. {description}"),
}
_ONCE_UNTIL_REARMED = N_("{die} works once. Roll 3 dice to get it back. {description}")
_PLAYER_KINDS = {
    "person": N_("{name} is a person."),
    "simple": N_("{name} is a simple bot."),
    "sharp": N_("{name} is a sharp bot."),
}


def columns(state: State, game: TableGame, frame: HudLayout, speed: Button) -> list[Widget]:
    red, under_red = _cards(state, game, 0, frame.left)
    blue, under_blue = _cards(state, game, 1, frame.right)
    red += _in_play(state, game, under_red)
    blue += _progress(state, game, speed, under_blue)
    return red + blue if frame.side_bars else hud.with_panel(red) + hud.with_panel(blue)


def _cards(state: State, game: TableGame, first_seat: int, rect: Rect) -> tuple[list[Widget], Rect]:
    """A team's cards, and the room that is left under them."""
    widgets: list[Widget] = []
    for seat in range(first_seat, len(state.players), len(TEAMS)):
        card, rect = rect.cut_top(PARTY_CARD if isinstance(game, Party) else CARD, 2)
        widgets += _seat_card(state, game, seat, card)
    return widgets, rect


def _seat_card(state: State, game: TableGame, number: int, rect: Rect) -> list[Widget]:
    table, team = game.table, hud.coat_of(state, number) if state.has_teams else "plain"
    seat = table.seats[number]
    die, locked = seat.die, table.why_locked(number)
    status = {"dead": _("Out"), "undead": _("Undead")}.get(seat.life, translated(die.title))
    if seat.life == "living" and locked:
        status = _("Used") if die.spent else pgettext("die", "Locked")
    active = number == game.actor or (number == active_seat(game) and seat.alive)
    colour = (
        blend(COATS[team].deep, COATS[team].dark, 0.7 * active) if seat.alive else theme.BACKGROUND
    )
    strip, rest = rect.inset(2, 1).cut_bottom(max(0, rect.height - CARD))
    icon, rest = rest.cut_left(18, 2)
    die_icon, middle = rest.cut_right(18)
    upper, lower = middle.inset(0, 1).rows(2, 0)
    tooltip = _seat_tooltip(state, game, number)
    usable = seat.alive and not locked
    widgets: list[Widget] = [
        Button(f"seat {number}", "", None, rect, tooltip=tooltip, selected=active, colour=colour),
        Image(hud.face(state, number, "idle" if seat.life == "living" else seat.life), icon),
        Text(
            hud.name_in_list(state, number), upper, theme.TEXT if seat.alive else theme.DISABLED, 10
        ),
    ]
    if game.has_die(number):
        widgets += [
            Text(status, lower, DIE_COLOURS[die.colour].light if usable else theme.MUTED, 9),
            Image(dice_art().icon(die.name), die_icon, WHITE if usable else DIMMED),
        ]
    return widgets + _party_marks(game, number, strip) if isinstance(game, Party) else widgets


def _party_marks(game: Party, seat: int, rect: Rect) -> list[Widget]:
    """A seat's stars or its shield, and without teams its wins."""
    table, icon = game.table, dice_art().icon
    cells = rect.columns(STARS_FOR_SHIELD + 4, 1)
    stars = cells[:STARS_FOR_SHIELD]
    widgets: list[Widget] = []
    if table.shields[seat]:
        label = stars[1]._replace(width=stars[-1].right - stars[1].x)
        widgets += [Image(icon("shield"), stars[0]), Text(_("Shield"), label, theme.GOOD, 9)]
    elif table.seats[seat].alive:
        for number, cell in enumerate(stars):
            tint = theme.GOLD if number < table.stars[seat] else theme.DISABLED
            widgets.append(Image(icon(sign_name("star")), cell, tint))
    if table.solo and (wins := game.side_wins[seat]):
        widgets += [Image(icon("trophy"), cells[-2]), Text(str(wins), cells[-1], theme.GOLD, 9)]
    return widgets


def _seat_tooltip(state: State, game: TableGame, number: int) -> str:
    player, seat = state.players[number], game.table.seats[number]
    player_kind, die = _PLAYER_KINDS["person" if player.person else player.strength], seat.die
    lines = [translated(player_kind, name=name_of(state, number))]
    if not game.has_die(number):
        return lines[0]
    rearmed = isinstance(game, Party) and not die.forced
    description = _ONCE_UNTIL_REARMED if rearmed else _DESCRIPTIONS[die.colour]
    lines.append(translated(description, die=die.title, description=die.text))
    if seat.life == "undead":
        lines.append(_("Undead: goes out only by rolling pass, or by taking corruption to 5."))
    elif locked := game.table.why_locked(number):
        lines.append(_("{reason}.", reason=locked))
    return "\n".join(lines)


def _in_play(state: State, game: TableGame, rect: Rect) -> list[Widget]:
    effects = list(pending(game.table, state))
    if not effects:
        return []
    title, rect = rect.cut_top(14)
    widgets: list[Widget] = [hud.caption(_("In play"), title)]
    rows = rect._replace(height=min(rect.height, len(effects) * (CHIP + 4))).rows(len(effects), 1)
    for effect, chip in zip(effects, rows, strict=True):
        icon, text = chip.inset(2, 1).cut_left(18, 3)
        widgets += [
            Button(
                f"pending {effect.die}", "", None, chip, tooltip=effect.detail, colour=theme.PANEL
            ),
            Image(dice_art().icon(effect.die, effect.face), icon),
            Text(effect.brief, text, theme.GOLD, 10),
        ]
    return widgets


def _progress(state: State, game: TableGame, speed: Button, rect: Rect) -> list[Widget]:
    table, (card, rest) = game.table, rect.cut_top(42, 2)
    following = table.next_living(table.turn) if game.phase == "rolling" else None
    lines = (
        _("Match {match}, round {round}", match=game.match, round=table.round),
        _("Clockwise") if table.direction > 0 else _("Anticlockwise"),
        "" if following is None else _("Next: {name}", name=name_of(state, following)),
    )
    return [
        *(
            Text(line, row, theme.MUTED, 10, align="centre")
            for line, row in zip(lines, card.inset(2).rows(len(lines), 0), strict=True)
        ),
        *layout.column([speed], rest),
    ]
