from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import Struct
from numpy.typing import NDArray

from tilecade.logic.core import codec
from tilecade.logic.core.blocks import BlockSet, block
from tilecade.logic.core.commands import Command, Number, Syntax, Word, any_of, syntax_error
from tilecade.logic.core.entities import TILE, Entity, toward
from tilecade.logic.core.grid import Grid
from tilecade.logic.core.random_stream import RandomStream
from tilecade.logic.core.store import LoggingStore, MemoryStore
from tilecade.logic.core.timers import Countdown, Schedule


def test_the_stream_gives_the_published_splitmix64_values():
    stream = RandomStream(1234567)
    assert [stream.bits(), stream.bits()] == [6457827717110365317, 3203168211198807973]


def test_a_stream_is_fair():
    stream = RandomStream.seeded("dice")
    counts = Counter(stream.between(1, 6) for _ in range(6000))
    assert sorted(counts) == [1, 2, 3, 4, 5, 6]
    assert all(900 < count < 1100 for count in counts.values())


@given(st.lists(st.integers()), st.integers())
def test_a_shuffle_keeps_every_item(items, seed):
    shuffled = list(items)
    RandomStream.seeded(seed).shuffle(shuffled)
    assert sorted(shuffled) == sorted(items)


@given(st.lists(st.integers(0, 9)), st.integers(0, 9))
def test_a_schedule_gives_what_is_due_in_order_of_time_and_then_of_adding(dues, now):
    schedule = Schedule()
    for number, due in enumerate(dues):
        schedule.add(due, number)
    expected = sorted((due, number) for number, due in enumerate(dues) if due <= now)
    assert schedule.take_due(now) == [number for _, number in expected]
    assert schedule.take_due(now) == []


def test_a_countdown_fires_once():
    countdown = Countdown(2)
    assert [countdown.tick() for _ in range(3)] == [False, True, False]


@given(st.integers(-99, 99), st.integers(-TILE // 2, TILE // 2 - 1))
def test_an_entity_is_in_the_cell_of_its_centre_at_negative_places_too(col, offset):
    assert Entity(x=col * TILE + offset, y=0).cell == (col, 0)


@given(st.integers(), st.integers(), st.integers(0, 99))
def test_moving_toward_a_goal_never_overshoots(value, goal, step):
    assert abs(toward(value, goal, step) - goal) == max(0, abs(value - goal) - step)


def test_blocks_answer_for_any_property_and_a_grid_for_any_place():
    blocks = BlockSet([block("air", "."), block("sand", "s", "granular", hardness=2)])
    grid = Grid.from_rows([".s"], blocks.by_letter, outside=1)
    assert [blocks.having("granular")[grid.at(col, 0)] for col in (-1, 0, 1)] == [True, False, True]
    assert blocks[1].properties["hardness"] == 2
    with pytest.raises(IndexError):
        grid.put(-1, 0, 0)


class WithArray(Struct):
    cells: NDArray[np.int16]


def test_an_array_in_a_state_keeps_its_type_and_can_be_written():
    copy = codec.clone(WithArray(np.arange(6, dtype=np.int16).reshape(2, 3)))
    copy.cells[0, 0] = 9
    assert (copy.cells.dtype, copy.cells.tolist()) == (np.int16, [[9, 1, 2], [3, 4, 5]])


def test_a_replay_carries_only_what_was_in_the_store_before_it_was_written():
    store, reads = LoggingStore(MemoryStore({"old": b"1"})), {}
    store.log_reads_to(reads)
    store.read("old")
    for key in ("old", "new"):
        store.write(key, b"2")
        assert store.read(key) == b"2"
    assert reads == {"old": b"1"}


@pytest.mark.parametrize(
    ("line", "error"),
    [
        ("hold", None),
        ("hold up down", None),
        ("build ice -3", None),
        ("hold sideways", "hold [up|down] ..."),
        ("build ice", "build ice|fire COL"),
        ("build ice ３", "build ice|fire COL"),  # noqa: RUF001 (a digit, but not an ASCII one)
        ("dance", "the commands are hold, build"),
    ],
)
def test_a_command_that_does_not_fit_is_told_how_to(line, error):
    grammar = {
        "hold": any_of("up", "down"),
        "build": Syntax((Word(("ice", "fire")), Number("COL"))),
    }
    name, *args = line.split()
    message = syntax_error(grammar, Command(name, tuple(args)))
    assert message is None if error is None else message.endswith(error)
