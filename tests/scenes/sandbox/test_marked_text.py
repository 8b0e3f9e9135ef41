from tests.levels.sandbox.saving import install
from tests.logic.sandbox.scenario import Scenario
from tests.pseudo import unmarked
from tilecade.logic.sandbox.achievements import GOAL_CHAIN
from tilecade.logic.sandbox.mobs.combat import hurt
from tilecade.logic.sandbox.mobs.spawning import add_mob
from tilecade.logic.sandbox.state import FULL_HEALTH
from tilecade.scenes.sandbox import wording


def begin(driver, level="Мир", **options):
    return Scenario(run=driver.play("sandbox", level, **options).run, corner=(0, 0))


def test_the_hud_and_the_journal_are_marked(pseudo_language, driver):
    scenario = begin(driver)
    found = unmarked(driver)
    for scenario.state.goal in range(len(GOAL_CHAIN)):
        found |= unmarked(driver)
    scenario.state.statistics["mined"] = GOAL_CHAIN[-1].times
    scenario.give(pump=1)
    driver.wait(0.1)
    for key in "tnb":
        found |= unmarked(driver)
        driver.press(key)
    for item in scenario.world.registry.recipes:
        driver.top.focus = f"craft {item}"
        found |= unmarked(driver)
    driver.choose("craft pump")
    assert driver.app.toasts.showing
    found |= unmarked(driver)
    driver.press("b")
    hurt(scenario.world, FULL_HEALTH, "fall")
    assert found | unmarked(driver) == set()


def test_the_showcase_and_a_chest_are_marked(pseudo_language, driver):
    scenario = begin(driver, "showcase")
    found = unmarked(driver)
    scenario.go_to(10, 76)
    for key in ("", "e", "b", "b", "t"):
        driver.press(*key)
        found |= unmarked(driver)
    assert found == set()


def test_the_menus_are_marked(pseudo_language, driver):
    driver.app.game("sandbox").show_title()
    driver.wait()
    found = unmarked(driver)
    for key in ("worlds", "back", "new-world"):
        driver.choose(key)
        found |= unmarked(driver)
    driver.control("name").on_change("Мир")
    driver.choose("begin")
    driver.hold("a", 0.2)
    driver.top.leave()
    driver.wait()
    for key in ("worlds", "delete Мир"):
        driver.choose(key)
        found |= unmarked(driver)
    assert found == set()


def test_a_pack_is_shown_as_it_is_even_in_words_that_have_a_translation(
    pseudo_language, driver, home
):
    install(home, "[items.map]\nabout = 'Back'")
    registry = begin(driver).world.registry
    assert (wording.name_of("map"), wording.about(registry, "map")) == ("Map", "Back")
    assert wording.name_of("coal") != "Coal"


def test_an_adventure_s_goals_panels_and_alerts_are_marked(pseudo_language, driver):
    scenario = begin(driver, mode="adventure")
    registry, found = scenario.world.registry, unmarked(driver)
    for scenario.state.goal in range(len(registry.goals)):
        found |= unmarked(driver)
    parts = (
        "furnace",
        "assembler",
        "generator",
        "turret",
        "great-engine",
        "sorter",
        "delay",
        "body-sensor",
        "sign",
    )
    for name in parts:
        scenario.world.build(registry.blocks.number(name), (-2, 70))
        scenario.go_to(0, 73)
        driver.point_at(-2, 70)
        found |= unmarked(driver)
        driver.press("mouse_right")
        assert driver.top.takes_menu_keys
        found |= unmarked(driver)
        driver.press("escape")
        scenario.world.discard((-2, 70))
    scenario.give(war_horn=1)
    driver.press("g")
    add_mob(scenario.world, "forge-warden", (9, 60))
    assert found | unmarked(driver) == set()


def test_the_creative_tools_are_marked(pseudo_language, driver):
    begin(driver, mode="creative")
    driver.press("y")
    found = unmarked(driver)
    driver.choose("fill")
    assert found | unmarked(driver) == set()
