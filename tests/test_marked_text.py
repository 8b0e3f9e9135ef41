"""Everything that a player reads is marked for translation."""

import ast
import re

import pytest

from tests.monkey import Monkey
from tests.pseudo import ROOT, extracted, unmarked
from tests.sources import calls, source_trees
from tilecade.game.catalog import GAMES
from tilecade.logic.core.messages import N_, Nn_
from tilecade.scenes.i18n import _, ngettext, translated


def draft_text(driver):
    adapters = [each.adapter for each in driver.app.screens if hasattr(each, "draft")]
    notes = (each.note(each.draft.level, key) for each in adapters for key in ("hint", "title"))
    return list(filter(None, notes))


@pytest.mark.parametrize("game", GAMES)
def test_the_monkey_sees_no_unmarked_text(pseudo_language, driver, game, home, monkeypatch):
    found = set()
    # Choosing a language in Options would replace the pseudo-language.
    monkeypatch.setattr("tilecade.scenes.menus.options.use_language", lambda *_: None)

    def look():
        # The file browser lists the user's own folder, and the editor shows the user's own draft.
        if type(driver.top).__name__ not in ("Importer", "Exported", "Details", "SaveAs"):
            found.update(unmarked(driver, users_text=draft_text(driver)))

    Monkey(driver, look).run(game, seed=2, steps=250)
    assert found == set()


@pytest.mark.parametrize("game", GAMES)
def test_a_change_of_language_in_play_leaves_no_old_text(request, driver, game):
    driver.play(game, bot=GAMES[game].new_bot())
    driver.wait(3, frame=0.1)
    assert unmarked(driver)
    request.getfixturevalue("pseudo_language")
    driver.wait()
    assert unmarked(driver) == set()


def test_a_message_is_english_until_it_is_translated(pseudo_language):
    message = N_("Goal reached: {goal}", goal=N_("Back"))
    assert message == "Goal reached: Back"
    assert translated(message).startswith("Ĝöàĺ ŕéàçĥéđ: Бàçķ")


def test_a_users_text_is_never_translated_or_read_as_a_template(pseudo_language):
    assert translated("Back") == "Back" != _("Back")
    assert "Back {0}" in translated(N_("Goal reached: {goal}", goal="Back {0}"))


def test_plurals_follow_the_number():
    assert [Nn_("{n} die", "{n} dice", n=n) for n in (1, 2)] == ["1 die", "2 dice"]
    assert [ngettext("{n} die", "{n} dice", n) for n in (0, 1)] == ["0 dice", "1 die"]


def test_level_titles_are_extracted():
    first = (ROOT / "levels/runner/classic/001.txt").read_text("utf-8").splitlines()[0]
    assert first.removeprefix("; title: ") in extracted()


def test_gettext_is_given_literals_and_only_inside_functions():
    """At import, the language is not yet chosen."""
    for path, tree in source_trees():
        inside = {
            call
            for function in ast.walk(tree)
            if isinstance(function, ast.FunctionDef | ast.Lambda)
            for call in calls(function, "_", "ngettext", "pgettext")
        }
        for call in calls(tree, "_", "ngettext", "pgettext"):
            assert call in inside, f"{path}:{call.lineno}"
            assert isinstance(call.args[0], ast.Constant), f"{path}:{call.lineno}"


def test_no_function_that_translates_uses_the_underscore_as_a_variable():
    for path, tree in source_trees():
        for function in ast.walk(tree):
            if isinstance(function, ast.FunctionDef) and calls(function, "_"):
                names = (each for each in ast.walk(function) if isinstance(each, ast.Name))
                bound = [each for each in names if isinstance(each.ctx, ast.Store)]
                assert "_" not in {each.id for each in bound}, f"{path}:{function.lineno}"


def test_every_placeholder_is_filled():
    for path, tree in source_trees():
        for call in calls(tree, "_", "ngettext"):
            given = {each.arg for each in call.keywords} | {"n"}
            wanted = set(re.findall(r"\{(\w+)", call.args[0].value))
            assert None in given or wanted <= given, f"{path}:{call.lineno}"
