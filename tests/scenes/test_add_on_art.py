import json

import numpy as np
import pytest
from panda3d.core import Filename, PNMImage

from tests.add_ons import DOCS
from tests.levels.test_tiled import CSV, MAP, TILESET
from tilecade.levels.tiled.reader import read_tiled_file
from tilecade.logic.core.errors import BadInput
from tilecade.models.api import Jingle, Sprite
from tilecade.models.core.looks import Joins
from tilecade.models.core.mesh import POSITION
from tilecade.models.core.synth import silence, wav_bytes
from tilecade.scenes.add_on.art import load_art, load_sounds

SOUNDS = DOCS / "sokoban/tilecade_sokoban/sounds"


def write_png(path, width, height, channels=4, maxval=255):
    """Red is the column and green the row."""
    image = PNMImage(width, height, channels, maxval)
    if image.has_alpha():
        image.alpha_fill(1)
    for row, col in np.ndindex(min(height, 16), min(width, 16)):
        image.set_xel(col, row, col / 255, row / 255, 1)
    image.write(Filename.from_os_specific(str(path)))


def sprite_art(folder, **options):
    return load_art(folder, {"a": Sprite("a.png", **options)}, [], 4)


@pytest.mark.parametrize(("channels", "maxval"), [(4, 255), (3, 255), (4, 65535)])
def test_a_sheet_is_cut_into_poses_and_frames(tmp_path, channels, maxval):
    write_png(tmp_path / "a.png", 12, 10, channels, maxval)
    look = sprite_art(tmp_path, poses=["walk", "fall"], frames=3).figures["a"]
    assert look.poses["fall"] == 3
    assert look.sprite("fall", 2).shape == (5, 4, 4)
    assert look.sprite("fall", 2)[0, 0].tolist() == [8, 5, 255, 255]


def test_a_grey_picture_is_read(tmp_path):
    write_png(tmp_path / "a.png", 3, 3, channels=1)
    assert sprite_art(tmp_path).icon("a")[0, 0].tolist() == [255] * 4


@pytest.mark.parametrize("shape", ["slab", "standing", "block"])
def test_a_sprite_alone_gets_a_solid_that_rests_on_the_floor(tmp_path, shape):
    write_png(tmp_path / "a.png", 4, 4)
    solid = sprite_art(tmp_path, shape=shape).figures["a"].solid("", 0)
    heights = np.concatenate([part.vertices[:, POSITION] for part in solid.parts])[:, 2]
    assert abs(heights.min()) < 0.06 and heights.max() > 0.2


def test_a_maps_tiles_are_cut_from_its_tileset_and_flipped(tmp_path):
    write_png(tmp_path / "t.png", 16, 16)
    (tmp_path / "t.tsx").write_text(TILESET)
    (tmp_path / "m.tmx").write_text(MAP.replace("DATA", CSV), "utf-8")
    file = read_tiled_file(tmp_path / "m.tmx")
    tiles = load_art(tmp_path, {}, [file], 8).tiles
    corners = [
        tiles[file.map.tiles_at(cell)[0].look].sprite(Joins(), 0)[0, 0, :2].tolist()
        for cell in [(2, 0), (1, 1), (2, 1)]
    ]
    assert corners == [[8, 0], [15, 0], [0, 8]]


@pytest.mark.parametrize(
    ("size", "change", "options", "cause"),
    [
        ((4, 4), lambda data: b"GIF89a" + data, {}, "not a PNG picture"),
        ((4, 4), lambda data: data[:50], {}, "damaged"),
        ((4097, 1), bytes, {}, "4097×1 pixels; the limit is 4096×4096"),
        ((513, 1), bytes, {}, "512×512"),
        ((4, 4), bytes, {"frames": 3}, "do not divide into 3×1"),
        ((4, 4), bytes, {"shape": "cube"}, "'cube' is not one of: flat"),
        ((4, 4), bytes, {"depth": -1}, "depth"),
    ],
)
def test_a_bad_picture_is_refused_by_name(tmp_path, size, change, options, cause):
    path = tmp_path / "a.png"
    write_png(path, *size)
    path.write_bytes(change(path.read_bytes()))
    with pytest.raises(BadInput, match=rf"a\.png.*{cause}"):
        sprite_art(tmp_path, **options)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"ID3" + bytes(99), "not a WAV or Ogg"),
        (lambda: (SOUNDS / "theme.ogg").read_bytes()[:200], "damaged"),
        (lambda: (SOUNDS / "push.wav").read_bytes()[:20], "damaged"),
        (lambda: wav_bytes(silence(31)), "30 seconds"),
    ],
)
def test_a_bad_sound_is_refused_by_name(tmp_path, make, cause):
    (tmp_path / "a.wav").write_bytes(make())
    with pytest.raises(BadInput, match=rf"a\.wav.*{cause}"):
        load_sounds(tmp_path, {"a": "a.wav"}, {})


def test_a_misspelt_jingle_is_refused(tmp_path):
    with pytest.raises(BadInput, match="H5"):
        load_sounds(tmp_path, {"a": Jingle("C5 H5")}, {})


def test_a_tall_tile_from_a_collection_of_pictures_stands_on_its_cell(tmp_path):
    write_png(tmp_path / "tree.png", 8, 12)
    tree = {"id": 5, "type": "tree", "image": "tree.png", "imagewidth": 8, "imageheight": 12}
    sizes = {"tilewidth": 8, "tileheight": 12, "columns": 0, "margin": 0, "spacing": 0}
    tileset = {"name": "t", "tilecount": 1, "tiles": [tree], **sizes}
    (tmp_path / "t.tsj").write_text(json.dumps(tileset))
    text = MAP.replace("t.tsx", "t.tsj").replace('gid="3"', 'gid="6"')
    (tmp_path / "m.tmx").write_text(
        text.replace("DATA", '<data encoding="csv">6,0,0,0,0,0</data>'), "utf-8"
    )
    file = read_tiled_file(tmp_path / "m.tmx")
    [tile] = file.map.tiles_at((0, 0))
    sprite = load_art(tmp_path, {}, [file], 8).tiles[tile.look].sprite(Joins(), 0)
    # Centred on the cell, its 16 rows reach from 4 above the cell to 4 below.
    assert (tile.kind, sprite[:, 0, 3].tolist()) == ("tree", [255] * 12 + [0] * 4)
