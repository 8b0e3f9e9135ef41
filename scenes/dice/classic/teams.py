"""The columns beside the table: each team's seats, what is in play, and how far play has got."""

from tilecade.logic.dice.classic.game import Classic
from tilecade.logic.dice.players import TEAMS, team_of
from tilecade.logic.dice.state import State
from tilecade.models.core.colours import WHITE, blend
from tilecade.models.dice.art import dice_art
from tilecade.models.dice.palettes import COATS, DIE_COLOURS
from tilecade.scenes.dice import hud
from tilecade.scenes.dice.classic.pending import pending
from tilecade.scenes.dice.figures import DIMMED
from tilecade.scenes.dice.hud import Frame
from tilecade.scenes.ui import layout, theme
from tilecade.scenes.ui.widgets import Button, Image, Rect, Text, Widget

CARD, CHIP = 30, 22
_USES = {"green": "once a round", "red": "once a match", "purple": "on every turn"}


def columns(state: State, game: Classic, frame: Frame, speed: Button) -> list[Widget]:
    red, under_red = _cards(state, game, 0, frame.left)
    blue, under_blue = _cards(state, game, 1, frame.right)
    return [
        *hud.backed(red + _in_play(state, game, under_red)),
        *hud.backed(blue + _progress(state, game, speed, under_blue)),
    ]


def _cards(state: State, game: Classic, first_seat: int, rect: Rect) -> tuple[list[Widget], Rect]:
    """A team's cards, and the room that is left under them."""
    widgets: list[Widget] = []
    for seat in range(first_seat, len(state.players), len(TEAMS)):
        card, rect = rect.cut_top(CARD, 2)
        widgets += _seat_card(state, game, seat, card)
    return widgets, rect


def _seat_card(state: State, game: Classic, number: int, rect: Rect) -> list[Widget]:
    table, team = game.table, team_of(number)
    seat = table.seats[number]
    die, locked = seat.die, seat.die.why_locked(table, number)
    status = {"dead": "Out", "undead": "Undead"}.get(seat.life, die.title)
    if seat.life == "living" and locked:
        status += ", spent" if die.spent else ", locked"
    active = number == table.turn and seat.alive
    colour = (
        blend(COATS[team].deep, COATS[team].dark, 0.7 * active) if seat.alive else theme.BACKGROUND
    )
    icon, rest = rect.inset(2, 1).cut_left(18, 2)
    die_icon, middle = rest.cut_right(18)
    upper, lower = middle.inset(0, 1).rows(2, 0)
    tooltip = _about(state, game, number)
    usable = seat.alive and not locked
    return [
        Button(f"seat {number}", "", None, rect, tooltip=tooltip, selected=active, colour=colour),
        Image(hud.face(number, "idle" if seat.life == "living" else seat.life), icon),
        Text(
            hud.name_in_list(state, number), upper, theme.TEXT if seat.alive else theme.DISABLED, 10
        ),
        Text(status, lower, DIE_COLOURS[die.colour].light if usable else theme.MUTED, 9),
        Image(dice_art().icon(die.name), die_icon, WHITE if usable else DIMMED),
    ]


def _about(state: State, game: Classic, number: int) -> str:
    player, seat = state.players[number], game.table.seats[number]
    who, die = "person" if player.person else f"{player.strength} bot", seat.die
    lines = [
        f"{player.name}: {who}, {team_of(number).capitalize()}",
        f"{die.title}, {_USES[die.colour]}. {die.text}",
    ]
    if seat.life == "undead":
        lines.append("Undead: dies only by rolling pass or making the stack 5.")
    elif locked := die.why_locked(game.table, number):
        lines.append(f"{locked}.")
    return "\n".join(lines)


def _in_play(state: State, game: Classic, rect: Rect) -> list[Widget]:
    effects = list(pending(game.table, state.players))
    if not effects:
        return []
    title, rect = rect.cut_top(14)
    widgets: list[Widget] = [hud.caption("In play", title)]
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


def _progress(state: State, game: Classic, speed: Button, rect: Rect) -> list[Widget]:
    table, (card, rest) = game.table, rect.cut_top(42, 2)
    following = table.next_living(table.turn) if game.phase == "rolling" else None
    lines = (
        f"Match {game.match}, round {table.round}",
        "Clockwise" if table.direction > 0 else "Anticlockwise",
        "" if following is None else f"Next: {state.players[following].name}",
    )
    return [
        *(
            Text(line, row, theme.MUTED, 10, align="centre")
            for line, row in zip(lines, card.inset(2).rows(len(lines), 0), strict=True)
        ),
        *layout.column([speed], rest),
    ]
