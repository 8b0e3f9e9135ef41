import itertools
from collections import Counter
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.logic.towers.play import Play
from tilecade.levels.towers.shipped import shipped_map
from tilecade.logic.towers import waves
from tilecade.logic.towers.enemies import EnemyKind, health
from tilecade.logic.towers.units import TILE


def spawn_order(wave, seed=0):
    return waves.spawn_order(Play(seed=seed).state, wave)


@pytest.mark.parametrize(
    ("wave", "normal", "fast", "tank", "boss", "escort"),
    [
        (1, 6, 0, 0, 0, 0),
        (2, 8, 0, 0, 0, 0),
        (3, 9, 1, 0, 0, 0),
        (4, 11, 2, 0, 0, 0),
        (5, 12, 2, 1, 1, 2),
        (10, 20, 5, 3, 1, 4),
        (20, 35, 10, 6, 1, 8),
        (25, 42, 12, 7, 1, 8),
    ],
)
def test_the_wave_table(wave, normal, fast, tank, boss, escort):
    counts = Counter(each.kind.key for each in spawn_order(wave))
    assert counts == Counter(normal=normal, fast=fast, tank=tank, boss=boss, escort=escort)


@pytest.mark.parametrize(
    ("kind", "hp", "speed", "gold"),
    # In wave 10, H is 338.11, S is 1.3, G is 10 and L is 2.
    [
        (EnemyKind.FAST, 169, 2.08, 12),
        (EnemyKind.TANK, 845, 0.78, 15),
        (EnemyKind.BOSS, 3381, 0.585, 70),
        (EnemyKind.ESCORT, 507, 0.91, 13),
    ],
)
def test_each_kind_in_wave_ten(kind, hp, speed, gold):
    found = {(e.hp, e.speed * 30 / TILE, e.gold) for e in spawn_order(10) if e.kind is kind}
    assert found == {(hp, speed, gold)}


def test_normal_enemies_vary_over_their_whole_range():
    normal = [e for seed in range(30) for e in spawn_order(10, seed) if e.kind is EnemyKind.NORMAL]
    hp, speeds = [e.hp for e in normal], [e.speed * 30 / TILE for e in normal]
    assert (min(hp), max(hp), min(speeds), max(speeds)) == (270, 405, 1.17, 1.43)
    assert {e.gold for e in normal} == {10, 11, 12}


@given(st.integers(1, 10_000), st.integers(1, 5000))
def test_health_is_the_formula_rounded_down_once(wave, percent):
    exact = 30 + 15 * wave + 5 * wave * Decimal(wave).sqrt()
    assert health(wave, percent) == int(exact * percent / 100)


def test_the_list_is_shuffled_by_the_seed():
    player_input = [[each.kind for each in spawn_order(10, seed)] for seed in (0, 0, 1)]
    assert player_input[0] == player_input[1] != player_input[2]
    assert player_input[0] != sorted(player_input[0])


def test_wave_one_waits_and_then_comes_half_a_second_to_four_fifths_apart():
    run = Play()
    run.wait(400)
    assert not run.events
    run.order("next-wave")
    run.wait(150)
    ticks = run.ticks_of("spawn")
    assert (len(ticks), ticks[0]) == (6, 401)
    assert all(15 <= later - sooner <= 24 for sooner, later in itertools.pairwise(ticks))


def test_a_cleared_wave_pays_its_bonus_and_the_next_follows_in_five_seconds():
    run = Play(wave=4, lives=100)
    run.order("next-wave")
    assert "this wave" in run.refusal("next-wave")
    assert run.until("wave-clear")["bonus"] == 30
    assert (run.state.gold, run.state.lives) == (180, 87)
    cleared = run.tick
    assert run.until("wave-start")["boss"]
    assert run.tick == cleared + 150 == run.ticks_of("spawn")[-1]


def test_the_break_can_be_skipped_for_no_gold():
    run = Play()
    run.order("next-wave")
    run.until("wave-clear")
    run.order("next-wave")
    assert (run.state.wave, run.state.gold) == (2, 165)
    run.wait(200)
    assert len(run.all("wave-start")) == 2


def test_a_boss_costs_five_lives_and_lives_stop_at_none():
    run = Play(lives=7)
    run.enemy(29.9, EnemyKind.BOSS, speed=6)
    run.enemy(29, EnemyKind.BOSS, speed=6)
    run.until("leak")
    assert (run.state.lives, run.over) == (2, False)
    run.until("gameover")
    assert (run.state.lives, run.over) == (0, True)


def test_an_empty_board_loses_within_three_waves():
    run = Play(shipped_map("meadow"))
    run.order("next-wave")
    assert run.until("gameover", most=10_000)["wave"] == 3
