import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from tilecade.models.core.mesh import NORMAL, POSITION, RGB
from tilecade.models.core.solids import extruded, voxels

COLOURS = np.array([(0, 0, 0, 0), (255, 0, 0, 255), (0, 0, 255, 255)], np.uint8)
RIMS = ("left", "right", "top", "bottom")


def moments(mesh):
    """For each colour and facing, the area of its faces and where that area lies."""
    faces = np.concatenate([part.vertices for part in mesh.parts if part.texture is None])
    totals = {}
    for face in faces.reshape(-1, 4, 12):
        a, b, _, d = face[:, POSITION]
        key = tuple(face[0, RGB]), tuple(face[0, NORMAL].round())
        area = np.linalg.norm(np.cross(b - a, d - a))
        totals[key] = totals.get(key, 0) + area * np.append(face[:, POSITION].mean(axis=0), 1)
    return {key: total.round(3).tolist() for key, total in totals.items()}


@given(arrays(int, st.tuples(st.integers(1, 6), st.integers(1, 6)), elements=st.integers(0, 2)))
def test_an_extruded_sprites_rim_covers_what_a_cube_for_each_pixel_would(numbers):
    sprite = COLOURS[numbers]
    cubes = voxels(sprite[::-1].transpose(1, 0, 2)[:, :, None], 1, RIMS)
    assert moments(extruded(sprite, 1, 1)) == moments(cubes)


def test_a_run_of_same_coloured_pixels_is_one_quad():
    solid = extruded(COLOURS[np.ones((5, 9), int)], 1, 1)
    assert sum(len(part.vertices) for part in solid.parts) == 6 * 4
