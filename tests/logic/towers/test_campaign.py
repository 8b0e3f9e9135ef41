import random

import pytest
from hypothesis import given, settings

from tests.inputs import random_command, seeds
from tests.logic.towers.play import PLENTY, Play
from tilecade.game.catalog.towers import ENTRY
from tilecade.levels.towers.native import parse_stage
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.rules import Setup
from tilecade.logic.towers.campaign_towers import FORKS
from tilecade.logic.towers.enemies import EnemyKind
from tilecade.logic.towers.roads import ROAD_SPAN
from tilecade.logic.towers.units import TILE

# The road is row 1, and flyers take row 2. The hero waits out of the way.
FIELD = "size: 30 x 8\nroad: 0,1 30,1\nflight: 0,2 30,2\npond: 0,4 1,4\nhero: 29,7\ngrowth: 50\n"
IN_THE_AIR = ROAD_SPAN // TILE


def stage(*waves, more="", **options):
    lines = "".join(f"wave: {wave}\n" for wave in waves or ["1 normal"])
    return Play(parse_stage(FIELD + more + lines, "test"), **{"gold": PLENTY} | options)


def forked(play, kind, col, fork):
    tower = play.tower(kind, col, level=3)
    play.order(f"upgrade {col} 0 {fork}")
    return tower


@pytest.mark.parametrize(("lives", "stars"), [(20, 3), (18, 3), (17, 2), (10, 2), (9, 1), (1, 1)])
def test_clearing_the_last_wave_wins_stars_by_the_lives_kept(lives, stars):
    play = stage("1 fast", lives=lives + 1)
    play.order("next-wave")
    assert play.until("victory")["stars"] == stars
    assert play.over and not play.all("gameover")


def test_a_last_life_lost_to_the_last_enemy_is_a_defeat():
    play = stage("1 fast", lives=1)
    play.order("next-wave")
    play.until("gameover")
    assert not play.all("victory")


def test_a_wave_spawns_as_it_is_written_and_the_next_is_tougher():
    play = stage("2 normal every 2 at 1, 1 bat at 2", "1 normal", difficulty="veteran")
    play.order("next-wave")
    play.wait(90 + 28 * 30 + 1)
    assert play.ticks_of("spawn")[:3] == [30, 60, 90]
    assert [each["hp"] for each in play.all("spawn")] == [120, 54, 120, 180]
    assert "last wave" in play.refusal("next-wave")


def test_calling_a_wave_early_pays_two_gold_for_each_second():
    play = stage("1 normal", "1 normal", gold=0)
    play.order("next-wave")
    play.wait(1 + 8 * 30)
    play.order("next-wave")
    assert play.state.gold == 2 * 20


def test_a_road_opens_with_the_first_wave_that_uses_it():
    play = stage("1 normal", "1 normal road 2", more="road: 0,6 30,6\n")
    assert [each.kind for each in play.order("next-wave")] == ["wave-start"]
    play.wait(1)
    assert [each.kind for each in play.order("next-wave")] == ["wave-start", "road-opens"]


def test_flyers_go_straight_from_gate_to_gate():
    play = Play(parse_stage("road: 0,0 12,0 12,9\nhero: 19,0\nwave: 1 bat", "test"))
    play.order("next-wave")
    play.wait(2 + 125)
    [bat] = play.report()["enemies"]
    # Five tiles along the long side of a 3-4-5 triangle.
    assert (bat["x"], bat["y"]) == pytest.approx((4, 3), abs=0.05)


@pytest.mark.parametrize("fork", [1, 2])
@pytest.mark.parametrize("kind", FORKS)
def test_only_arrows_ice_and_lightning_reach_flyers(kind, fork):
    play = stage()
    assert forked(play, kind, 5, fork).fork == FORKS[kind][fork - 1]
    play.order("hero 5 1")
    play.enemy(5, hp=10**6)
    play.enemy(IN_THE_AIR + 5.5, EnemyKind.BAT, hp=10**6)
    play.wait(90)
    assert play.hp[0] < 10**6 or kind in ("arrow", "ice", "lightning")
    assert (play.hp[1] < 10**6) == (kind in ("arrow", "ice", "lightning"))


@pytest.mark.parametrize(
    ("tower", "enemy", "damage"),
    [
        ("cannon", EnemyKind.TANK, 2),
        ("cannon", EnemyKind.WARLOCK, 42),
        ("lightning", EnemyKind.TANK, 34),
        ("lightning", EnemyKind.WARLOCK, 1),
    ],
)
def test_armour_stops_blows_and_resistance_stops_magic(tower, enemy, damage):
    play = stage()
    play.enemy(5, enemy)
    play.one_shot(tower, 5)
    assert play.hp == [1000 - damage]


def test_poison_ignores_armour():
    play = stage()
    play.enemy(5, EnemyKind.TANK)
    play.one_shot("poison", 5)
    play.wait(150)
    assert play.hp == [1000 - 1 - 8 * 7]


@pytest.mark.parametrize(
    ("kind", "enemy", "dealt"), [("poison", "TANK", 22), ("ice", "NORMAL", 56)]
)
def test_acid_and_icicles_make_other_towers_hit_harder(kind, enemy, dealt):
    play = stage()
    play.enemy(5, EnemyKind[enemy], hp=10**6)
    forked(play, kind, 4, 2)
    play.until("hit")
    cannon = play.tower("cannon", 5)
    play.wait(30)
    assert cannon.damage_dealt == dealt


