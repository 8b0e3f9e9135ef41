"""What a player of Deluxe sees and does."""

import pytest

from tilecade.scenes.core.picture import View


def test_a_round_of_deluxe_is_played_through_the_hud(driver):
    play = driver.play("dice", mode="deluxe", seats="4")
    player = play.run.state.game.contenders[0]
    bought = player.offers[0]
    driver.click("offer 0")
    driver.click("die 0")
    assert [die.name for die in player.hand] == ["normal", bought]
    driver.top.focus = "die 0"
    driver.press("delete")
    assert len(player.dice) == 2
    driver.app.settings.view = View.MESHES
    driver.click("ready")
    driver.press("f", "f", "f")
    driver.wait_for("ROUND 2")
    assert min(each.health for each in play.run.state.game.contenders) < 25


@pytest.mark.parametrize("view", View)
def test_a_die_on_the_felt_is_benched_by_a_click_and_sold_by_a_right_click(driver, view):
    driver.app.settings.view = view
    play = driver.play("dice", mode="deluxe")
    player = play.run.state.game.contenders[0]
    for button, in_hand, gold in (("mouse_left", [True, False], 5), ("mouse_right", [True], 6)):
        driver.wait(0.2, frame=0.1)
        [die] = [each for each in play.scene.picture(play.run.state).figures if each.id == 1]
        driver.pointer = play.controller.renderer.camera.to_screen(die.x, die.y, die.z)
        driver.press(button)
        assert ([each.in_hand for each in player.dice], player.gold) == (in_hand, gold)


def test_an_offer_that_is_too_dear_says_so_before_anything_else(driver):
    play = driver.play("dice", mode="deluxe")
    player = play.run.state.game.contenders[0]
    player.gold, player.offers[0] = 2, "jqk"
    play.controller.jump(play.run.state)
    driver.click("offer 0")
    assert driver.app.toasts.showing[-1].startswith("JQK costs 3 gold")
    assert (player.gold, len(player.dice)) == (2, 2)


def test_an_empty_slot_is_warned_of_but_not_filled(driver):
    play = driver.play("dice", mode="deluxe")
    game = play.run.state.game
    driver.click("die 0")
    driver.press("g")
    assert "Press Fight again" in driver.texts()
    assert game.queue[0] == 0
    driver.press("g")
    assert 0 not in game.queue
    assert len(game.contenders[0].hand) == 1


def test_a_roll_is_logged_only_once_its_die_has_landed(driver):
    play = driver.play("dice", mode="deluxe")
    driver.press("g")
    while not any(each.kind == "roll" for each in play.run.state.log):
        driver.wait(0.1, frame=0.1)
    assert " rolls " not in driver.texts()
    driver.wait_for(" rolls ")
