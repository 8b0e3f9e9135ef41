"""Catalogs: making, checking, finding and using them, with a tiny project of their own."""

from gettext import NullTranslations

import polib
import pytest
from click.testing import CliRunner

from tilecade.game.cli import tilecade
from tilecade.game.language import set_up_language
from tilecade.game.translating.__main__ import main
from tilecade.logic.core.messages import Np_
from tilecade.scenes.i18n import (
    _,
    current_language,
    grouped,
    languages,
    ngettext,
    translated,
    use_catalog,
)
from tilecade.scenes.i18n.placeholders import fill
from tilecade.scenes.runner.wording import level_text

SOURCE = """
_("Options"); _("Pause"); Np_("key", "Pause"); _("{name} wins", name=name)
ngettext("{n} life", "{n} lives", n)
"""
TRANSLATIONS = {
    "ko": ["설정", "일시 정지", "Pause 키", "{name:이/가} 이겼습니다", ["목숨 {n}개"]],
    "ru": [
        "Настройки",
        "Пауза",
        "Pause",
        "{name} побеждает",
        ["{n} жизнь", "{n} жизни", "{n} жизней"],
    ],
}


def tool(folder, *arguments):
    return CliRunner().invoke(main, [f"--project={folder.parent}", "--catalogs=po", *arguments])


def rewrite(path, old, new):
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")


@pytest.fixture
def folder(tmp_path, monkeypatch):
    folder = tmp_path / "po"
    (tmp_path / "source.py").write_text(SOURCE)
    assert tool(folder, "ko", "ru").exit_code == 0
    for language, texts in TRANSLATIONS.items():
        catalog = polib.pofile(str(folder / f"{language}.po"))
        for entry, text in zip(catalog, texts, strict=True):
            if entry.msgid_plural:
                entry.msgstr_plural = dict(enumerate(text))
            else:
                entry.msgstr = text
        catalog.save()
    monkeypatch.setattr(languages, "_folders", [folder])
    yield folder
    use_catalog(NullTranslations())


def test_russian_has_three_plurals(folder):
    languages.use_language("ru")
    shown = [ngettext("{n} life", "{n} lives", n) for n in (1, 3, 5, 11, 21)]
    assert shown == ["1 жизнь", "3 жизни", "5 жизней", "11 жизней", "21 жизнь"]


@pytest.mark.parametrize(("language", "gap"), [("en", ","), ("ko", ","), ("ru", "\u00a0")])
def test_thousands_are_set_apart_as_the_language_does(language, gap, request):
    request.addfinalizer(lambda: languages.use_language("en"))
    languages.use_language(language)
    assert grouped(1234567) == f"1{gap}234{gap}567"
    sentence = _("{board}: the best is {points:,}", board="a, b", points=12500)
    assert f"12{gap}500" in sentence
    assert "a, b" in sentence


def test_a_word_has_a_translation_for_each_meaning(folder):
    languages.use_language("ko")
    assert (_("Pause"), translated(Np_("key", "Pause"))) == ("일시 정지", "Pause 키")
    assert _("{name} wins", name="Tom") == "Tom이 이겼습니다"


@pytest.mark.parametrize(
    ("pair", "words"),
    [
        (
            "이",
            "김민 하늘 Tom Ben King Jane Bill Nicole Jack Bob Matt Eric 1 3 6 7 8 10 R Иван 민!",
        ),
        ("가", "민수 Anna Peter Alex Kate Mark Robert David Chris 2 4 5 9 K JK Ольга さくら 😀"),
    ],
)
def test_a_particle_follows_the_last_sound(pair, words):
    for word in words.split():
        assert fill("{name:이/가}", {"name": word}) == word + pair


def test_particles_with_l_quotes_and_number_formats():
    towards = [fill("{x:으로/로}", {"x": each}) for each in ("서울", "부산", "제주", 7)]
    assert towards == ["서울로", "부산으로", "제주로", "7로"]
    assert fill('"{x:"을/를} {n:,와/과}', {"x": "집", "n": 1000}) == '"집"을 1,000과'


