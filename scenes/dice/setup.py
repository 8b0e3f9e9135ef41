"""The set-up screen. What is chosen is kept as the game's own options, for next time."""

from collections.abc import Mapping, Sequence
from functools import partial

from msgspec import structs

from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.messages import N_, Message
from tilecade.logic.core.rules import Setup
from tilecade.logic.dice.classic.deal import DICE
from tilecade.logic.dice.deluxe.dice import KINDS, PERKS, OwnedDie
from tilecade.logic.dice.league import duel as league_duel
from tilecade.logic.dice.options import EVEN_TABLES, MAX_WINS, MIN_SEATS, mode_defaults, options_of
from tilecade.logic.dice.players import (
    CHARACTERS,
    MAX_NAME_LENGTH,
    cast,
    clean_name,
    display_name,
    team_of,
)
from tilecade.models.dice.art import dice_art
from tilecade.models.dice.dice import deluxe_name
from tilecade.scenes.core.choices import Choices
from tilecade.scenes.core.services import PlayRequest, Runs
from tilecade.scenes.dice import evening
from tilecade.scenes.dice.hud import TEAM_COLOURS, character_face
from tilecade.scenes.dice.wording import MODE_NAMES, MODE_TEXTS, TEAM_NAMES, die_tooltip, price_tag
from tilecade.scenes.i18n import _, translated
from tilecade.scenes.ui import layout, theme
from tilecade.scenes.ui.fonts import width_of
from tilecade.scenes.ui.screen import Screen
from tilecade.scenes.ui.seats import KEYBOARD, Seats
from tilecade.scenes.ui.stack import ScreenStack
from tilecade.scenes.ui.widgets import Button, Field, Image, Rect, Text, Widget

_ON_OFF = ("on", "off")
_DEAL_RULES = ("maybe", "always", "never")
_ANY_SEATS = tuple(map(str, range(MIN_SEATS, len(CHARACTERS) + 1)))
_WINS = tuple(map(str, range(1, MAX_WINS + 1)))
# Each option's values and its default, which `mode_defaults` may replace.
_CHOICES: dict[str, tuple[Sequence[str], str]] = {
    "mode": (tuple(MODE_NAMES), "party"),
    "seats": (_ANY_SEATS, "8"),
    "teams": (_ON_OFF, "on"),
    "wins": (_WINS, "2"),
    "draws": (("neither", "both"), "neither"),
    "rewind": (_ON_OFF, "on"),
    **{
        f"seat{seat}": (("simple", "sharp", "person"), "simple" if seat else "person")
        for seat in range(len(CHARACTERS))
    },
    **{name: (_DEAL_RULES, die.deal_rule) for name, die in DICE.items()},
}
# The new modes remember these for themselves, since their values or defaults differ.
_PER_MODE = ("seats", "wins", *DICE)
_NAMES = [f"name{seat}" for seat in range(len(CHARACTERS))]
_TABLE_MODES = ("classic", "party")
_RULE_ROWS = 5
_LABELS = {
    **MODE_NAMES,
    "on": N_("On"),
    "off": N_("Off"),
    "neither": N_("No point"),
    "both": N_("Both score"),
    "person": N_("Person"),
    "simple": N_("Simple bot"),
    "sharp": N_("Sharp bot"),
    "always": N_("Always"),
    "maybe": N_("Maybe"),
    "never": N_("Never"),
}


