"""Dice 31's solids show what their sprites do."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from tilecade.logic.dice.classic.deal import DICE
from tilecade.models.core.mesh import NORMAL, POSITION
from tilecade.models.dice.art import dice_art
from tilecade.models.dice.dice import face_picture
from tilecade.models.dice.palettes import DIE_COLOURS
from tilecade.models.dice.relief import relief


@pytest.mark.parametrize("name", DICE)
def test_a_solid_die_comes_to_rest_with_the_drawn_face_up(name):
    for face in set(DICE[name].faces):
        parts = dice_art().figures[name].solid(face, 0).parts
        [top] = [
            part.texture
            for part in parts
            if part.texture is not None and part.vertices[0, NORMAL][2] > 0.9
        ]
        assert np.array_equal(top, face_picture(face, DIE_COLOURS[DICE[name].colour], pips=False))


@given(arrays(np.uint8, (4, 5), elements=st.integers(0, 2)).filter(np.any))
def test_a_relief_has_as_much_rim_as_its_sprite_has_open_top_and_side_edges(inks):
    sprite = np.array([(0, 0, 0, 0), (255, 0, 0, 255), (0, 0, 255, 255)], np.uint8)[inks]
    filled = np.pad(inks > 0, 1)
    open_edges = sum((filled & ~np.roll(filled, *step)).sum() for step in ((1, 0), (1, 1), (-1, 1)))
    [rim] = [part.vertices for part in relief(sprite, 0, 0, 1).parts if part.texture is None]
    lengths = np.ptp(rim[:, POSITION].reshape(-1, 4, 3)[..., :2], axis=1).sum()
    assert lengths == open_edges
