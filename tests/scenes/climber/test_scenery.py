import numpy as np
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tilecade.levels.climber.shipped import shipped_stage
from tilecade.models.climber.palettes import SKIES
from tilecade.scenes.climber.scenery import stage_picture

maps = st.integers(1, 40).flatmap(
    lambda width: st.lists(
        st.text("....H#059", min_size=width, max_size=width), min_size=1, max_size=6
    ).map(tuple)
)


def layers(rows, sky="sunset"):
    return stage_picture(rows, sky, (0, 0), 0).layers


@settings(max_examples=25, deadline=None, derandomize=True)
@given(maps, st.sampled_from(sorted(SKIES)))
@example(shipped_stage(5).rows, "dawn")
def test_whatever_the_map_every_piece_of_scenery_has_a_look(rows, sky):
    picture = stage_picture(rows, sky, (0, 0), 0)
    used = {layer.names[number] for layer in picture.layers for number in np.unique(layer.tiles)}
    # The girders' layer leaves ladders to a layer of their own.
    assert used - {"", "empty", "ladder"} <= set(picture.art.tiles)


def lamps(*rows):
    [layer] = [layer for layer in layers(rows) if layer.key == "lamp"]
    return np.argwhere(layer.tiles).tolist()


def test_a_lamp_hangs_over_a_girder_but_not_over_nothing_or_on_a_ladder():
    girder, air = "0" * 8, "." * 8
    assert lamps(girder, air, air, girder) == [[0, 3]]
    assert lamps(girder, air, air, air) == []
    assert lamps(girder, "...H....", "...H....", girder) == []
