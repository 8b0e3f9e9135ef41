"""However a run is stopped, continued, rewound and taken over, its replays verify."""

import random
import tempfile
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.inputs import random_command
from tilecade.game import start
from tilecade.game.catalog import GAMES
from tilecade.game.storage.replays import read_replay
from tilecade.game.storage.saves import SaveStore
from tilecade.game.storage.writer import BackgroundWriter
from tilecade.logic.core.playback import Playback, verify
from tilecade.scenes.core.services import PlayRequest

MOVES = ("play", "stop_time", "quit_and_continue", "crash_and_continue", "rewind", "take_over")
# Around the ends of segments, which are 150 or 300 ticks long.
AMOUNTS = (0, 1, 2, 7, 149, 150, 151, 300)


class Player:
    def __init__(self, entry, folder, seed):
        self.entry, self.folder, self.rng = entry, folder, random.Random(seed)
        self.saves = self._open_saves()
        self.session = start.begin(entry, PlayRequest(entry.demo, seed), self.saves)
        self.play(1)

    def play(self, ticks):
        bot = self.entry.new_bot()
        for _ in range(ticks):
            for command in () if self.session.run.over else bot(self.session.run.state):
                self.session.apply(command)
            if self.rng.random() < 0.05:
                self.session.apply(random_command(self.session.run.rules.grammar, self.rng))
            self.session.step()

    def stop_time(self, amount):
        run = self.session.run
        for command in () if run.over else self.entry.new_bot()(run.state):
            self.session.apply(command)
        for _ in range(min(amount, 20)):
            self.session.apply(random_command(run.rules.grammar, self.rng))

    def rewind(self, count):
        self.session.rewind(count)

    def quit_and_continue(self, amount):
        if not self.session.run.over:
            self.session.leave("")
            self._continue()

    def crash_and_continue(self, amount):
        if not self.session.run.over:
            self.session.autosave()
            self.saves.flush()
            self._continue()

    def take_over(self, ticks_back):
        self.leave()
        recording = read_replay(self.saves.replay_path(self.session.summary.run)).recording
        playback = Playback(self.entry.rules_factory, recording)
        playback.seek(max(1, recording.end - ticks_back))
        self.session = start.take_over(self.entry, playback.so_far(), self.saves)
        assert self.session.run.hash() == playback.run.hash()

    def leave(self):
        """A run with no tick in it leaves no replay."""
        self.play(0 if self.session.run.tick else 1)
        self.session.leave("")

    def _continue(self):
        before, self.saves = self.session, self._open_saves()
        waiting = self.saves.slots.waiting
        [slot] = [slot for slot in waiting if waiting[slot].summary.run == before.summary.run]
        self.session = start.resume(self.entry, self.saves.load_save(slot), self.saves, slot)
        assert self.session.run.snapshot() == before.run.snapshot()

    def _open_saves(self):
        writer = BackgroundWriter(pytest.fail)
        return SaveStore(self.folder, writer, lambda goal: None, self.entry.slot_of)


@pytest.mark.parametrize("game", [game for game in GAMES if GAMES[game].rewindable])
@settings(max_examples=15)
@given(
    seed=st.integers(0, 99),
    moves=st.lists(st.tuples(st.sampled_from(MOVES), st.sampled_from(AMOUNTS)), max_size=12),
)
@example(
    seed=0,
    moves=[("stop_time", 20), ("quit_and_continue", 0), ("play", 7), ("rewind", 300), ("play", 7)],
)
def test_every_replay_verifies(game, seed, moves):
    with tempfile.TemporaryDirectory() as folder:
        player = Player(GAMES[game], Path(folder), seed)
        for move, amount in moves:
            getattr(player, move)(amount)
        player.leave()
        ends = {}
        for path, summary in player.saves.replays():
            run, _ = verify(player.entry.rules_factory, read_replay(path).recording)
            ends[summary.run] = run.snapshot()
    assert len(ends) == 1 + sum(move == "take_over" for move, _ in moves)
    assert ends[player.session.summary.run] == player.session.run.snapshot()
