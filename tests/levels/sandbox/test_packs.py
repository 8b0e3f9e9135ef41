import re
from pathlib import Path

import pytest

from tests.levels.sandbox.saving import MARBLE, install, playing
from tests.logic.sandbox.scenario import Scenario
from tilecade.game.catalog.sandbox import ENTRY
from tilecade.levels.sandbox.packs import installed
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.playback import verify
from tilecade.logic.core.rules import Setup


def test_the_pack_in_the_manual_adds_a_block_that_is_crafted_placed_and_dug(home):
    install(home, MARBLE)
    scenario = Scenario("@..", "###", creative=False)
    scenario.give(stone=2, wooden_pick=1)
    assert scenario.do("craft", "marble") is None
    scenario.do("place", "marble", *scenario.cell(1, 0))
    assert scenario.world.solid(scenario.cell(1, 0))
    scenario.at("dig", 1, 0)
    scenario.wait(30)
    assert scenario.run.report()["bag"] == {"marble": 4, "wooden-pick": 1}


def test_a_pack_as_notepad_saves_it_reads_the_same(home):
    install(home, MARBLE)
    clean = installed(home / "sandbox")
    install(home, "\ufeff# My pack\n\n" + MARBLE.replace("\n", "  \r\n"))
    messy = installed(home / "sandbox")
    assert messy.blocks == clean.blocks
    assert messy.looks["marble"].pixels.split() == clean.looks["marble"].pixels.split()


@pytest.mark.parametrize(
    ("text", "named"),
    [
        (
            "[blocks.marble]\nhardness = 'very'",
            "blocks.marble.hardness: this must be a whole number from 0 to 9999",
        ),
        ("[blocks.marble]\nsize = [0, 1]", "blocks.marble.size"),
        ("[blocks.marble]\nsize = [2, 2]\ngranular = true", "blocks.marble.size"),
        ("[blocks.marble]\ndrops = 'nothing'", "blocks.marble.drops"),
        ("[blocks.marble]\npower = 'cc'", "blocks.marble.power"),
        ("[blocks.marble]\nbehaviour = 'dance'", "blocks.marble.behaviour"),
        ("[blocks.stone]", "blocks.stone: that name is already taken"),
        ("[blocks.'Two words']", "blocks.Two words: a name is"),
        ("[items.cake]\nheal = 3", "items.cake: unknown key 'heal'; the keys are about,"),
        ("[mobs.bee]\nmoves = 'fly'", "mobs.bee: habitat is missing"),
        (
            "[mobs.bee]\nmoves = 'skate'",
            "mobs.bee.moves: this must be one of bound, burrow, crawl, drift",
        ),
        ("[looks.stone]\ntint = 'red'", "looks.stone.tint: this must be a colour such as"),
        ("[recipes.stone]\nneeds = { cheese = 1 }", "recipes.stone.needs"),
        ("[looks.stone]\npixels = 'ab a'", "looks.stone: the rows of `pixels` differ"),
        ("[looks.stone]\nlike = 'cheese'", "looks.stone.like"),
        ("[block.marble]", "block: the tables are"),
        ("blocks = 3", "blocks: this must be a table"),
        ("\n[blocks.marble", "Expected ']' at the end of a table declaration"),
        ("".join(f"[blocks.b{n}]\n" for n in range(256)), "at most 256 types"),
    ],
    ids=lambda value: value[:30],
)
def test_a_broken_pack_names_its_file_and_key(home, text, named):
    install(home, text)
    with pytest.raises(BadInput, match=r"mine\.toml: .*" + re.escape(named)):
        ENTRY.start(Setup())


def test_a_broken_pack_does_not_stop_the_launcher_s_preview(home):
    install(home, "nonsense")
    assert ENTRY.start(ENTRY.demo).state.showcase


def test_a_world_whose_pack_is_gone_keeps_its_blocks(home):
    pack = install(home, MARBLE)
    with playing(home) as (scenario, world):
        scenario.do("craft", "marble")
        scenario.do("place", "marble", 2, 72)
        world.save(scenario.run.snapshot())
        recording = scenario.run.recording()
    Path(pack).write_text("[blocks.granite]\nsolid = true")
    with playing(home) as (scenario, _):
        scenario.do("place", "granite", 2, 71)
        assert (scenario.name(2, 72), scenario.name(2, 71)) == ("marble", "granite")
        assert scenario.world.solid((2, 72))
        assert scenario.run.report()["bag"] == {"marble": 99}
    assert verify(ENTRY.rules_factory, recording)[0].report()["bag"] == {"marble": 99}
