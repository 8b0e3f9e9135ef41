"""Dice 31's title screen."""

from tilecade.logic.core.rules import Setup
from tilecade.scenes.core.cabinet import PlayRequest
from tilecade.scenes.dice.setup import SetupScreen
from tilecade.scenes.menus.title import TitleScreen
from tilecade.scenes.ui.widgets import Button, Control


class DiceTitle(TitleScreen):
    def controls(self) -> list[Control]:
        cabinet = self.cabinet
        return [
            Button("Play", lambda: cabinet.play(PlayRequest(Setup()))),
            Button(
                "Play Deluxe",
                lambda: cabinet.play(PlayRequest(Setup("", {"mode": "deluxe"}))),
                tooltip="You against seven bots. Shop for dice, then duel.",
            ),
            Button(
                "Set up a game",
                lambda: cabinet.push(SetupScreen(cabinet)),
                tooltip="Friends, names, bots, wins and dice.",
            ),
        ]
