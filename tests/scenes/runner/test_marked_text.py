"""Every screen and HUD state shows only text that is marked for translation."""

import pytest

from tests.pseudo import unmarked
from tilecade.levels.runner.packs import Packs
from tilecade.logic.runner.level import Level
from tilecade.scenes.runner.editor import solver_dialog
from tilecade.scenes.runner.title import ATTRACT_AFTER_SECONDS

ROOM = ("..H", "P$H", "###")


@pytest.fixture
def check(pseudo_language, title):
    def check(screen, users_text=()):
        assert type(title.top).__name__ == screen
        assert unmarked(title, users_text) == set()

    return check


def test_the_title_and_the_level_menus(check, title, home):
    services = title.app.game("runner").services
    services.progress.best_times.update({"classic/1": 90, "classic/2": None})
    check("RunnerTitle")
    title.choose("choose-a-level")
    check("LevelSelect")
    title.choose("level 1")
    check("LevelPreview")
    title.choose("rules")
    for key in ("profile", "look", "speed", "keys"):
        for _ in range(4):
            title.choose(key)
            check("RulesDialog")
    title.press("escape")
    title.choose("show-me")
    title.wait(0.5, 0.1)
    assert unmarked(title) == set()
    services.screens.pop()
    title.wait()
    services.choices.set("set", Packs(home / "runner").add("1", [Level(ROOM)]).name)
    title.choose("back")
    title.choose("manage-pack")
    title.choose("delete-pack")
    check("Confirm")
    title.press("escape")
    check("PackList")
    title.press("escape")
    title.choose("level 1")
    check("LevelPreview")
    title.choose("remove-from-the-pack")
    check("Confirm")
    title.press("escape", "escape", "escape")
    title.choose("play")
    title.press("escape")
    check("PauseBar")
    title.choose("map")
    title.wait(ATTRACT_AFTER_SECONDS + 1, 3)
    check("RunnerTitle")


def test_the_importer_and_its_errors(check, title, tmp_path):
    folder = tmp_path / "1"
    folder.mkdir()
    files = {
        "1.txt": "\n".join(ROOM).encode(),
        "2.txt": b"\n",
        "3.txt": b"Dear diary\n",
        "4.txt": b"; Vault Runner pack 3: Later\n",
        "5.txt": b"SCAV\0\xff\xff\xff\0",
        "6.dsk": bytes(9),
    }
    for name, data in files.items():
        (folder / name).write_bytes(data)
    title.app.game("runner").services.choices.set("import-folder", folder)
    title.choose("import-levels")
    check("Importer", files)
    title.choose("import-all")
    check("_ResultDialog", files)


def test_the_editor_and_its_dialogs(check, title, monkeypatch):
    monkeypatch.setattr(solver_dialog, "SEARCH_SECONDS", 1e-9)
    title.press("e")
    for rows in (("P@$$$$", "@@@@@@"), ROOM):
        title.top.draft.change(rows=rows)
        check("Editor")
        title.press("p")
        title.wait(0.1)
        check("SolverDialog")
        title.press("escape")
    title.press("escape")
    check("EditorMenu")
    title.press("escape")
    for key, screen in (("details", "Details"), ("save-as", "SaveAs"), ("new", "Confirm")):
        title.click(key)
        check(screen)
        title.press("escape")
    title.press("t")
    assert title.top.run.state.layout == ROOM
    assert unmarked(title) == set()


@pytest.mark.parametrize(
    ("rows", "last_phase"),
    [(("H..", "HP.", "@@@"), "victory"), (("$..H", "#P##", "####"), "stuck")],
)
def test_the_hud_from_the_introduction_to_the_end(pseudo_language, driver, home, rows, last_phase):
    pack = Packs(home / "runner").add("1", [Level(rows)])
    state = driver.play("runner", pack.name, profile="modern").run.state
    found = unmarked(driver)
    driver.press("u")
    driver.down("j")
    driver.down("i")
    for _ in range(8):
        driver.wait(0.5, 0.1)
        found |= unmarked(driver)
    assert (state.phase, found) == (last_phase, set())
