"""What can be known about the macOS bundles without a Mac. Run by `.ci/package macos`."""

import hashlib
import plistlib
import re
import struct
import subprocess
import sys
import zipfile
from pathlib import Path

import lief
import pytest

from tests.packaging import program as checks
from tests.packaging.program import Program
from tilecade.game.catalog import GAMES
from tilecade.game.packaging.contents import PACKAGES, our_modules
from tilecade.game.packaging.targets import MACOS_ARM, MACOS_INTEL, ROOT
from tilecade.game.version import VERSION

PROCESSORS = {MACOS_INTEL: "X86_64", MACOS_ARM: "ARM64"}
# Imported on macOS alone, so that no run on Linux can show that they are needed.
MAC_MODULES = {"platformdirs.macos", "_sysconfigdata__darwin_darwin"}
# A part of Linux's Python, or of what the builds leave out and Python does without.
NOT_NEEDED = re.compile(
    r"_sysconfigdata__linux.*|platformdirs\.unix|_?(bz2|lzma|ssl|hashlib)|_compression"
)
LIST_MODULES = """
import atexit, sys
before = set(sys.modules)
atexit.register(lambda: open("modules.txt", "a").write("".join(
    f"{module.__spec__.name}\\n" for name, module in sys.modules.items()
    if name not in before and getattr(module, "__spec__", None)
)))
from tilecade.game.cli import main
main()
"""


@pytest.fixture(scope="module", params=PROCESSORS, ids=lambda target: target.label)
def target(request):
    return request.param


@pytest.fixture(scope="module")
def contents(target, tmp_path_factory):
    folder = tmp_path_factory.mktemp("macos")
    with zipfile.ZipFile(target.archive) as archive:
        archive.extractall(folder)
    return folder / "Tilecade/Tilecade.app/Contents"


@pytest.fixture(scope="module")
def binaries(target, contents):
    """By file, the code that this Mac's processor would run."""
    files = [contents / "MacOS/Tilecade", *(contents / "Frameworks").iterdir()]
    # A slice lasts only as long as the file that it was parsed from.
    parsed = {file: lief.MachO.parse(file, config=lief.MachO.ParserConfig.quick) for file in files}
    yield {
        file: next((code for code in fat if code.header.cpu_type.name == PROCESSORS[target]), None)
        for file, fat in parsed.items()
    }


@pytest.fixture(scope="module")
def modules_used(tmp_path_factory):
    """All that the source imports to play and draw every game, given the pinned packages."""
    folder = tmp_path_factory.mktemp("pinned")
    pip = [sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--no-compile"]
    subprocess.run([*pip, "-t", folder, "-r", ROOT / "game/packaging/requirements.txt"], check=True)
    (folder / "tilecade").mkdir()
    for package in PACKAGES:
        (folder / "tilecade" / package).symlink_to(ROOT / package)
    environment = {"PYTHONPATH": str(folder), "TILECADE_HOME": str(folder)}
    # Optimised, as frozen code is: Panda3D otherwise imports its debugging aids.
    program = Program([sys.executable, "-OO", "-S", "-c", LIST_MODULES], environment, folder)
    for game in GAMES:
        checks.check_plays_alike(program, game)
        program.picture(game, "2.5d")
    program.picture("menu", "2d")
    return set((folder / "modules.txt").read_text().split())


def frozen_modules(file, code):
    """The table that Panda3D's launcher reads, found as the launcher finds it."""
    data = file.read_bytes()
    header = code.virtual_address_to_offset(code.get_symbol("_blobinfo").value)
    blob, table = struct.unpack_from("<Q24xQ", data, code.fat_offset + header)
    for at in range(blob + table, len(data), 24):
        (name,) = struct.unpack_from("<Q", data, at)
        if not name:
            return
        yield data[blob + name : data.index(0, blob + name)].decode()


def test_the_archive_is_small_and_its_program_may_be_run(target):
    assert target.archive.stat().st_size < checks.LARGEST_ARCHIVE
    with zipfile.ZipFile(target.archive) as archive:
        mode = archive.getinfo("Tilecade/Tilecade.app/Contents/MacOS/Tilecade").external_attr >> 16
    assert mode & 0o111 == 0o111


def test_the_bundle_has_its_name_version_icon_levels_fonts_and_licences(contents):
    info = plistlib.loads((contents / "Info.plist").read_bytes())
    assert (info["CFBundleName"], info["CFBundleShortVersionString"]) == ("Tilecade", VERSION)
    assert [file.name for file in (contents / "MacOS").iterdir()] == [info["CFBundleExecutable"]]
    assert (contents / "Resources" / info["CFBundleIconFile"]).read_bytes().startswith(b"icns")
    assert len(list(contents.glob("Resources/data/fontpkg_*/files/*.ttf"))) == 2
    checks.check_data_files(contents / "Resources" / "data")
    checks.check_licences(contents / "Resources/licences")


def test_every_binary_is_for_this_processor(binaries):
    assert {"libpandagl.dylib", "libp3openal_audio.dylib"} <= {file.name for file in binaries}
    assert [file.name for file, code in binaries.items() if code is None] == []


def test_every_library_is_where_the_loader_will_look(contents, binaries):
    def found(name, file, code):
        places = [name.replace("@rpath", rpath.path) for rpath in code.rpaths] or [name]
        places = [place.replace("@loader_path", str(file.parent)) for place in places]
        places = [place.replace("@executable_path", str(contents / "MacOS")) for place in places]
        return any(Path(place).resolve() in binaries for place in places)

    lost = [
        (file.name, library.name)
        for file, code in binaries.items()
        for library in code.libraries
        if library.command.name != "ID_DYLIB"
        and not library.name.startswith(("/usr/lib/", "/System/Library/"))
        and not found(library.name, file, code)
    ]
    assert lost == []


def test_every_page_of_signed_code_has_its_hash_in_the_signature(target, binaries):
    for file, code in binaries.items():
        assert code.has_code_signature or target is MACOS_INTEL, file.name
        if code.has_code_signature:
            signed = file.read_bytes()[code.fat_offset :][: code.code_signature.data_offset]
            signature = bytes(code.code_signature.content)
            assert any(
                b"".join(
                    hashlib.sha256(signed[at : at + page]).digest()
                    for at in range(0, len(signed), page)
                )
                in signature
                for page in (4096, 16384)
            ), file.name


def test_no_module_is_missing(contents, binaries, modules_used):
    program, python = contents / "MacOS/Tilecade", contents / "Frameworks/libpython3.11.dylib"
    frozen = set(frozen_modules(program, binaries[program]))
    files = {file.name.split(".cpython")[0].removesuffix(".so") for file in binaries}
    built_in = {symbol.name.removeprefix("_PyInit_") for symbol in binaries[python].symbols}
    assert {"numpy.core._multiarray_umath", "panda3d.core", "msgspec._core"} <= modules_used & files
    needed = {*our_modules(), *modules_used, *MAC_MODULES}
    missing = needed - frozen - files - built_in
    assert sorted(name for name in missing if not NOT_NEEDED.fullmatch(name)) == []
