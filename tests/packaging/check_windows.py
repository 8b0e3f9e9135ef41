"""The Windows downloads, installed and played under Wine. Run by `.ci/package windows`."""

import os
import subprocess
import zipfile
from dataclasses import replace

import lief
import pytest

from tests.e2e.desktop import Desktop, wait_until
from tests.packaging import program as checks
from tests.packaging.program import AWKWARD_NAME, Program
from tilecade.game.catalog import GAMES
from tilecade.game.packaging.targets import WINDOWS
from tilecade.game.version import VERSION

ENTRY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Tilecade"
# As from an icon. Wine cannot hand a program the nameless file in which pytest captures output.
START = ["sh", "-c", 'exec wine start /wait /unix "$@" < /dev/null > /dev/null', "sh"]
# What Windows 10 has. Wine has more, so playing there would not show another to be missing.
SYSTEM_LIBRARIES = """
    advapi32 bcrypt comctl32 comdlg32 crypt32 gdi32 imm32 iphlpapi kernel32 msvcrt ole32 oleaut32
    opengl32 rpcrt4 setupapi shell32 shlwapi user32 version winmm ws2_32 wsock32
    api-ms-win-core-path-l1-1-0 api-ms-win-crt-private-l1-1-0
"""


class WineDesktop(Desktop):
    def _find_window(self):
        """Wine drops the keys that come while the game loads, so knock until it answers."""
        before = set(self.home.glob("screenshots/*.png"))
        if window := super()._find_window():
            self.xdotool("key", "F12", "sleep", 2)
        return set(self.home.glob("screenshots/*.png")) - before and window


