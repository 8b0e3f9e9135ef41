import pytest

from tests.logic.towers.play import PLENTY, Play, rich
from tilecade.levels.towers.shipped import shipped_map
from tilecade.logic.towers import waves
from tilecade.logic.towers.enemies import EnemyKind


def siege(**options):
    return rich(mode="siege", **options)


def mid_wave():
    """Wave 1, whose health is 50, with none of its own enemies."""
    run = siege()
    run.state.wave = 1
    return run


def test_about_one_arrow_in_seven_does_double_damage():
    run = siege()
    run.enemy(5, hp=PLENTY)
    run.tower("arrow", 5, level=5)
    run.wait(2200)
    hits, criticals = len(run.all("hit")), len(run.all("critical"))
    assert 0.1 < criticals / hits < 0.2
    assert PLENTY - run.hp[0] == 24 * (hits + criticals)


def test_lightning_leaps_three_times_and_weakens_by_a_quarter_each_time():
    run = siege()
    for tiles in (10, 9, 8, 7, 6):
        run.enemy(tiles)
    run.one_shot("lightning", 10)
    assert [1000 - hp for hp in run.hp] == [18, 13, 10, 7, 0]


def test_lightning_does_not_leap_a_wide_gap():
    run = siege()
    run.enemy(10)
    run.enemy(8.1)
    run.one_shot("lightning", 10)
    assert run.hp == [982, 1000]


@pytest.mark.parametrize(("kind", "left"), [("cannon", 21), ("lightning", 16), ("ice", 46)])
def test_a_shield_takes_the_blow(kind, left):
    run = siege()
    run.enemy(5, EnemyKind.SHIELDED)
    run.one_shot(kind, 5)
    assert (run.hp, run.state.enemies.shield.tolist()) == ([1000], [left])


def test_poison_goes_under_a_shield():
    run = siege()
    run.enemy(5, EnemyKind.SHIELDED)
    run.one_shot("poison", 5)
    run.wait(120)
    assert run.hp == [1000 - 8 * 4]


def test_a_healer_mends_its_neighbours_unless_they_are_poisoned_or_far():
    run = siege()
    run.enemy(5, EnemyKind.HEALER)
    for tiles in (6, 6, 4, 7):
        run.enemy(tiles)
    run.state.enemies.hp[:] = 500, 500, 995, 500, 500
    run.state.enemies.poison_until[3] = 1000
    run.wait(60)
    assert run.hp == [500, 512, 1000, 500, 500]


def test_a_slime_splits_into_three_grubs_that_hold_up_the_wave():
    run = mid_wave()
    run.enemy(5, EnemyKind.SPLITTER, hp=1)
    run.one_shot("arrow", 5)
    assert [each["kind"] for each in run.report()["enemies"]] == ["grub"] * 3
    assert run.tiles == [5, 4.7, 4.4]
    assert not run.all("wave-clear")


@pytest.mark.parametrize(("slowed", "shots"), [(False, range(18, 25)), (True, [40])])
def test_a_ghost_is_invisible_half_the_time_unless_it_is_slowed(slowed, shots):
    run = siege()
    run.enemy(5, EnemyKind.GHOST, hp=PLENTY)
    run.state.enemies.slow_until[0] = PLENTY * slowed
    run.tower("arrow", 5)
    run.wait(480)
    assert len(run.all("fire")) in shots


def test_a_boss_shields_itself_and_summons_and_then_runs():
    run = siege()
    run.enemy(5, EnemyKind.BOSS, hp=900, speed=0.3)
    speed = run.state.enemies.speed[0]
    for hp, phases in ((601, 0), (600, 1), (301, 1), (300, 2), (1, 2)):
        run.state.enemies.hp[0] = hp
        run.wait(1)
        assert len(run.all("boss-phase")) == phases
    enemies = run.state.enemies
    assert (len(enemies), enemies.shield[0], enemies.speed[0] / speed) == (6, 135, 1.6)


def test_a_stomp_stuns_only_the_towers_near_it_for_two_seconds():
    run = siege()
    run.enemy(5, EnemyKind.BOSS, hp=PLENTY)
    run.tower("arrow", 5)
    run.tower("arrow", 7)
    run.until("stomp")
    run.events.clear()
    run.wait(60)
    assert {each["x"] for each in run.all("fire")} == {7}
    run.wait(1)
    assert {each["x"] for each in run.all("fire")} == {5, 7}


