import random
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

from tests.levels.sandbox.saving import playing
from tilecade.levels.sandbox.packs import builtin_registry
from tilecade.levels.sandbox.worlds import WorldFile, delete_world, name_of, path_of, world_paths
from tilecade.logic.core import codec
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.run import Snapshot
from tilecade.logic.sandbox.generation.terrain import generate

ROOT = Path(__file__).parents[3]

# Saves for ever. Each save stamps its number on the state and on fifty other entries.
SAVER = """
import os, sys
from pathlib import Path
from tilecade.levels.sandbox.worlds import WorldFile
from tilecade.logic.core.run import Snapshot
world = WorldFile(Path(sys.argv[1]))
saved = world.saved()
for tick in range(saved.tick + 1, 10**9):
    for n in range(50):
        world.write(f"stamp/{n}", tick.to_bytes(4) + os.urandom(3000))
    world.save(Snapshot(tick, saved.state))
    print(tick, flush=True)
"""


@pytest.fixture
def path(home):
    """Of a saved world with a brick in a chunk that has been put away."""
    with playing(home) as (scenario, world):
        scenario.do("place", "bricks", 2, 72)
        scenario.go_to(500, 50)
        scenario.wait(2)
        world.save(scenario.run.snapshot())
    return path_of(home / "sandbox", "Test")


def brick_is_there(home):
    with playing(home) as (scenario, _):
        scenario.go_to(0, 76)
        scenario.wait(1)
        return scenario.name(2, 72) == "bricks"


def test_a_world_opens_as_it_was_saved_and_stores_only_changed_chunks(home, path):
    assert brick_is_there(home)
    with closing(sqlite3.connect(path)) as database:
        keys = [key for (key,) in database.execute("SELECT key FROM entries")]
    assert [key for key in keys if key.startswith("chunk/")] == ["chunk/0,2"]


def test_a_process_killed_while_saving_leaves_its_last_save(home, path):
    rng = random.Random(1)
    for _ in range(4):
        command = [sys.executable, "-c", SAVER, str(path)]
        with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE) as saver:
            first = saver.stdout.readline()
            with pytest.raises(BadInput, match="open in another window"):
                WorldFile(path)
            time.sleep(rng.uniform(0, 0.04))
            saver.kill()
            announced = int((first + saver.stdout.read()).split()[-1])
        with closing(WorldFile(path)) as world:
            tick = world.saved().tick
            assert tick in (announced, announced + 1)
            assert {world.read(f"stamp/{n}")[:4] for n in range(50)} == {tick.to_bytes(4)}
    assert brick_is_there(home)


def test_a_world_in_use_can_be_neither_opened_nor_deleted(home, path):
    with playing(home):
        for attempt in (WorldFile, delete_world):
            with pytest.raises(BadInput, match='"Test" is open in another window'):
                attempt(path)
    delete_world(path)
    assert world_paths(home / "sandbox") == []


def edit(path, statement):
    with closing(sqlite3.connect(path)) as database, database:
        database.execute(statement)


@pytest.mark.parametrize(
    ("corrupt", "message"),
    [
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "is damaged"),
        (lambda path: path.write_bytes(b""), "is damaged"),
        (lambda path: path.write_bytes(b"not a world" * 99), "is damaged"),
        (
            lambda path: edit(path, "UPDATE entries SET value = x'00' WHERE key = 'chunk/0,2'"),
            "is damaged",
        ),
        (lambda path: edit(path, "DELETE FROM entries WHERE key = 'snapshot'"), "is damaged"),
        (lambda path: edit(path, "PRAGMA user_version = 3"), "was saved by a newer Tilecade"),
    ],
)
def test_a_damaged_or_newer_world_is_refused_and_left_alone(path, corrupt, message):
    corrupt(path)
    before = path.read_bytes()
    with pytest.raises(BadInput, match=f'"Test" {message}'):
        WorldFile(path)
    assert path.read_bytes() == before


def test_a_full_disk_keeps_the_last_save_and_the_next_one_loses_nothing(path):
    much = random.Random(0).randbytes(200_000)
    with closing(WorldFile(path)) as world:
        saved = world.saved()
        world.database.execute("PRAGMA max_page_count = 1")
        world.write("much", much)
        with pytest.raises(BadInput, match="the disk is full"):
            world.save(Snapshot(99, saved.state))
        assert world.saved() == saved
        world.database.execute("PRAGMA max_page_count = 100000")
        world.save(Snapshot(100, saved.state))
    with closing(WorldFile(path)) as world:
        assert (world.saved().tick, world.read("much")) == (100, much)


@pytest.mark.parametrize(
    "name", ["../../up", "a/b\\c:d?", "CON", "50%41", "'; DROP TABLE --", "Мир"]
)
def test_a_name_stays_text(home, name):
    with playing(home, name) as (scenario, world):
        world.save(scenario.run.snapshot())
    assert [name_of(path) for path in world_paths(home / "sandbox")] == [name]


def test_a_very_long_name_is_refused(home):
    with pytest.raises(BadInput, match="at most 40"):
        path_of(home, "x" * 41)


def test_a_world_of_format_one_opens_whole_and_its_mine_works(home):
    path = path_of(home / "sandbox", "Test")
    path.parent.mkdir(parents=True)
    shutil.copy(ROOT / "tests" / "fixtures" / "sandbox" / "format-1.sqlite", path)
    with playing(home) as (scenario, _):
        # Ground that nobody changed is not stored, so the seed must still give the same.
        for place, chunk in scenario.state.chunks.items():
            fresh = generate(builtin_registry(adventure=False), scenario.state.seed, place)
            assert chunk.edits or codec.encode(chunk) == codec.encode(fresh)
        scenario.go_to(0, 76)
        scenario.wait(1)
        before = scenario.held_in(11, 76)["copper-ore"]
        scenario.wait(100)
        assert scenario.held_in(11, 76)["copper-ore"] == before + 2
        assert scenario.name(2, 75) == "generator"


def test_an_adventure_of_format_two_opens_whole_and_its_factory_works(home):
    path = path_of(home / "sandbox", "Test")
    path.parent.mkdir(parents=True)
    shutil.copy(ROOT / "tests" / "fixtures" / "sandbox" / "format-2.sqlite", path)
    with playing(home) as (scenario, _):
        assert scenario.state.adventure and not scenario.state.creative
        scenario.go_to(24, 114)
        scenario.wait(1)
        before = scenario.held_in(27, 114)["iron-ore"]
        scenario.wait(100)
        assert scenario.held_in(27, 114)["iron-ore"] == before + 2
        assert scenario.world.line((20, 115)) and scenario.live(20, 115)
