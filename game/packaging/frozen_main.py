"""The frozen program's first module. It makes the program look like a source tree, and starts it.

Extension modules are files beside the program, so none may be imported until that is found.
"""

import os
import sys

# With no locale, ordinary Python changes to UTF-8. This one would fail on a path that is not ASCII.
if sys.getfilesystemencoding() == "ascii" and os.environ.get("LC_ALL") != "C.UTF-8":
    os.execve(sys.executable, sys.argv, os.environ | {"LC_ALL": "C.UTF-8"})

# Through a symbolic link, Python would look for its files beside the link.
sys.executable = os.path.realpath(sys.executable)
folder = os.path.dirname(sys.executable)
if sys.platform == "darwin":
    folder = os.path.join(os.path.dirname(folder), "Resources")
else:
    sys.path[:] = [folder]

# Python makes a frozen module's `__file__` from this and the module's name, so that
# `Path(__file__).parent` finds levels and fonts just as it does in a clone. They cannot lie
# beside the program, which has the name `tilecade` too.
sys._stdlib_dir = os.path.join(folder, "data")  # type: ignore[attr-defined]
# Add-ons' entry points are looked for along the path.
sys.path.append(os.path.join(folder, "data"))

# Windows gives a program that is started from its icon nowhere to print.
sys.stdout = sys.stdout or open(os.devnull, "w", encoding="utf-8")
sys.stderr = sys.stderr or open(os.devnull, "w", encoding="utf-8")

from tilecade.game import crash

with crash.catching_crashes():
    from tilecade.game.cli import main

    main()
