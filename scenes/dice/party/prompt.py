"""Party's buttons: the draft, each throw with its risk and prize, and a ghost's move."""

from collections.abc import Callable

from msgspec import structs

from tilecade.logic.dice.classic.deal import DICE
from tilecade.logic.dice.classic.odds import full_risk
from tilecade.logic.dice.party.draft import starting_stars
from tilecade.logic.dice.party.game import Party, nudged
from tilecade.logic.dice.party.table import MAX_DICE, STARS_FOR_SHIELD, PartyTable
from tilecade.logic.dice.state import State
from tilecade.models.core.colours import CLEAR, blend
from tilecade.models.dice.art import dice_art
from tilecade.scenes.dice import hud
from tilecade.scenes.dice.classic import prompt as classic
from tilecade.scenes.dice.hud import CommandSender
from tilecade.scenes.dice.wording import name_of, percent
from tilecade.scenes.i18n import _, ngettext, pgettext, translated
from tilecade.scenes.ui import layout, theme
from tilecade.scenes.ui.widgets import Box, Button, Image, Rect, Text, Widget

Labeller = Callable[[str], str]


def prompt(
    state: State,
    game: Party,
    tumbling: bool,
    special: Button,
    send: CommandSender,
    label: Labeller,
    rect: Rect,
) -> list[Widget]:
    """`special` is the switch that adds the special die. The first button takes the focus."""
    live, seat = state.awaits_person and not tumbling, game.actor
    seat = game.table.turn if seat is None else seat
    line, rest = rect.inset(5, 3).cut_top(15, 2)
    widgets: list[Widget] = [
        Box(rect, CLEAR, theme.GOLD if live else theme.EDGE),
        Text(_headline(state, game, seat, tumbling), line, hud.colour_of(state, seat), 12),
    ]
    if game.phase == "drafting" and live:
        return widgets + _draft(game, send, rest)
    hint, row = rest.cut_bottom(12, 2)
    widgets.append(Text(_hint(state, game), hint, theme.MUTED, theme.SMALL_SIZE, align="centre"))
    if not live:
        # It holds the focus where the first throw will be.
        text = _waiting_text(state, game, label("speed"))
        return widgets + layout.row([Button("roll", text, send("roll"), colour=theme.PANEL)], row)
    if game.phase == "haunting":
        return widgets + layout.row([_nudge(game, way, send, label) for way in (-1, 1)], row)
    if game.phase == "choosing":
        return widgets + layout.row(classic.choices(game, send, label), row)
    switch, row = row.cut_right(row.width * 0.27, 3)
    with_special = special.selected
    for dice, place in enumerate(row.columns(MAX_DICE, 3), 1):
        widgets += _throw(game.table, dice, with_special, send, label, place)
    return widgets + _special(game.table, special, label, switch)


def special_switch(table: PartyTable, on: bool, switch: Callable[[], object]) -> Button:
    die, locked = table.roller.die, table.why_locked(table.turn)
    reason = _("{die} always rolls with your dice", die=die.title) if die.forced else locked
    return Button(
        "special",
        "",
        switch,
        tooltip="\n".join(map(translated, filter(None, (reason, die.text)))),
        selected=on and not reason,
        enabled=not reason,
    )


def _headline(state: State, game: Party, seat: int, tumbling: bool) -> str:
    name, person = name_of(state, seat), state.players[seat].person
    if game.phase == "drafting":
        if person:
            return _("{name}, pick a special die", name=name)
        return _("{name} is picking a special die", name=name)
    if game.phase == "haunting":
        if person:
            return _("{name}, you are a ghost: move the count", name=name)
        return _("{name} is a ghost, and moves the count", name=name)
    if game.phase == "rolling" and person and not tumbling:
        return _("Your turn, {name}! How many dice?", name=name)
    return classic.whose_turn(state, game, tumbling)


def _hint(state: State, game: Party) -> str:
    if game.phase == "drafting":
        return _("Each player picks one special die for this match.")
    if game.phase == "haunting":
        return _(
            "Ghosts get one move a round. {name} rolls next.", name=name_of(state, game.table.turn)
        )
    return ngettext(
        "Two 1s put you out. {n} star makes a shield, which saves you once.",
        "Two 1s put you out. {n} stars make a shield, which saves you once.",
        STARS_FOR_SHIELD,
    )


