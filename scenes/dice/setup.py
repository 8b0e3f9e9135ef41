"""The set-up screen. What is chosen is kept as the game's own options, for next time."""

from collections.abc import Sequence
from functools import partial

from msgspec import structs

from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.rules import Setup
from tilecade.logic.dice.classic.deal import DICE
from tilecade.logic.dice.deluxe.dice import KINDS, Owned
from tilecade.logic.dice.options import MAX_WINS, options_of
from tilecade.logic.dice.players import CHARACTERS, NAME_CHARACTERS, team_of, tidy_name
from tilecade.models.dice.art import dice_art
from tilecade.models.dice.dice import deluxe_name
from tilecade.scenes.core.services import PlayRequest, Services
from tilecade.scenes.dice.hud import TEAM_COLOURS, face
from tilecade.scenes.dice.wording import about
from tilecade.scenes.ui import layout, theme
from tilecade.scenes.ui.screen import Screen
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
        if die.presence == "never"
        else ("maybe", "always", "never")
        for name, die in DICE.items()
    },
}
_NAMES = [f"name{seat}" for seat in range(len(CHARACTERS))]
_SHOWN = {"simple": "Simple bot", "sharp": "Sharp bot", "neither": "No point", "both": "Both score"}
_DELUXE_TEXT = "Everyone plays for themselves: shop for a hand of dice, then duel in pairs."


class SetupScreen(Screen):
    overlay = True
    focus = "Start"

    def __init__(self, services: Services) -> None:
        self._services = services

    @property
    def setup(self) -> Setup:
        names = {key: self._name(seat) for seat, key in enumerate(_NAMES)}
        return Setup("", {key: self._chosen(key) for key in _CHOICES} | names)

    def widgets(self, area: Rect) -> list[Widget]:
        widgets, inside = layout.dialog(
            "Set up a game", area, 590, 290 if area.width > area.height else 560
        )
        foot, inside = inside.cut_bottom(theme.ROW)
        problem_rect, inside = inside.cut_bottom(16)
        left, right = inside.columns(2, 14) if area.width > area.height else inside.rows(2, 8)
        problem = self._problem()
        buttons = [
            Button(
                "start",
                "Start",
                self._start,
                tooltip=problem,
                enabled=not problem,
                colour=theme.GO_BUTTON,
            ),
            Button("defaults", "Defaults", self._restore),
            Button("back", "Back", self._services.screens.pop),
        ]
        return [
            *widgets,
            *self._table(left),
            *(self._dice(right) if self._chosen("mode") == "classic" else _stock(right)),
            Text(problem, problem_rect, theme.BAD, 10, align="centre"),
            *layout.row(buttons, foot),
        ]

    def _table(self, rect: Rect) -> list[Widget]:
        classic = self._chosen("mode") == "classic"
        rules = [self._choice("Mode", "mode"), self._choice("Seats", "seats")]
        if classic:
            draws = (
                "When both teams are wiped out at once. If both score, a team must be ahead to win."
            )
            rules += [
                self._choice("Wins needed", "wins"),
                self._choice("A drawn match", "draws", draws),
            ]
        rows = rect.rows(4 + len(CHARACTERS), 2)
        widgets: list[Widget] = [
            structs.replace(each, rect=row) for each, row in zip(rules, rows, strict=False)
        ]
        if not classic:
            note = rows[2]._replace(height=rows[3].bottom - rows[2].y)
            widgets.append(Text(_DELUXE_TEXT, note, theme.MUTED, 10, align="centre"))
        for seat, row in zip(range(int(self._chosen("seats"))), rows[4:], strict=False):
            team, rest = row.cut_left(26 if classic else 0)
            icon, rest = rest.cut_left(20, 2)
            name, who = rest.columns(2, 3)
            rename = partial(self._services.choices.set, _NAMES[seat])
            widgets += [
                Text(
                    team_of(seat).capitalize() if classic else "",
                    team,
                    TEAM_COLOURS[team_of(seat)],
                    10,
                ),
                Image(face(seat), icon),
                Field(_NAMES[seat], self._name(seat), rename, name, "", NAME_CHARACTERS),
                structs.replace(self._choice("", f"seat{seat}"), rect=who),
            ]
        return widgets

    def _dice(self, rect: Rect) -> list[Widget]:
        title, *rows = rect.rows(len(DICE) + 1, 2)
        return [
            Text("Which special dice are dealt", title, theme.MUTED, 10, align="centre"),
            *(
                structs.replace(
                    self._choice(die.title, name, die.text), rect=row, icon=dice_art().icon(name)
                )
                for (name, die), row in zip(DICE.items(), rows, strict=True)
            ),
        ]

    def _choice(self, text: str, key: str, tooltip: str = "") -> Button:
        remember = partial(self._services.choices.set, key)
        button = layout.choice(
            text,
            text,
            _CHOICES[key],
            self._chosen(key),
            remember,
            lambda word: _SHOWN.get(word, word.capitalize()),
            tooltip,
        )
        return structs.replace(button, key=key)

    def _chosen(self, key: str) -> str:
        return self._services.choices.one_of(key, _CHOICES[key])

    def _name(self, seat: int) -> str:
        return tidy_name(self._services.choices.get(_NAMES[seat], "")[:NAME_CHARACTERS], seat)

    def _problem(self) -> str:
        try:
            options_of(self.setup)
        except BadInput as error:
            return str(error)
        return ""

    def _restore(self) -> None:
        """All but the names, which took typing."""
        for key in _CHOICES:
            self._services.choices.remove(key)

    def _start(self) -> None:
        self._services.screens.pop()
        self._services.runs.play(PlayRequest(self.setup))


def _stock(rect: Rect) -> list[Widget]:
    """Deluxe has no dice to choose, so their place shows what its shop sells."""
    title, *rows = rect.rows(len(KINDS) + 1, 2)
    widgets: list[Widget] = [Text("What the shop sells", title, theme.MUTED, 10, align="centre")]
    for die, row in zip(map(Owned, KINDS), rows, strict=True):
        icon, price = dice_art().icon(deluxe_name(die)), f"{die.price}G"
        widgets.append(
            Button(
                die.kind.title,
                die.kind.title,
                None,
                row,
                icon=icon,
                value=price,
                tooltip=about(die),
            )
        )
    return widgets
