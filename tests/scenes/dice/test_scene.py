"""What all modes do alike."""

import pytest

from tests.scenes.dice.table import seated
from tilecade.logic.dice.bot import play_for_people
from tilecade.scenes.core.picture import View


def test_speed_hurries_bots_and_never_people(driver):
    play = seated(driver)
    driver.press("f", "f")
    assert play.scene.time_scale(play.run.state) == 1
    play.run.state.game.table.turn = 1
    assert play.scene.time_scale(play.run.state) == 4


def test_the_ending_is_followed_by_statistics_awards_and_then_the_results(driver):
    play = seated(driver, count=30, wins="1")
    play.run.state.game.table.seats[2].life = "dead"
    driver.press("r")
    driver.wait_for("BLUE WINS")
    driver.wait(0.8, frame=0.1)
    driver.press("enter")
    assert "Luck" in driver.texts()
    assert "Owl (won)" in driver.texts()
    driver.wait(0.8, frame=0.1)
    driver.press("enter")
    assert "Awards" in driver.texts()
    driver.wait(0.8, frame=0.1)
    driver.press("enter")
    assert "Play again" in driver.texts()


@pytest.mark.parametrize("mode", ["classic", "deluxe"])
def test_odd_names_stay_in_their_places_and_come_back_from_a_save(driver, mode):
    driver.play("dice", mode=mode)
    plain = driver.picture()
    card = driver.control("seat 0").rect
    driver.top.leave()
    names = ["W" * 300, "", "\x01\x02{by}%s\n", "주사위Жукשלום"]
    driver.play("dice", mode=mode, **{f"name{n}": name for n, name in enumerate(names)})
    changed = (driver.picture() != plain).any(axis=2)[round(card.y) : round(card.bottom)]
    near = [x for x in changed.any(axis=0).nonzero()[0] if abs(x - card.centre[0]) < card.width]
    assert card.x < min(near) < max(near) < card.right
    driver.press("r" if mode == "classic" else "g")
    driver.wait(3, frame=0.25)
    driver.reopen()
    driver.choose("Dice 31")
    driver.press("enter", "escape")
    kept = [player.name for player in driver.top.run.state.players[:4]]
    assert kept == ["W" * 16, "Owl", "{by}%s", "주사위Жукשלום"]


@pytest.mark.parametrize("mode", ["classic", "league"])
def test_drawing_changes_no_state_in_the_modes_that_the_demo_leaves_out(driver, mode):
    play = driver.play("dice", bot=play_for_people, mode=mode)
    for view in View:
        driver.app.settings.view = view
        driver.wait(3, frame=0.25)
        before = play.run.hash()
        play.controller.jump(play.run.state)
        play.draw(0.1)
        assert driver.widgets()
        assert play.run.hash() == before
