"""Disks, backups, links, JSON lists and KGoldrunner's notes."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.cli import tilecade
from tests.levels.runner import samples
from tests.levels.runner.samples import sample
from tilecade.levels.runner.formats import read_level_file
from tilecade.levels.runner.native import format_level, parse_level
from tilecade.logic.core.errors import BadInput
from tilecade.logic.runner.level import Level

FIRST, TALL = sample(), sample(28, 20)
SECOND = tuple(reversed(FIRST))


def json_list(**entries):
    return json.dumps({"levels": {"name": "Ours", **entries}}, indent=1).replace("level_", "level-")


def rows(level):
    return samples.spelt(level, "total recall")


def test_an_apple_set_ends_at_its_first_gap_and_says_what_was_left(tmp_path):
    disk = tmp_path / "own.dsk"
    disk.write_bytes(samples.apple_disk({1: FIRST, 2: SECOND, 90: FIRST, 150: FIRST, 151: FIRST}))
    file = read_level_file(disk)
    assert (file.levels, file.errors) == ([Level(FIRST), Level(SECOND)], [])
    assert "2 stray sectors" in file.notice


def test_where_the_first_apple_level_has_a_title_only_titled_ones_count(read):
    disk = bytearray(samples.apple_disk({1: FIRST, 2: FIRST, 3: SECOND}))
    disk[0x3000 + 226 : 0x3000 + 242] = samples.disk_title("ONE  ")
    disk[0x3200 + 226 : 0x3200 + 242] = samples.disk_title("SIXTEEN LETTERS!")
    assert read(bytes(disk)).levels == [Level(FIRST, "ONE"), Level(SECOND, "SIXTEEN LETTERS!")]


def test_a_commodore_disk_skips_gaps_and_stops_after_150(read):
    disk = samples.commodore_disk({1: FIRST, 2: FIRST, 17: SECOND, 150: FIRST, 151: SECOND})
    disk[0x2B00 + 1] = 0xB0
    file = read(bytes(disk), "game.d64")
    assert (file.levels, file.errors) == ([Level(FIRST), Level(SECOND), Level(FIRST)], [])


def test_a_commodore_championship_disk_is_inverted_and_titled(read):
    disk = samples.commodore_disk({1: FIRST}, inverted=True)
    disk[0x2A00 + 227 : 0x2A00 + 243] = samples.disk_title("ONE")
    assert read(bytes(disk)).levels == [Level(FIRST, "ONE")]


def test_a_commodore_slot_keeps_the_last_of_its_players(read):
    crowded = ("PP" + FIRST[0][2:], *FIRST[1:])
    assert read(bytes(samples.commodore_disk({1: crowded}))).levels == [Level(FIRST)]


def test_a_grl_has_a_name_and_a_hint_and_allows_digging_while_falling(read):
    level = Level(TALL, "Room", "First dig. Then run.", dig_while_falling=True)
    assert read(samples.editor_level(TALL), "a.grl").levels == [level]
    assert parse_level(format_level(level), "") == level


@pytest.mark.parametrize(
    ("game", "level", "allowed"), [("", "", True), ("false", "", False), ("", "false", False)]
)
def test_a_game_or_a_level_may_forbid_digging_while_falling(read, game, level, allowed):
    text = samples.kgoldrunner(TALL).replace("false", level).replace("N\n", f"N\n// .dwf {game}\n")
    assert read(text).levels[0].dig_while_falling is allowed


def test_untranslated_names_are_names_and_comments_for_translators_are_not(read):
    comment = ' i18nc("A pun, " "sorry", " ");\n// i18n: keep "it" short\n'
    name = f'{comment} NOTi18n("Room 1");\n{comment}'
    [level] = read(samples.kgoldrunner(TALL).replace(' i18n("Room 1");\n', name)).levels
    assert (level.title, level.hint) == ("Room 1", 'Say "dig". Then run.')


def test_a_json_list_is_read_by_number_and_a_bad_level_loses_no_other(read):
    file = read(json_list(total=4, level_010=rows(SECOND), level_002=rows(FIRST), level_003=[1]))
    assert (file.title, file.levels) == ("Ours", [Level(FIRST), Level(SECOND)])
    assert "level 3: a level is a list of rows" in str(file.errors[0])
    assert '"total" is 4' in file.notice


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"levels": {\n"level-001": [,]}}', "line 2, column 15: this is not valid JSON"),
        ('{"levels": {"level-001": [], "level-001": []}}', "comes twice"),
        ('{"levels": {"level-001": ' + "[" * 50_000, "nested too deeply"),
        ('{"levels": {"level-001": [' + "1," * 100_000, "at most 100,000 values"),
        (samples.backup(FIRST, SECOND).rsplit("\n", 2)[0], "count of levels is 2, and it has 1"),
        (samples.backup(FIRST).replace("Mäker", "Maker"), "size or checksum is wrong"),
        (samples.backup(FIRST, version=3), "only versions 1 and 2"),
        ("LODE RUNNER WEB GAME.today\n", "first line is damaged"),
    ],
    ids=range(8),
)
def test_a_damaged_list_or_backup_is_refused_with_its_cause(read, text, message):
    with pytest.raises(BadInput, match=message):
        read(text)


@pytest.mark.parametrize("version", [1, 2])
def test_a_backup_gives_its_levels_and_its_maker_whatever_its_line_ends(read, version):
    text = samples.backup(FIRST, SECOND, version=version)
    for saved in (text, "".join(line.rstrip() + "\r\n" for line in text.splitlines())):
        assert read(saved).levels == [Level(each, author="A. Mäker") for each in (FIRST, SECOND)]


def test_links_are_found_among_words_and_end_at_an_ampersand(read):
    text = f"Try {samples.link(FIRST, 'Zoë?>')}&from=mail\nand <{samples.link(SECOND)}>."
    assert read(text).levels == [Level(FIRST, author="Zoë?>"), Level(SECOND, author="Ann")]


def test_a_link_can_stand_in_place_of_a_file(home):
    state = tilecade("simulate", "runner", "--level", samples.link(FIRST), "--ticks", "1").report
    assert state["state"]["player"] == {"x": 4, "y": 14}


def test_a_map_that_names_its_link_is_still_a_map(read):
    assert read(f"; hint: {samples.link(FIRST)}\nP$H\n###\n").levels[0].rows == ("P$H", "###")


@given(st.lists(st.tuples(st.sampled_from(".#@H-Te$"), st.integers(1, 120)), max_size=30))
def test_any_level_survives_packing(runs):
    cells = "P" + "".join(letter * count for letter, count in runs).ljust(447, ".")[:447]
    level = tuple(cells[start : start + 28] for start in range(0, 448, 28))
    assert read_level_file(Path(samples.link(level))).levels[0].rows == level


def test_files_from_the_games_own_encoder(shared_data):
    def cells(name):
        return [level.rows for level in read_level_file(shared_data / "formats" / name).levels]

    assert cells("sample.lrwg") == cells("sample-level-1.txt") + cells("sample-level-2.txt")
    assert cells("sample-share-link.txt") == cells("sample-level-1.txt")
