"""No public name disappears, and none is exported by accident."""

import inspect
import re
from importlib import import_module
from pathlib import Path

import pytest

from tests.sources import LAYERS, ROOT

LINES = Path(__file__).with_name("public_names.txt").read_text("utf-8").splitlines()


def promises():
    """Each as its module, its path there, and its parameters if it lists them."""
    for line in LINES:
        if line.startswith("["):
            module = line.strip("[]")
        elif line and not line.startswith("#"):
            for name, parameters in re.findall(r"([\w.]+)(\(.*\))?", line):
                if not line.startswith(" "):
                    owner = name
                yield module, name if name is owner else f"{owner}.{name}", parameters


def member(owner, name):
    """For an attribute that only instances have, its type."""
    return getattr(owner, name) if hasattr(owner, name) else owner.__annotations__[name]


@pytest.mark.parametrize(("module", "path", "promised"), list(promises()))
def test_the_name_is_there_and_takes_what_it_took(module, path, promised):
    found = import_module(module)
    assert path.partition(".")[0] in found.__all__
    for name in path.split("."):
        found = member(found, name)
    if not promised:
        return
    ordered, _, named = (re.findall(r"\w+", part) for part in promised.partition("*"))
    now = {
        name: each for name, each in inspect.signature(found).parameters.items() if name != "self"
    }
    assert list(now)[: len(ordered)] == ordered
    assert set(named) <= set(now)
    for later in (now[name] for name in now.keys() - {*ordered, *named}):
        assert later.default is not later.empty or later.kind is later.VAR_KEYWORD


@pytest.mark.parametrize("layer", LAYERS)
def test_every_exported_name_is_promised_and_described(layer):
    module = f"tilecade.{layer}.api"
    exported = set(import_module(module).__all__)
    assert exported <= {path for each, path, _ in promises() if each == module}
    docs = "".join(
        (ROOT / "docs" / name).read_text("utf-8") for name in ("api.md", "add-on-api.md")
    )
    assert exported <= set(re.findall(r"`(\w+)", docs))
