import os
import random
import re
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.levels.runner import samples
from tests.levels.runner.samples import sample
from tilecade.levels.editing.level_file import MAX_LEVELS
from tilecade.levels.runner.formats import read_level_file
from tilecade.levels.runner.native import format_level, parse_level
from tilecade.levels.runner.stores import single_level
from tilecade.levels.text import MAX_TEXT_BYTES
from tilecade.logic.core.commands import command
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.rules import Setup
from tilecade.logic.runner.level import Level
from tilecade.logic.runner.rules import DIRECTIONS, RunnerRules

CLASSIC, TALL, NARROW = sample(), sample(28, 20), sample(24, 15)
NO_PLAYER = tuple(row.replace("P", ".") for row in TALL)
TEXTS = {
    "Vault Runner": ("\n".join(CLASSIC) + "\n", CLASSIC),
    "Total Recall": (samples.total_recall(CLASSIC), CLASSIC),
    "Total Recall pack": (samples.javascript(CLASSIC), CLASSIC),
    "KGoldrunner": (samples.kgoldrunner(TALL), TALL),
    "KGoldrunner level": (samples.editor_level(TALL), TALL),
    "Total Recall backup": (samples.backup(CLASSIC), CLASSIC),
    "Share link": (samples.link(CLASSIC) + "\n", CLASSIC),
    "VGLC": ("..G.E\n-#.M.\nb#bBb\n", ("..$.E", "-H.P.", "#H#@#")),
    "Vault Runner pack": ("; Vault Runner pack 1: A\n; level\nP$H\n###\n", ("P$H", "###")),
}
HABITS = {
    "clean": lambda text: text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "BOM": lambda text: "\ufeff" + text,
    "stripped spaces": lambda text: re.sub(" +\n", "\n", text),
    "added spaces": lambda text: text.replace("\n", "   \n"),
    "blank lines": lambda text: f"\n\n{text}\n\n",
    "no last newline": lambda text: text[:-1],
    "title": lambda text: f"Level 10\n{text}",
    "title in map letters": lambda text: f"The Tree\n\n{text}",
    "number for a title": lambda text: f"7\n{text}",
    "all at once": lambda text: "\ufeffMy best\r\n\r\n" + re.sub(" *\n", "\r\n", text) + "\r\n",
}


def rows_of(file):
    return [level.rows for level in file.levels]


def only_error(file):
    [only] = file.errors
    return str(only)


@pytest.mark.parametrize("habit", HABITS)
@pytest.mark.parametrize("kind", TEXTS)
def test_how_a_file_was_saved_changes_nothing(read, kind, habit):
    text, rows = TEXTS[kind]
    file = read(HABITS[habit](text))
    assert (file.format, rows_of(file), file.errors) == (kind, [rows], [])


def test_a_blank_bottom_row_with_its_spaces_is_a_row(read):
    rows = ("H" + "." * 27, *CLASSIC[2:], "." * 28)
    assert rows_of(read("\n\n" + samples.total_recall(rows))) == [rows]


@pytest.mark.parametrize(
    ("kind", "old", "new", "message"),
    [
        ("Vault Runner", "E-H", "E?H", "line 15, column 2: unknown letter '?'"),
        ("Vault Runner", "E-H", "E\tH", "line 15, column 2: a tab"),
        ("Vault Runner", "#TH@", "#THP", "line 16, column 4: a second player"),
        ("Total Recall", "0-H", "0?H", "line 15, column 2: unknown letter '?'"),
        ("Total Recall", "  S", "\tS", "line 14, column 1: a tab"),
        ("Total Recall", "#XH@", "#XH&", "line 16, column 4: a second player"),
        ("Total Recall", "#XH@#  ", "#XH@#" + "#" * 24, "line 16, column 29: "),
        ("Total Recall", "0-H &", "", "no player"),
        ("Total Recall pack", "0-H", "0?H", "level 1, line 16, column 3: unknown letter '?'"),
        ("Total Recall pack", "#XH@", "#XH&", "level 1, line 17, column 5: a second player"),
        ("Total Recall pack", "0-H", "0H", "line 16, column 2: a row has 28 cells"),
        ("KGoldrunner", "ETH", "E?H", f"level 1, line 6, column {4 + 18 * 28 + 2}: unknown"),
        ("KGoldrunner level", "ETH", "E?H", f"line 1, column {18 * 28 + 2}: unknown"),
        ("Total Recall backup", "84309", "84319", "line 2: the check letter is wrong"),
        ("Total Recall backup", "84309", "8439", "line 2: a level has 448 cells, and this has 447"),
        ("Total Recall backup", "84309", "84-09", "only letters and digits, not '-'"),
        ("Share link", "84309", "84319", "line 1: the check letter is wrong"),
        ("Share link", "MTQx", "MTQy", "line 1: the check letter is wrong"),
        ("Share link", "MTQx", " ", "cut short"),
        ("VGLC", "b#bB", "b#?B", "line 3, column 3: unknown letter '?'"),
        ("VGLC", "b#bB", "b#MB", "line 3, column 3: a second player"),
        ("Vault Runner pack", "###", "#?#", "level 1, line 4, column 2: unknown letter '?'"),
    ],
)
def test_a_slip_is_reported_with_its_place(read, kind, old, new, message):
    assert message in only_error(read(TEXTS[kind][0].replace(old, new)))


