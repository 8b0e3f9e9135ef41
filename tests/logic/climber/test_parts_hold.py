"""What must hold however parts are combined, and whatever the player does."""

import random

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.logic.climber.harness import Harness, play
from tilecade.levels.climber.shipped import shipped_stage
from tilecade.logic.climber.parts.layout import layout_of
from tilecade.logic.climber.state import Motion, Phase
from tilecade.logic.climber.terrain import HERO_SIZE, terrain_of
from tilecade.logic.core import codec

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


@settings(max_examples=20, deadline=None, derandomize=True)
@given(st.sampled_from([4, 8, 9, 12, 14, 19, 20]), st.randoms(use_true_random=False))
def test_after_any_order_of_switches_keys_and_rivets_a_retry_gives_the_whole_stage_back(
    number, luck
):
    """Which the stored win then shows can be won."""
    run = Harness(shipped_stage(number, "skyline"))
    fresh, layout = codec.clone(run.board), layout_of(run.state.stage.rows)
    places = [cell for letter in "SKC" for cell in layout.cells(letter)]
    places += [(col, row - 1) for col, row in layout.cells("R")]
    places += [(col + 1, row) for col, row in layout.cells("D")]
    luck.shuffle(places)
    for cell in places[: luck.randint(1, len(places) - 1)]:
        run.hero.x, run.hero.y = layout.terrain.standing_position(cell)
        run.hero.motion = Motion.GROUND
        run.wait(luck.choice((1, 60)))
    while run.state.phase is Phase.DYING:
        run.wait(1)
    if run.state.phase is Phase.PLAYING:
        assert [event.kind for event in run.press("restart")] == ["die"]
        run.wait(55)
        fresh.tick = run.board.tick
        assert run.board == fresh
        assert run.state.checkpoint is None
    else:
        assert run.count("stage-clear") == 1
