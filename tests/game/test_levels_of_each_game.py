"""`tilecade levels` and `--level` on maps, stages, their packs and Tiled maps."""

import json
import shutil
from pathlib import Path

import pytest

from tests.cli import tilecade
from tilecade.levels.climber.kind import KIND as STAGES
from tilecade.levels.editing.packs import Packs
from tilecade.levels.towers.kind import KIND as MAPS

pytestmark = pytest.mark.usefixtures("home")

PICTURE = Path(__file__).parents[2] / "docs" / "sokoban.png"
TEXTS = {
    "towers": "title: Bend\nsize: 8 x 6\nroad: -1,1 4,1 4,4 8,4\nwave: 2 normal every 3\n",
    "climber": "; title: Step\n......\nP....G\n000000\n",
}
# For each game: the class of each character, the drawing, and the level that it must become.
DRAWN = {
    "runner": (
        {"p": "player", "g": "gold", "l": "Ladder", "b": "brick"},
        ["pgl", "bbb"],
        "P$H\n###",
    ),
    "climber": (
        {"p": "start", "g": "goal", "b": "girder", "s": "4"},
        ["    ", "p  g", "bssb"],
        "P..G\n0440",
    ),
    "towers": (
        {"s": "start", "r": "road", "w": "pond"},
        ["     ", "srr w", "  r w", "  rrr"],
        "road: -1,1 2,1 2,3 5,3\nflight: -1,1 5,3\npond: 4,1 4,2",
    ),
}


def written(folder, game):
    (path := folder / f"{game}.txt").write_text(TEXTS[game])
    return path


def tiled_map(folder, game, rows=None, objects=""):
    classes, drawing, _ = DRAWN[game]
    rows, order = rows or drawing, [" ", *classes]
    tiles = "".join(f'<tile id="{n}" type="{name}"/>' for n, name in enumerate(classes.values()))
    shutil.copy(PICTURE, folder / "tiles.png")
    (folder / "tiles.tsx").write_text(
        '<tileset version="1.10" name="t" tilewidth="8" tileheight="8" tilecount="8" columns="8">'
        f'<image source="tiles.png" width="64" height="8"/>{tiles}</tileset>'
    )
    size = f'width="{len(rows[0])}" height="{len(rows)}"'
    data = ",".join(str(order.index(letter)) for row in rows for letter in row)
    (path := folder / "drawn.tmx").write_text(
        f'<map version="1.10" tiledversion="1.10" orientation="orthogonal" {size} tilewidth="8" '
        'tileheight="8" renderorder="right-down" infinite="0" nextlayerid="3" nextobjectid="2">'
        '<properties><property name="title" value="Drawn"/>'
        '<property name="waves">2 normal\n3 fast</property></properties>'
        '<tileset firstgid="1" source="tiles.tsx"/>'
        f'<layer id="1" name="all" {size}><data encoding="csv">{data}</data></layer>{objects}</map>'
    )
    return path


def json_map(folder, game):
    classes, rows, _ = DRAWN[game]
    shutil.copy(PICTURE, folder / "tiles.png")
    size = {"width": len(rows[0]), "height": len(rows)}
    tile_size = {"tilewidth": 8, "tileheight": 8}
    tileset = {"firstgid": 1, "name": "t", "tilecount": 8, "columns": 8, "margin": 0, "spacing": 0}
    tileset |= {"image": "tiles.png", "imagewidth": 64, "imageheight": 8, **tile_size}
    tileset["tiles"] = [{"id": n, "type": name} for n, name in enumerate(classes.values())]
    layer = {"id": 1, "name": "all", "type": "tilelayer", "opacity": 1, "visible": True, **size}
    layer |= {"x": 0, "y": 0, "data": [[" ", *classes].index(each) for each in "".join(rows)]}
    notes = {"title": "Drawn", "waves": "2 normal\n3 fast"}
    root = {"type": "map", "version": "1.10", "tiledversion": "1.10", "orientation": "orthogonal"}
    root |= {"renderorder": "right-down", "infinite": False, "nextlayerid": 2, "nextobjectid": 1}
    root |= {"tilesets": [tileset], "layers": [layer], **size, **tile_size}
    root["properties"] = [{"name": key, "type": "string", "value": notes[key]} for key in notes]
    (path := folder / "drawn.tmj").write_text(json.dumps(root))
    return path


def test_a_title_that_looks_like_a_packs_heading_is_still_a_title(tmp_path):
    (path := tmp_path / "level.txt").write_text("; Starter pack 1: Steps\nP$H\n###\n")
    status, out, _ = tilecade("levels", "check", path)
    assert (status, "Starter pack 1: Steps" in out) == (0, True)


