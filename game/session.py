"""A run that someone is playing, with all that is kept of it: rewind, saves, scores and goals."""

import secrets
from collections.abc import Callable
from datetime import datetime
from typing import Generic

from msgspec import structs

from tilecade.game.catalog.entry import Entry
from tilecade.game.storage.records import Score
from tilecade.game.storage.replays import Replay, Summary
from tilecade.game.storage.shelf import Shelf
from tilecade.game.storage.spool import Spool
from tilecade.logic.core.commands import Command
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.events import Event
from tilecade.logic.core.recording import Recording, Segment
from tilecade.logic.core.rewind import Rewind
from tilecade.logic.core.rules import S
from tilecade.logic.core.run import Run, Snapshot
from tilecade.logic.core.world import World


def new_summary(game: str) -> Summary:
    now = datetime.now()
    return Summary(game, f"{now:%Y%m%d-%H%M%S}-{secrets.token_hex(2)}", f"{now:%Y-%m-%d %H:%M}")


def replay_of(entry: Entry[S], run: Run[S], summary: Summary) -> Replay:
    recording = run.recording()
    board, points = entry.standing(run.state) or ("", None)
    seconds = (recording.end - recording.start) // run.rules.tick_rate
    summary = structs.replace(summary, board=board, points=points, seconds=seconds, over=run.over)
    return Replay(summary, recording)


class Session(Generic[S]):
    """With no shelf it is a trial, and keeps nothing."""

    def __init__(
        self,
        entry: Entry[S],
        run: Run[S],
        summary: Summary,
        shelf: Shelf | None,
        notify: Callable[[str], None],
        world: tuple[World, Spool] | None = None,
    ) -> None:
        self.entry, self.run, self.summary = entry, run, summary
        self._shelf, self._notify, self._world = shelf, notify, world
        self._rewind = None if entry.open_world else Rewind(run, entry.turn_event)
        self._world_failing = False
        self._finished = False

    @property
    def can_rewind(self) -> bool:
        return self._rewind is not None

    def apply(self, command: Command) -> list[Event]:
        return self._noted(self.run.last_step, self.run.apply(command))

    def step(self) -> list[Event]:
        return self._noted(self.run.last_step, self.run.step())

    def rewind(self, count: int) -> int:
        undone = self._rewind.back(count) if self._rewind else 0
        self.summary.assisted |= undone > 0
        return undone

    def autosave(self) -> None:
        # A run that has not begun must not replace the one that is waiting.
        if self._shelf is None or self._finished or not self.run.tick:
            return
        if self._world is None:
            self._shelf.keep_save(replay_of(self.entry, self.run, self.summary))
            return
        try:
            self._world[0].save(self.run.snapshot())
        except BadInput as error:
            if not self._world_failing:
                self._notify(str(error))
            self._world_failing = True
        else:
            self._world_failing = False
            # The world holds the state. This only tells Continue which world to open.
            marker = Recording(self.run.setup, self.run.seed, None, [Segment(self.run.tick, b"")])
            self._shelf.keep_save(Replay(self.summary, marker))

    def score(self, name: str) -> Score | None:
        """Put the run on its board, or change its name there."""
        standing, summary = self.entry.standing(self.run.state), self.summary
        if self._shelf is None or standing is None or standing.points <= 0:
            return None
        world = self.run.setup.level if self._world else None
        score = Score(summary.run, *standing, summary.assisted, summary.date, name, world)
        self._shelf.book.change(lambda records: records.add_score(score))
        return score

    def finish(self, name: str) -> None:
        """The run is over or given up, so there is nothing to continue."""
        if self._shelf and not self._finished and self._world is None:
            self.score(name)
            self._keep_replay(self._shelf)
            self._shelf.drop_save()
            self._finished = True

    def leave(self, name: str) -> None:
        if self.run.over:
            self.finish(name)
        if self._shelf and not self._finished and self.run.tick:
            self.autosave()
            self.score(name)
            self._keep_replay(self._shelf)
        for each in self._world or ():
            each.close()

    def _keep_replay(self, shelf: Shelf) -> None:
        if self.run.tick:
            shelf.keep_replay(replay_of(self.entry, self.run, self.summary))

    def _noted(self, before: Snapshot, events: list[Event]) -> list[Event]:
        if self._rewind:
            self._rewind.note(before, events)
        if self._shelf:
            for event in events:
                self._note_achievements(event, self._shelf)
        return events

    def _note_achievements(self, event: Event, shelf: Shelf) -> None:
        state, assisted = self.run.state, self.summary.assisted
        if lap := self.entry.lap(event, state):
            shelf.book.change(lambda records: records.add_lap(lap, assisted))
        waiting = (goal for goal in self.entry.goals if goal.name not in shelf.book.records.goals)
        if goal := next((goal for goal in waiting if goal.reached(event, state)), None):
            shelf.book.change(lambda records: records.add_goal(goal.name))
            self._notify(f"Goal reached: {goal.text}")
