"""What packs can do since release 1, and that release 1's packs still work beside the new parts."""

from contextlib import closing

import pytest

from tests.levels.sandbox.saving import install, playing
from tests.logic.sandbox.scenario import Scenario
from tilecade.game.catalog.sandbox import ENTRY
from tilecade.levels.sandbox.blueprint_files import (
    blueprint_name,
    blueprint_paths,
    read_blueprint,
    save_blueprint,
)
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.rules import Setup
from tilecade.logic.core.run import Run
from tilecade.logic.sandbox.content.registry import read_registry
from tilecade.logic.sandbox.player.blueprints import Blueprint
from tilecade.logic.sandbox.player.creative import clipboard_command
from tilecade.logic.sandbox.world.streaming import generate

TIN = """
[blocks.tin-seam]
solid = true
[ores.tin]
block = "tin-seam"
depth = [48, 80]
"""


def registry_of(**options):
    return read_registry(ENTRY.start(Setup(options=options)).store)


@pytest.mark.parametrize("mode", ["survival", "adventure"])
def test_a_pack_s_ore_lies_in_the_terrain_at_its_depth(home, mode):
    install(home, TIN)
    registry = registry_of(mode=mode)
    tin = registry.blocks.number("tin-seam")
    found = [
        any(tin in generate(registry, 0, (col, row)).blocks for col in range(4))
        for row in (2, 4, 6)
    ]
    assert found == [False, True, False]


def test_an_item_is_made_by_whichever_of_its_recipes_the_bag_allows(home):
    install(home, "[recipes.berry-torch]\nitem = 'torch'\nneeds = { berries = 2 }\nmakes = 3")
    scenario = Scenario(creative=False)
    scenario.give(berries=4, coal=1, planks=1)
    for name in ("berry-torch", "torch", "torch"):
        assert scenario.do("craft", name) is None
    assert scenario.run.report()["bag"] == {"torch": 3 + 5 + 3}


def test_a_new_world_gets_only_the_packs_that_are_named(home):
    install(home, TIN).with_name("other.toml").write_text("[items.cake]")
    registry = registry_of(packs="other")
    assert "cake" in registry.items and "tin-seam" not in registry.items
    with pytest.raises(BadInput, match=r"no pack is called 'tin'.*mine, other"):
        registry_of(packs="other,tin")


def test_a_pack_keeps_a_name_that_the_game_has_since_taken_even_when_it_is_gone(home):
    pack = install(home, "[items.rope]\nheals = 1\n[blocks.cog]\nsolid = true")
    for _ in range(2):
        with playing(home) as (scenario, world):
            registry = scenario.world.registry
            assert (registry.items["rope"].heals, "rope" in registry.placeable) == (1, False)
            assert "cog" in registry.placeable and "turret" in registry.placeable
            world.save(scenario.run.snapshot())
        pack.unlink(missing_ok=True)


def test_a_pack_that_filled_all_256_types_still_fits(home):
    release_1 = 64
    install(home, "".join(f"[blocks.b{n}]\n" for n in range(256 - release_1)))
    names = registry_of().blocks.names
    assert (len(names), names[-1]) == (256, f"b{255 - release_1}")


def test_what_a_pack_adds_to_the_adventure_is_left_out_of_other_worlds(home):
    install(home, "[items.shield]\n[recipes.shield]\nneeds = { chitin = 2 }")
    assert "shield" in registry_of(mode="adventure").recipes
    assert "shield" not in registry_of().recipes


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("[ores.tin]\nblock = 'furnace'\ndepth = [0, 9]", "ores.tin.block: nothing suitable"),
        ("[regions.bog]\ntitle = 'Bog'\ntop = 99\nrock = ''", "regions.bog.rock: nothing suitable"),
        ("[ruins.hut]\nrows = ['F']\nlegend = { F = 'furnace' }", "ruins.hut: a ruin and its"),
        ("[ruins.hut]\nat = [31, 0]\nrows = ['ab']\nlegend = {}", "ruins.hut: a ruin and its"),
        ("[recipes.x]\nitem = 'cheese'\nneeds = {}", "recipes.x.item: nothing suitable"),
        ("[items.chitin]", "items.chitin: that name is already taken"),
    ],
)
def test_a_broken_addition_names_its_key(home, text, named):
    install(home, text)
    with pytest.raises(BadInput, match=named):
        registry_of(mode="adventure")


def test_an_adventure_world_stays_one_however_it_is_opened_again(home):
    for options in ({"mode": "adventure"}, {}):
        setup = Setup("Deep", options)
        with closing(ENTRY.load_world(setup, home / "sandbox")) as world:
            run = Run(ENTRY.rules_factory, setup, 0, world, snapshot=world.saved())
            registry = read_registry(world)
            assert run.state.adventure and registry.behaviour[registry.blocks.number("furnace")]
            world.save(run.snapshot())


@pytest.mark.parametrize("name", ["Gate", "a/b: 100%", "nul", ".x", "문"])
def test_a_blueprint_file_is_read_back_as_notepad_saves_it_and_pasted(home, name):
    blueprint = Blueprint(["i.", "##"], {"i": "sign", "#": "dirt wire"}, texts={"i": '"Hi"\\\x7f'})
    path = save_blueprint(home, name, blueprint)
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b" \r\n"))
    assert [blueprint_name(each) for each in blueprint_paths(home)] == [name]
    assert read_blueprint(path) == blueprint
    scenario = Scenario(corner=(2, 70))
    scenario.run.apply(clipboard_command(read_blueprint(path)))
    scenario.at("paste", 0, 0)
    assert (scenario.name(0, 0), scenario.name(1, 1)) == ("sign", "dirt")


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("rows = ['a']", "legend is missing"),
        ("format = 2", "newer"),
        ("rows=[]\nlegend={}", "1 to 64"),
    ],
)
def test_a_bad_blueprint_file_names_the_cause(home, text, named):
    (path := home / "bad.blueprint").parent.mkdir(exist_ok=True)
    path.write_text(text)
    with pytest.raises(BadInput, match=named):
        read_blueprint(path)
