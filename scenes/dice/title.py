"""Dice 31's title screen."""

from tilecade.logic.core.rules import Setup
from tilecade.scenes.core.services import PlayRequest
from tilecade.scenes.dice.setup import SetupScreen
from tilecade.scenes.i18n import _
from tilecade.scenes.menus.title import TitleScreen
from tilecade.scenes.ui.widgets import Button, Control


class DiceTitle(TitleScreen):
    def controls(self) -> list[Control]:
        services = self.services
        return [
            Button("play", _("Play"), lambda: services.runs.play(PlayRequest(Setup()))),
            Button(
                "play-deluxe",
                _("Play Deluxe"),
                lambda: services.runs.play(PlayRequest(Setup("", {"mode": "deluxe"}))),
                tooltip=_("You against seven bots. Shop for dice, then duel."),
            ),
            Button(
                "set-up-a-game",
                _("Set up a game"),
                lambda: services.screens.push(
                    SetupScreen(services.choices, services.screens, services.runs)
                ),
                tooltip=_("Friends, names, bots, wins and dice."),
            ),
        ]
