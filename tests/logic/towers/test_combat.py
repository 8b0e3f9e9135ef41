import pytest

from tests.logic.towers.play import PLENTY, rich
from tilecade.logic.towers.enemies import EnemyKind


@pytest.mark.parametrize(
    ("kind", "taken"),
    [(EnemyKind.NORMAL, 8), (EnemyKind.TANK, 6), (EnemyKind.ESCORT, 6), (EnemyKind.BOSS, 5)],
)
def test_armour_comes_off_each_hit(kind, taken):
    run = rich()
    run.enemy(5, kind)
    run.one_shot("arrow", 5)
    assert run.hp == [1000 - taken]


def test_splash_does_half_damage_less_armour_within_its_radius():
    run = rich()
    for tiles, kind in (
        (5, EnemyKind.NORMAL),
        (4.5, EnemyKind.TANK),
        (3.8, EnemyKind.NORMAL),
        (3.79, EnemyKind.NORMAL),
    ):
        run.enemy(tiles, kind)
    run.one_shot("cannon", 5)
    assert run.hp == [970, 987, 985, 1000]


def test_a_hit_always_does_at_least_one():
    run = rich()
    run.enemy(5)
    run.enemy(4.5, EnemyKind.BOSS)
    run.one_shot("ice", 5)
    assert run.hp == [995, 999]


def speeds_by_tick(run, ticks):
    """For each enemy, its tiles a second on each tick."""
    record = []
    for _ in range(ticks):
        before = run.tiles
        run.wait(1)
        record.append(
            [round((now - was) * 30, 3) for was, now in zip(before, run.tiles, strict=True)]
        )
    return [list(each) for each in zip(*record, strict=True)]


def test_ice_halves_its_target_for_two_seconds_and_slows_the_splash_by_a_quarter():
    run = rich()
    for tiles in (5, 4.4, 4.39):
        run.enemy(tiles, speed=1)
    run.one_shot("ice", 5)
    target, splashed, spared = speeds_by_tick(run, 70)
    assert target == [0.5] * 60 + [1] * 10
    assert splashed == [0.75] * 45 + [1] * 25
    assert spared == [1] * 70


def test_a_weaker_slow_never_replaces_a_stronger_one():
    run = rich()
    run.enemy(5, speed=0.1)
    run.one_shot("ice", 5)
    first_hit = run.tick
    run.enemy(5.3, speed=0.1)
    run.one_shot("ice", 5)
    assert run.hp[0] == 1000 - 5 - 2
    left = first_hit + 60 - run.tick
    assert speeds_by_tick(run, left + 1)[0] == [0.05] * left + [0.1]


def losses(run, ticks, row=0):
    """By ticks from now, the health that an enemy lost on each."""
    record = {}
    for tick in range(1, ticks + 1):
        before = run.hp[row]
        run.wait(1)
        if lost := before - run.hp[row]:
            record[tick] = lost
    return record


@pytest.mark.parametrize(
    ("level", "kind", "damage"),
    [(1, EnemyKind.NORMAL, 5), (2, EnemyKind.NORMAL, 7), (5, EnemyKind.TANK, 13)],
)
def test_poison_hurts_every_half_second_for_four_seconds(level, kind, damage):
    run = rich()
    run.enemy(5, kind)
    run.one_shot("poison", 5, level)
    assert losses(run, 200) == dict.fromkeys(range(15, 121, 15), damage)


def test_splashed_poison_lasts_three_fifths_as_long():
    run = rich()
    for tiles in (5, 4.2, 4.19):
        run.enemy(tiles)
    run.one_shot("poison", 5)
    assert losses(run, 200, row=1) == dict.fromkeys((15, 30, 45, 60), 5)
    assert run.hp[2] == 1000


def test_a_new_hit_renews_poison_and_does_not_stack():
    run = rich()
    run.enemy(5)
    run.one_shot("poison", 5)
    run.wait(20)
    run.one_shot("poison", 5)
    losses_by_tick = losses(run, 200)
    assert list(losses_by_tick.values()) == [5] * 8
    assert 105 < max(losses_by_tick) <= 120


def test_a_damage_total_includes_splash_and_poison():
    run = rich()
    run.enemy(5)
    run.enemy(4.5)
    tower = run.tower("poison", 5)
    run.wait(200)
    assert tower.damage_dealt == 2000 - sum(run.hp) > len(run.all("hit")) * (4 + 2)


@pytest.mark.parametrize(
    ("targeting", "chosen"),
    [("first", 4), ("last", 0), ("strongest", 1), ("weakest", 3), ("nearest", 2)],
)
def test_targeting(targeting, chosen):
    run = rich()
    in_range = ((8, 500), (9, 900), (10.2, 500), (11, 100), (12, 500))
    ids = [run.enemy(tiles, hp=hp) for tiles, hp in (*in_range, (5, 5000), (15, 1))]
    run.tower("arrow", 10)
    run.order(f"target {targeting} 10 0")
    assert run.until("fire")["target"] == ids[chosen]


def test_a_cooldown_carries_its_remainder_but_idle_time_is_not_saved_up():
    run = rich()
    run.tower("arrow", 5, level=2)
    run.wait(100)
    run.enemy(5, hp=PLENTY)
    run.wait(1057)
    ticks = run.ticks_of("fire")
    # 0.352 s is 10.56 ticks, so a hundred reloads take exactly 1,056.
    assert (ticks[:4], ticks[100]) == ([101, 112, 123, 133], 101 + 1056)


def test_a_shot_follows_its_target_out_of_range():
    run = rich()
    run.enemy(7.5, speed=3)
    run.one_shot("cannon", 5)
    assert run.hp == [970]
    assert run.tiles[0] > 9


def test_a_kill_pays_once_and_scores_twice_its_gold():
    run = rich()
    run.enemy(5, hp=8, gold=7)
    for row in (0, 2):
        run.tower("arrow", 5, row)
    run.wait(30)
    assert (len(run.all("hit")), len(run.all("kill"))) == (2, 1)
    assert (run.state.gold, run.state.score) == (PLENTY - 100 + 7, 14)


def test_an_enemy_at_the_exit_dies_or_leaks_but_never_both():
    endings = set()
    for hundredths in range(2900, 2960, 2):
        run = rich()
        run.enemy(hundredths / 100, hp=1, speed=6)
        run.tower("arrow", 29)
        run.wait(20)
        endings.add((len(run.all("kill")), len(run.all("leak"))))
    assert endings == {(1, 0), (0, 1)}


def test_classic_has_no_critical_hits_or_chains():
    run = rich()
    for tiles in (5, 4.5):
        run.enemy(tiles, hp=PLENTY)
    run.tower("arrow", 5)
    run.tower("lightning", 6)
    run.wait(600)
    assert run.hp[1] == PLENTY
    assert not run.all("critical")
