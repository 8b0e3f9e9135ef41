"""Whose turn it is, their odds, and the buttons to roll or to choose."""

from collections.abc import Callable

from tilecade.logic.core.messages import N_
from tilecade.logic.dice.classic.odds import full_risk
from tilecade.logic.dice.state import State, TableGame
from tilecade.models.core.colours import CLEAR
from tilecade.models.dice.art import dice_art
from tilecade.scenes.dice import hud
from tilecade.scenes.dice.hud import CommandSender
from tilecade.scenes.dice.wording import name_of, percent
from tilecade.scenes.i18n import _, translated
from tilecade.scenes.ui import layout, theme
from tilecade.scenes.ui.widgets import Box, Button, Rect, Text, Widget


def prompt(
    state: State,
    game: TableGame,
    tumbling: bool,
    with_special: bool,
    send: CommandSender,
    label: Callable[[str], str],
    rect: Rect,
) -> list[Widget]:
    """The first button takes the focus."""
    table, live = game.table, state.awaits_person and not tumbling
    line, row = rect.inset(5, 4).cut_top(17, 2)
    who, odds = line.cut_left(line.width * (0.52 if game.phase == "rolling" else 1))
    widgets: list[Widget] = [
        Box(rect, CLEAR, theme.GOLD if live else theme.EDGE),
        Text(whose_turn(state, game, tumbling), who, hud.colour_of(state, table.turn), 12),
    ]
    if game.phase == "rolling":
        # Once a special die is in the air, the odds are those with it.
        chance = full_risk(table, with_special).out
        text = _("{chance} to go out on this roll", chance=percent(chance))
        widgets.append(Text(text, odds, theme.BAD if chance else theme.MUTED, 10, align="right"))
    if not live:
        # It holds the focus where Roll will be, so that Enter rolls as soon as the turn comes.
        text = waiting_text(state, game, label("speed"))
        return widgets + layout.row([Button("roll", text, send("roll"), colour=theme.PANEL)], row)
    buttons = (choices if game.phase == "choosing" else _rolls)(game, send, label)
    if len(buttons) == 1 or game.phase == "choosing":
        return widgets + layout.row(buttons, row)
    narrow, wide = row.cut_left(row.width * 0.3, theme.GAP)
    return widgets + layout.row(buttons[:1], narrow) + layout.row(buttons[1:], wide)


def whose_turn(state: State, game: TableGame, tumbling: bool) -> str:
    player, name = state.players[game.table.turn], name_of(state, game.table.turn)
    if tumbling:
        return _("{name} rolls…", name=name)
    if game.phase == "rolling":
        return (
            _("Your turn, {name}!", name=name) if player.person else _("{name}'s turn", name=name)
        )
    if game.phase == "choosing":
        return _("{name}: add 1 or 2", name=name)
    return _("{name} has rolled", name=name)


def waiting_text(state: State, game: TableGame, speed_key: str) -> str:
    if not state.people:
        return _("{key} speeds up the bots.", key=speed_key)
    if not any(game.table.seats[seat].alive for seat in state.people):
        return _("You are out of this match. {key} speeds up the bots.", key=speed_key)
    if state.players[game.table.turn].person:
        return _("Wait for the next turn")
    return _("Wait for your turn")


def _rolls(game: TableGame, send: CommandSender, label: Callable[[str], str]) -> list[Button]:
    table, icon = game.table, dice_art().icon
    die = table.roller.die
    text = _("Roll with {die}", die=die.title) if die.forced else _("Roll")
    shown = icon(die.name if die.forced else "normal")
    roll = Button(
        "roll", text, send("roll"), icon=shown, value=label("roll"), colour=theme.GO_BUTTON
    )
    if die.forced:
        return [roll]
    locked = die.why_locked(table, table.turn)
    if locked:
        text, tooltip = _("With {die}", die=die.title), translated(locked)
    else:
        chance = percent(full_risk(table, special=True).out)
        text = _("With {die}: {chance} risk", die=die.title, chance=chance)
        tooltip = _("Roll both dice. {description}", description=die.text)
    special = Button(
        "special",
        text,
        send("roll", "special"),
        icon=icon(die.name),
        value=label("special"),
        tooltip=tooltip,
        enabled=not locked,
    )
    return [roll, special]


def choices(game: TableGame, send: CommandSender, label: Callable[[str], str]) -> list[Button]:
    return [_choice(game, each, send, label) for each in game.table.roller.die.choices]


def _choice(
    game: TableGame, amount: int, send: CommandSender, label: Callable[[str], str]
) -> Button:
    table = game.table
    count = table.count + amount * table.multiplier
    out = count >= table.limit
    text = N_("Add {amount}: you go out!") if out else N_("Add {amount} to make {count}")
    return Button(
        f"choose {amount}",
        translated(text, amount=amount, count=count),
        send("choose", amount),
        value=label(f"choose-{amount}"),
        colour=hud.DANGER if out else theme.GO_BUTTON,
    )
