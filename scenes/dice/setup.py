"""The set-up screen. What is chosen is kept as the game's own options, for next time."""

from collections.abc import Sequence
from functools import partial

from msgspec import structs

from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.messages import N_
from tilecade.logic.core.rules import Setup
from tilecade.logic.dice.classic.deal import DICE
from tilecade.logic.dice.deluxe.dice import KINDS, OwnedDie
from tilecade.logic.dice.options import MAX_WINS, options_of
from tilecade.logic.dice.players import (
    CHARACTERS,
    MAX_NAME_LENGTH,
    clean_name,
    display_name,
    team_of,
)
from tilecade.models.dice.art import dice_art
from tilecade.models.dice.dice import deluxe_name
from tilecade.scenes.core.choices import Choices
from tilecade.scenes.core.services import PlayRequest, Runs
from tilecade.scenes.dice.hud import TEAM_COLOURS, face
from tilecade.scenes.dice.wording import TEAM_NAMES, die_tooltip, price_tag
from tilecade.scenes.i18n import _, translated
from tilecade.scenes.ui import layout, theme
from tilecade.scenes.ui.screen import Screen
from tilecade.scenes.ui.stack import ScreenStack
from tilecade.scenes.ui.widgets import Button, Field, Image, Rect, Text, Widget

# The first of each is the default.
_CHOICES: dict[str, Sequence[str]] = {
    "mode": ("classic", "deluxe"),
    "seats": ("8", "4"),
    "wins": (*map(str, range(2, MAX_WINS + 1)), "1"),
    "draws": ("neither", "both"),
    "seat0": ("person", "simple", "sharp"),
    **{f"seat{seat}": ("simple", "sharp", "person") for seat in range(1, len(CHARACTERS))},
    **{
        name: ("never", "maybe", "always")
        if die.deal_rule == "never"
        else ("maybe", "always", "never")
        for name, die in DICE.items()
    },
}
_NAMES = [f"name{seat}" for seat in range(len(CHARACTERS))]
_LABELS = {
    "classic": N_("Classic"),
    "deluxe": N_("Deluxe"),
    "neither": N_("No point"),
    "both": N_("Both score"),
    "person": N_("Person"),
    "simple": N_("Simple bot"),
    "sharp": N_("Sharp bot"),
    "always": N_("Always"),
    "maybe": N_("Maybe"),
    "never": N_("Never"),
}
_DELUXE_TEXT = N_("Everyone plays for themselves: shop for a hand of dice, then duel in pairs.")


class SetupScreen(Screen):
    overlay = True
    focus = "start"

    def __init__(self, choices: Choices, screens: ScreenStack, runs: Runs) -> None:
        self._choices, self._screens, self._runs = choices, screens, runs

    @property
    def setup(self) -> Setup:
        names = {key: self._name(seat) for seat, key in enumerate(_NAMES)}
        return Setup("", {key: self._chosen(key) for key in _CHOICES} | names)

    def widgets(self, area: Rect) -> list[Widget]:
        widgets, inside = layout.dialog(
            _("Set up a game"), area, 590, 290 if area.width > area.height else 560
        )
        foot, inside = inside.cut_bottom(theme.ROW)
        problem_rect, inside = inside.cut_bottom(16)
        left, right = inside.columns(2, 14) if area.width > area.height else inside.rows(2, 8)
        problem = self._problem()
        buttons = [
            Button(
                "start",
                _("Start"),
                self._start,
                tooltip=problem,
                enabled=not problem,
                colour=theme.GO_BUTTON,
            ),
            Button("defaults", _("Defaults"), self._restore),
            Button("back", _("Back"), self._screens.pop),
        ]
        return [
            *widgets,
            *self._table(left),
            *(self._dice(right) if self._chosen("mode") == "classic" else _shop_list(right)),
            Text(problem, problem_rect, theme.BAD, 10, align="centre"),
            *layout.row(buttons, foot),
        ]

    def _table(self, rect: Rect) -> list[Widget]:
        classic = self._chosen("mode") == "classic"
        rules = [self._choice(_("Mode"), "mode"), self._choice(_("Seats"), "seats")]
        if classic:
            draws = _(
                "When both teams are wiped out at once. If both score, a team must be ahead to win."
            )
            rules += [
                self._choice(_("Wins needed"), "wins"),
                self._choice(_("A drawn match"), "draws", draws),
            ]
        rows = rect.rows(4 + len(CHARACTERS), 2)
        widgets: list[Widget] = [
            structs.replace(each, rect=row) for each, row in zip(rules, rows, strict=False)
        ]
        if not classic:
            note = rows[2]._replace(height=rows[3].bottom - rows[2].y)
            widgets.append(Text(translated(_DELUXE_TEXT), note, theme.MUTED, 10, align="centre"))
        for seat, row in zip(range(int(self._chosen("seats"))), rows[4:], strict=False):
            team, rest = row.cut_left(26 if classic else 0)
            icon, rest = rest.cut_left(20, 2)
            name, who = rest.columns(2, 3)
            rename = partial(self._choices.set, _NAMES[seat])
            widgets += [
                Text(
                    translated(TEAM_NAMES[team_of(seat)]) if classic else "",
                    team,
                    TEAM_COLOURS[team_of(seat)],
                    10,
                ),
                Image(face(seat), icon),
                Field(
                    _NAMES[seat],
                    translated(display_name(self._name(seat), seat)),
                    rename,
                    name,
                    "",
                    MAX_NAME_LENGTH,
                ),
                structs.replace(self._choice("", f"seat{seat}"), rect=who),
            ]
        return widgets

    def _dice(self, rect: Rect) -> list[Widget]:
        title, *rows = rect.rows(len(DICE) + 1, 2)
        return [
            Text(_("Which special dice are dealt"), title, theme.MUTED, 10, align="centre"),
            *(
                structs.replace(
                    self._choice(translated(die.title), name, translated(die.text)),
                    rect=row,
                    icon=dice_art().icon(name),
                )
                for (name, die), row in zip(DICE.items(), rows, strict=True)
            ),
        ]

    def _choice(self, text: str, key: str, tooltip: str = "") -> Button:
        remember = partial(self._choices.set, key)
        return layout.choice(
            key,
            text,
            _CHOICES[key],
            self._chosen(key),
            remember,
            lambda word: translated(_LABELS.get(word, word)),
            tooltip,
        )

    def _chosen(self, key: str) -> str:
        return self._choices.one_of(key, _CHOICES[key])

    def _name(self, seat: int) -> str:
        return clean_name(self._choices.get(_NAMES[seat], "")[:MAX_NAME_LENGTH], seat)

    def _problem(self) -> str:
        try:
            options_of(self.setup)
        except BadInput as error:
            return translated(error.message)
        return ""

    def _restore(self) -> None:
        """All but the names, which took typing."""
        for key in _CHOICES:
            self._choices.remove(key)

    def _start(self) -> None:
        self._screens.pop()
        self._runs.play(PlayRequest(self.setup))


def _shop_list(rect: Rect) -> list[Widget]:
    """Deluxe has no dice to choose, so their place shows what its shop sells."""
    title, *rows = rect.rows(len(KINDS) + 1, 2)
    widgets: list[Widget] = [Text(_("What the shop sells"), title, theme.MUTED, 10, align="centre")]
    for die, row in zip(map(OwnedDie, KINDS), rows, strict=True):
        icon, price = dice_art().icon(deluxe_name(die)), price_tag(die.price)
        widgets.append(
            Button(
                die.name,
                translated(die.kind.title),
                None,
                row,
                icon=icon,
                value=price,
                tooltip=die_tooltip(die),
            )
        )
    return widgets