def test_a_total_recall_level_with_a_row_too_many_is_refused(read):
    assert "16 rows, and this has 17" in only_error(read("#\n" + samples.total_recall(CLASSIC)))


def test_a_javascript_pack_leaves_out_comments_and_is_not_run(read):
    other = tuple(reversed(CLASSIC))
    commented = samples.javascript(other)
    text = (
        f'var name = "It\'s " + "ours // all"; require("fs").rmSync("x");\n/* {commented} */\n'
        + "".join(f"// {line}\n" for line in commented.splitlines())
        + samples.javascript(CLASSIC, other).replace("+\n", "+ // it's a row\n")
    )
    assert rows_of(read(text, "pack.js")) == [CLASSIC, other]


def test_kgoldrunner_keeps_names_and_hints(read):
    file = read(samples.kgoldrunner(TALL))
    assert (file.title, file.levels) == (
        "Our game",
        [Level(TALL, "Room 1", 'Say "dig". Then run.', dig_while_falling=False)],
    )


def test_a_bad_level_does_not_lose_the_rest_of_its_pack(read):
    file = read(samples.kgoldrunner(TALL, NO_PLAYER, TALL))
    assert [level.title for level in file.levels] == ["Room 1", "Room 3"]
    assert only_error(file).endswith("level.txt, level 2: the level has no player")


def test_an_apple_disk_gives_the_sectors_that_have_a_player(read):
    other = tuple(reversed(CLASSIC))
    disk = bytearray(samples.apple_disk({1: CLASSIC, 2: NO_PLAYER[4:], 3: CLASSIC, 4: other}))
    disk[0x3200] = 0x0A  # a code above 9 is a leftover, and no error
    file = read(bytes(disk), "game.dsk")
    assert (rows_of(file), file.errors, file.notice) == ([CLASSIC, other], [], "")


def test_an_apple_cell_is_the_low_nibble_first(read):
    disk = bytearray(143_360)
    disk[0x3000] = 0x79
    assert rows_of(read(bytes(disk)))[0][0].startswith("P$.")


def test_xscavenger_levels_are_the_even_entries(read):
    level = samples.scavenger_level(NARROW)
    file = read(samples.scavenger(b"\xab" + level[1:], level, b"", b"", level[:9], b"", level))
    assert rows_of(file) == [("#$" + "." * 22, *NARROW[1:]), NARROW]
    assert "entry 4: a level has 180 bytes" in only_error(file)


