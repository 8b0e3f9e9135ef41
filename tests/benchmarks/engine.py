"""The rules' speed, and what recording, seeking and rewinding cost."""

import random
from functools import partial

from tests.benchmarks.measure import Targets, cpu_seconds
from tests.inputs import follow
from tilecade.game.bench import measure
from tilecade.game.catalog import GAMES
from tilecade.game.headless import RunPlan, run_plan
from tilecade.levels.runner.stores import single_level
from tilecade.logic.core.commands import command
from tilecade.logic.core.playback import Playback
from tilecade.logic.core.recording import checksum
from tilecade.logic.core.rewind import Rewind
from tilecade.logic.core.rules import Setup
from tilecade.logic.core.script import Script
from tilecade.logic.runner.level import Level
from tilecade.logic.runner.rules import RunnerRules

# The player paces a shut cell, so that five guards hunt without end over ladders and floors.
HUNT = (
    "$@" + "." * 26,
    "@@..E....E....E....E....E...",
    *("##H#######H#######H######H##", "..H.......H.......H......H..") * 5,
    "@" * 28,
    "@P" + "." * 25 + "@",
    "@" * 28,
    "@" * 28,
)


def runner_alone():
    rules = RunnerRules(single_level(Level(HUNT)))
    state = rules.start(Setup(), 0)
    for tick in range(3000):
        if tick % 200 == 0:
            rules.apply(state, command("hold", "left" if tick % 400 else "right"))
        rules.step(state)
        if tick % 600 == 0:
            state = rules.start(Setup(), 0)


def busy_run(entry):
    setup, ticks = entry.busiest
    run, bot = entry.start(setup), entry.new_bot()
    for _ in run_plan(run, RunPlan(Script(), bot, ticks)):
        pass
    return run, bot


def rewind_megabytes(entry):
    run, bot = busy_run(entry)
    rewind = Rewind(run)
    for _ in range(60 * run.rules.tick_rate):
        rewind.record(run.last_step, follow(run, [[] if run.over else bot(run.state)]))
    megabytes = rewind.bytes_kept / 2**20
    assert rewind.back(10**6) == 60 * run.rules.tick_rate, "less than a minute was kept"
    return megabytes


def seek_against_ten_seconds():
    entry = GAMES["runner"]
    run = entry.start(Setup())
    for _ in run_plan(run, RunPlan(Script(), entry.new_bot(), 30 * 60 * 30)):
        pass
    playback, rng = Playback(entry.rules_factory, run.recording()), random.Random(0)

    def from_the_end_to(tick):
        playback.seek(run.tick)
        playback.seek(tick)

    def ten_seconds_up_to(tick):
        playback.seek(tick // 150 * 150 - 150)
        for _ in range(300):
            playback.step()

    places = [rng.randrange(300, run.tick - 300) for _ in range(40)]
    return max(
        cpu_seconds(partial(from_the_end_to, tick)) / cpu_seconds(partial(ten_seconds_up_to, tick))
        for tick in places
    )


def recording_ms_a_frame(entry):
    run, _ = busy_run(entry)

    def record():
        for _ in range(200):
            checksum(run.snapshot().state)

    return cpu_seconds(record) / 200 * 1000 * run.rules.tick_rate / 60


if __name__ == "__main__":
    targets = Targets()
    targets.check("runner, five guards, × real time", 100 / cpu_seconds(runner_alone), at_least=300)
    targets.check(
        "worst seek in 30 minutes ÷ simulating 10 s", seek_against_ten_seconds(), at_most=1
    )
    frames = measure(list(GAMES), 120)["scenes"]
    for game, entry in GAMES.items():
        frame_ms = min(scene["median_ms"] for scene in frames if scene["game"] == game)
        share = 100 * recording_ms_a_frame(entry) / frame_ms
        targets.check(f"{game}: recording, % of a frame", share, at_most=10)
        if not entry.has_worlds:
            targets.check(f"{game}: a minute of rewind, MB", rewind_megabytes(entry), at_most=50)
    targets.exit()