@pytest.mark.parametrize(
    ("game", "facts"),
    [("towers", "'Bend', 8x6, 1 road, 1 wave"), ("climber", "'Step', 6x3, no ape")],
)
def test_check_tells_the_game_from_the_file(tmp_path, game, facts):
    status, out, _ = tilecade("levels", "check", written(tmp_path, game))
    assert (status, facts in out) == (0, True)


@pytest.mark.parametrize(("game", "event"), [("towers", "victory"), ("climber", "stage-clear")])
def test_an_imported_level_is_won_by_the_solvers_script(tmp_path, game, event):
    path, script = written(tmp_path, game), tmp_path / "win.script"
    assert tilecade("levels", "import", path, "--name", "Mine")[0] == 0
    assert tilecade("levels", "solve", path, "--out", script, "--seconds", 300)[0] == 0
    play = "--level", "packs/mine/1", "--script", script, "--until", event, "--ticks", 3000
    report = json.loads(tilecade("simulate", game, *play)[1])
    assert event in [each["kind"] for each in report["events"]]


def test_an_exported_pack_keeps_its_order_and_is_imported_elsewhere(tmp_path, home):
    levels = [MAPS.parse(TEXTS["towers"].replace("Bend", title), "") for title in "ABC"]
    theirs = Packs(MAPS, tmp_path / "theirs")
    theirs.move(theirs.add("Three", levels).name, 2, 0)
    assert tilecade("levels", "import", theirs.export("packs/three"))[0] == 0
    assert Packs(MAPS, home / "towers").open("packs/three").levels == [levels[2], *levels[:2]]


@pytest.mark.parametrize(
    ("old", "new"), [("\n", "\r"), ("\n", " \r\n"), (" ", "\N{NO-BREAK SPACE}")]
)
def test_a_pack_is_read_as_other_editors_save_it(tmp_path, old, new):
    stage = STAGES.parse(TEXTS["climber"], "")
    path = Packs(STAGES, tmp_path).add("Two", [stage, stage]).path
    path.write_bytes(path.read_text().replace(old, new).encode())
    assert STAGES.read_file(path).results == (stage, stage)


def test_a_mistake_in_a_pack_is_named_by_its_line_in_the_file(tmp_path):
    stage = STAGES.parse(TEXTS["climber"], "")
    path = Packs(STAGES, tmp_path).add("Two", [stage, stage]).path
    lines = path.read_text().splitlines()
    path.write_text("\n".join([*lines[:-1], "00?000"]))
    status, out, errors = tilecade("levels", "check", path)
    assert (status, out.count("'Step'")) == (2, 1)
    assert f"level 2, line {len(lines)}, column 3: unknown letter" in errors
    assert "a pack for Barrel Climb" in tilecade("simulate", "towers", "--level", path)[2]


@pytest.mark.parametrize("write", [tiled_map, json_map])
@pytest.mark.parametrize("game", DRAWN)
def test_a_tiled_map_converts_and_plays(tmp_path, game, write):
    path = write(tmp_path, game)
    assert tilecade("levels", "convert", path, "--out", tmp_path / "out")[0] == 0
    text = (tmp_path / "out" / "001.txt").read_text()
    assert DRAWN[game][2] in text
    assert "title: Drawn" in text
    assert tilecade("simulate", game, "--level", path, "--ticks", 5)[0] == 0


def test_a_polyline_is_a_road_and_a_rectangle_a_pond(tmp_path):
    objects = (
        '<objectgroup id="2" name="o"><object id="1" type="road" x="-20" y="12">'
        '<polyline points="0,0 40,0 40,40"/></object>'
        '<object id="2" type="pond" x="24" y="0" width="16" height="16"/></objectgroup>'
    )
    [stage] = MAPS.read_file(tiled_map(tmp_path, "towers", [" " * 5] * 4, objects)).levels
    assert stage.map.roads == (((-1, 1), (2, 1), (2, 4)),)
    assert (stage.map.ponds, len(stage.waves)) == ((((3, 0), (4, 1)),), 2)


def rewrite(path, old, new):
    path.write_text(path.read_text().replace(old, new))


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda at: (at / "tiles.tsx").unlink(), "its tileset 'tiles.tsx' is missing"),
        (lambda at: (at / "tiles.png").write_text("words"), "tiles.png: this is not a PNG picture"),
        (lambda at: rewrite(at / "drawn.tmx", "orthogonal", "isometric"), "only orthogonal maps"),
        (lambda at: rewrite(at / "tiles.tsx", '"4"', '"lava"'), "row 3, column 2: unknown class"),
        (lambda at: rewrite(at / "tiles.tsx", '"girder"', '""'), "row 2, column 1: the start"),
    ],
)
def test_a_bad_tiled_map_is_told_why(tmp_path, spoil, message):
    path = tiled_map(tmp_path, "climber")
    spoil(tmp_path)
    status, _, errors = tilecade("levels", "import", path)
    assert status == 2
    assert message in errors
