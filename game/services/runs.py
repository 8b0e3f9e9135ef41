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
from tilecade.game.screens.show_me import ShowMe
from tilecade.game.session import Session
from tilecade.game.storage.slots import PRACTICE_SLOT, TAKEN_OVER_SLOT
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.recording import Recording
from tilecade.logic.core.rules import Setup
from tilecade.logic.core.script import Script
from tilecade.logic.core.store import Store
from tilecade.scenes.core.services import PlayRequest, WaitingRun
from tilecade.scenes.i18n import _, translated
from tilecade.scenes.menus.confirm import Confirm
from tilecade.scenes.ui.formatting import dotted, format_time


class GameRuns:
    def __init__(self, game: LoadedGame, load_game: Callable[[str], LoadedGame]) -> None:
        self._game, self._load_game = game, load_game
        self._entry, self._saves = game.entry, game.saves

    def waiting(self) -> list[WaitingRun]:
        return [self._describe(slot) for slot in reversed(self._saves.slots.waiting)]

    def waiting_for(self, setup: Setup) -> WaitingRun | None:
        return self._replaced_by_run_in(self._entry.slot_of(setup))

    def play(self, request: PlayRequest) -> None:
        if request.trial:
            self._start(request)
        else:
            slot = start.slot_for(self._entry, request)
            self._ask_if_replacing(slot, _("New run"), partial(self._start, request))

    def resume(self, slot: str | None = None) -> None:
        if slot is None:
            slot = next(reversed(self._saves.slots.waiting), "")
        if save := self._saves.load_save(slot):
            with self._showing_errors():
                session = start.resume(self._entry, save, self._saves, slot)
                self._close_ended_screens()
                self._open_paused(session)

    def discard(self, slot: str) -> None:
        self._saves.slots.clear(slot)

    def take_over(self, recording: Recording) -> None:
        self._ask_if_replacing(TAKEN_OVER_SLOT, _("Take over"), partial(self._take_over, recording))

    def watch(self, replay: Path) -> None:
        with self._showing_errors():
            opened = self._saves.load_replay(replay)
            game = self._load_game(start.entry_for(opened).id)
            game.services.screens.push(ReplayPlayer(game, opened))

    def show(
        self, setup: Setup, solution: Callable[[], Script], store: Store | None = None
    ) -> None:
        self._game.services.screens.push(ShowMe(self._game, setup, solution, store))

    def delete_save_if(self, is_gone: Callable[[Setup], bool]) -> None:
        for slot, waiting in list(self._saves.slots.waiting.items()):
            if is_gone(waiting.setup):
                self.discard(slot)

    def _describe(self, slot: str) -> WaitingRun:
        summary, setup = self._saves.slots.waiting[slot]
        title = translated(self._entry.slot(setup).title)
        if slot == PRACTICE_SLOT:
            title = _("{run} (practice)", run=title)
        elif slot == TAKEN_OVER_SLOT:
            title = _("{run} (taken over)", run=title)
        progress = format_time(summary.seconds)
        if summary.points:
            progress = dotted(progress, f"{summary.points:,}")
        return WaitingRun(slot, title, progress, summary.date)

    def _replaced_by_run_in(self, slot: str) -> WaitingRun | None:
        # A world is kept whatever else is played.
        replaces = slot in self._saves.slots.waiting and not self._entry.has_worlds
        return self._describe(slot) if replaces else None

    def _ask_if_replacing(self, slot: str, verb: str, act: Callable[[], None]) -> None:
        if (old := self._replaced_by_run_in(slot)) is None:
            act()
            return
        question = _(
            "This replaces an unfinished run ({run}, at {time}). It will be kept under Replays.",
            run=old.title,
            time=format_time(self._saves.slots.waiting[slot].summary.seconds),
        )
        screens = self._game.services.screens
        instead = _("Continue it"), partial(self.resume, slot)
        screens.push(Confirm(question, verb, act, screens.pop, instead))

    def _take_over(self, recording: Recording) -> None:
        with self._showing_errors():
            session = start.take_over(self._entry, recording, self._saves)
            self._close_ended_screens()
            self._open_paused(session)

    def _close_ended_screens(self) -> None:
        """A replay, and the list or Game over that led to it, are not returned to."""
        screens = self._game.services.screens
        while screens[-1].overlay or isinstance(screens[-1], Play | ReplayPlayer):
            screens.pop()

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
