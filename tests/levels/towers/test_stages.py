from collections import Counter
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from tests.benchmarks.towers_play import minutes, play, replay_win, start_only
from tilecade.game.catalog.towers import ENTRY
from tilecade.levels.towers.native import format_stage, parse_stage
from tilecade.levels.towers.shipped import STAGES, shipped_stage
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.rules import Setup
from tilecade.logic.towers.campaign_towers import FORKS
from tilecade.logic.towers.enemies import EnemyKind
from tilecade.logic.towers.stages import HEALTH_PERCENT, Group

TEXT = "title: Brook\nroad: -1,2 20,2\nroad: -1,9 20,9\npond: 3,5 4,6\nwave: 6 normal\n"
win_of = cache(replay_win)


@pytest.mark.parametrize("difficulty", HEALTH_PERCENT)
@pytest.mark.parametrize("number", STAGES.values())
@pytest.mark.slow
def test_the_stored_win_wins_in_8_to_15_minutes(number, difficulty):
    win = win_of(number, difficulty)
    assert (win.state.won, win.refusals) == (True, 0)
    assert 8 <= minutes(win) <= 15


@pytest.mark.slow
def test_the_stored_wins_use_every_fork_and_favour_no_kind():
    wins = [win_of(number, each) for number in STAGES.values() for each in HEALTH_PERCENT]
    spent = sum((win.spent for win in wins), Counter())
    assert set().union(*(win.forks for win in wins)) == set(sum(FORKS.values(), ()))
    assert max(spent.values()) <= 0.4 * spent.total()


def test_building_nothing_loses_the_first_stage():
    assert play(shipped_stage(1), "casual", start_only).state.lives == 0


def test_no_enemy_comes_before_the_stage_that_introduces_it():
    known = {"normal", "fast", "grub"}
    for stage in map(shipped_stage, STAGES.values()):
        kinds = {group.kind.key for wave in stage.waves for group in wave}
        assert kinds - known == {stage.new} - {""}
        known |= kinds
    assert len(known) == len(EnemyKind)


def test_a_wave_line_is_read_whatever_its_case_spacing_and_order():
    stage = parse_stage(TEXT + "Wave:  4 FAST road 1 + 2 at 12.5  every 0.5 , 1 boss,  # end", "a")
    assert stage.waves[1] == (Group(4, EnemyKind.FAST, 5, 125, (0, 1)), Group(1, EnemyKind.BOSS))


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("wave: 6 dragon", "'dragon' is not one of"),
        ("wave: six normal", "not a whole number"),
        ("wave: 0 normal", "from 1 to 500"),
        ("wave: 300 normal, 300 fast", "at most 500"),
        ("wave: 6 normal every", "write it like"),
        ("wave: 6 normal at 1 at 2", "write it like"),
        ("wave:", "write it like"),
        ("wave: 6 normal every 0.25", "not a time"),
        ("wave: 6 normal road 3", "no road '3'"),
        ("hero: 3,5", "not a pond"),
        ("hero: 40,5", "cell of the map"),
        ("health: 0", "from 1 to 10000"),
        ("new: dragon", "is not one of"),
        ("flight: 1,1 1,1", "twice in a row"),
    ],
)
def test_a_broken_line_is_named(line, cause):
    with pytest.raises(BadInput, match=f"brook.txt, line 6: .*{cause}"):
        parse_stage(TEXT + line, "brook.txt")


groups = st.builds(
    Group,
    st.integers(1, 100),
    st.sampled_from(EnemyKind),
    st.integers(0, 9999),
    st.integers(0, 9999),
    st.lists(st.integers(0, 1), min_size=1, max_size=3).map(tuple),
)


@given(st.lists(st.lists(groups, min_size=1, max_size=3).map(tuple), min_size=1, max_size=3))
def test_a_stage_is_read_back_as_it_was_written(waves):
    stage = replace(shipped_stage(15), waves=tuple(waves), number=0)
    assert parse_stage(format_stage(stage), "a") == stage


def test_a_file_with_waves_is_a_stage_unless_an_endless_mode_is_asked_for(tmp_path):
    path = tmp_path / "brook.txt"
    path.write_bytes(b"\xef\xbb\xbf" + TEXT.replace("\n", " \r\n").encode())
    assert ENTRY.start(Setup(str(path), {"mode": "siege"})).state.campaign is None
    run, bot = ENTRY.start(Setup(str(path))), ENTRY.new_bot()
    for _ in range(1200):
        run.advance(bot(run.state))
    assert run.report()["stars"] == 3
