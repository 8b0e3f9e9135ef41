"""A run that someone is playing, with all that is kept of it: rewind, saves, scores and goals."""

import secrets
from datetime import datetime
from typing import Generic, cast

from msgspec import structs

from tilecade.game.catalog.entry import GameEntry
from tilecade.game.storage.history import HistoryFile
from tilecade.game.storage.records import Score, won_key
from tilecade.game.storage.replays import Replay, Summary
from tilecade.game.storage.saves import SaveStore
from tilecade.game.storage.slots import DEFAULT_SLOT
from tilecade.logic.core.commands import Command
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.events import Event
from tilecade.logic.core.messages import N_
from tilecade.logic.core.recording import Recording, Segment
from tilecade.logic.core.rewind import Rewind
from tilecade.logic.core.rules import S
from tilecade.logic.core.run import Run, Snapshot
from tilecade.logic.core.store import MemoryStore
from tilecade.logic.core.world import World

# Twenty minutes. A streamed world's states are large, and each autosave writes them all.
STREAMED_SEGMENTS = 240


def new_summary(game: str) -> Summary:
    now = datetime.now()
    return Summary(game, f"{now:%Y%m%d-%H%M%S}-{secrets.token_hex(2)}", f"{now:%Y-%m-%d %H:%M}")


def replay_of(entry: GameEntry[S], run: Run[S], summary: Summary) -> Replay:
    recording = run.recording()
    ticks = recording.end - recording.start
    if entry.saves_store:
        if len(recording.segments) > STREAMED_SEGMENTS:
            recording, ticks = recording.last(STREAMED_SEGMENTS), run.tick
        recording.segments[-1].reads = dict(cast(MemoryStore, run.store).entries)
    return Replay(replay_summary(entry, run, summary, ticks), recording)


def replay_summary(entry: GameEntry[S], run: Run[S], summary: Summary, ticks: int) -> Summary:
    board, points = entry.scoring.score_of(run) or ((), None)
    seconds = ticks // run.tick_rate
    stage = entry.current_stage(run.state)
    return structs.replace(
        summary, board=board, points=points, seconds=seconds, over=run.over, stage=stage
    )


class Session(Generic[S]):
    """With no `saves` it is a trial, and keeps nothing."""

    def __init__(
        self,
        entry: GameEntry[S],
        run: Run[S],
        summary: Summary,
        saves: SaveStore | None,
        world: tuple[World, HistoryFile] | None = None,
        slot: str = DEFAULT_SLOT,
    ) -> None:
        self.entry, self.run, self.summary = entry, run, summary
        self._saves, self._world, self._slot = saves, world, slot
        self._rewind = Rewind(run, entry.turn_event) if entry.rewindable else None
        # Why the world could not be saved, the last time that it was tried.
        self._world_failure = ""
        self._finished = False
        # Whether `keep` has been called since the run last changed.
        self._kept = False
        self._begun = False

    @property
    def begun(self) -> bool:
        """Whether there is anything to keep: time has passed, or a command changed the state."""
        self._begun = self._begun or self.run.tick > 0 or self.run.snapshot() != self.run.last_step
        return self._begun

    @property
    def can_rewind(self) -> bool:
        return self._rewind is not None

    def apply(self, command: Command) -> list[Event]:
        return self._track(self.run.last_step, self.run.apply(command))

    def step(self) -> list[Event]:
        return self._track(self.run.last_step, self.run.step())

    def rewind(self, count: int) -> int:
        self._begun = self.begun  # going back to the very start does not make it a new run
        undone = self._rewind.back(count) if self._rewind else 0
        self.summary.assisted |= undone > 0
        self._kept = False
        return undone

    def autosave(self) -> None:
        # A run that has not begun must not replace the one that is waiting.
        if self._saves is None or self._finished or not self.begun:
            return
        if self._world is None:
            self._saves.write_save(replay_of(self.entry, self.run, self.summary), self._slot)
            return
        try:
            self._world[0].save(self.run.snapshot())
        except BadInput as error:
            if not self._world_failure:
                self._saves.notify(error.message)
            self._world_failure = error.message
        else:
            self._world_failure = ""
            # The world holds the state. This only tells Continue which world to open.
            marker = Recording(self.run.setup, self.run.seed, None, [Segment(self.run.tick, b"")])
            summary = replay_summary(self.entry, self.run, self.summary, self.run.tick)
            self._saves.write_save(Replay(summary, marker), self._slot)

    def score(self, name: str) -> Score | None:
        """Put the run on its board, or change its name there."""
        scoring, summary = self.entry.scoring, self.summary
        ranked, lowest_wins = scoring.score_of(self.run), scoring.lowest_wins
        if self._saves is None or ranked is None or (ranked.points <= 0 and not lowest_wins):
            return None
        world = self.run.setup.level if self._world else None
        name = scoring.name(self.run.state) or name
        score = Score(
            summary.run, *ranked, summary.assisted, summary.date, name, world, lowest_wins
        )
        score.reached = scoring.reached(self.run.state)
        self._saves.change_records(lambda records: records.add_score(score))
        return score

    def finish(self, name: str) -> None:
        """The run is over or given up, so there is nothing to continue."""
        if self._saves and not self._finished and self._world is None:
            self.score(name)
            if self.entry.scoring.won(self.run.state) and not self.summary.taken_over:
                board = self.entry.scoring.board_of(self.run.setup)
                self._saves.change_records(lambda records: records.keep(won_key(board), 1))
            if self.begun:
                self._saves.retire(replay_of(self.entry, self.run, self.summary), self._slot)
            self._finished = True

    def discard(self) -> None:
        """End the run with no replay, as for one of many failed tries at a puzzle."""
        if self._saves and not self._finished and self.begun:
            self._saves.slots.clear(self._slot, lambda run: run == self.summary.run)
        self._finished = True

    def keep(self, name: str) -> str:
        """Save everything and wait for the disk. Returns why that failed, if it did."""
        if self._saves is None:
            return ""
        if self.run.over:
            self.finish(name)
        if not self._finished and self.begun:
            self.autosave()
            self.score(name)
            self._saves.write_replay(replay_of(self.entry, self.run, self.summary))
        self._kept = True
        failure = self._saves.flush()
        return self._world_failure or failure

    def leave(self, name: str) -> None:
        if not self._kept:
            self.keep(name)
        for each in self._world or ():
            each.close()

    def _track(self, before: Snapshot, events: list[Event]) -> list[Event]:
        self._kept = False
        if self._rewind:
            self._rewind.record(before, events)
        if self._saves and not self.summary.taken_over:
            for event in events:
                self._record_achievements(event, self._saves)
        return events

    def _record_achievements(self, event: Event, saves: SaveStore) -> None:
        state, assisted = self.run.state, self.summary.assisted
        if result := self.entry.result_of(event, state):
            saves.change_records(lambda records: records.add_result(result, assisted))
        waiting = (goal for goal in self.entry.goals if goal.name not in saves.records.goals)
        if goal := next((goal for goal in waiting if goal.reached(event, state)), None):
            saves.change_records(lambda records: records.add_goal(goal.name))
            saves.notify(N_("Goal reached: {goal}", goal=goal.text))
