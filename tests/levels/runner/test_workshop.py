from xml.etree import ElementTree

import pytest
from click.testing import CliRunner

from tilecade.levels.runner.formats import read_level_file
from tilecade.levels.runner.workshop.__main__ import workshop
from tilecade.levels.runner.workshop.contact_sheet import contact_sheet
from tilecade.levels.runner.workshop.generator import generate_level, plans
from tilecade.levels.runner.workshop.metrics import Outline, difficulty, has_sealed_gold
from tilecade.levels.runner.workshop.verification import wins
from tilecade.levels.scripts import parse_script, read_script
from tilecade.logic.runner.rules import GRAMMAR


def script(text):
    return parse_script(text, GRAMMAR)


@pytest.mark.parametrize("plan", [*list(plans())[:12], "The Anchor", "The Whale"])
def test_a_candidate_is_a_level_of_the_classic_size(plan):
    rows = next(filter(None, (generate_level(plan, 3, seed) for seed in range(5))))
    letters = "".join(rows)
    assert [len(row) for row in rows] == [28] * 16
    assert letters.count("P") == 1
    assert 2 <= letters.count("E") <= 5
    assert set(letters) <= set(".#@H-T$eEP")


def test_a_candidate_depends_on_its_seed_alone():
    assert (
        generate_level("maze", 2, 7) == generate_level("maze", 2, 7) != generate_level("maze", 2, 8)
    )


def test_generate_writes_levels_that_their_scripts_win(tmp_path):
    arguments = ["generate", "maze", "--grade=1", "--seeds=1", "--seconds=1", f"--out={tmp_path}"]
    assert CliRunner().invoke(workshop, arguments).exit_code == 0
    [level] = tmp_path.glob("*.txt")
    assert wins(
        read_level_file(level).playable()[0].rows,
        read_script(level.with_suffix(".script"), GRAMMAR),
    )


def test_a_script_that_stops_short_or_is_refused_does_not_win():
    rows = ("..e", "P$e", "@@@")
    assert wins(rows, script("0 hold right\n15 hold up"))
    assert not wins(rows, script("0 hold right"))
    assert not wins(rows, script("0 dig-right\n0 hold right\n15 hold up"))


def test_difficulty_adds_seconds_digs_and_guards():
    assert difficulty(("PE$E",), script("0 dig-left\n90 hold up")) == 3 + 2 + 2 * 20


@pytest.mark.parametrize(
    ("rows", "sealed"),
    [
        (("P..", "###", "#$#"), True),
        (("P..", "#T#", "#$#"), False),
        (("P..", "###", "E$#"), False),
    ],
)
def test_gold_is_sealed_if_nobody_can_get_to_it(rows, sealed):
    assert has_sealed_gold(rows) is sealed


def test_similarity_sees_through_a_mirror_and_ignores_gold():
    level = Outline(("H##.", "H-..", "####"))
    assert level.similarity(Outline(("$@#H", "..-H", "@@@@"))) == 1
    assert level.similarity(Outline(("H##.", "....", "####"))) == 3 / 5


def test_a_caption_stays_text_on_the_sheet():
    page = ElementTree.fromstring(contact_sheet({"<b> & co": ("P$.", "###")}))
    assert [element.text for element in page if element.text] == ["<b> & co"]
