"""The application as one game's screens see it."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from tilecade.game import sessions
from tilecade.game.catalog.entry import Entry
from tilecade.game.screens.demo import BotDemo
from tilecade.game.screens.easel import StageEasel
from tilecade.game.screens.play import Play
from tilecade.game.screens.records import ReplayList, ScoreList
from tilecade.game.screens.theatre import Theatre
from tilecade.game.session import Session
from tilecade.game.storage.home import game_folder
from tilecade.game.storage.replays import read_replay
from tilecade.game.storage.shelf import Shelf
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.recording import Recording
from tilecade.logic.core.rules import Setup
from tilecade.models.core.sequencer import Song
from tilecade.scenes.core.bindings import Bindings
from tilecade.scenes.core.cabinet import Demo, Easel, PlayRequest
from tilecade.scenes.core.presentation import Presentation
from tilecade.scenes.core.settings import Settings
from tilecade.scenes.menus.confirm import Confirm
from tilecade.scenes.menus.help import HowToPlay
from tilecade.scenes.menus.options import Options
from tilecade.scenes.ui.screen import Screen
from tilecade.scenes.ui.widgets import Button

if TYPE_CHECKING:
    from tilecade.game.app import App

T = TypeVar("T")


class GameCabinet:
    def __init__(self, app: "App", entry: Entry[Any]) -> None:
        self.app, self.entry = app, entry

    @cached_property
    def presentation(self) -> Presentation:
        return self.entry.presentation()

    @cached_property
    def bindings(self) -> Bindings:
        return Bindings(self.settings, self.app.devices, self.entry.id, self.presentation.actions)

    @cached_property
    def shelf(self) -> Shelf:
        return Shelf(self.folder, self.app.writer, self.toast)

    @property
    def settings(self) -> Settings:
        return self.app.settings

    @property
    def choices(self) -> dict[str, str]:
        return self.settings.choices.setdefault(self.entry.id, {})

    @property
    def folder(self) -> Path:
        return game_folder(self.entry.id)

    @property
    def laps(self) -> Mapping[str, int | None]:
        return self.shelf.book.records.laps

    @property
    def using_pad(self) -> bool:
        return self.app.devices.using_pad

    def remember(self, key: str, choice: object) -> None:
        self.choices[key] = str(choice)

    def remembered(self, key: str, allowed: Sequence[T]) -> T:
        return next((each for each in allowed if str(each) == self.choices.get(key)), allowed[0])

    def label(self, action: str) -> str:
        return self.bindings.label(action)

    @property
    def steering(self) -> str:
        return self.bindings.steering()

    def best_score(self, board: str | None = None) -> int | None:
        scores = [each for each in self.shelf.book.records.scores if not each.assisted]
        return max((each.points for each in scores if board in (None, each.board)), default=None)

    def goals(self) -> list[tuple[str, bool]]:
        return [
            (goal.text, goal.name in self.shelf.book.records.goals) for goal in self.entry.goals
        ]

    def push(self, screen: Screen) -> None:
        self.app.push(screen)

    def pop(self) -> None:
        self.app.pop()

    def switch_view(self) -> None:
        self.app.switch_view()

    def toast(self, text: str) -> None:
        self.app.toasts.show(text)

    def sound(self, name: str) -> None:
        self.app.mixer.play(name, self.presentation.sounds)

    def want_music(self, song: Song, volume: float = 1) -> None:
        self.app.mixer.want_music(song, volume)

    def easel(self) -> Easel:
        return StageEasel(self.app)

    def demo(self, setup: Setup | None = None) -> Demo:
        return BotDemo(self, setup)

    def continue_buttons(self) -> list[Button]:
        return [Button("Continue", self.resume)] if self.shelf.has_save else []

    def forget_continue(self, is_gone: Callable[[Setup], bool]) -> None:
        if (save := self.shelf.load_save()) and is_gone(save.recording.setup):
            self.shelf.drop_save()

    def common_buttons(self) -> list[Button]:
        return [
            Button("How to play", self.show_help),
            Button("Scores", lambda: self.push(ScoreList(self))),
            Button("Replays", lambda: self.push(ReplayList(self))),
            Button("Back", self.pop),
        ]

    def show_help(self) -> None:
        self.push(HowToPlay(self.presentation, self.bindings, self.pop, not self.entry.open_world))

    def show_options(self) -> None:
        self.push(Options(self.app, {self.presentation.title: self.bindings}))

    def play(self, request: PlayRequest) -> None:
        start = partial(self._or_say_why, partial(self.start, request))
        # A trial keeps nothing, and a world is kept whatever else is played.
        if self.shelf.has_save and not (request.trial or self.entry.open_world):
            question = "This replaces the run that Continue would open. Its replay is kept."
            self.push(Confirm(question, "New run", start, self.pop))
        else:
            start()

    def start(self, request: PlayRequest) -> None:
        """As `play`, but raises BadInput."""
        self.push(Play(self, sessions.begin(self.entry, request, self.shelf, self.toast), request))

    def resume(self) -> None:
        if save := self.shelf.load_save():
            self._go_on(lambda: sessions.resume(self.entry, save, self.shelf, self.toast))

    def take_over(self, recording: Recording) -> None:
        self._go_on(lambda: sessions.take_over(self.entry, recording, self.shelf, self.toast))

    def watch(self, path: Path) -> None:
        def open_theatre() -> None:
            self.app.writer.wait()
            replay = read_replay(path)
            self.push(Theatre(self.app.cabinets[sessions.entry_for(replay).id], replay))

        self._or_say_why(open_theatre)

    def _go_on(self, open_session: Callable[[], Session[Any]]) -> None:
        def open_paused() -> None:
            session = open_session()
            play = Play(self, session, PlayRequest(session.run.setup), resumed=True)
            self.push(play)
            play.pause()

        self._or_say_why(open_paused)

    def _or_say_why(self, attempt: Callable[[], None]) -> None:
        try:
            attempt()
        except BadInput as error:
            self.app.sound("refused")
            self.toast(str(error))
