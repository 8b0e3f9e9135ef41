import numpy as np

from tilecade.scenes.sandbox.world.tile_light import MAX_LIGHT_RANGE, ROCK_COST, STEP, spread

SIDE = 3 * MAX_LIGHT_RANGE


def test_light_loses_a_step_in_air_a_third_more_on_a_slant_and_most_in_rock():
    sources, opaque = np.zeros((SIDE, SIDE), np.int8), np.zeros((SIDE, SIDE), bool)
    sources[20, 20], opaque[:, 22] = 10, True
    light = spread(sources, opaque)
    assert light[20, 17] == 7 * STEP
    assert light[19, 19] == 9 * STEP - 1
    assert light[20, 23] == 8 * STEP - ROCK_COST


def test_light_from_the_edges_stays_out_of_the_middle_of_every_plane():
    sources, inner = np.zeros((2, SIDE, SIDE), np.int8), slice(MAX_LIGHT_RANGE, -MAX_LIGHT_RANGE)
    sources[0, (0, -1)] = sources[0, :, (0, -1)] = MAX_LIGHT_RANGE
    assert not spread(sources, np.zeros((SIDE, SIDE), bool))[:, inner, inner].any()
