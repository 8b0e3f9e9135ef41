"""What a player sees and does at the table."""

import pytest

from logic.dice.classic.deal import DICE
from logic.dice.classic.table import Seat
from scenes.core.picture import View
from scenes.ui.widgets import Box, Text
from tests.logic.dice.sitting import Loaded


def seated(driver, die="plus", count=0, faces=(), **options):
    play = driver.play("dice", seats="4", **options)
    state = play.run.state
    state.game.table.seats = [Seat(DICE[name]()) for name in (die, "minus", "extend", "bomb")]
    state.game.table.count, state.stream = count, Loaded(0)
    state.stream.faces = list(faces)
    play.presenter.jump(state)
    driver.wait()
    return play


def wait_for(driver, words):
    for _ in range(200):
        if words in driver.texts():
            return
        driver.wait(0.1, frame=0.1)
    pytest.fail(f"{words!r} never showed")


def test_the_screen_says_whose_turn_it_is_and_the_odds_with_and_without_the_die(driver):
    seated(driver, count=27)
    shown = driver.texts()
    assert "Your turn, Fox!" in shown
    assert "50% to go out on this roll" in shown
    assert "+ Plus: 83% out" in shown


def test_a_death_is_told_only_once_the_dice_have_landed(driver):
    play = seated(driver, count=30, faces=[4])
    driver.press("enter")
    assert not play.run.state.game.table.seats[0].alive
    assert "Fox is out" not in driver.texts()
    wait_for(driver, "Fox is out: the count reached the limit")
    assert "Fox rolls 4: the count is 34" in driver.texts()


def test_a_locked_die_says_why(driver):
    play = seated(driver, "revival")
    assert "whole team lives" in driver.control("seat 0").tooltip
    driver.choose("special")
    assert "Revival is locked while the whole team lives" in driver.texts()
    assert play.run.state.players[0].tally.rolls == 0


@pytest.mark.parametrize(
    ("die", "face", "chip"),
    [
        ("bomb", "5", "Bomb on 5"),
        ("assassin", "gun", "Kills on 1,2,4,5"),
        ("jqk", "J", "Skip"),
        ("corrupted", "corrupt", "Stack 1 of 5"),
        ("poison", "2", "Poison +2 (3)"),
        ("delay", "+2", "+2 next turn"),
    ],
)
def test_what_a_die_leaves_in_play_is_shown_with_a_tooltip(driver, die, face, chip):
    seated(driver, die, faces=[1, face])
    driver.press("s")
    wait_for(driver, chip)
    assert driver.control(f"pending {die}").tooltip


def test_on_my_own_is_played_by_pad(driver):
    play = seated(driver, "own", faces=[3])
    driver.press("face_y")
    wait_for(driver, "+2: count 5")
    driver.wait()
    driver.press("pad_right", "face_a")
    assert play.run.state.game.table.count == 5


def test_speed_hurries_bots_and_never_people(driver):
    play = seated(driver)
    driver.press("f", "f")
    assert play.scene.pace(play.run.state) == 1
    play.run.state.game.table.turn = 1
    assert play.scene.pace(play.run.state) == 4


def test_rewind_returns_to_the_last_decision_of_a_person(driver):
    play = driver.play("dice")
    driver.press("r")
    wait_for(driver, "Cat's turn")
    driver.press("backspace")
    assert play.run.state.players[0].tally.rolls == 0
    assert "Your turn, Fox!" in driver.texts()


def test_the_ending_is_followed_by_statistics_and_then_the_results(driver):
    play = seated(driver, count=30, wins="1")
    play.run.state.game.table.seats[2].life = "dead"
    driver.press("r")
    wait_for(driver, "BLUE WINS")
    driver.wait(0.8, frame=0.1)
    driver.press("enter")
    assert "Luck" in driver.texts()
    assert "Owl (won)" in driver.texts()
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


def test_the_set_up_screen_refuses_an_impossible_pool_and_remembers_choices(driver):
    driver.choose("Dice 31")
    driver.choose("Set up a game")
    driver.click("bomb", across=0.5)
    assert "only 3 can be" in driver.texts()
    assert not driver.control("Start").enabled
    driver.choose("poison")
    driver.choose("seat1")
    driver.reopen()
    driver.choose("Dice 31")
    driver.choose("Set up a game")
    driver.choose("Start")
    state = driver.top.run.state
    assert {"poison", "bomb"} & {die.name for die in state.game.table.dice} == {"poison"}
    assert state.players[1].strength == "sharp"


def test_a_round_of_deluxe_is_played_through_the_hud(driver):
    play = driver.play("dice", mode="deluxe", seats="4")
    player = play.run.state.game.contenders[0]
    bought = player.offers[0]
    driver.click("offer 0")
    driver.click("die 0")
    assert [die.name for die in player.hand] == ["normal", bought]
    driver.press("delete")
    assert len(player.dice) == 2
    driver.app.settings.view = View.MESHES
    driver.click("ready")
    driver.press("f", "f", "f")
    wait_for(driver, "ROUND 2")
    assert min(each.health for each in play.run.state.game.contenders) < 25


@pytest.mark.parametrize("view", View)
def test_a_die_on_the_felt_is_benched_by_a_click_and_sold_by_a_right_click(driver, view):
    driver.app.settings.view = view
    play = driver.play("dice", mode="deluxe")
    player = play.run.state.game.contenders[0]
    for button, in_hand, gold in (("mouse_left", [True, False], 5), ("mouse_right", [True], 6)):
        driver.wait(0.2, frame=0.1)
        [die] = [each for each in play.scene.picture(play.run.state).figures if each.id == 1]
        driver.pointer = play.presenter.stage.framing.to_screen(die.x, die.y, die.z)
        driver.press(button)
        assert ([each.in_hand for each in player.dice], player.gold) == (in_hand, gold)


@pytest.mark.parametrize("view", View)
@pytest.mark.parametrize("turn", range(0, 8, 2))
def test_name_plates_keep_clear_of_the_hud_wherever_the_camera_leans(driver, view, turn):
    driver.app.settings.view = view
    play = driver.play("dice", **{f"seat{turn}": "person"})
    play.run.state.game.table.turn = turn
    play.presenter.jump(play.run.state)
    driver.wait(2, frame=0.5)
    hud = play.scene.hud(play.run.state, driver.app.canvas.area)
    plates = [each for each in driver.widgets() if isinstance(each, Box) and each not in hud]
    assert len(plates) == 8
    assert not any(plate.rect.overlap(each.rect) for plate in plates for each in hud)


def test_the_verdict_of_a_round_hides_no_part_of_the_room(driver):
    play = seated(driver, count=30, faces=[4])
    driver.press("r")
    wait_for(driver, "Fox is out")
    [verdict] = [
        each for each in driver.widgets() if isinstance(each, Text) and each.text == "Fox is out"
    ]
    room_bottom = (
        driver.app.canvas.area.bottom - play.scene.picture(play.run.state).shot.margins.bottom
    )
    assert verdict.rect.y >= room_bottom
