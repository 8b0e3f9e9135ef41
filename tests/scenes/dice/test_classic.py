"""What a player of the team game sees and does."""

from itertools import product

import pytest

from tests.scenes.dice.table import seated
from tilecade.scenes.core.picture import View
from tilecade.scenes.ui.widgets import Box, Rect, Text


def test_the_screen_says_whose_turn_it_is_and_the_odds_with_and_without_the_die(driver):
    seated(driver, count=27)
    shown = driver.texts()
    assert "Your turn, Fox!" in shown
    assert "50% to go out on this roll" in shown
    assert "With Plus: 83% risk" in shown


def test_the_assassin_s_button_counts_the_backfire(driver):
    seated(driver, "assassin")
    assert "With Assassin: 33% risk" in driver.texts()


def test_a_death_is_told_only_once_the_dice_have_landed(driver):
    play = seated(driver, count=30, faces=[4])
    driver.press("enter")
    assert not play.run.state.game.table.seats[0].alive
    assert "Fox is out" not in driver.texts()
    driver.wait_for("Fox is out: the count reached the limit")
    assert "Fox rolls 4: the count is 34" in driver.texts()


def test_a_locked_die_says_why(driver):
    play = seated(driver, "revival")
    assert "needs a teammate" in driver.control("seat 0").tooltip
    driver.choose("special")
    assert "Revival needs a teammate who is out" in driver.texts()
    assert play.run.state.players[0].tally.rolls == 0


@pytest.mark.parametrize(
    ("die", "face", "chip"),
    [
        ("bomb", "5", "Bomb on 5"),
        ("assassin", "gun", "Hits on 1,2,4,5"),
        ("jqk", "J", "Skip"),
        ("corrupted", "corrupt", "Corruption 1/5"),
        ("poison", "2", "Poison +2 (3)"),
        ("delay", "+2", "+2 next turn"),
    ],
)
def test_what_a_die_leaves_in_play_is_shown_with_a_tooltip(driver, die, face, chip):
    seated(driver, die, faces=[1, face])
    driver.press("s")
    driver.wait_for(chip)
    assert driver.control(f"pending {die}").tooltip


def test_on_my_own_is_played_by_pad(driver):
    play = seated(driver, "own", faces=[3])
    driver.press("face_y")
    driver.wait_for("Add 2 to make 5")
    driver.wait()
    driver.press("pad_right", "face_a")
    assert play.run.state.game.table.count == 5


def test_rewind_returns_to_the_last_decision_of_a_person(driver):
    play = driver.play("dice")
    driver.press("r")
    driver.wait_for("Cat's turn")
    driver.press("backspace")
    assert play.run.state.players[0].tally.rolls == 0
    assert "Your turn, Fox!" in driver.texts()


@pytest.mark.parametrize("view", View)
@pytest.mark.parametrize("turn", range(0, 8, 2))
def test_name_plates_keep_clear_of_the_hud_wherever_the_camera_leans(driver, view, turn):
    driver.app.settings.view = view
    play = driver.play("dice", **{f"seat{turn}": "person"})
    play.run.state.game.table.turn = turn
    play.controller.jump(play.run.state)
    driver.wait(2, frame=0.5)
    hud = play.scene.hud(play.run.state, driver.app.canvas.area)
    plates = [each for each in driver.widgets() if isinstance(each, Box) and each not in hud]
    assert len(plates) == 8
    assert not any(plate.rect.overlap(each.rect) for plate in plates for each in hud)


def test_the_verdict_of_a_round_hides_no_part_of_the_room(driver):
    play = seated(driver, count=30, faces=[4])
    driver.press("r")
    driver.wait_for("Fox is out")
    [result_banner] = [
        each for each in driver.widgets() if isinstance(each, Text) and each.text == "Fox is out"
    ]
    room_bottom = (
        driver.app.canvas.area.bottom - play.scene.picture(play.run.state).shot.margins.bottom
    )
    assert result_banner.rect.y >= room_bottom


@pytest.mark.parametrize("mode", ["classic", "party"])
def test_name_plates_keep_clear_of_the_prompt_in_a_wide_window(driver, mode):
    driver.app.settings.view = View.MESHES
    play = driver.play("dice", mode=mode, seats="8")
    area, camera = Rect(0, 0, 840, 360), play.controller.renderer.camera
    play.scene.hud(play.run.state, area)
    picture = play.scene.picture(play.run.state)
    left, top, right, bottom = picture.shot.margins
    room = Rect(left, top, area.width - left - right, area.height - top - bottom)
    for lean in product((-0.6, 0.6), (-0.25, 0.37)):
        picture.shot.lean = lean
        camera.follow(picture.shot, 60)
        camera.frame(picture.shot, area, room, picture.art.tile_pixels, 1, (0, 0))
        lowest = max(camera.to_screen(each.x, each.y, each.z)[1] for each in picture.labels)
        assert lowest + picture.labels[0].size < room.bottom - 2
