"""Input by player, tried on a scene with three seats."""

from functools import partial

import pytest

from tilecade.scenes.menus.pause import Pause
from tilecade.scenes.ui.seats import KEYBOARD, LEFT_KEYS
from tilecade.scenes.ui.widgets import Button, Rect


class Table:
    """Takes the place of a scene's input, and notes who did what."""

    def __init__(self, driver):
        self.play = driver.play("climber")
        self.turn, self.buttons, self.done = (), [], []
        self.seats, scene = self.play.context.seats, self.play.scene
        scene.seats = lambda state: (0, 1, 2)
        scene.seats_to_act = lambda state: self.turn
        scene.hud = lambda state, area: self.buttons
        scene.hud_has_keys = lambda state: bool(self.buttons)
        scene.on_action = lambda action, state: action != "pause" and self.note(action)
        self.first, self.second = driver.plug_in_pad(), driver.plug_in_pad()
        self.first.press("face_a")
        self.second.press("face_a")

    def note(self, what):
        self.done.append((what, self.play.context.device, self.play.context.seat))
        return True

    def add_button(self, key, seat=None):
        place = Rect(0, 30 * len(self.buttons), 80, 20)
        self.buttons.append(Button(key, key, partial(self.note, key), place, seat=seat))


@pytest.fixture
def table(driver):
    return Table(driver)


def test_a_press_joins_and_does_nothing_else_and_later_ones_name_their_seat(driver, table):
    assert [table.seats.device_in(seat) for seat in range(3)] == [1, 2, KEYBOARD]
    table.first.down("face_a")
    table.second.press("face_a")
    driver.press("space")
    assert table.done == [("jump", 1, 0), ("jump", 2, 1), ("jump", KEYBOARD, 2)]
    assert "jump" in table.play.context.down


def test_only_the_seat_whose_turn_it_is_acts_but_anybody_pauses(driver, table):
    table.turn = (1,)
    driver.wait()
    table.first.press("face_a")
    driver.press("space")
    table.second.press("face_a")
    table.add_button("roll")
    driver.wait()
    table.first.press("face_a")
    table.second.press("face_a")
    assert table.done == [("jump", 2, 1), ("roll", 2, 1)]
    table.first.press("start")
    assert isinstance(driver.top, Pause)


def test_each_seat_has_its_own_focus_over_its_own_buttons(driver, table):
    for seat in range(3):
        table.add_button(f"buy {seat}", seat)
        table.add_button(f"sell {seat}", seat)
    driver.wait()
    table.first.press("dpad_down")
    table.second.press("face_a", "dpad_down", "dpad_down", "face_a")
    table.first.press("face_a")
    driver.press("enter", "arrow_up", "enter")
    assert [what for what, *_ in table.done] == ["buy 1", "buy 1", "sell 0", "buy 2", "sell 2"]


def test_an_unplugged_pad_leaves_its_seat_to_the_keyboard_and_rejoins_it(driver, table):
    table.turn = (1,)
    table.second.unplug()
    table.seats.leave(table.first.number)
    driver.choose("resume")
    driver.press("space")
    table.second.plug_in()
    table.second.press("face_a", "face_a")
    assert table.done == [("jump", KEYBOARD, 1), ("jump", 2, 1)]


def test_a_pad_for_which_no_seat_is_left_does_nothing(driver, table):
    driver.plug_in_pad().press("face_a")
    driver.plug_in_pad().press("face_a", "face_a")
    assert table.done == []
    assert "Every seat is taken." in driver.texts()


def test_two_seats_that_act_at_once_share_the_keyboard(driver, table):
    table.seats.leave(table.second.number)
    table.turn = (0, 1, 2)
    for seat in range(3):
        table.add_button(f"buy {seat}", seat)
        table.add_button(f"sell {seat}", seat)
    driver.wait()
    driver.press("s", "enter", "e", "s", "e")
    assert table.done == [("buy 2", KEYBOARD, 2), ("sell 1", LEFT_KEYS, 1), ("buy 1", LEFT_KEYS, 1)]
