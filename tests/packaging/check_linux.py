"""The Linux archive, unpacked and played with no Python in reach. Run by `.ci/package linux`."""

import shutil
import subprocess

import lief
import pytest

from tests.packaging import program as checks
from tests.packaging.program import AWKWARD_NAME, Program
from tilecade.game.catalog import GAMES
from tilecade.game.packaging.targets import DIST, LINUX

# What any Linux desktop has.
SYSTEM_LIBRARIES = """
    ld-linux-x86-64.so.2 libc.so.6 libdl.so.2 libm.so.6 libpthread.so.0 librt.so.1 libutil.so.1
    libgcc_s.so.1 libstdc++.so.6 libz.so.1 libsqlite3.so.0
    libX11.so.6 libGL.so.1 libEGL.so.1 libOpenGL.so.0
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    parent = tmp_path_factory.mktemp("linux") / AWKWARD_NAME
    parent.mkdir()
    subprocess.run(["tar", "-xzf", LINUX.archive, "-C", parent], check=True)
    before = checks.contents(parent)
    yield parent / "Tilecade"
    assert checks.contents(parent) == before, "the program wrote in its own folder"


@pytest.fixture
def frozen(folder, tmp_path):
    """With no display, no locale and nothing on the PATH."""
    user = tmp_path / AWKWARD_NAME
    user.mkdir()
    return Program([folder / "tilecade"], {"HOME": str(user), "PATH": str(user)}, tmp_path)


def test_the_archive_is_small_and_has_its_checksum():
    assert LINUX.archive.stat().st_size < checks.LARGEST_ARCHIVE
    checked = subprocess.check_output(["sha256sum", "--check", "SHA256SUMS"], cwd=DIST, text=True)
    assert LINUX.archive.name in checked


def test_it_has_every_level_and_licence(folder):
    checks.check_data_files(folder / "data")
    checks.check_licences(folder / "licences")


def test_it_needs_no_library_that_a_desktop_lacks(folder):
    binaries = [folder / "tilecade", *folder.glob("*.so*")]
    needed = {name for file in binaries for name in lief.ELF.parse(file).libraries}
    assert "libpanda.so.1.10" in needed
    assert needed - {file.name for file in binaries} <= set(SYSTEM_LIBRARIES.split())


@pytest.mark.parametrize("game", GAMES)
def test_it_plays_as_the_source_does(frozen, game):
    checks.check_plays_alike(frozen, game)


@pytest.mark.parametrize("game", GAMES)
def test_it_draws_both_views_with_no_display(frozen, source_picture, game):
    checks.check_draws_alike(frozen, source_picture, game)


def test_it_draws_the_lit_view(frozen, source_picture):
    checks.check_draws_lit(frozen, source_picture)


@pytest.mark.parametrize("game", GAMES)
def test_it_plays_in_a_window_with_sound(folder, desktop, game):
    desktop.home = desktop.folder / AWKWARD_NAME
    settings = [f"{name}={desktop.environment[name]}" for name in ("DISPLAY", "ALSOFT_CONF")]
    bare = ["env", "-i", f"PATH={desktop.folder}", f"TILECADE_HOME={desktop.home}", *settings]
    checks.check_plays_in_a_window(desktop, [*bare, folder / "tilecade"], game)


def test_it_has_the_same_command_line(frozen, source):
    for arguments in (["--help"], ["simulate", "--help"], ["simulate", "runner", "--level=none"]):
        assert frozen(*arguments) == source(*arguments)


def test_it_starts_through_a_link_on_the_path_and_ignores_other_pythons(frozen, folder, tmp_path):
    (tmp_path / AWKWARD_NAME / "tilecade").symlink_to(folder / "tilecade")
    frozen.command = ["tilecade"]
    frozen.environment |= {"PYTHONHOME": "/usr", "PYTHONPATH": "/usr/lib/python3/dist-packages"}
    assert frozen.picture("menu", "2d").std() > 10


def test_the_menu_entry_is_valid_and_names_this_copy(folder, tmp_path):
    entry = tmp_path / ".local/share/applications/tilecade.desktop"
    script = Program(["sh", folder / "add-to-menu.sh"], {"HOME": str(tmp_path)}, tmp_path)
    assert script().code == 0
    assert f'Exec="{folder}/tilecade"' in entry.read_text("utf-8").splitlines()
    subprocess.run(["desktop-file-validate", folder / "tilecade.desktop", entry], check=True)
    assert script("--remove").code == 0
    assert not [path for path in (tmp_path / ".local").rglob("*") if path.is_file()]


def test_a_crash_from_the_icon_shows_a_dialog_that_names_the_log(frozen, folder, display, tmp_path):
    user, damaged = tmp_path / AWKWARD_NAME, shutil.copytree(folder, tmp_path / "damaged")
    (damaged / "panda3d.direct.so").unlink()
    (user / "zenity").write_text('#!/bin/sh\necho "$@" > shown.txt\n')
    (user / "zenity").chmod(0o755)
    frozen.command = [damaged / "tilecade"]
    frozen.environment["DISPLAY"] = display.name
    assert frozen().code == 70
    log = user / ".local/share/Tilecade/tilecade.log"
    assert str(log) in (tmp_path / "shown.txt").read_text("utf-8")
    assert "panda3d.direct.so" in log.read_text("utf-8")
