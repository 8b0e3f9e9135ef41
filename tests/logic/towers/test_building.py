import pytest

from tests.logic.towers.play import PLENTY, Play, rich
from tilecade.levels.towers.shipped import MAPS, shipped_map
from tilecade.logic.core.errors import BadInput
from tilecade.logic.towers.achievements import board_id, board_score, board_title
from tilecade.logic.towers.towers import stats
from tilecade.logic.towers.units import TILE


def test_a_game_starts_with_150_gold_and_20_lives():
    report = Play().report()
    assert (report["gold"], report["lives"], report["score"], report["towers"]) == (150, 20, 0, [])


@pytest.mark.parametrize(
    ("kind", "prices", "sale"),
    [
        ("arrow", [50, 30, 60, 90, 120], 210),
        ("cannon", [100, 60, 120, 180, 240], 420),
        ("ice", [75, 45, 90, 135, 180], 315),
        ("lightning", [130, 78, 156, 234, 312], 546),
        ("poison", [90, 54, 108, 162, 216], 378),
    ],
)
def test_prices(kind, prices, sale):
    run, paid = rich(), []
    for words in [f"build {kind} 3 0", *["upgrade 3 0"] * 4]:
        before = run.state.gold
        run.order(words)
        paid.append(before - run.state.gold)
    assert paid == prices
    assert "top level" in run.refusal("upgrade 3 0")
    run.order("sell 3 0")
    assert (run.state.gold, run.state.towers) == (PLENTY - sum(prices) + sale, [])


def test_a_sale_is_rounded_down_once():
    run = Play(gold=208)
    run.tower("lightning", 3, level=2)
    run.order("sell 3 0")
    assert run.state.gold == 124  # 60% of 208 is 124.8


@pytest.mark.parametrize(
    ("kind", "damages", "attack_range", "seconds"),
    [
        ("arrow", [8, 12, 16, 20, 24], 3.0, 0.4),
        ("cannon", [30, 45, 60, 75, 90], 2.8, 1.2),
        ("ice", [5, 7, 10, 12, 15], 2.5, 0.6),
        ("lightning", [18, 27, 36, 45, 54], 3.5, 0.8),
        ("poison", [4, 6, 8, 10, 12], 2.5, 0.7),
    ],
)
def test_what_grows_with_the_level(kind, damages, attack_range, seconds):
    for upgrades, damage in enumerate(damages):
        tower = stats(kind, upgrades + 1)
        assert tower.damage == damage
        assert tower.attack_range / TILE == pytest.approx(attack_range + 0.3 * upgrades)
        assert tower.seconds_per_shot == pytest.approx(seconds * 0.88**upgrades)


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("build arrow 5 1", "road"),
        ("build arrow 0 1", "road"),
        ("build arrow 1 4", "pond"),
        ("build arrow 3 0", "already a tower"),
        ("build arrow -1 0", "off the map"),
        ("build arrow 30 0", "off the map"),
        ("build arrow 4 5", "off the map"),
        ("build cannon 4 0", "50 more"),
        ("build railgun 4 0", "no such tower"),
        ("upgrade 3 0", "10 more"),
        ("upgrade 4 0", "no tower"),
        ("sell 4 0", "no tower"),
        ("target last 4 0", "no tower"),
        ("cast meteor 4 1", "only in a siege"),
    ],
)
def test_what_is_not_allowed_says_why_and_changes_nothing(words, reason):
    run = Play()
    run.tower("cannon", 3)
    assert reason in run.refusal(words)


def test_targeting_can_be_applied_to_all_of_a_kind():
    run = rich()
    towers = [run.tower(kind, col) for col, kind in enumerate(("arrow", "ice", "arrow"))]
    run.order("target last 0 0")
    assert [each.targeting for each in towers] == ["last", "first", "first"]
    run.order("target weakest 0 0 all")
    assert [each.targeting for each in towers] == ["weakest", "first", "weakest"]


@pytest.mark.parametrize("option", [{"gold": -1}, {"lives": 0}, {"wave": 0}, {"mode": "easy"}])
def test_an_impossible_option_is_refused_by_name(option):
    with pytest.raises(BadInput, match=next(iter(option))):
        Play(**option)


@pytest.mark.parametrize("game_map", [shipped_map(name) for name in MAPS], ids=MAPS)
def test_a_shipped_maps_board_has_the_maps_title(game_map):
    assert board_title(board_id(game_map, "siege")) == f"{game_map.title}, siege"


def test_each_map_and_mode_has_its_board_and_a_head_start_has_none():
    fen = shipped_map("fen")
    assert board_score(Play(fen, mode="siege").state).board == ("siege", "fen")
    assert board_title(board_score(Play().state).board) == "Straight (from a file), classic"
    assert board_score(Play(fen, gold=151).state) is None
