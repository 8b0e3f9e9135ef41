import numpy as np
import pytest

from tilecade.models.core.baking import SIDE_VIEW, BakeStyle, Capsule, bake
from tilecade.models.core.colours import BLACK, ramp
from tilecade.models.core.pixels import to_pixel, trimmed, visible_part
from tilecade.models.core.solids import box

# As Tower Defense sees its models, and as Barrel Climb does.
ABOVE = BakeStyle(
    projection=((1, 0, 0), (0, -0.6, -0.8), (0, -0.8, 0.6)),
    light=(-0.45, -0.45, 0.77),
    thresholds=(0.05, 0.42, 0.74),
    outline=BLACK,
    drop=4,
)
SIDE = BakeStyle(SIDE_VIEW, (0, 0.8, 0.6), (-0.1, 0.42, 0.86), BLACK)
REDS = ramp("#400000 #800000 #C00000 #FF0000")
BLUES = ramp("#000040 #000080 #0000C0 #0000FF")


def ball(radius, colours, z=0):
    return Capsule((0, 0, z), (0, 0, z), radius, colours)


def test_a_cube_from_above_shows_a_lit_top_over_a_darker_front_inside_an_outline():
    sprite = trimmed(bake(box(10, 10, 10, (0.5, 0.5, 0.5, 1)), ABOVE))
    top, front = (int(255 * 0.5 * ABOVE.shades[shade][0]) for shade in (3, 2))
    assert sprite[:, 6, 0].tolist() == [0, *[top] * 6, *[front] * 8, 0]
    assert sprite.shape[1] == 10 + 2


def test_the_origin_lies_below_the_centre_by_the_drop():
    sprite = bake([ball(3, REDS)], ABOVE, size=20)
    assert sprite.shape == (20, 20, 4)
    assert visible_part(sprite) == (slice(10, 18), slice(6, 14))


@pytest.mark.parametrize(
    ("near", "far"),
    [
        (box(10, 10, 2, REDS.base).moved(z=3), box(4, 4, 2, BLUES.base)),
        ([ball(5, REDS, z=3)], [ball(2, BLUES)]),
    ],
)
def test_the_nearer_solid_hides_the_farther_in_either_order(near, far):
    assert np.array_equal(bake(near + far, SIDE), bake(near, SIDE))
    assert np.array_equal(bake(far + near, SIDE), bake(near, SIDE))


def test_a_capsule_lit_from_above_runs_through_its_ramp_from_the_bottom_up():
    sprite = trimmed(bake([Capsule((-6, 0, 0), (6, 0, 0), 8, REDS)], SIDE))
    assert sprite.shape[:2] == (16 + 2, 12 + 16 + 2)
    shades = list(dict.fromkeys(sprite[-2:0:-1, 15, 0].tolist()))
    assert shades == [to_pixel(colour)[0] for colour in REDS]


@pytest.mark.parametrize(("z", "creased"), [(10, False), (20, True)])
def test_a_crease_is_drawn_round_a_solid_that_stands_far_in_front(z, creased):
    sprite = bake([ball(10, REDS), ball(3, BLUES, z)], SIDE._replace(crease_depth=4), size=30)
    beside_the_small_ball = sprite[15, 15 + 3]
    assert np.array_equal(beside_the_small_ball, to_pixel(REDS.deep)) == creased
