"""Opens the screens that every game has."""

from tilecade.game.loaded import LoadedGame
from tilecade.game.screens.records import ReplayList, ScoreList
from tilecade.scenes.menus.help import HowToPlay
from tilecade.scenes.menus.options import OptionsScreen


class GameMenus:
    def __init__(self, game: LoadedGame) -> None:
        self._game = game

    def show_help(self) -> None:
        services, rewindable = self._game.services, self._game.entry.rewindable
        screens = services.screens
        screens.push(HowToPlay(services.info, services.bindings, screens.pop, rewindable))

    def show_options(self) -> None:
        services = self._game.services
        services.screens.push(
            OptionsScreen(services.settings, services.display, services.screens, [services])
        )

    def show_scores(self) -> None:
        self._game.services.screens.push(ScoreList(self._game))

    def show_replays(self) -> None:
        self._game.services.screens.push(ReplayList(self._game))
