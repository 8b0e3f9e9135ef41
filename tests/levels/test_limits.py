import pytest

from tests.cli import tilecade
from tests.levels.large_inputs import PAST_A_LIMIT, arguments_for, guards
from tilecade.levels.runner.native import parse_drawing
from tilecade.levels.runner.packs import Packs
from tilecade.levels.toml_files import read_toml
from tilecade.logic.core.errors import BadInput


@pytest.mark.parametrize("name", PAST_A_LIMIT)
def test_input_past_a_limit_is_refused_by_that_limit(name, home):
    kind, text, words = PAST_A_LIMIT[name]
    assert words in tilecade(*arguments_for(kind, text(), home)).refusal


def test_the_most_guards_allowed_all_play(home):
    assert (
        len(tilecade(*arguments_for("runner", guards(500), home)).report["state"]["guards"]) == 500
    )


def test_a_level_that_could_not_be_read_back_is_not_saved(home):
    with pytest.raises(BadInput, match="500 guards"):
        Packs(home).add("Crowd", [parse_drawing(guards(501), "")])
    assert Packs(home).all() == ([], [])


@pytest.mark.parametrize("quotes", ['"', "'", '"""', "'''"])
def test_marks_in_texts_comments_and_numbers_are_not_nesting(tmp_path, quotes):
    marks, path = "[{." * 20, tmp_path / "a.toml"
    path.write_text(f"# {marks}\na = {quotes}{marks}{quotes}\nb = [{'1.5, ' * 20}]\n")
    assert read_toml(path) == {"a": marks, "b": [1.5] * 20}