def test_a_meteor_falls_for_half_a_second_and_then_must_recharge():
    run = mid_wave()
    for tiles in (5, 6.7, 6.8):
        run.enemy(tiles)
    assert "off the map" in run.refusal("cast meteor 5 9")
    run.order("cast meteor 5 1")
    run.wait(14)
    assert run.hp == [1000] * 3
    run.wait(1)
    assert run.hp == [900, 900, 1000]
    assert "45 s" in run.refusal("cast meteor 5 1")
    run.wait(45 * 30 - 15)
    assert run.order("cast meteor 5 1")[0].kind == "cast"


def test_a_freeze_stops_a_crowd_for_three_seconds():
    run = mid_wave()
    run.enemy(5, speed=1)
    run.enemy(8, speed=1)
    run.order("cast freeze 5 1")
    run.wait(120)
    assert run.tiles == [6, 12]


def test_a_spell_cannot_be_wasted_between_waves():
    assert "wave" in siege().refusal("cast freeze 5 1")


@pytest.mark.parametrize(
    ("first", "second", "fused"),
    [
        ("arrow", "lightning", "railgun"),
        ("ice", "cannon", "glacier"),
        ("cannon", "poison", "plague"),
        ("lightning", "ice", "storm"),
        ("poison", "arrow", "viper"),
    ],
)
def test_two_top_level_neighbours_fuse_into_a_tower_that_outdoes_them(first, second, fused):
    damage = []
    for fusing in (False, True):
        run = siege()
        run.tower(first, 5, level=5)
        run.tower(second, 6, level=5)
        gold = run.state.gold
        if fusing:
            run.order("fuse 5 0 6 0")
        for tiles in (4, 4.5, 5, 5.5, 6):
            run.enemy(tiles, hp=PLENTY)
        run.wait(450)
        damage.append(sum(each.damage_dealt for each in run.state.towers))
    assert [(each.kind, each.col) for each in run.state.towers] == [(fused, 5)]
    assert run.state.gold == gold - 300
    assert damage[1] > 1.2 * damage[0]


def test_what_cannot_fuse_says_why():
    run = siege()
    for kind, col, level in (("arrow", 1, 5), ("cannon", 2, 5), ("ice", 3, 4), ("poison", 5, 5)):
        run.tower(kind, col, level=level)
    run.tower("arrow", 6, level=5)
    assert "do not fuse" in run.refusal("fuse 1 0 2 0")
    assert "level 5" in run.refusal("fuse 2 0 3 0")
    assert "side by side" in run.refusal("fuse 2 0 5 0")
    assert "no tower" in run.refusal("fuse 5 0 4 0")
    run.state.gold = 299
    assert "1 more" in run.refusal("fuse 5 0 6 0")
    run.state.mode = "classic"
    assert "only in a siege" in run.refusal("fuse 5 0 6 0")


def test_calling_early_pays_and_both_waves_still_pay_their_bonus():
    run = Play(mode="siege", lives=100)
    assert run.order("next-wave")[0]["bonus"] == 0
    assert "on the road" in run.refusal("next-wave")
    run.wait(130)
    assert run.order("next-wave")[0]["bonus"] == 20
    assert [run.until("wave-clear")["wave"] for _ in range(2)] == [1, 2]
    run.wait(60)
    assert run.order("next-wave")[0]["bonus"] == 3
    assert run.state.gold == 150 + 20 + 15 + 20 + 3


@pytest.mark.parametrize("name", ["meadow", "orchard", "frostgate"])
def test_the_preview_is_the_wave_that_comes(name):
    state = Play(shipped_map(name), mode="siege").state
    counts = waves.enemy_counts(state, 10)
    assert {
        EnemyKind.HEALER,
        EnemyKind.SPLITTER,
        EnemyKind.GHOST,
        EnemyKind.SHIELDED,
    } <= counts.keys()
    assert sorted(each.kind for each in waves.spawn_order(state, 10)) == sorted(counts.elements())
