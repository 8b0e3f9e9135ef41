"""What the engine relies on, held against every game in the catalog."""

import json
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.inputs import follow, mixed_play, random_command, seeds
from tilecade.game.catalog import GAMES
from tilecade.logic.core import codec
from tilecade.logic.core.commands import Command
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.playback import Playback, verify
from tilecade.logic.core.recording import Recording
from tilecade.logic.core.rewind import Rewind
from tilecade.logic.core.rules import Setup
from tilecade.logic.core.run import Run

# Long enough to cross from one segment of a recording into the next.
TICKS = 360

every_game = pytest.mark.parametrize("entry", GAMES.values(), ids=list(GAMES))
a_few = settings(max_examples=4)
any_tick = st.integers(0, TICKS - 1)


@every_game
@a_few
@given(seed=seeds)
def test_the_same_inputs_give_the_same_hash(entry, seed):
    first, script = mixed_play(entry, seed, TICKS)
    second = entry.start(entry.demo, seed)
    assert second.hash() != first.hash()
    follow(second, script)
    assert second.hash() == first.hash()


@every_game
@a_few
@given(seed=seeds, stop=any_tick)
def test_saving_and_going_on_equals_never_stopping(entry, seed, stop):
    whole, script = mixed_play(entry, seed, TICKS)
    part = entry.start(entry.demo, seed)
    follow(part, script[:stop])
    saved = codec.decode(codec.encode(part.recording()), Recording)
    resumed = Run.continuing(entry.rules_factory, saved, part.store)
    follow(resumed, script[stop:])
    assert resumed.hash() == whole.hash()
    assert verify(entry.rules_factory, resumed.recording())[0].hash() == whole.hash()


@pytest.mark.parametrize("game", [game for game in GAMES if GAMES[game].rewindable])
@a_few
@given(seed=seeds, back=st.integers(1, TICKS))
def test_rewinding_and_playing_again_equals_never_stopping(game, seed, back):
    entry = GAMES[game]
    whole, script = mixed_play(entry, seed, TICKS)
    run = entry.start(entry.demo, seed)
    rewind = Rewind(run)
    for commands in script:
        rewind.record(run.last_step, follow(run, [commands]))
    assert rewind.back(back) == back
    assert run.tick == TICKS - back
    follow(run, script[run.tick :])
    assert run.hash() == whole.hash()
    assert verify(entry.rules_factory, run.recording())[0].hash() == whole.hash()


@every_game
@a_few
@given(seed=seeds, tick=any_tick)
def test_seeking_a_replay_finds_the_state_that_was(entry, seed, tick):
    whole, script = mixed_play(entry, seed, TICKS)
    playback = Playback(entry.rules_factory, whole.recording())
    playback.seek(TICKS)
    assert playback.run.hash() == whole.hash()
    playback.seek(tick)
    part = entry.start(entry.demo, seed)
    follow(part, script[:tick])
    assert playback.run.hash() == part.hash()


@every_game
@a_few
@given(seed=seeds)
def test_random_commands_never_raise_and_refused_ones_change_nothing(entry, seed):
    rng, run = random.Random(seed), entry.start(Setup(), seed)
    for _ in range(200):
        before = run.hash()
        events = run.apply(random_command(run.rules.grammar, rng))
        for event in events:
            if event.kind == "refused":
                assert event["reason"]
                assert run.hash() == before
        json.dumps([event.data for event in events + run.step()])
    json.dumps(run.report())


@every_game
def test_an_unknown_command_is_refused(entry):
    [event] = entry.start(Setup()).apply(Command("levitate"))
    assert event.kind == "refused"
    assert "levitate" in event["reason"]


@every_game
def test_an_unknown_option_is_refused_by_name(entry):
    with pytest.raises(BadInput, match="colour"):
        entry.start(Setup(options={"colour": "red"}))


@every_game
def test_the_bot_and_the_report_change_no_state(entry):
    run, _ = mixed_play(entry, 1, 60)
    before = run.hash()
    entry.new_bot()(run.state)
    run.report()
    entry.board_score(run.state)
    assert run.hash() == before


@every_game
def test_there_are_at_least_three_goals(entry):
    assert len({goal.name for goal in entry.goals}) == len(entry.goals) >= 3