class SetupScreen(Screen):
    overlay = True
    focus = "start"

    def __init__(self, choices: Choices, screens: ScreenStack, runs: Runs, seats: Seats) -> None:
        self._choices, self._screens, self._runs = choices, screens, runs
        self._pads = self.seats = seats

    @property
    def setup(self) -> Setup:
        options = {key: self._chosen(key) for key in _CHOICES if key != "rewind"}
        if options["mode"] != "party":
            del options["teams"]
        return Setup("", options | {key: self._name(seat) for seat, key in enumerate(_NAMES)})

    def update(self, seconds: float, on_top: bool) -> None:
        people = self._people()
        self._pads.offer(people if len(people) > 1 else ())

    def widgets(self, area: Rect) -> list[Widget]:
        widgets, inside = layout.dialog(
            _("Set up a game"), area, 590, 300 if area.width > area.height else 560
        )
        foot, inside = inside.cut_bottom(theme.ROW)
        problem_rect, inside = inside.cut_bottom(16)
        left, right = inside.columns(2, 14) if area.width > area.height else inside.rows(2, 8)
        problem, mode = self._problem(), self._chosen("mode")
        perks = league_duel.PERKS if mode == "league" else PERKS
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
            Button(
                "new-evening",
                _("Clear the tally"),
                partial(evening.forget, self._choices),
                tooltip=_("Tonight's wins are counted by name. This sets them back to 0."),
                enabled=bool(evening.load(self._choices).games),
            ),
            Button("back", _("Back"), self._screens.pop),
        ]
        return [
            *widgets,
            *self._table(left),
            *(self._dice(right) if mode in _TABLE_MODES else _shop_list(perks, right)),
            Text(
                problem or self._note(),
                problem_rect,
                theme.BAD if problem else theme.MUTED,
                10,
                align="centre",
            ),
            *layout.row(buttons, foot),
        ]

    def _rules(self) -> list[Button]:
        mode = self._chosen("mode")
        draws = _("This is for a match in which both teams go out at once.")
        rewind = self._choice(_("Rewind"), "rewind", _("Lets you take back a move."))
        if len(self._people()) > 1:
            reason = _("Rewind is off when several people play.")
            rewind = Button("rewind", _("Rewind"), value=_("Off"), tooltip=reason, enabled=False)
        return [
            self._choice(_("Mode"), "mode"),
            self._choice(_("Players"), "seats"),
            *[self._choice(_("Teams"), "teams")] * (mode == "party"),
            *[self._choice(_("Wins needed"), "wins")] * (mode in _TABLE_MODES),
            *[self._choice(_("A draw"), "draws", draws)] * (mode == "classic"),
            rewind,
        ]

    def _table(self, rect: Rect) -> list[Widget]:
        rows = rect.rows(_RULE_ROWS + len(CHARACTERS), 2)
        widgets: list[Widget] = [
            structs.replace(each, rect=row) for each, row in zip(self._rules(), rows, strict=False)
        ]
        mode = self._chosen("mode")
        teams = mode == "classic" or (mode == "party" and self._chosen("teams") == "on")
        names = tuple(map(self._name, range(int(self._chosen("seats")))))
        team_width = max(width_of(translated(each), 10) for each in TEAM_NAMES.values()) + 5
        for seat, (character, row) in enumerate(zip(cast(names), rows[_RULE_ROWS:], strict=False)):
            team, rest = row.cut_left(team_width * teams)
            icon, rest = rest.cut_left(20, 2)
            name, who = rest.columns(2, 3)
            shown = translated(display_name(names[seat], character))
            rename, kind = partial(self._choices.set, _NAMES[seat]), self._choice("", f"seat{seat}")
            if (pad := self._pads.device_in(seat)) != KEYBOARD:
                kind = structs.replace(kind, value=_("Pad {pad}", pad=pad))
            team_name = translated(TEAM_NAMES[team_of(seat)]) * teams
            widgets += [
                Text(team_name, team, TEAM_COLOURS[team_of(seat)], 10),
                Image(character_face(character), icon),
                Field(_NAMES[seat], shown, rename, name, "", MAX_NAME_LENGTH),
                structs.replace(kind, rect=who),
            ]
        return widgets

    def _dice(self, rect: Rect) -> list[Widget]:
        title, *rows = rect.rows(len(DICE) + 1, 2)
        return [
            Text(_("Special dice in the game"), title, theme.MUTED, 10, align="centre"),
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
        remember = partial(self._choices.set, self._stored_as(key))
        return layout.choice(
            key,
            text,
            self._values(key),
            self._chosen(key),
            remember,
            lambda word: translated(_LABELS.get(word, word)),
            tooltip,
        )

    def _stored_as(self, key: str) -> str:
        mode = self._chosen("mode") if key in _PER_MODE else ""
        return f"{mode}-{key}" if mode in ("party", "league") else key

    def _values(self, key: str) -> Sequence[str]:
        if key == "seats" and self._chosen("mode") in ("classic", "deluxe"):
            return tuple(map(str, EVEN_TABLES))
        return _CHOICES[key][0]

    def _chosen(self, key: str) -> str:
        default = _CHOICES[key][1]
        if key in _PER_MODE:
            solo = self._chosen("teams") == "off"
            default = mode_defaults(self._chosen("mode"), solo).get(key, default)
        return self._choices.one_of(self._stored_as(key), (default, *self._values(key)))

    def _people(self) -> list[int]:
        seats = range(int(self._chosen("seats")))
        return [seat for seat in seats if self._chosen(f"seat{seat}") == "person"]

    def _note(self) -> str:
        if len(self._people()) > 1:
            return _("Press a button on a pad to take a seat. The keyboard plays the rest.")
        return translated(MODE_TEXTS[self._chosen("mode")])

    def _name(self, seat: int) -> str:
        return clean_name(self._choices.get(_NAMES[seat], "")[:MAX_NAME_LENGTH], seat)

    def _problem(self) -> str:
        try:
            options_of(self.setup)
        except BadInput as error:
            return translated(error.message)
        return ""

    def _restore(self) -> None:
        """All but the mode, and the names, which took typing."""
        for key in _CHOICES.keys() - {"mode"}:
            self._choices.remove(self._stored_as(key))

    def _start(self) -> None:
        self._screens.pop()
        self._runs.play(PlayRequest(self.setup))


def _shop_list(perks: Mapping[str, Message], rect: Rect) -> list[Widget]:
    """A shop game has no dice to choose, so their place shows what it sells."""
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
                tooltip=die_tooltip(die, perks),
            )
        )
    return widgets
