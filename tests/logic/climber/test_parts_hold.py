"""What must hold however parts are combined, and whatever the player does."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.logic.climber.dead_ends import DeadEndSearch
from tests.logic.climber.harness import play
from tilecade.levels.climber.shipped import shipped_stage, solution
from tilecade.logic.climber.state import Motion, Stage
from tilecade.logic.climber.terrain import HERO_SIZE, terrain_of

WIDTH, HEIGHT = 9, 8
KEYS = ("", "left", "right", "jump", "left jump", "right jump", "up", "down", "right up jump")
PIECES = ("#", "##", "0000", "369", "BB", "bb", "B", "S", "~~~", "<<<", ">>>", "^", "U", "{", "}")
TRACKS = ("L---", "--L", "L|||", "||L", "|||J", "||J", "HH")


def crowded_map(luck):
    """Small and full, so that everything that moves runs into everything else."""
    cells = [["."] * WIDTH for _ in range(HEIGHT)]
    for piece in luck.choices(TRACKS, k=3) + luck.choices(PIECES, k=8):
        upright = "|" in piece or "H" in piece
        col, row = luck.randrange(WIDTH), luck.randrange(HEIGHT)
        for along, letter in enumerate(piece):
            cells[(row + along * upright) % HEIGHT][(col + along * (not upright)) % WIDTH] = letter
    cells[-2][4], cells[-1][3:6] = ".", "SPS"
    return [*map("".join, cells), luck.choice(("0" * WIDTH, ">>>>0<<<<", "0^0U0U0^0"))]


@settings(max_examples=40, deadline=None, derandomize=True)
@given(st.integers(0, 2**32))
def test_nothing_that_moves_pushes_the_hero_into_a_solid(seed):
    luck = random.Random(seed)
    run = play(*crowded_map(luck), free_retries=True, switch_ticks=luck.choice((0, 40)))
    for _ in range(30):
        run.press("hold", *luck.choice(KEYS).split())
        for _ in range(luck.randint(1, 25)):
            run.wait(1)
            hero, solids = run.hero, terrain_of(run.state.stage.rows, run.board.gone)
            # A ladder leads through its girder, and so does the pull-up from it.
            if hero.motion in (Motion.GROUND, Motion.AIR):
                assert not solids.touching(hero.x, hero.y, HERO_SIZE)


@pytest.mark.slow
@pytest.mark.parametrize("number", [8, 12, 18])
def test_every_order_of_switches_and_keys_leaves_a_way_to_the_top(number):
    """The benchmark `climber_dead_ends` searches the larger stages too."""
    stage = shipped_stage(number, "skyline")
    reached, stuck = DeadEndSearch(stage, solution(stage)).run()
    assert len({(each.taken, each.switched) for each in reached}) > 1
    assert stuck == set()


WASTED_KEY = ("#.#...#.#", "#.D.K.D.#", "#.D.P.DG#", "000000000")
FALLEN_BRIDGE = ("...........", "...........", "G.........P", "000R00000R0")
GATE_BEHIND = ("..b..#", "..b..#", "G.bPS#", "000000")


@pytest.mark.parametrize(
    ("rows", "dead_ends"),
    [
        (WASTED_KEY, {((4, 1), (2, 1), (2, 2))}),
        (FALLEN_BRIDGE, {((3, 3), (9, 3))}),
        # The switch can be pulled again.
        (GATE_BEHIND, set()),
    ],
)
def test_the_search_finds_the_orders_that_cannot_be_won(rows, dead_ends):
    _, stuck = DeadEndSearch(Stage(rows, free_retries=True)).run(rounds=2)
    assert {each.taken for each in stuck} == set(map(frozenset, dead_ends))


def test_a_retry_leads_out_of_a_dead_end_that_a_checkpoint_has_kept():
    run = play("#..#...#.#", "#..D...D.#", "#C.D.KPDG#", "0000000000", free_retries=True)
    run.hold("left", 90)
    assert (run.count("unlock"), run.count("checkpoint")) == (1, 1)
    run.press("hold")
    run.press("restart")
    run.wait(55)
    run.hold("left", 10)
    run.hold("right", 90)
    assert run.count("stage-clear") == 1