@pytest.mark.parametrize(
    ("variable", "language"), [("ru_RU.UTF-8", "ru"), ("de:ko_KR", "ko"), ("en_GB:ru", "en")]
)
def test_the_default_is_the_systems_language(folder, monkeypatch, variable, language):
    monkeypatch.setenv("LANGUAGE", variable)
    set_up_language("")
    assert current_language() == language


def test_options_changes_the_language_at_once_and_keeps_it(folder, driver):
    driver.choose("Options")
    assert driver.control("language").value == "English"
    driver.choose("language")
    assert driver.control("language").value == "한국어"
    assert "설정" in driver.texts()
    driver.reopen()
    assert driver.app.settings.language == "ko"


def test_the_option_outranks_the_setting_for_one_launch(folder, monkeypatch):
    class App:
        def run(self):
            set_up_language("ko")

    monkeypatch.setattr("tilecade.game.launch.open_app", lambda *arguments, **named: App())
    for arguments, title in ((["--language=ru"], "Настройки"), ([], "설정")):
        assert CliRunner().invoke(tilecade, arguments).exit_code == 0
        assert _("Options") == title
    assert "en, ko, ru" in CliRunner().invoke(tilecade, ["--language=xx"]).output


def test_a_compiled_catalog_is_used_only_without_its_source(folder):
    (folder / "ko.mo").write_bytes(languages.compiled(folder / "ko.po"))
    rewrite(folder / "ko.po", "설정", "옵션")
    languages.use_language("ko")
    assert _("Options") == "옵션"
    (folder / "ko.po").unlink()
    languages.use_language("ko")
    assert _("Options") == "설정"


def test_a_pack_brings_a_catalog_as_an_editor_saves_it(folder, home):
    text = (
        'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n\n'
        'msgctxt "level"\nmsgid "Moat"\nmsgstr "해자"\n\nmsgid "Options"\nmsgstr "엉뚱"\n'
    )
    (home / "runner/packs").mkdir(parents=True)
    (home / "runner/packs/castle.ko.po").write_text(text, "utf-8-sig", newline="\r\n")
    (home / "runner/packs/broken.ko.po").write_bytes(b"\xff not a catalog")
    set_up_language("ko")
    assert [level_text("packs/castle/1", each) for each in ("Moat", "Pause")] == ["해자", "Pause"]
    assert _("Options") == "설정"


@pytest.mark.parametrize("slip", ["{nmae}", "{name.__class__}", "{name:9999999999}", "{name"])
def test_a_wrong_placeholder_shows_the_english(folder, slip):
    rewrite(folder / "ko.po", "{name:이/가}", slip)
    languages.use_language("ko")
    assert _("{name} wins", name="Tom") == "Tom wins"


def test_an_update_keeps_the_translations(folder):
    assert tool(folder).exit_code == 0
    assert tool(folder, "--check").exit_code == 0


@pytest.mark.parametrize(
    ("file", "old", "new", "problem"),
    [
        ("../source.py", '_("Pause");', '_("Pause"); _("New");', "'New': missing"),
        ("../source.py", '_("Options");', "", "'Options': stale"),
        ("../source.py", "{n} lives", "{n} more lives", "'{n} life': stale"),
        ("ru.po", "{n} жизней", "", "missing"),
        ("ru.po", 'msgid "Options"', '#, fuzzy\nmsgid "Options"', "stale"),
        ("ru.po", "{n} жизнь", "одна жизнь", "{n} is left out"),
        ("ko.po", "이/가", "이/를", "{name:이/를} is unknown"),
        ("ko.po", "설정", "설정😀", "the fonts lack 😀"),
    ],
)
def test_the_check_fails_and_says_why(folder, file, old, new, problem):
    rewrite(folder / file, old, new)
    result = tool(folder, "--check")
    assert result.exit_code == 1
    assert problem in result.output
