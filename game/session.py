"""A run that someone is playing, with all that is kept of it: rewind, saves, scores and goals."""

import secrets
from datetime import datetime
from typing import Generic

from msgspec import structs

from tilecade.game.catalog.entry import GameEntry
from tilecade.game.storage.history import HistoryFile
from tilecade.game.storage.records import Score
from tilecade.game.storage.replays import Replay, Summary
from tilecade.game.storage.saves import SaveStore
from tilecade.logic.core.commands import Command
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.events import Event
from tilecade.logic.core.messages import N_
from tilecade.logic.core.recording import Recording, Segment
from tilecade.logic.core.rewind import Rewind
from tilecade.logic.core.rules import S
from tilecade.logic.core.run import Run, Snapshot
from tilecade.logic.core.world import World


def new_summary(game: str) -> Summary:
    now = datetime.now()
    return Summary(game, f"{now:%Y%m%d-%H%M%S}-{secrets.token_hex(2)}", f"{now:%Y-%m-%d %H:%M}")


def replay_of(entry: GameEntry[S], run: Run[S], summary: Summary) -> Replay:
    recording = run.recording()
    board, points = entry.board_score(run.state) or ((), None)
    seconds = (recording.end - recording.start) // run.rules.tick_rate
    summary = structs.replace(summary, board=board, points=points, seconds=seconds, over=run.over)
    return Replay(summary, recording)


class Session(Generic[S]):
    """With no `saves` it is a trial, and keeps nothing."""

    def __init__(
        self,
        entry: GameEntry[S],
        run: Run[S],
        summary: Summary,
        saves: SaveStore | None,
        world: tuple[World, HistoryFile] | None = None,
    ) -> None:
        self.entry, self.run, self.summary = entry, run, summary
        self._saves, self._world = saves, world
        self._rewind = Rewind(run, entry.turn_event) if entry.rewindable else None
        self._world_failing = False
        self._finished = False

    @property
    def can_rewind(self) -> bool:
        return self._rewind is not None

    def apply(self, command: Command) -> list[Event]:
        return self._track(self.run.last_step, self.run.apply(command))

    def step(self) -> list[Event]:
        return self._track(self.run.last_step, self.run.step())

    def rewind(self, count: int) -> int:
        undone = self._rewind.back(count) if self._rewind else 0
        self.summary.assisted |= undone > 0
        return undone

    def autosave(self) -> None:
        # A run that has not begun must not replace the one that is waiting.
        if self._saves is None or self._finished or not self.run.tick:
            return
        if self._world is None:
            self._saves.write_save(replay_of(self.entry, self.run, self.summary))
            return
        try:
            self._world[0].save(self.run.snapshot())
        except BadInput as error:
            if not self._world_failing:
                self._saves.notify(error.message)
            self._world_failing = True
        else:
            self._world_failing = False
            # The world holds the state. This only tells Continue which world to open.
            marker = Recording(self.run.setup, self.run.seed, None, [Segment(self.run.tick, b"")])
            self._saves.write_save(Replay(self.summary, marker))

    def score(self, name: str) -> Score | None:
        """Put the run on its board, or change its name there."""
        ranked, summary = self.entry.board_score(self.run.state), self.summary
        if self._saves is None or ranked is None or ranked.points <= 0:
            return None
        world = self.run.setup.level if self._world else None
        score = Score(summary.run, *ranked, summary.assisted, summary.date, name, world)
        self._saves.change_records(lambda records: records.add_score(score))
        return score

    def finish(self, name: str) -> None:
        """The run is over or given up, so there is nothing to continue."""
        if self._saves and not self._finished and self._world is None:
            self.score(name)
            self._write_replay(self._saves)
            self._saves.delete_save()
            self._finished = True

    def leave(self, name: str) -> None:
        if self.run.over:
            self.finish(name)
        if self._saves and not self._finished and self.run.tick:
            self.autosave()
            self.score(name)
            self._write_replay(self._saves)
        for each in self._world or ():
            each.close()

    def _write_replay(self, saves: SaveStore) -> None:
        if self.run.tick:
            saves.write_replay(replay_of(self.entry, self.run, self.summary))

    def _track(self, before: Snapshot, events: list[Event]) -> list[Event]:
        if self._rewind:
            self._rewind.record(before, events)
        if self._saves:
            for event in events:
                self._record_achievements(event, self._saves)
        return events

    def _record_achievements(self, event: Event, saves: SaveStore) -> None:
        state, assisted = self.run.state, self.summary.assisted
        if time := self.entry.level_time(event, state):
            saves.change_records(lambda records: records.add_time(time, assisted))
        waiting = (goal for goal in self.entry.goals if goal.name not in saves.records.goals)
        if goal := next((goal for goal in waiting if goal.reached(event, state)), None):
            saves.change_records(lambda records: records.add_goal(goal.name))
            saves.notify(N_("Goal reached: {goal}", goal=goal.text))
