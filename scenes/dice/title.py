"""Dice 31's title screen."""

from tilecade.logic.core.rules import Setup
from tilecade.scenes.core.services import PlayRequest
from tilecade.scenes.dice.setup import SetupScreen
from tilecade.scenes.menus.title import TitleScreen
from tilecade.scenes.ui.widgets import Button, Control


class DiceTitle(TitleScreen):
    def controls(self) -> list[Control]:
        services = self.services
        return [
            Button("play", "Play", lambda: services.runs.play(PlayRequest(Setup()))),
            Button(
                "play-deluxe",
                "Play Deluxe",
                lambda: services.runs.play(PlayRequest(Setup("", {"mode": "deluxe"}))),
                tooltip="You against seven bots. Shop for dice, then duel.",
            ),
            Button(
                "set-up-a-game",
                "Set up a game",
                lambda: services.screens.push(SetupScreen(services)),
                tooltip="Friends, names, bots, wins and dice.",
            ),
        ]