def test_a_volley_shoots_three_at_once_and_a_quake_stuns():
    play = stage()
    for tiles in (4, 5, 6, 7):
        play.enemy(tiles, hp=10**6, speed=0.5)
    forked(play, "arrow", 5, 2)
    play.until("fire")
    assert len({each["target"] for each in play.all("fire")}) == 3
    play.order("sell 5 0")
    forked(play, "cannon", 7, 2)
    while play.until("hit")["tower"] != "quake":
        pass
    before = play.tiles
    play.wait(15)
    assert (play.tiles[3], play.tiles[0] > before[0]) == (before[3], True)


def test_a_fork_is_chosen_only_on_the_way_to_level_4_and_fusion_forgets_it():
    play = stage()
    play.tower("arrow", 4)
    assert "level 4" in play.refusal("upgrade 4 0 2")
    first, second = play.tower("arrow", 5, level=5), play.tower("lightning", 6, level=5)
    assert (first.fork, second.fork) == ("marksman", "tempest")
    play.order("fuse 5 0 6 0")
    assert first.name == "railgun"


def test_the_endless_modes_have_no_barracks_hero_or_forks():
    play = Play(mode="siege", gold=PLENTY)
    play.tower("arrow", 5, level=3)
    for words in ("build barracks 4 0", "hero 4 1", "upgrade 5 0 2", "rally 5 0 5 1"):
        assert play.refusal(words)


def test_each_soldier_stops_one_enemy_until_his_barracks_is_sold():
    play = stage()
    play.tower("barracks", 5)
    for tiles in (3, 3.1, 3.2, 3.3):
        play.enemy(tiles, speed=1)
    play.wait(150)
    assert sum(tiles < 6.4 for tiles in play.tiles) == 3
    play.order("sell 5 0")
    play.wait(120)
    assert min(play.tiles) > 6.4


def test_a_rally_point_must_be_near_and_on_dry_land():
    play = stage()
    play.tower("barracks", 1, 3)
    assert "too far" in play.refusal("rally 1 3 9 1")
    assert "stand there" in play.refusal("rally 1 3 1 4")
    assert "off the map" in play.refusal("hero 30 1")


def test_the_hero_grows_by_fighting_and_returns_twelve_seconds_after_he_falls():
    play = stage()
    play.order("hero 25 1")
    play.enemy(25, hp=10**6)
    assert play.until("hero-level")["level"] == 2
    assert play.report()["hero"]["damage"] == 17 * 18
    play.state.enemies.kind[0] = EnemyKind.ESCORT
    play.until("fall")
    play.until("return")
    assert play.ticks_of("return")[0] - play.ticks_of("fall")[0] == 12 * 30


def test_a_stomp_is_announced_and_stuns_only_the_towers_near_it():
    play = stage()
    near, far = play.tower("ice", 6), play.tower("ice", 8)
    play.enemy(5, EnemyKind.BOSS, hp=10**6)
    play.until("boss-attack")
    assert play.ticks_of("boss-attack")[0] - play.ticks_of("boss-warning")[0] == 75
    assert (near.stunned_until, far.stunned_until) == (play.tick + 120, 0)


def test_a_freeze_breaks_an_attack_off():
    play = stage("1 normal at 99")
    play.order("next-wave")
    play.enemy(5, EnemyKind.BOSS)
    play.until("boss-warning")
    assert play.order("cast freeze 5 1")[-1].kind == "interrupt"
    play.wait(120)
    assert not play.all("boss-attack")


def test_the_wyrm_breathes_on_the_dearest_tower():
    play = stage()
    cheap, dear = play.tower("cannon", 5), play.tower("cannon", 9, level=2)
    play.enemy(IN_THE_AIR + 5, EnemyKind.WYRM)
    play.until("boss-attack")
    assert cheap.stunned_until == 0 < dear.stunned_until


def test_the_lich_trades_armour_for_resistance_and_raises_enemies_that_pay_nothing():
    play = stage()
    play.enemy(5, EnemyKind.LICH)
    assert play.until("boss-attack")["attack"] == "shift"
    assert (play.state.enemies.armour[0], play.state.enemies.resistance[0]) == (0, 90)
    assert play.until("boss-attack")["attack"] == "summon"
    assert play.state.enemies.gold[1:].tolist() == [0] * 4


def test_lasting_upgrades_come_with_the_setup():
    play = stage(upgrades="steel:3,valour:2")
    play.enemy(5)
    play.one_shot("cannon", 5)
    assert (play.hp, play.report()["hero"]["hp"]) == ([1000 - 42 * 118 // 100], 312)


@pytest.mark.parametrize(
    ("level", "options", "cause"),
    [
        ("campaign/1", {"upgrades": "steel:4"}, "NAME:RANK"),
        ("campaign/1", {"wave": "99"}, "has 11 waves"),
        ("campaign/16", {}, "campaign/1 to 15"),
        ("meadow", {"mode": "campaign"}, "needs a stage"),
        ("meadow", {"difficulty": "casual"}, "for a stage"),
    ],
)
def test_a_setup_that_cannot_be_played_says_why(level, options, cause):
    with pytest.raises(BadInput, match=cause):
        ENTRY.start(Setup(level, options))


@settings(max_examples=3)
@given(seed=seeds)
def test_random_play_never_raises_and_goes_on_alike_from_a_save(seed):
    rng, setup = random.Random(seed), Setup("campaign/15", {"gold": "9000", "wave": "13"})
    whole, saved = ENTRY.start(setup), ENTRY.start(setup)
    bot = ENTRY.new_bot()
    for tick in range(600):
        commands = [*bot(whole.state), random_command(whole.rules.grammar, rng)]
        if tick % 50 == 0:
            saved.reload(saved.snapshot().state)
        assert whole.advance(commands) == saved.advance(commands)
    assert whole.hash() == saved.hash()