def _waiting_text(state: State, game: Party, speed_key: str) -> str:
    if state.people and not any(game.table.seats[seat].alive for seat in state.people):
        if game.table.haunted and not set(game.queue) & set(state.people):
            return _("You are a ghost. Your next move comes in the next round.")
        return _("You are a ghost. Your move comes as the count nears the limit.")
    return classic.waiting_text(state, game, speed_key)


def _draft(game: Party, send: CommandSender, rect: Rect) -> list[Widget]:
    row, description = rect.cut_top(25, 1)
    buttons = []
    for number, name in enumerate(game.offers):
        if not name:
            continue
        sentences = [_("{die}. {description}", die=DICE[name].title, description=DICE[name].text)]
        if stars := starting_stars(name, game.table.solo):
            sentences.append(ngettext("It comes with {n} star.", "It comes with {n} stars.", stars))
        buttons.append(
            Button(
                f"offer {number}",
                "",
                send("draft", number),
                icon=dice_art().icon(name),
                tooltip=" ".join(sentences),
                tooltip_rect=description,
            )
        )
    return layout.row(buttons, row.middle(44 * len(buttons), row.height))


def _nudge(game: Party, way: int, send: CommandSender, label: Labeller) -> Button:
    count, word = nudged(game.table, way), "up" if way > 0 else "down"
    text = _("Up to {count}", count=count) if way > 0 else _("Down to {count}", count=count)
    key = label("choose-2" if way > 0 else "choose-1")
    return Button(f"nudge {word}", text, send("nudge", word), value=key, colour=theme.GO_BUTTON)


def _throw(
    table: PartyTable, dice: int, special: bool, send: CommandSender, label: Labeller, rect: Rect
) -> list[Widget]:
    risk = full_risk(table, special, dice)
    danger = float(risk.out + risk.shield)
    if not danger:
        odds = _("Safe")
    elif risk.shield and not risk.out:
        odds = _("{chance} to lose shield", chance=percent(risk.shield))
    else:
        odds = _("{chance} to go out", chance=percent(risk.out))
    title, chance, prize = rect.inset(4, 1).rows(3, 0)
    return [
        Button(
            "roll" if dice == 1 else f"throw {dice}",
            "",
            send("throw", dice, *["special"] * special),
            rect,
            colour=blend(theme.GO_BUTTON, hud.DANGER, min(1, 2.5 * danger)),
        ),
        Text(ngettext("{n} die", "{n} dice", dice), title),
        Text(label(f"choose-{dice}"), title, theme.GOLD, theme.SMALL_SIZE, align="right"),
        Text(odds, chance, hud.WARNING if danger else theme.GOOD, theme.SMALL_SIZE),
        Text(_prize(table, dice), prize, theme.GOLD, theme.SMALL_SIZE),
    ]


def _prize(table: PartyTable, dice: int) -> str:
    stars, rearms, die = table.stars_for(dice), table.rearms(dice), table.roller.die.title
    if table.stars[table.turn] + stars >= STARS_FOR_SHIELD:
        return _("Shield + {die}", die=die) if rearms else _("Wins a shield")
    if not stars:
        return _("Wins back {die}", die=die) if rearms else ""
    if rearms:
        return ngettext("{n} star + {die}", "{n} stars + {die}", stars, die=die)
    return ngettext("Wins {n} star", "Wins {n} stars", stars)


def _special(table: PartyTable, switch: Button, label: Labeller, rect: Rect) -> list[Widget]:
    die = table.roller.die
    on = switch.selected or die.forced
    if switch.enabled:
        status = pgettext("die", "Added") if on else _("Add it?")
    else:
        status = _("Always rolls") if on else _("Used") if die.spent else pgettext("die", "Locked")
    title, lower = rect.inset(4, 1).cut_top(rect.height / 3)
    icon, rest = lower.cut_left(20, 3)
    note, key = rest.rows(2, 0)
    return [
        structs.replace(switch, rect=rect, colour=theme.GO_BUTTON if on else theme.BUTTON),
        Text(translated(die.title), title, theme.TEXT if on or switch.enabled else theme.MUTED),
        Image(dice_art().icon(die.name), icon),
        Text(status, note, theme.GOOD if on else theme.MUTED, theme.SMALL_SIZE),
        Text(label("special") * switch.enabled, key, theme.GOLD, theme.SMALL_SIZE, align="right"),
    ]
