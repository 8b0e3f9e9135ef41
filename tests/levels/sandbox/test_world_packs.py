from contextlib import closing

import pytest

from tests.cli import tilecade
from tests.levels.sandbox.saving import MARBLE, install, playing
from tilecade.levels.sandbox.pack_files import find_packs
from tilecade.levels.sandbox.packs import installed
from tilecade.levels.sandbox.worlds import WorldFile, path_of
from tilecade.logic.sandbox.content.registry import read_registry

BEE = "[mobs.bee]\nmoves = 'fly'\nhabitat = 'sky'\n"


def mobs_of(home, name="Test"):
    with playing(home, name) as (scenario, world):
        world.save(scenario.run.snapshot())
        return read_registry(world).mobs


@pytest.mark.parametrize("text", [BEE, "nonsense"])
def test_a_pack_does_nothing_to_an_older_world(home, text):
    before = mobs_of(home)
    install(home, text)
    assert mobs_of(home) == before


def test_a_world_from_release_1_follows_only_the_packs_that_it_has_met(home):
    pack = install(home, BEE)
    mobs_of(home)
    with closing(WorldFile(path_of(home / "sandbox", "Test"))) as world:
        world.database.execute("DELETE FROM entries WHERE key = 'packs'")
    pack.write_text(BEE + "health = 7")
    pack.with_name("other.toml").write_text(BEE.replace("bee", "wasp"))
    mobs = mobs_of(home)
    assert (mobs["bee"].health, "wasp" in mobs) == (7, False)


@pytest.mark.parametrize(("answer", "added"), [("cancel", False), ("confirm", True)])
def test_the_menu_adds_a_pack_after_asking(driver, home, answer, added):
    mobs_of(home)
    install(home, BEE)
    for key in ("sandbox", "worlds", "packs Test", "pack mine", answer):
        driver.choose(key)
    assert ("bee" in mobs_of(home)) == added


@pytest.mark.parametrize("turned_on", [False, True])
def test_a_new_world_gets_packs_if_they_are_turned_on(driver, home, turned_on):
    install(home, BEE)
    for key in ("sandbox", "new-world", *["packs", "pack mine", "back"] * turned_on, "begin"):
        driver.choose(key)
    driver.wait(0.2)
    driver.reopen()
    assert ("bee" in mobs_of(home, "World 1")) == turned_on


@pytest.mark.parametrize("name", ["x.TOML", "x.toml.txt", "x.Toml.TXT"])
def test_a_pack_is_read_under_the_names_that_editors_give(home, name):
    pack = install(home, MARBLE)
    pack.rename(pack.with_name(name))
    assert "marble" in installed(home / "sandbox").blocks
    assert find_packs(home / "sandbox").warnings == []


def test_an_unread_file_and_a_misspelt_flag_are_named(home):
    install(home, "[blocks.marble]\nsoild = true\nshine = 3").with_name("x.tml").touch()
    result = tilecade("simulate", "sandbox", "--ticks", 0)
    unread, misspelt = result.error.splitlines()
    assert (result.code, "x.tml is not read" in unread) == (0, True)
    assert "'soild'" in misspelt and "solid" in misspelt