@pytest.mark.parametrize(
    ("content", "name", "message"),
    [
        (b"\n", "a.txt", "is empty"),
        (b"Dear diary,\ntoday I dug a hole.\n", "a.txt", "not a level file"),
        (b'{"rows": [1, 2, 3]}', "a.json", "not a level file"),
        (b"\x89PNG\r\n\x1a\n\0\0", "a.png", "not a level file"),
        (bytes(1000), "a.dsk", "has 143,360 bytes"),
        (bytes(1000), "a.d64", "has 174,848 bytes"),
        (bytes(174_848), "a.d64", "holds no levels"),
        (b"PK\3\4\0\0", "a.zip", "not a level file of a kind"),
        (b"  #####\n###   #\n#.@$  #\n#######\n", "a.sok", "not a level file of a kind"),
        (b"..x.y\n.P.z.\n##q##\n", "a.txt", "not a level file of a kind"),
        (b"......\n111222\n..H...\n333444\n", "a.txt", "not a level file of a kind"),
        (b"<map>\n<row>####H####</row>\n</map>", "a.xml", "not a level file of a kind"),
        (bytes(143_360), "a.dsk", "holds no levels"),
        (b"SCAV\0\xff\xff\xff\0", "a.scl", "ends inside its table"),
        (b"." * (MAX_TEXT_BYTES + 1), "a.txt", "larger than the limit of 8 MB"),
        (b"P$H\n" * 300_000, "a.txt", "limited to 1 MB"),
        (b"// L001\n" * (MAX_LEVELS + 1), "a.txt", "limit of 2,000 levels"),
        (b"; Vault Runner pack 3: Later\n", "a.txt", "a later version"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_of_another_kind_is_refused_whole(read, content, name, message):
    with pytest.raises(BadInput, match=f"{name}.*{message}"):
        read(content, name)


@settings(max_examples=150)
@given(st.sampled_from(list(TEXTS)), st.integers(0, 800), st.integers(0, 40), st.binary(max_size=3))
def test_a_damaged_file_is_refused_or_gives_playable_levels(read, kind, start, cut, junk):
    data = TEXTS[kind][0].encode()
    start %= len(data)
    with suppress(BadInput):
        for level in read(data[:start] + junk + data[start + cut :]).levels:
            assert parse_level(format_level(level), "").rows == level.rows


@given(*[st.text("P$H#;: level\0\n\r\x85\u2028금")] * 2)
def test_any_title_or_hint_stays_text(title, hint):
    read_back = parse_level(format_level(Level(("P$H", "###"), title, hint)), "")
    assert read_back.rows == ("P$H", "###")
    assert read_back.title.split() == title.replace("\0", " ").split()


def shared_levels(folder):
    """Each file, with its cells as read by the format's table alone."""
    for path in folder.glob("totalrecall/*.txt"):
        yield path, [path.read_text().translate(str.maketrans(" XS0&", ".TeEP", "\n"))]
    for path in folder.glob("vglc/Level ?.txt"):
        yield path, [path.read_text().translate(str.maketrans("bB#GM", "#@H$P", "\n"))]
    for path in folder.glob("kgoldrunner/game_*.txt"):
        lines = re.findall("^//  (.{560})$", path.read_text("utf-8"), re.MULTILINE)
        yield path, [line.translate(str.maketrans(" MXTFZNR", ".#@-Te$P")) for line in lines]


def test_other_peoples_levels_convert_cell_for_cell(shared_data):
    files = dict(shared_levels(shared_data / "levels"))
    assert sum(map(len, files.values())) == 75 + 9 + 107
    for path, cells in files.items():
        assert ["".join(rows) for rows in rows_of(read_level_file(path))] == cells
    lonely = read_level_file(shared_data / "levels" / "vglc" / "Level 150.txt")
    assert re.search("Level 150.txt.*no player", only_error(lonely))


def test_other_peoples_levels_survive_random_input(shared_data):
    """All of them take too long for every run: set EVERY_LEVEL=1."""
    rng, stride = random.Random(0), 1 if os.environ.get("EVERY_LEVEL") else 12
    paths = sorted(path for path, _ in shared_levels(shared_data / "levels"))
    levels = [(path, level) for path in paths for level in read_level_file(path).levels]
    for path, level in levels[::stride]:
        rules = RunnerRules(single_level(level))
        state = rules.start(Setup(options={"profile": rng.choice(["strict", "modern"])}), 0)
        state.lives = 1000
        for tick in range(1000):
            if tick % 8 == 0:
                rules.apply(state, command("hold", *rng.sample(DIRECTIONS, 2)))
                rules.apply(state, command(rng.choice(["dig-left", "dig-right", "hold"])))
            rules.step(state)
        assert state.board.grid.contains(*state.board.player.cell), path
