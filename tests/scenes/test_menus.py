import re

import numpy as np
import pytest

from tests.pseudo import unmarked
from tilecade.game.catalog import GAMES
from tilecade.logic.core.directions import DOWN, UP, Direction
from tilecade.logic.core.messages import N_
from tilecade.models.core.colours import rgb
from tilecade.scenes.core.controls import COMMON_ACTIONS
from tilecade.scenes.menus.confirm import Confirm
from tilecade.scenes.ui.focus import neighbour
from tilecade.scenes.ui.screen import Screen
from tilecade.scenes.ui.styling import tooltip_pieces
from tilecade.scenes.ui.widgets import Button, Control, Field, Rect, Text


def test_options_change_by_key_and_by_mouse_and_persist(driver):
    driver.choose("Options")
    driver.press("arrow_down", "arrow_right")
    driver.click("Music", across=0.5)
    driver.click("Larger text", across=0.9)
    driver.press("]", ".")
    driver.reopen()
    settings = driver.app.settings
    assert (settings.view, settings.music.level, settings.large_text) == ("2.5d", 0, True)
    assert (settings.effects.level, settings.effects.muted, settings.music.muted) == (
        10,
        True,
        False,
    )


def test_a_rebound_key_works_shows_in_prompts_warns_of_a_clash_and_can_be_reset(driver):
    driver.choose("Options")
    driver.choose("Controls")
    driver.choose("dig-left key")
    driver.press("o")
    assert driver.control("dig-left key").tooltip == "Also used for: Dig right"
    driver.choose("dig-left key")
    driver.press("q")
    driver.reopen()
    play = driver.play("runner")
    assert "Q and O dig" in driver.texts()
    driver.press("u")
    assert not play.run.state.board.holes.pending
    driver.press("q")
    assert play.run.state.board.holes.pending
    driver.press("escape")
    for name in ("Options", "Controls", "Reset to defaults"):
        driver.choose(name)
    assert driver.control("dig-left key").text == "U / Z / F1"


@pytest.mark.parametrize("size", [(640, 360), (2560, 1080), (400, 700)])
@pytest.mark.parametrize("path", ["", "Options", "Options/Controls", "Vault Runner"])
def test_every_control_is_on_screen_and_can_be_reached_by_arrows(driver, size, path):
    for name in filter(None, path.split("/")):
        driver.choose(name)
    driver.app.canvas.resize(*size)
    area = driver.app.canvas.area
    controls = [each for each in driver.widgets() if isinstance(each, Control)]
    reached = [controls[0]]
    for control in reached:
        assert area.contains(*control.rect[:2])
        assert area.contains(control.rect.right, control.rect.bottom)
        for direction in (UP, DOWN) if control.on_adjust else Direction:
            following = neighbour(controls, control, direction)
            if not any(following is each for each in reached):
                reached.append(following)
    assert {each.key for each in reached} == {each.key for each in controls}


class Form(Screen):
    name = "A"

    def widgets(self, area):
        return [
            Field("name", self.name, lambda text: setattr(self, "name", text), Rect(9, 9, 99, 22)),
            Button("locked", "Locked", rect=Rect(9, 40, 99, 22), enabled=False, tooltip="Not yet"),
        ]


def test_while_typing_no_key_is_a_shortcut(driver):
    form = Form()
    driver.app.screens.push(form)
    driver.wait()
    driver.press("enter", "m", "-", "backspace", "enter")
    assert (form.name, driver.app.settings.muted, driver.app.settings.music.level) == (
        "",
        False,
        6,
    )


def test_a_button_that_is_not_enabled_says_why(driver):
    driver.app.screens.push(Form())
    driver.wait()
    driver.click("Locked")
    assert "Not yet" in driver.app.toasts.showing


def test_larger_text_is_larger(driver):
    def inked():
        driver.wait()
        return np.count_nonzero(driver.picture().min(axis=2) > 200)

    driver.choose("Options")
    before = inked()
    driver.app.settings.large_text = True
    assert inked() > 1.2 * before


@pytest.mark.parametrize("button", ["page_down", "mouse_wheel_down", "rshoulder"])
def test_a_paged_screen_turns_without_moving_to_its_page_button(driver, button):
    driver.choose("Options")
    driver.choose("Controls")
    driver.press(button)
    assert driver.control("Page").value.startswith("2 /")


def test_text_that_outgrows_the_atlas_is_still_drawn(driver):
    letters = "".join(map(chr, range(33, 127)))
    screen = Screen()
    screen.widgets = lambda area: [
        *(Text(letters, Rect(0, 400, 9000, 200), size=size) for size in range(60, 70)),
        Text("M", area, rgb("#00FF00"), 200, align="centre"),
    ]
    driver.app.screens.push(screen)
    driver.wait()
    assert (driver.picture() == (0, 255, 0)).all(axis=2).mean() > 0.02


def test_the_shared_menus_are_translated_and_keep_their_keys(pseudo_language, driver):
    found = unmarked(driver)
    for key in ("options", "controls", "dig-left key"):
        driver.choose(key)
        found |= unmarked(driver)
    driver.press("o")
    assert driver.control("dig-left key").tooltip
    found |= unmarked(driver)
    confirmed = []
    screens = driver.app.screens
    screens.push(
        Confirm(N_("Delete this replay?"), N_("Delete"), lambda: confirmed.append(1), screens.pop)
    )
    driver.wait()
    found |= unmarked(driver)
    driver.choose("confirm")
    assert (found, confirmed) == (set(), [1])


def test_the_name_of_every_default_button_is_translated(pseudo_language, driver):
    own = [action for entry in GAMES.values() for action in entry.frontend().info.actions]
    buttons = {button for action in (*own, *COMMON_ACTIONS) for button in action.buttons}
    labels = [driver.app.devices.label(button) for button in buttons]
    assert [label for label in labels if re.search("[A-Za-z]{2}", label)] == []


def test_a_tooltip_is_sized_by_the_width_of_its_letters(base):
    narrow, wide = (
        tooltip_pieces(letter * 12, Rect(9, 99, 20, 20), Rect(0, 0, 640, 360), [])[0].rect
        for letter in "iW"
    )
    assert wide.width > 2 * narrow.width
