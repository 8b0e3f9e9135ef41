import random
from dataclasses import replace
from itertools import product

import numpy as np

from tilecade.models.sandbox.art import ROOM_FOR_PICTURES, extended_art, sandbox_art
from tilecade.scenes.views.mesh_cache import MeshCache


def test_every_frame_of_every_figure_and_some_packs_leave_room_in_the_atlas_for_the_ground():
    noise = np.random.default_rng(0).integers(1, 256, (ROOM_FOR_PICTURES, 32, 32, 4), np.uint8)
    pictures = {f"block-{number}": picture for number, picture in enumerate(noise)}
    art = extended_art(pictures, dict.fromkeys(pictures, (2, 2)), set())
    looks = [
        (name, pose, frame, False, solid)
        for name, look in art.figures.items()
        if not name.startswith("miner/")  # only one armour is worn at a time
        for pose, frames in look.poses.items()
        for frame, solid in product(range(frames), (False, True))
    ]
    random.Random(0).shuffle(looks)
    meshes = MeshCache(art)
    assert np.concatenate([meshes.figure(*look)[:, -1] for look in looks]).max() < 0.7


def test_every_tile_has_something_to_draw():
    art = replace(sandbox_art(), atlas_pixels=2048)
    meshes = MeshCache(art)
    empty = [
        name
        for name, look in art.tiles.items()
        for variant in range(look.variants)
        if not len(meshes.tile(name, 0, variant, True))
    ]
    assert empty == ["fx/unlit"]


def test_a_pack_s_picture_keeps_all_its_pixels_on_one_tile():
    picture = np.random.default_rng(0).integers(1, 256, (32, 32, 4), np.uint8)
    art = extended_art({"marble": picture}, {"marble": (1, 1)}, {"marble"})
    assert np.array_equal(art.icon("marble"), picture)
    assert np.ptp(MeshCache(art).tile("marble", 0, 0, False)[:, :2], axis=0).tolist() == [1, 1]