@pytest.fixture(scope="module")
def wine(display, tmp_path_factory):
    """Runs a program on a Windows that is new for this check."""
    folder = tmp_path_factory.mktemp("wine")
    environment = {
        "PATH": os.defpath,
        "HOME": str(folder),
        "LANG": "C.UTF-8",
        "DISPLAY": display.name,
        "WINEPREFIX": str(folder / "windows"),
        "WINEDEBUG": "-all",
        # Otherwise it waits on dialogs that offer .NET, a browser and a debugger.
        "WINEDLLOVERRIDES": "mscoree,mshtml=;winedbg.exe=d;winemenubuilder.exe=d",
    }
    (folder / "windows").mkdir()
    # Wine's services outlive whatever starts them, and would hold a test's pipes open.
    apart = {"env": environment, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    subprocess.run(["wineserver", "--persistent"], check=True, **apart)
    try:
        subprocess.run(["wine", "wineboot", "--init"], check=True, **apart)
        # With no window open, Wine spends 20 seconds on its desktop for every program that draws.
        subprocess.run(["wine", "start", "/min", "notepad"], check=True, **apart)
        yield Program(["wine"], environment, folder)
    finally:
        subprocess.run(["wineserver", "--kill"], check=False, **apart)


@pytest.fixture(scope="module")
def app_data(wine):
    (local,) = wine.folder.glob("windows/drive_c/users/*/AppData/Local")
    return local.parent


@pytest.fixture
def folder(wine, app_data):
    folder = app_data / "Local/Programs/Tilecade"
    if not (folder / "tilecade.exe").exists():
        assert wine(WINDOWS.installer, "/S").code == 0
    return folder


@pytest.fixture
def installed(wine, folder):
    before = checks.contents(folder)
    yield replace(wine, command=["wine", folder / "tilecade.exe"])
    assert checks.contents(folder) == before, "the program wrote in its own folder"


@pytest.fixture
def window(display, wine, app_data, tmp_path):
    """The desktop, for a player whose saves are where Windows keeps them."""
    desktop = WineDesktop(display, tmp_path)
    desktop.environment = wine.environment | {"ALSOFT_CONF": desktop.environment["ALSOFT_CONF"]}
    desktop.home = app_data / "Local/Tilecade"
    yield desktop
    desktop.close()


def test_the_downloads_are_small():
    assert WINDOWS.installer.stat().st_size < checks.LARGEST_INSTALLER
    assert WINDOWS.archive.stat().st_size < checks.LARGEST_ARCHIVE


def test_a_silent_install_has_every_file_a_shortcut_and_an_entry_in_settings(
    wine, folder, app_data
):
    checks.check_data_files(folder / "data")
    checks.check_licences(folder / "licences")
    assert list(app_data.glob("Roaming/Microsoft/Windows/Start Menu/Programs/Tilecade.lnk"))
    assert VERSION in wine("reg", "query", ENTRY, "/v", "DisplayVersion").out


def test_it_needs_no_library_that_windows_lacks(folder):
    binaries = [file for file in folder.iterdir() if file.suffix in (".exe", ".dll", ".pyd")]
    # Its imports last only as long as the parsed file.
    parsed = [lief.PE.parse(file) for file in binaries]
    needed = {each.name.lower() for binary in parsed for each in binary.imports}
    assert "python311.dll" in needed
    outside = needed - {file.name.lower() for file in binaries}
    assert {name.removesuffix(".dll") for name in outside} <= set(SYSTEM_LIBRARIES.split())


@pytest.mark.parametrize("game", GAMES)
def test_replays_recorded_on_linux_verify(installed, game):
    checks.check_plays_alike(installed, game)


@pytest.mark.parametrize("game", GAMES)
def test_it_draws_both_views(installed, source_picture, game):
    checks.check_draws_alike(installed, source_picture, game)


def test_it_draws_the_lit_view(installed, source_picture):
    checks.check_draws_lit(installed, source_picture)


@pytest.mark.parametrize("game", GAMES)
def test_it_plays_in_a_window_with_sound(installed, window, game):
    checks.check_plays_in_a_window(window, [*START, installed.command[-1]], game)


def test_the_zip_runs_from_any_folder_and_tilecade_com_is_for_terminals(wine, source_picture):
    with zipfile.ZipFile(WINDOWS.archive) as archive:
        archive.extractall(wine.folder / AWKWARD_NAME)
    console = wine.folder / AWKWARD_NAME / "Tilecade/tilecade.com"
    assert lief.PE.parse(console).optional_header.subsystem.name == "WINDOWS_CUI"
    unpacked = replace(wine, command=["wine", console])
    assert "no such command" in unpacked("nonsense").refusal.lower()
    checks.check_draws_alike(unpacked, source_picture, next(iter(GAMES)))


def test_started_from_its_icon_with_no_opengl_it_says_so_in_a_dialog(wine, folder, window):
    overrides = wine.environment["WINEDLLOVERRIDES"] + ";opengl32=d"
    environment = wine.environment | {"WINEDLLOVERRIDES": overrides}
    program = subprocess.Popen([*START, folder / "tilecade.exe"], env=environment)

    def dismissed():
        for dialog in window.xdotool("search", "--onlyvisible", "--name", "^Tilecade$").split():
            seen.append(dialog)
            window.xdotool("windowactivate", dialog, "key", "Return")
        return program.poll() is not None

    seen = []
    wait_until(dismissed, "the dialog")
    assert seen
    assert program.returncode == 2


def test_an_upgrade_and_an_uninstall_leave_saves_and_other_files(wine, folder, window, app_data):
    game = next(iter(GAMES))
    shell, *command = *START, folder / "tilecade.exe"
    window.start(*command, "play", game, "--windowed=640x360", program=shell)
    window.hold("Left", 0.5)
    window.quit()
    saves = checks.contents(window.home)
    assert window.home / game / "continue.save" in saves
    (folder / "data/mine.txt").write_text("not the installer's")

    assert wine(WINDOWS.installer, "/S").code == 0
    checks.check_data_files(folder / "data")
    assert wine(folder / "Uninstall.exe", "/S").code == 0
    # The uninstaller hands over to a copy of itself, and returns at once.
    wait_until(lambda: wine("reg", "query", ENTRY).code != 0, "the uninstaller")
    assert set(folder.rglob("*")) == {folder / "data", folder / "data/mine.txt"}
    assert not list(app_data.rglob("Tilecade.lnk"))
    assert checks.contents(window.home) == saves
