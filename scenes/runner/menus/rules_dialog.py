"""Choosing the rules and the look, each with a line that says what it means."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from msgspec import structs

from tilecade.logic.core.messages import N_
from tilecade.logic.runner.state import Profile
from tilecade.scenes.i18n import _, pgettext, translated
from tilecade.scenes.runner.preferences import NORMAL_SPEED, SPEEDS, Keys, Look, Preferences
from tilecade.scenes.ui import layout, theme
from tilecade.scenes.ui.screen import Screen
from tilecade.scenes.ui.widgets import Button, Rect, Text, Widget

T = TypeVar("T")

WIDTH, LINE_HEIGHT = 420, 26

# Each has a name and an explanation.
PROFILE_WORDS: dict[Profile, tuple[str, str]] = {
    "strict": (N_("Strict"), N_("A dig is instant, and a guard in a hole is harmless.")),
    "modern": (
        N_("Modern"),
        N_("Like strict, but false floors can be dug, and you are told when you are stuck."),
    ),
    "exact": (
        N_("Exact"),
        N_("The timing of 1983: a dig takes half a second, and every guard's touch kills."),
    ),
}
_LOOK_WORDS: dict[Look, tuple[str, str]] = {
    "automatic": (
        N_("Automatic"),
        N_("Halls, but Apple II for an arcade run by the strict rules."),
    ),
    "halls": (N_("Halls"), N_("Five lamplit halls, with music.")),
    "apple": (N_("Apple II"), N_("The colours of 1983 on black, with jingles and no music.")),
}
_KEYS_WORDS: dict[Keys, tuple[str, str]] = {
    "held": (N_("Held"), N_("You move while you hold a key.")),
    "latched": (N_("Latched"), N_("You keep moving until you press another key, as in 1983.")),
}
_SLOWER = N_("Slower play clears a level, but sets no time.")
_FASTER = N_("Times are counted in ticks, so the medals are no easier.")
_SPEED_NAMES = (N_("Very slow"), N_("Slow"), N_("Normal"), N_("Fast"), N_("Very fast"))
_SPEED_WORDS = {
    speed: (name, _SLOWER if speed < NORMAL_SPEED else _FASTER)
    for speed, name in zip(SPEEDS, _SPEED_NAMES, strict=True)
} | {NORMAL_SPEED: (N_("Normal"), N_("The game runs at its own 23 ticks a second."))}


def profile_choice(preferences: Preferences, set_name: str) -> Button:
    choose = partial(preferences.choose_profile, set_name)
    return _choice("profile", _("Rules"), PROFILE_WORDS, preferences.profile(set_name), choose)


class RulesDialog(Screen):
    overlay = True

    def __init__(self, preferences: Preferences, set_name: str, close: Callable[[], None]) -> None:
        self._preferences, self._set_name, self._close = preferences, set_name, close

    def widgets(self, area: Rect) -> list[Widget]:
        choices = self._choices()
        height = len(choices) * (theme.ROW + LINE_HEIGHT + 2) + theme.ROW
        widgets, rest = layout.dialog(_("Rules and look"), area, WIDTH, height)
        for choice in choices:
            row, rest = rest.cut_top(theme.ROW, 2)
            line, rest = rest.cut_top(LINE_HEIGHT)
            widgets += [
                structs.replace(choice, rect=row, tooltip=""),
                Text(choice.tooltip, line.inset(6, 1), theme.MUTED, 10, from_top=True),
            ]
        return [*widgets, Button("done", _("Done"), self._close, rest)]

    def _choices(self) -> list[Button]:
        chosen, choose = self._preferences, self._preferences.choose
        exact_only = [
            _choice("speed", _("Speed"), _SPEED_WORDS, chosen.speed, partial(choose, "speed")),
            _choice("keys", _("Keys"), _KEYS_WORDS, chosen.keys, partial(choose, "keys")),
        ]
        if chosen.profile(self._set_name) != "exact":
            why = _("Only the exact rules have this choice.")
            exact_only = [Button(b.key, b.text, enabled=False, tooltip=why) for b in exact_only]
        return [
            profile_choice(chosen, self._set_name),
            _choice(
                "look",
                pgettext("appearance", "Look"),
                _LOOK_WORDS,
                chosen.look,
                partial(choose, "look"),
            ),
            *exact_only,
        ]


def _choice(
    key: str, text: str, words: Mapping[T, tuple[str, str]], now: T, choose: Callable[[T], object]
) -> Button:
    def name(option: T) -> str:
        return translated(words[option][0])

    return layout.choice(key, text, list(words), now, choose, name, translated(words[now][1]))
