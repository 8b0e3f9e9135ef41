"""Push or stop: the choice in a League duel, with its risk."""

from collections.abc import Callable

from tilecade.logic.dice.league.duel import LeagueDuel
from tilecade.logic.dice.state import State
from tilecade.models.core.colours import CLEAR, blend
from tilecade.scenes.dice import hud
from tilecade.scenes.dice.hud import CommandSender
from tilecade.scenes.dice.wording import name_of, percent
from tilecade.scenes.i18n import _, ngettext, pgettext
from tilecade.scenes.ui import theme
from tilecade.scenes.ui.widgets import Box, Button, Rect, Text, Widget


def choice(
    state: State, duel: LeagueDuel, send: CommandSender, label: Callable[[str], str], rect: Rect
) -> list[Widget]:
    side, risk = duel.turn, duel.risk()
    line, rest = rect.inset(5, 3).cut_top(15, 2)
    hint, row = rest.cut_bottom(12, 2)
    push, stop = row.columns(2)
    question = _("{name}, push or stop?", name=name_of(state, duel.seats[side]))
    cup = ngettext(
        "Push rolls the last die in your cup.",
        "Push rolls one of the {n} dice in your cup, at random.",
        len(duel.cup(side)),
    )
    count = duel.final_count(side, duel.counts[side])
    red = blend(theme.GO_BUTTON, hud.DANGER, min(1, 1.5 * float(risk)))
    return [
        Box(rect, CLEAR, theme.GOLD),
        Text(question, line, hud.TEAM_COLOURS["blue" if side else "red"], 12),
        Button("push", "", send("push"), push, colour=red),
        *_words(
            pgettext("roll again", "Push"),
            label("roll"),
            _("{chance} to bust", chance=percent(risk)),
            push,
        ),
        Button("stop", "", send("stop"), stop),
        *_words(_("Stop on {count}", count=count), label("special"), _if_stopped(duel), stop),
        Text(cup, hint, theme.MUTED, theme.SMALL_SIZE, align="centre"),
    ]


def waiting(duel: LeagueDuel, damage: int, rect: Rect) -> list[Widget]:
    """The rules, on a button that holds the focus where Push will be."""
    lines = (
        _("Get nearer to {limit} than the rival, without reaching it.", limit=duel.limit),
        _("Dice roll by themselves until one could bust."),
        _("In a tie, whoever stopped last wins."),
        ngettext(
            "Losing costs {n} health, or more if you bust.",
            "Losing costs {n} health, or more if you bust.",
            damage,
        ),
    )
    rows = rect.inset(6, 4).rows(len(lines), 0)
    return [
        Box(rect, CLEAR, theme.EDGE),
        Button("push", "", None, rect, invisible=True),
        *(Text(line, row, theme.MUTED, 10) for line, row in zip(lines, rows, strict=True)),
    ]


def _words(title: str, key: str, note: str, rect: Rect) -> list[Widget]:
    upper, lower = rect.inset(6, 2).rows(2, 0)
    return [
        Text(title, upper),
        Text(key, upper, theme.GOLD, 10, align="right"),
        Text(note, lower, hud.WARNING, 10),
    ]


def _if_stopped(duel: LeagueDuel) -> str:
    side, rival = duel.turn, 1 - duel.turn
    if not duel.stopping_wins(duel.counts[side]):
        return _("You would lose")
    return _("The rival can still roll") if duel.cup(rival) else _("You would win")
