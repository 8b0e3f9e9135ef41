"""Starts, continues and replays a game's runs."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from tilecade.game import start
from tilecade.game.loaded import LoadedGame
from tilecade.game.screens.play import Play
from tilecade.game.screens.replay_player import ReplayPlayer
from tilecade.game.session import Session
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.recording import Recording
from tilecade.logic.core.rules import Setup
from tilecade.scenes.core.services import PlayRequest
from tilecade.scenes.i18n import _
from tilecade.scenes.menus.confirm import Confirm


class GameRuns:
    def __init__(self, game: LoadedGame, load_game: Callable[[str], LoadedGame]) -> None:
        self._game, self._load_game = game, load_game
        self._entry, self._saves = game.entry, game.saves

    @property
    def has_save(self) -> bool:
        return self._saves.has_save

    def play(self, request: PlayRequest) -> None:
        screens = self._game.services.screens
        # A trial keeps nothing, and a world is kept whatever else is played.
        if self.has_save and not (request.trial or self._entry.has_worlds):
            question = _("This replaces the run that Continue would open. Its replay is kept.")
            screens.push(
                Confirm(question, _("New run"), partial(self._start, request), screens.pop)
            )
        else:
            self._start(request)

    def resume(self) -> None:
        if save := self._saves.load_save():
            with self._showing_errors():
                self._open_paused(start.resume(self._entry, save, self._saves))

    def take_over(self, recording: Recording) -> None:
        with self._showing_errors():
            self._open_paused(start.take_over(self._entry, recording, self._saves))

    def watch(self, replay: Path) -> None:
        with self._showing_errors():
            opened = self._saves.load_replay(replay)
            game = self._load_game(start.entry_for(opened).id)
            game.services.screens.push(ReplayPlayer(game, opened))

    def delete_save_if(self, is_gone: Callable[[Setup], bool]) -> None:
        if (save := self._saves.load_save()) and is_gone(save.recording.setup):
            self._saves.delete_save()

    def _start(self, request: PlayRequest) -> None:
        with self._showing_errors():
            start_play(self._game, request)

    def _open_paused(self, session: Session[Any]) -> None:
        play = Play(self._game, session, PlayRequest(session.run.setup), resumed=True)
        self._game.services.screens.push(play)
        play.pause()

    @contextmanager
    def _showing_errors(self) -> Iterator[None]:
        try:
            yield
        except BadInput as error:
            self._game.audio.play("refused")
            self._game.services.toast(error.message)


def start_play(game: LoadedGame, request: PlayRequest) -> None:
    """Raises BadInput."""
    game.services.screens.push(Play(game, start.begin(game.entry, request, game.saves), request))
