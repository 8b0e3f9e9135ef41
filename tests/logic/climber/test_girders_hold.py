"""No speed and no input puts the hero or a barrel through a girder."""

from types import SimpleNamespace

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from tilecade.logic.climber.barrels import BIG_SIZE, SMALL_SIZE, move_barrels, size_of
from tilecade.logic.climber.hero import input_axes, move_hero, press_jump
from tilecade.logic.climber.physics import fall, slide
from tilecade.logic.climber.rules import HELD_INPUTS
from tilecade.logic.climber.state import Barrel, Body, Hero, Motion
from tilecade.logic.climber.terrain import HERO_SIZE, Terrain
from tilecade.logic.core.entities import HALF, TILE
from tilecade.logic.core.random_stream import RandomStream

WIDTH, HEIGHT = 7, 8

maps = st.lists(
    st.text(st.sampled_from("." * 18 + "HHHHHH#0123456789"), min_size=WIDTH, max_size=WIDTH),
    min_size=HEIGHT,
    max_size=HEIGHT,
).map(lambda rows: ("." * WIDTH, *rows, "0" * WIDTH))
inputs = st.lists(
    st.tuples(st.sets(st.sampled_from(HELD_INPUTS)), st.integers(1, 40)), min_size=8, max_size=20
)
columns = st.integers(0, WIDTH - 1)


def solids(rows, ladders_pass=False):
    """(left, top, right, bottom) from the letters, by the manual and not by the code under test."""
    for row, line in enumerate(rows):
        for col, letter in enumerate(line):
            tops_a_ladder = ladders_pass and "".join(r[col] for r in rows[row + 1 : row + 2]) == "H"
            if letter not in ".H" and not tops_a_ladder:
                drop, thickness = (0, TILE) if letter == "#" else (int(letter) * 900, 3600)
                top = row * TILE - HALF + drop
                yield col * TILE - HALF, top, col * TILE + HALF, top + thickness


def hits(boxes, size, *places):
    """Whether the box around a figure at all of these places overlaps any solid."""
    xs, ys = zip(*places, strict=True)
    return any(
        left < max(xs) + size.half_width
        and right > min(xs) - size.half_width
        and top < max(ys) + size.half_height
        and bottom > min(ys) - size.half_height
        for left, top, right, bottom in boxes
    )


@settings(max_examples=60)
@given(maps, columns, st.integers(0, HEIGHT), inputs)
def test_no_input_puts_the_hero_in_a_girder_except_by_its_ladder(rows, col, row, script):
    terrain, hero = Terrain(rows), Hero(x=col * TILE, y=row * TILE, motion=Motion.AIR)
    boxes = {False: list(solids(rows)), True: list(solids(rows, ladders_pass=True))}
    assume(not hits(boxes[False], HERO_SIZE, (hero.x, hero.y)))
    for held, ticks in script:
        if "jump" in held:
            press_jump(hero)
        for _ in range(ticks):
            before = hero.y
            move_hero(terrain, hero, input_axes(tuple(held)))
            climbing = hero.motion in (Motion.LADDER, Motion.PULLING_UP)
            assert not hits(boxes[climbing], HERO_SIZE, (hero.x, hero.y))
            assert abs(hero.y - before) < TILE
            assert -HALF < hero.x < WIDTH * TILE - HALF


@settings(max_examples=40)
@given(maps, columns, st.booleans(), st.sampled_from((-1, 1)), st.integers(0, 99))
def test_no_barrel_enters_a_girder_except_by_its_ladder(rows, col, big, facing, seed):
    barrel = Barrel(x=col * TILE, y=-TILE, motion=Motion.AIR, facing=facing, big=big, spawn_tick=0)
    terrain = Terrain(rows)
    board = SimpleNamespace(barrels=[barrel], random=RandomStream.seeded(seed), tick=0)
    boxes = {False: list(solids(rows)), True: list(solids(rows, ladders_pass=True))}
    for _ in range(400):
        move_barrels(terrain, board)
        on_ladder = barrel.motion is Motion.LADDER
        assert not hits(boxes[on_ladder], size_of(barrel), (barrel.x, barrel.y))
        assert barrel.y < (HEIGHT + 1) * TILE


@settings(max_examples=100)
@given(
    maps,
    st.sampled_from((HERO_SIZE, SMALL_SIZE, BIG_SIZE)),
    st.tuples(st.integers(0, (WIDTH - 1) * TILE), st.integers(0, HEIGHT * TILE)),
    st.integers(-40 * TILE, 40 * TILE),
    st.integers(-40 * TILE, 40 * TILE),
)
def test_no_speed_carries_anything_across_a_girder(rows, size, place, across, down):
    terrain, boxes = Terrain(rows), list(solids(rows))
    assume(not hits(boxes, size, place))
    body = Body(x=place[0], y=place[1], motion=Motion.AIR, fall_speed=down)
    slide(terrain, body, size, across)
    corner = body.x, body.y
    fall(terrain, body, size)
    assert not hits(boxes, size, place, corner)
    assert not hits(boxes, size, corner, (body.x, body.y))
