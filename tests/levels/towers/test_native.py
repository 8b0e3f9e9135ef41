import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tilecade.game.catalog.towers import ENTRY
from tilecade.levels.towers.native import THEMES, parse_map
from tilecade.levels.towers.shipped import MAPS, open_map, shipped_map
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.rules import Setup
from tilecade.logic.towers.maps import Map
from tilecade.models.towers import palettes

TEXT = "title: Brook\nsize: 8 x 5\ntheme: snow\nhost: ghost\nroad: -1,1 3,1 3,5\npond: 5,0 6,1\n"
BROOK = Map("Brook", (((-1, 1), (3, 1), (3, 5)),), 8, 5, (((5, 0), (6, 1)),), "snow", "ghost")


@pytest.mark.parametrize(
    "text",
    [
        TEXT,
        "\n\n# notes\n" + TEXT.replace("\n", "  \r\n\r\n"),
        TEXT.replace(",", ", ").replace(":", " :\t").replace("road", "Road").replace(" x ", "x"),
        "\n".join(reversed(TEXT.splitlines())),
        "My new map\n\n" + TEXT,
        TEXT.replace("3,5", "3,5  # the way out"),
    ],
)
def test_a_map_reads_the_same_however_it_was_typed(text):
    assert parse_map(text, "brook.txt") == BROOK


def test_a_file_with_a_byte_order_mark_plays(tmp_path):
    path = tmp_path / "brook.txt"
    path.write_text(TEXT, "utf-8-sig")
    assert ENTRY.start(Setup(str(path))).state.map == BROOK


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("road: 0,0 3,3", "either across or down"),
        ("road: 0,0 0,0", "either across or down"),
        ("road: 0,0", "two waypoints"),
        ("road: 0,0 x,3", "not a cell"),
        ("road: 0,0 22,0", "outside the map"),
        ("road: -1,0 -1,5", "only its two ends"),
        ("road: " + "0,0 5,0 " * 51, "at most 100"),
        ("pond: 1,1", "two opposite corners"),
        ("pond: 1,1 20,1", "on the map"),
        ("size: 65 x 9", "from 4 to 64"),
        ("theme: moon", "not one of meadow"),
        ("host: boss", "not one of fast"),
        ("title: Another", "too many title"),
        ("raod: 0,0 5,0", "expected KEY: VALUE"),
        ("0,0 5,0", "expected KEY: VALUE"),
    ],
)
def test_a_broken_map_names_its_line(line, cause):
    with pytest.raises(BadInput, match=rf"^mine.txt, line 4: .*{cause}"):
        parse_map(f"title: Mine\n\nroad: -1,2 20,2\n{line}\n", "mine.txt")


def test_a_map_needs_a_road():
    with pytest.raises(BadInput, match="line 1: the map has no road"):
        parse_map("", "empty.txt")


def test_an_unknown_name_lists_the_maps():
    with pytest.raises(BadInput, match=r"medow.*meadow, orchard"):
        open_map("medow")


@given(st.lists(st.tuples(st.integers(-2, 5), st.integers(-2, 5)), max_size=4))
def test_any_road_is_refused_or_runs_over_the_map(cells):
    # Each cell is reached by way of a corner, or nearly every road would be refused as slanting.
    corners = [cell for a, b in itertools.pairwise(cells) for cell in (a, (b[0], a[1]))]
    try:
        game_map = parse_map(
            "size: 4 x 4\nroad: " + " ".join(f"{x},{y}" for x, y in corners), "any"
        )
    except BadInput as error:
        assert "line 2" in str(error)
    else:
        assert all(game_map.contains(*cell) for cell in game_map.roads[0][1:-1])


def test_six_maps_ship_with_a_theme_each_and_some_have_two_roads():
    maps = [shipped_map(name) for name in MAPS]
    assert sorted(each.theme for each in maps) == sorted(THEMES) == sorted(palettes.THEMES)
    assert {len(each.roads) for each in maps} == {1, 2}
