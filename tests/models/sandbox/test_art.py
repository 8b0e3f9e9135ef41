import random
from itertools import product

import numpy as np

from tilecade.models.sandbox.art import ROOM_FOR_PICTURES, extended_art
from tilecade.scenes.views.mesh_cache import MeshCache


def test_every_look_fits_the_atlas_in_a_jumbled_order_with_room_for_packs():
    noise = np.random.default_rng(0).integers(1, 256, (ROOM_FOR_PICTURES, 32, 32, 4), np.uint8)
    pictures = {f"block-{number}": picture for number, picture in enumerate(noise)}
    art = extended_art(pictures, dict.fromkeys(pictures, (2, 2)), set())
    meshes = MeshCache(art)
    # One solid of each tile will do, as few have skins that depend on their joins.
    looks = [
        (meshes.tile, name, joins, variant, solid)
        for name, look in art.tiles.items()
        for joins, solid in [(0, True), *product(range(16 if look.family else 1), [False])]
        for variant in range(look.variants)
    ] + [
        (meshes.figure, name, pose, frame, False, solid)
        for name, look in art.figures.items()
        for pose, frames in look.poses.items()
        for frame, solid in product(range(frames), (False, True))
    ]
    random.Random(0).shuffle(looks)
    places = np.concatenate([make(*which)[:, -2:] for make, *which in looks])
    assert places[:, 1].max() < 0.9
