import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from tilecade.scenes.ui.draw_order import DrawPass, sort_groups

SIDE = 8
spans = st.lists(st.integers(0, SIDE), min_size=2, max_size=2).map(sorted)
pieces = st.tuples(spans, spans, st.sampled_from(DrawPass))


def flat_tile(edges, order):
    """For each pixel, the pieces that cover it, from the bottom up."""
    pixels = [[[] for _ in range(SIDE)] for _ in range(SIDE)]
    for number in order:
        left, top, right, bottom = edges[number]
        for y, x in np.ndindex(bottom - top, right - left):
            pixels[top + y][left + x].append(number)
    return pixels


@given(st.lists(pieces, max_size=12))
def test_painting_by_group_and_pass_looks_the_same_as_painting_in_order(pieces):
    edges = [(left, top, right, bottom) for (left, right), (top, bottom), _ in pieces]
    passes = [draw_pass for _, _, draw_pass in pieces]
    groups, given_order = sort_groups(edges, passes), range(len(pieces))
    reordered = sorted(given_order, key=lambda number: (groups[number], passes[number]))
    assert flat_tile(edges, reordered) == flat_tile(edges, given_order)


def test_a_column_of_buttons_is_one_sort_group():
    rows = [(0, y, 9, y + 1) for y in range(5) for _ in ("box", "text")]
    assert set(sort_groups(rows, [DrawPass.OPAQUE_BOXES, DrawPass.ICONS_AND_TEXT] * 5)) == {0}
