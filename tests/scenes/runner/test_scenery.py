import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tilecade.models.core.looks import Joins
from tilecade.models.runner.art import runner_art
from tilecade.models.runner.palettes import APPLE, CELLAR, HALLS
from tilecade.scenes.runner.scenery import scenery_of

layouts = st.integers(3, 30).flatmap(
    lambda width: st.lists(st.text("....#@H-Te$", min_size=width, max_size=width), min_size=2)
)


@given(layouts)
def test_the_hall_gives_away_no_false_floor_or_hidden_ladder(rows):
    plain = tuple(row.replace("T", "#").replace("e", ".") for row in rows)
    halls = (scenery_of(each, CELLAR).layers for each in (tuple(rows), plain))
    for first, second in zip(*halls, strict=True):
        assert np.array_equal(first.tiles, second.tiles)


@given(layouts)
def test_a_lamp_never_lies_over_a_wall_or_a_ladder(rows):
    assert all(rows[row][col] not in "#@TH" for col, row in scenery_of(tuple(rows), CELLAR).lamps)


@pytest.mark.parametrize("palette", [APPLE, *HALLS])
def test_every_tile_shows_in_both_views(palette):
    for name, look in runner_art(palette).tiles.items():
        for variant in range(look.variants):
            assert look.sprite(Joins(), variant)[..., 3].any(), name
            assert sum(len(part.vertices) for part in look.solid(Joins(), variant).parts), name
