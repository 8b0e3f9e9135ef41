"""What a macOS bundle needs beyond build_apps."""

import plistlib
import shutil

from tilecade.game.packaging import icons, macho, wheels
from tilecade.game.packaging.targets import NAME, Target
from tilecade.game.version import VERSION


def finish(target: Target) -> None:
    contents = target.folder / f"{NAME}.app" / "Contents"
    _, major, minor, architecture = target.tag.split("_", 3)
    for library in (contents / "Frameworks").iterdir():
        macho.keep_only(library, architecture)
    # The program stays universal: it finds its Python code by an offset in the whole file.
    for binary in (contents / "MacOS" / NAME, *(contents / "Frameworks").iterdir()):
        macho.refresh_signature(binary)
    shutil.copy(icons.ICNS, contents / "Resources")
    wheels.write_licences(target, contents / "Resources" / "licences")
    info = {
        "CFBundleName": NAME,
        "CFBundleDisplayName": NAME,
        "CFBundleExecutable": NAME,
        "CFBundleIdentifier": "games.tilecade.Tilecade",
        "CFBundleIconFile": icons.ICNS.name,
        "CFBundlePackageType": "APPL",
        "CFBundleInfoDictionaryVersion": "6.0",
        "CFBundleShortVersionString": VERSION,
        "CFBundleVersion": VERSION,
        "LSApplicationCategoryType": "public.app-category.arcade-games",
        "LSArchitecturePriority": [architecture],
        "LSMinimumSystemVersion": f"{major}.{minor}",
    }
    (contents / "Info.plist").write_bytes(plistlib.dumps(info))
