"""The contract of a game's rules. Each check draws its input from a seed."""

import json
from random import Random
from typing import Any

from tilecade.game.catalog.entry import GameEntry
from tilecade.game.contract.inputs import follow, mixed_play, random_command
from tilecade.logic.core import codec
from tilecade.logic.core.events import CommonEvent
from tilecade.logic.core.playback import Playback, verify
from tilecade.logic.core.recording import Recording
from tilecade.logic.core.rewind import Rewind
from tilecade.logic.core.rules import Setup
from tilecade.logic.core.run import Run

# Long enough to cross from one segment of a recording into the next.
TICKS = 360

_NOT_IN_THE_STATE = "something that changes is kept outside the state"


def the_same_inputs_give_the_same_hash(entry: GameEntry[Any], seed: int) -> None:
    first, script = mixed_play(entry, seed, TICKS)
    second = entry.start(entry.demo, seed)
    follow(second, script)
    assert second.hash() == first.hash(), "the rules use the clock, `random` or a global"


def saving_and_going_on_equals_never_stopping(entry: GameEntry[Any], seed: int) -> None:
    whole, script = mixed_play(entry, seed, TICKS)
    stop, part = _tick_in_play(entry, whole, script), entry.start(entry.demo, seed)
    follow(part, script[:stop])
    saved = codec.decode(codec.encode(part.recording()), Recording)
    resumed = Run.continuing(entry.rules_factory, saved, part.store)
    follow(resumed, script[stop:])
    assert resumed.hash() == whole.hash(), _NOT_IN_THE_STATE
    assert verify(entry.rules_factory, resumed.recording())[0].hash() == whole.hash()


def rewinding_and_playing_again_equals_never_stopping(entry: GameEntry[Any], seed: int) -> None:
    if not entry.rewindable:
        return
    whole, script = mixed_play(entry, seed, TICKS)
    tick, run = _tick_in_play(entry, whole, script), entry.start(entry.demo, seed)
    rewind = Rewind(run)
    for commands in script:
        rewind.record(run.last_step, follow(run, [commands]))
    # A slow game keeps fewer ticks than were played.
    undone = rewind.back(TICKS - tick)
    assert undone > 0 and run.tick == TICKS - undone
    follow(run, script[run.tick :])
    assert run.hash() == whole.hash(), _NOT_IN_THE_STATE
    assert verify(entry.rules_factory, run.recording())[0].hash() == whole.hash()


def seeking_a_replay_finds_the_state_that_was(entry: GameEntry[Any], seed: int) -> None:
    whole, script = mixed_play(entry, seed, TICKS)
    playback = Playback(entry.rules_factory, whole.recording())
    playback.seek(TICKS)
    assert playback.run.hash() == whole.hash()
    tick, part = _tick_in_play(entry, whole, script), entry.start(entry.demo, seed)
    playback.seek(tick)
    follow(part, script[:tick])
    assert playback.run.hash() == part.hash(), _NOT_IN_THE_STATE


def random_commands_never_raise_and_refused_ones_change_nothing(
    entry: GameEntry[Any], seed: int
) -> None:
    rng, run = Random(seed), entry.start(Setup(), seed)
    for _ in range(200):
        before, command = run.hash(), random_command(run.rules.grammar, rng)
        events = run.apply(command)
        for event in events:
            if event.kind == CommonEvent.REFUSED:
                assert event["reason"], f"`{command}` was refused with no reason"
                assert run.hash() == before, f"`{command}` was refused, yet changed the state"
        json.dumps([event.data for event in events + run.step()])
    json.dumps(run.report())


def the_bot_the_report_and_the_score_change_no_state(entry: GameEntry[Any], seed: int) -> None:
    run, bot = entry.start(entry.demo, seed), entry.new_bot()
    for _ in range(60):
        before = run.hash()
        commands = [] if run.over else list(bot(run.state))
        run.report()
        entry.scoring.board_score(run.state)
        assert run.hash() == before, "only `apply` and `step` may change the state"
        run.advance(commands)


def _tick_in_play(entry: GameEntry[Any], whole: Run[Any], script: list[Any]) -> int:
    """One from before the game ends, since nothing can go wrong after that."""
    end = TICKS
    if whole.over:
        run = entry.start(entry.demo, whole.seed)
        while run.tick < TICKS and not run.over:
            run.advance(script[run.tick])
        end = max(1, run.tick)
    return Random(whole.seed).randrange(end)


CHECKS = (
    the_same_inputs_give_the_same_hash,
    saving_and_going_on_equals_never_stopping,
    rewinding_and_playing_again_equals_never_stopping,
    seeking_a_replay_finds_the_state_that_was,
    random_commands_never_raise_and_refused_ones_change_nothing,
    the_bot_the_report_and_the_score_change_no_state,
)
