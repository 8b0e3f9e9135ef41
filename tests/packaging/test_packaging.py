"""The quick checks. Those that build and start the downloads are the check_*.py beside this."""

import hashlib
import re
import shutil
import struct
import subprocess
import sys
import tomllib

import grimp
import pytest
from click.testing import CliRunner
from packaging.requirements import Requirement

from tilecade.game.catalog import GAMES
from tilecade.game.packaging import icons, macho, targets, wheels, windows
from tilecade.game.packaging.__main__ import checksums, main
from tilecade.game.packaging.contents import LEFT_OUT, PACKAGES, our_modules
from tilecade.game.packaging.targets import ROOT, write_template
from tilecade.models.app_icon import app_icon

INTEL, ARM = 0x0100_0007, 0x0100_000C


def test_every_dependency_is_pinned_to_a_version_that_the_project_accepts():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    pins = dict(re.findall(r"^([\w-]+)==(.+)$", wheels.PINS.read_text(), re.MULTILINE))
    needs = [Requirement(line) for line in project["dependencies"]]
    for_pytiled_parser = {"attrs", "typing-extensions"}
    assert set(pins) == {need.name for need in needs} | for_pytiled_parser
    assert all(pins[need.name] in need.specifier for need in needs)


def test_every_game_is_frozen_and_the_build_tools_are_not():
    modules = our_modules()
    assert {f"tilecade.scenes.{game}.frontend" for game in GAMES} | {"tilecade.game.cli"} <= set(
        modules
    )
    assert not [name for name in modules if name.startswith("tilecade.game.packaging")]


def test_nothing_that_the_source_imports_is_left_out():
    graph = grimp.build_graph(
        *(f"tilecade.{each}" for each in PACKAGES), include_external_packages=True, cache_dir=None
    )
    imported = {
        name for ours in our_modules() for name in graph.find_modules_directly_imported_by(ours)
    }
    assert "sqlite3" in imported
    assert not imported & set(LEFT_OUT.split())


def test_without_makensis_it_says_how_to_get_it(tmp_path):
    result = CliRunner().invoke(main, ["--platform", "win_amd64"], env={"PATH": str(tmp_path)})
    assert result.exit_code == 2
    assert "apt install nsis" in result.output


def test_checksums_are_in_the_form_that_sha256sum_reads(tmp_path):
    (tmp_path / "a.zip").write_bytes(b"abc")
    abc = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"
    assert checksums([tmp_path / "a.zip"]) == f"{abc}  a.zip\n"


def test_the_uninstaller_names_each_file_and_empties_a_folder_before_removing_it(tmp_path):
    (tmp_path / "levels").mkdir()
    (tmp_path / "levels" / "1.txt").touch()
    assert [line.strip() for line in windows.removals(tmp_path)] == [
        r'Delete "$INSTDIR\levels\1.txt"',
        r'RMDir "$INSTDIR\levels"',
    ]


@pytest.mark.skipif(not shutil.which("makensis"), reason="it needs NSIS")
def test_the_installer_compiles_with_its_sentences_in_each_language(tmp_path, monkeypatch):
    for module in (targets, windows):
        monkeypatch.setattr(module, "BUILD", tmp_path)
    monkeypatch.setattr(targets, "DIST", tmp_path)
    monkeypatch.setattr(icons, "PNGS", {32: tmp_path / "32.png"})
    monkeypatch.setattr(icons, "_ICNS_TYPES", {})
    for name in ("FOLDER", "ICO", "ICNS", "BANNER"):
        monkeypatch.setattr(icons, name, tmp_path / getattr(icons, name).name)
    icons.write_icons()
    target = targets.Target("win", "windows", "windows")
    target.folder.mkdir()
    (target.folder / "tilecade.exe").touch()
    windows.make_installer(target)
    assert target.installer.is_file()
    script = (tmp_path / "installer.nsi").read_text("utf-8")
    assert 'LangString Play ${LANG_KOREAN} "Tilecade 실행"' in script
    assert 'MUI_LANGUAGE "Russian"' in script


@pytest.mark.skipif(sys.platform != "linux", reason="the script is for Linux")
def test_the_menu_entry_quotes_any_folder_name(tmp_path):
    folder = tmp_path / 'a "$b" 100%'
    folder.mkdir()
    (folder / "tilecade.png").touch()
    write_template("tilecade.desktop", folder)
    script = write_template("add-to-menu.sh", folder)
    subprocess.run(["/bin/sh", script], env={"HOME": str(tmp_path)}, check=True)
    entry = (tmp_path / ".local/share/applications/tilecade.desktop").read_text()
    assert re.findall("Exec=.*", entry) == [rf'Exec="{tmp_path}/a \\"\\$b\\" 100%%/tilecade"']


@pytest.mark.parametrize("size", icons.PNGS)
def test_the_icon_is_a_rounded_square_with_five_different_tiles(size):
    icon = app_icon(size)
    assert icon.shape == (size, size, 4)
    assert (icon[0, 0, 3], icon[0, size // 2, 3]) == (0, 255)
    middles = [(1, 1), (1, 2), (1, 3), (2, 2), (3, 2)]
    assert len({icon[row * size // 4, col * size // 4].tobytes() for row, col in middles}) == 5


def test_lengths_in_an_icns_file_count_their_own_headers(tmp_path):
    (tmp_path / "a.png").write_bytes(b"png")
    data = icons.icns(dict.fromkeys(icons.PNGS, tmp_path / "a.png"))
    assert struct.unpack_from(">4sI", data) == (b"icns", len(data))
    assert b"ic08\0\0\0\x0bpng" in data


def signed_code(processor, filler):
    """A page and a half of code, signed with two hashes that are all zeros."""
    size = 6144
    header = struct.pack("<IIIIIIII", 0xFEEDFACF, processor, 0, 6, 1, 16, 0, 0)
    code = (header + struct.pack("<IIII", 0x1D, 16, size, 128)).ljust(size, filler)
    directory = struct.pack(
        ">9I4BI", 0xFADE0C02, 108, 0x20001, 2, 44, 0, 0, 2, size, 32, 2, 0, 12, 0
    )
    return code + struct.pack(">5I", 0xFADE0CC0, 128, 1, 0, 20) + directory + bytes(64)


@pytest.fixture
def universal(tmp_path):
    intel, arm = signed_code(INTEL, b"i"), signed_code(ARM, b"a")
    table = struct.pack(">10I", INTEL, 0, 48, len(intel), 0, ARM, 0, 48 + len(intel), len(arm), 0)
    (tmp_path / "library").write_bytes(struct.pack(">II", 0xCAFEBABE, 2) + table + intel + arm)
    return tmp_path / "library"


def test_a_universal_library_is_cut_down_to_one_processor(universal):
    macho.keep_only(universal, "arm64")
    assert universal.read_bytes() == signed_code(ARM, b"a")
    macho.keep_only(universal, "x86_64")
    assert not universal.exists()


def test_a_refreshed_signature_has_the_hash_of_each_page(universal):
    macho.refresh_signature(universal)
    for code in (signed_code(INTEL, b"i"), signed_code(ARM, b"a")):
        hashes = [hashlib.sha256(page).digest() for page in (code[:4096], code[4096:6144])]
        assert code[:-64] + b"".join(hashes) in universal.read_bytes()
