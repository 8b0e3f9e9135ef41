"""What goes into the frozen program and what stays out, as options for build_apps."""

import tomllib
from posixpath import dirname
from typing import Any

from tilecade.game.packaging import add_ons, icons, wheels
from tilecade.game.packaging.targets import BUILD, HERE, NAME, ROOT, Target

PACKAGES = ("logic", "levels", "models", "scenes", "game")

_TOOLS = (HERE, ROOT / "game" / "translating", ROOT / "game" / "gym")

# The last two draw `tilecade screenshot` where there is no display. Only Linux has the first.
_PLUGINS = ["pandagl", "p3openal_audio", "p3headlessgl", "p3tinydisplay"]

# Imported from C or by name, where the freezer cannot see it.
_HIDDEN = [
    "numpy.core._multiarray_tests",
    "msgspec._utils",
    "decimal",
    "uuid",
]

# Imported only by code that the games never run.
LEFT_OUT = """
    direct.directtools.DirectSession direct.tkpanels direct.tkwidgets direct.showbase.TkGlobal
    direct.showbase.WxGlobal direct.particles direct.cluster
    panda3d.physics panda3d.egg panda3d.fx panda3d.vision panda3d.vrpn
    numpy.distutils numpy.f2py numpy.testing
    ssl _ssl _hashlib bz2 _bz2 lzma _lzma readline curses xmlrpc http ftplib
    tkinter unittest doctest pdb pydoc pydoc_data distutils lib2to3 test
"""

_FONTS = {
    "fontpkg_rubik": "files/Rubik[[]*",
    "fontpkg_press_start_2p": "files/*.ttf",
    "noto_cjk_sans_jp_regular": "*.otf",
}

_CONFIG = {
    # Wine fails on closing an offscreen buffer that has alpha, which nothing here needs.
    "windows": "icon-filename $MAIN_DIR/tilecade.ico\nframebuffer-alpha false",
    "linux": f"x-wm-class {NAME}\nx-wm-class-name tilecade",
    "macos": "",
}


def program_name(target: Target) -> str:
    return NAME if target.system == "macos" else "tilecade"


def our_modules() -> list[str]:
    files = (file for package in PACKAGES for file in (ROOT / package).rglob("*.py"))
    return sorted(
        ".".join(("tilecade", *file.relative_to(ROOT).with_suffix("").parts)).removesuffix(
            ".__init__"
        )
        for file in files
        if file.parent not in _TOOLS and file.stem != "__main__"
    )


def data_patterns() -> list[str]:
    """The same files that a wheel carries."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    patterns = project["tool"]["setuptools"]["package-data"]["*"]
    data = [each for each in patterns if each.startswith("**/") and each != "**/*.py"]
    return [f"{package}/{pattern}" for package in PACKAGES for pattern in data]


def build_options(target: Target) -> dict[str, Any]:
    pngs = [str(path) for size, path in icons.PNGS.items() if size <= 256]
    return {
        "platforms": [target.tag],
        "build_base": str(BUILD),
        "gui_apps": {program_name(target): str(HERE / "frozen_main.py")},
        "icons": {"*": pngs} if target.system == "windows" else {},
        "plugins": _PLUGINS,
        "extra_prc_data": _CONFIG[target.system],
        "include_modules": {"*": [*our_modules(), *add_ons.modules(), *_HIDDEN, *_FONTS]},
        "exclude_modules": {"*": LEFT_OUT.split()},
        "include_patterns": [
            *(f"data/tilecade/{pattern}" for pattern in data_patterns()),
            *(f"data/{pattern}" for pattern in add_ons.data_patterns()),
        ],
        "exclude_patterns": ["data/tilecade/game/packaging/**"],
        "package_data_dirs": {
            font: [(f"{font}/{files}", f"data/{font}/{dirname(files)}", set())]
            for font, files in _FONTS.items()
        },
        "requirements_path": str(wheels.PINS),
        "use_optimized_wheels": False,
    }
