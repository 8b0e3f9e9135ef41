import base64
import gzip
import json
import struct
import zlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tilecade.levels.api import TiledMap, read_tiled
from tilecade.logic.core import codec
from tilecade.logic.core.errors import BadInput

ACROSS = 1 << 31
CELLS = [1, 0, 2, 0, 2 | ACROSS, 3]
TILESET = """<tileset name="t" tilewidth="8" tileheight="8" tilecount="4" columns="2">
 <image source="t.png" width="16" height="16"/>
 <tile id="1" type="wall">
  <properties><property name="hard" type="int" value="3"/></properties></tile>
 <tile id="2" class="gold"/>
</tileset>"""
MAP = """<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" tiledversion="1.10.2" orientation="orthogonal" renderorder="right-down"
 width="3" height="2" tilewidth="8" tileheight="8" infinite="0" nextlayerid="4" nextobjectid="3">
 <properties><property name="title" value="Зал {0}"/></properties>
 <tileset firstgid="1" source="t.tsx"/>
 <group name="g" visible="0"><layer name="a" width="3" height="2">DATA</layer></group>
 <objectgroup name="o">
  <object id="1" gid="3" x="0" y="16" width="8" height="8"/>
  <object id="2" type="road" x="4" y="4"><polyline points="0,0 16,0"/></object>
 </objectgroup>
</map>"""
CSV = f'<data encoding="csv">{",".join(map(str, CELLS))}</data>'
RAW = struct.pack("<6I", *CELLS)


def packed(kind, data):
    return f'<data encoding="base64" compression="{kind}">{base64.b64encode(data).decode()}</data>'


@pytest.fixture
def read(tmp_path):
    def read(text=MAP, data=CSV, name="m.tmx"):
        (tmp_path / "t.tsx").write_text(TILESET)
        (tmp_path / name).write_bytes(text.replace("DATA", data).encode())
        return read_tiled(tmp_path / name)

    return read


def test_a_map_gives_its_tiles_objects_and_properties(read):
    level = read()
    assert (level.width, level.height, level.properties) == (3, 2, {"title": "Зал {0}"})
    assert level.find("wall") == [(2, 0), (1, 1)]
    assert level.find("gold") == [(0, 1), (2, 1)]
    assert level.objects[1].points == [(0, 0), (2, 0)]
    [plain], [flipped] = level.tiles_at((2, 0)), level.tiles_at((1, 1))
    assert plain.properties == {"hard": 3} and plain.look != flipped.look
    assert not level.layers[0].visible
    assert not level.has("gold", (-1, -1))


def test_taking_removes_tiles_and_objects(read):
    level = codec.decode(codec.encode(read()), TiledMap)
    assert level.take("gold") == [(0, 1), (2, 1)]
    assert (level.find("gold"), len(level.find("wall"))) == ([], 2)


def test_every_way_of_saving_gives_the_same_map(read):
    common = {"opacity": 1, "visible": True, "x": 0, "y": 0}
    thing = {"name": "", "rotation": 0, "visible": True, "width": 0, "height": 0}
    line = [{"x": 0, "y": 0}, {"x": 16, "y": 0}]
    objects = [
        thing | {"id": 1, "gid": 3, "x": 0, "y": 16, "width": 8, "height": 8},
        thing | {"id": 2, "type": "road", "x": 4, "y": 4, "polyline": line},
    ]
    tiles = {"type": "tilelayer", "name": "a", "width": 3, "height": 2, "visible": False}
    as_json = {
        **{"version": "1.10", "orientation": "orthogonal", "renderorder": "right-down"},
        **{"width": 3, "height": 2, "tilewidth": 8, "tileheight": 8, "nextobjectid": 3},
        "properties": [{"name": "title", "type": "string", "value": "Зал {0}"}],
        "tilesets": [{"firstgid": 1, "source": "t.tsx"}],
        "layers": [
            common | tiles | {"data": CELLS},
            common | {"type": "objectgroup", "name": "o", "draworder": "", "objects": objects},
        ],
    }
    embedded = TILESET.replace("<tileset", '<tileset firstgid="1"')
    others = [
        read(data=packed("zlib", zlib.compress(RAW))),
        read(data=packed("gzip", gzip.compress(RAW))),
        read(data=packed("", RAW)),
        read("\ufeff" + MAP.replace("\n", " \r\n")),
        read(MAP.replace('<tileset firstgid="1" source="t.tsx"/>', embedded)),
        read(json.dumps(as_json, indent=1), name="m.tmj"),
    ]
    assert {codec.encode(each) for each in others} == {codec.encode(read())}


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("t.tsx", "gone.tsx", "its tileset 'gone.tsx' is missing"),
        ("t.tsx", ".", "is missing"),
        ("orthogonal", "isometric", "'isometric', and only orthogonal"),
        ('infinite="0"', 'infinite="1"', "untick Infinite"),
        ('\n width="3"', ' width="257"', "256×256"),
        ('\n width="3"', ' width="4"', "not the size of the map"),
        ('tileheight="8"', 'tileheight="4"', "square"),
        ("</map>", "", "line 11"),
        (MAP, "####", "not a file that Tiled saved"),
        (MAP, TILESET, "not a Tiled map"),
        ("DATA", CSV.replace("1,0", "9,0"), "tile 9"),
        ("DATA", packed("zstd", RAW), "Tile Layer Format"),
        ("DATA", '<data><tile gid="1"/></data>', "Tile Layer Format"),
        ("DATA", packed("zlib", zlib.compress(bytes(2**22))), "larger than the map"),
        ("DATA", CSV * 33, "32 tile layers"),
    ],
    ids=lambda text: text[:20],
)
def test_a_map_that_cannot_be_read_is_refused_with_the_cause(read, old, new, cause):
    with pytest.raises(BadInput, match=rf"m\.tmx.*{cause}"):
        read(MAP.replace(old, new))


@settings(max_examples=150)
@given(
    st.integers(0, len(MAP)), st.integers(0, 30), st.sampled_from(["", "0", "-1", "9" * 30, "x"])
)
def test_a_damaged_map_is_read_or_refused_and_never_crashes(read, at, length, new):
    try:
        level = read(MAP[:at] + new + MAP[at + length :])
    except BadInput as error:
        assert ".tmx" in str(error)
    else:
        assert codec.decode(codec.encode(level), TiledMap).width == level.width
