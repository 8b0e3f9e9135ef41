"""Whose turn it is, their odds, and the buttons to roll or to choose."""

from collections.abc import Callable

from tilecade.logic.dice.classic.game import Classic, Throw
from tilecade.logic.dice.classic.odds import risk
from tilecade.logic.dice.players import CERTAIN, team_of
from tilecade.logic.dice.state import State
from tilecade.models.core.colours import CLEAR
from tilecade.models.dice.art import dice_art
from tilecade.scenes.dice import hud
from tilecade.scenes.dice.hud import TEAM_COLOURS, Sender
from tilecade.scenes.ui import layout, theme
from tilecade.scenes.ui.widgets import Box, Button, Rect, Text, Widget


def prompt(
    state: State,
    game: Classic,
    tumbling: Throw | None,
    send: Sender,
    label: Callable[[str], str],
    rect: Rect,
) -> list[Widget]:
    """The first button is where the focus comes to rest."""
    table, live = game.table, state.awaits_person and not tumbling
    line, row = rect.inset(5, 4).cut_top(17, 2)
    who, odds = line.cut_left(line.width * (0.52 if game.phase == "rolling" else 1))
    widgets: list[Widget] = [
        Box(rect, CLEAR, theme.GOLD if live else theme.EDGE),
        Text(_whose_turn(state, game, bool(tumbling)), who, TEAM_COLOURS[team_of(table.turn)], 12),
    ]
    if game.phase == "rolling":
        # Once a special die is in the air, the odds are those with it.
        chance = risk(table, special=bool(tumbling and tumbling.die))
        ink = theme.BAD if chance else theme.MUTED
        widgets.append(
            Text(f"{_percent(chance)} to go out on this roll", odds, ink, 10, align="right")
        )
    if not live:
        # It holds the focus where Roll will be, so that Enter rolls as soon as the turn comes.
        text = _meanwhile(state, game, label("speed"))
        return widgets + layout.row([Button("roll", text, send("roll"), colour=theme.PANEL)], row)
    if game.phase == "choosing":
        buttons = [_choice(game, each, send, label) for each in table.roller.die.choices]
    else:
        buttons = _rolls(game, send, label)
    if len(buttons) == 1 or game.phase == "choosing":
        return widgets + layout.row(buttons, row)
    narrow, wide = row.cut_left(row.width * 0.3, theme.GAP)
    return widgets + layout.row(buttons[:1], narrow) + layout.row(buttons[1:], wide)


def _whose_turn(state: State, game: Classic, tumbling: bool) -> str:
    player = state.players[game.table.turn]
    if tumbling:
        return f"{player.name} rolls…"
    if game.phase == "rolling":
        return f"Your turn, {player.name}!" if player.person else f"{player.name}'s turn"
    if game.phase == "choosing":
        return f"{player.name} chooses how much more to add"
    return f"{player.name} has rolled"


def _meanwhile(state: State, game: Classic, speed_key: str) -> str:
    people = [
        seat for seat, player in zip(game.table.seats, state.players, strict=True) if player.person
    ]
    if any(seat.alive for seat in people):
        return (
            "Wait for the next turn"
            if state.players[game.table.turn].person
            else "Wait for your turn"
        )
    hurry = f"{speed_key} hurries the bots."
    return f"You are out of this match. {hurry}" if people else hurry


def _percent(chance: int) -> str:
    return f"{chance / CERTAIN:.0%}"


def _rolls(game: Classic, send: Sender, label: Callable[[str], str]) -> list[Button]:
    table, icon = game.table, dice_art().icon
    die = table.roller.die
    text = f"Roll, with {die.title} as you must" if die.forced else "Roll"
    shown = icon(die.name if die.forced else "normal")
    roll = Button(
        "roll", text, send("roll"), icon=shown, value=label("roll"), colour=theme.GO_BUTTON
    )
    if die.forced:
        return [roll]
    locked = die.why_locked(table, table.turn)
    special = Button(
        "special",
        f"With {die.title}" + ("" if locked else f": {_percent(risk(table, special=True))} risk"),
        send("roll", "special"),
        icon=icon(die.name),
        value=label("special"),
        tooltip=locked or f"Roll both dice. {die.text}",
        enabled=not locked,
    )
    return [roll, special]


def _choice(game: Classic, amount: int, send: Sender, label: Callable[[str], str]) -> Button:
    table = game.table
    count = table.count + amount * table.multiplier
    out = count >= table.limit
    return Button(
        f"choose {amount}",
        f"+{amount}: count {count}" + (", out!" if out else ""),
        send("choose", amount),
        value=label(f"choose-{amount}"),
        colour=hud.DANGER if out else theme.GO_BUTTON,
    )
