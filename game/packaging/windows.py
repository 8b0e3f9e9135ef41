"""What the Windows build needs beyond build_apps, and its installer."""

import shutil
import struct
import subprocess
from pathlib import Path, PureWindowsPath

from tilecade.game.packaging import icons, wheels
from tilecade.game.packaging.targets import BUILD, Target, write_template
from tilecade.logic.core.messages import N_
from tilecade.scenes.i18n.languages import catalog_of

# Offsets in a PE file: of its header's address, and of the subsystem within that header.
_HEADER_ADDRESS, _SUBSYSTEM = 0x3C, 0x5C
_CONSOLE = 3
# By NSIS's names for them. It has the rest of the installer's words in each.
_LANGUAGES = {"English": "en", "Korean": "ko", "Russian": "ru"}
_SENTENCES = {
    "Play": N_("Play Tilecade"),
    "Shortcut": N_("Put a shortcut on the desktop"),
    "Removal": N_("Tilecade will be removed. Your saves, scores and settings stay."),
}


def finish(target: Target) -> None:
    # A terminal tries .com before .exe, so there `tilecade` prints and is waited for.
    program = (target.folder / "tilecade.exe").read_bytes()
    (target.folder / "tilecade.com").write_bytes(_for_console(program))
    shutil.copy(icons.ICO, target.folder)
    wheels.write_licences(target, target.folder / "licences")


def make_installer(target: Target) -> None:
    """With our own script: Panda3D's deletes the whole of whatever folder the player chose."""
    files = [path for path in target.folder.rglob("*") if path.is_file()]
    script = write_template(
        "installer.nsi",
        BUILD,
        source=target.folder / "*",
        icon=icons.ICO,
        banner=icons.BANNER,
        installer=target.installer,
        kilobytes=sum(file.stat().st_size for file in files) // 1024,
        languages="\n".join(languages()),
        removals="\n".join(removals(target.folder)),
    )
    subprocess.run(["makensis", "-V2", "-WX", "-INPUTCHARSET", "UTF8", script], check=True)


def languages() -> list[str]:
    """NSIS lines that add each language, with our own sentences from its catalog."""
    lines = []
    for name, code in _LANGUAGES.items():
        catalog = catalog_of(code)
        lines.append(f'!insertmacro MUI_LANGUAGE "{name}"')
        for key, english in _SENTENCES.items():
            text = catalog.gettext(english).replace("$", "$$").replace('"', '$\\"')
            lines.append(f'LangString {key} ${{LANG_{name.upper()}}} "{text}"')
    return lines


def removals(folder: Path) -> list[str]:
    """NSIS lines that take away exactly what is in the folder, deepest first."""
    return [
        f"  {'RMDir' if path.is_dir() else 'Delete'} "
        f'"$INSTDIR\\{PureWindowsPath(path.relative_to(folder))}"'
        for path in sorted(folder.rglob("*"), reverse=True)
    ]


def _for_console(program: bytes) -> bytes:
    changed = bytearray(program)
    (header,) = struct.unpack_from("<I", program, _HEADER_ADDRESS)
    struct.pack_into("<H", changed, header + _SUBSYSTEM, _CONSOLE)
    return bytes(changed)
