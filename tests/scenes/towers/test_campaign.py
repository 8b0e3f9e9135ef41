import pytest

from tilecade.logic.core.commands import command
from tilecade.logic.towers.units import TILE
from tilecade.scenes.core.lighting import DAY
from tilecade.scenes.core.picture import View
from tilecade.scenes.stages.map_screen import MapScreen


def win(driver, play, lives):
    """Skips to the moment before the last wave is cleared."""
    state = play.run.state
    state.wave, state.lives = len(state.campaign.stage.waves), lives
    driver.wait(3, frame=0.5)
    assert {"VICTORY", "Damage by tower", "Leaks by wave"} <= set(driver.texts().splitlines())
    driver.press("space")
    driver.wait(0.5, frame=0.5)


@pytest.mark.parametrize(
    ("use", "up", "right", "hero", "upgrade", "confirm"),
    [
        ("b", "arrow_up", "arrow_right", "h", "u", "enter"),
        ("face_a", "pad_up", "pad_right", "aim_down", "face_x", "face_a"),
    ],
    ids=["keyboard", "pad"],
)
def test_the_hero_and_the_forks_work_without_a_mouse(
    driver, use, up, right, hero, upgrade, confirm
):
    play = driver.play("towers", "campaign/1", gold="999")
    state, next_kind = play.run.state, "e" if use == "b" else "rshoulder"
    driver.press(use, next_kind, use, use, upgrade, upgrade, upgrade)
    [tower] = state.towers
    assert (tower.cell, tower.level) == ((10, 7), 3)
    assert {"MARKSMAN", "VOLLEY"} <= set(driver.texts().splitlines())
    tick = state.tick
    driver.wait(0.3, frame=0.1)
    assert state.tick == tick
    driver.press(right, confirm)
    assert (tower.level, tower.fork) == (4, "volley")
    driver.press(hero, up, up, right, use)
    driver.wait(1.2, frame=0.1)
    assert (state.campaign.hero.x, state.campaign.hero.y) == (11 * TILE, 5 * TILE)


@pytest.mark.parametrize("view", View)
def test_the_pointer_alone_sends_the_hero_rallies_soldiers_and_declines_a_fork(driver, view):
    driver.app.settings.view = view
    play = driver.play("towers", "campaign/1", gold="999")
    campaign = play.run.state.campaign
    driver.click("begin")
    driver.click_at(9, 6)
    driver.click_at(13, 6)
    driver.click("barracks")
    driver.click_at(7, 6)
    driver.click_at(7, 6)
    driver.click("target")
    driver.click_at(6, 8)
    assert [each.post for each in campaign.fighters] == [(13, 6), (6, 8), (6, 8), (6, 8)]
    for name in ("upgrade", "upgrade", "upgrade", "not-now"):
        driver.click(name)
    assert play.run.state.gold == 999 - 70 - 56 - 84


def test_stars_open_the_next_stage_and_buy_upgrades_that_last_and_can_be_taken_back(driver):
    driver.choose("Tower Defense")
    driver.choose("play")
    assert isinstance(driver.top, MapScreen)
    driver.choose("Play")
    assert driver.top.run.setup.level == "campaign/1"
    win(driver, driver.top, lives=12)
    driver.choose("map")
    driver.reopen()
    for name in ("Tower Defense", "play", "upgrades"):
        driver.choose(name)
    assert "You have 2 stars to spend." in driver.texts()
    assert not driver.control("purse").enabled
    for name in ("steel", "reset", "valour", "purse"):
        driver.choose(name)
    assert not driver.control("sorcery").enabled
    driver.press("escape")
    driver.choose("Play")
    run = driver.top.run
    assert (run.setup.level, run.setup.options["upgrades"]) == ("campaign/2", "valour:1,purse:1")
    assert run.state.gold == run.state.campaign.stage.gold + 25


def test_the_next_stages_card_mentions_stars_until_they_are_spent(driver):
    win(driver, driver.play("towers", "campaign/1"), lives=1)
    driver.choose("Next stage")
    assert "stars to spend" in driver.texts()
    driver.top.services.progress.keep("steel", 1)
    assert "stars to spend" not in driver.texts()


def test_the_panel_follows_the_player_at_once_and_the_clock_within_a_fifth_of_a_second(driver):
    play = driver.play("towers", "campaign/1")
    driver.press("space", "space", "x", "b")
    assert play.run.state.spells_ready
    assert "30 s" in driver.texts()
    driver.wait(1.2, frame=0.1)
    assert "29 s" in driver.texts()


def test_a_new_enemy_is_introduced_on_a_card(driver):
    play = driver.play("towers", "campaign/3")
    assert "NEW: BAT" in driver.texts()
    driver.press("space")
    assert "NEW: BAT" not in driver.texts()
    assert play.run.state.before_first_wave


@pytest.mark.parametrize("view", View)
def test_a_boss_has_a_health_bar_and_announces_its_attack(driver, view):
    driver.app.settings.view = view
    play = driver.play("towers", "campaign/12", wave="12")
    play.context.send(command("next-wave"))
    while not play.run.state.campaign.strikes:
        play.session.step()
    before = play.run.hash()
    play.draw(0.1)
    assert {"Frost Wyrm", "It is about to breathe frost!"} <= set(driver.texts().splitlines())
    assert play.run.hash() == before


def test_a_stage_runs_from_dawn_to_night_when_the_lamps_are_lit(driver):
    driver.app.settings.view = View.MESHES
    pictures = []
    for wave in ("1", "5", "11"):
        play = driver.play("towers", "campaign/1", wave=wave)
        pictures.append(play.scene.picture(play.run.state))
        play.leave()
    dawn, noon, night = pictures
    assert dawn.lighting.sun_height < noon.lighting.sun_height == DAY.sun_height
    assert sum(night.lighting.sun[:3]) < sum(noon.lighting.sun[:3]) * 0.8
    assert len(noon.lights) == 0 < len(night.lights)
