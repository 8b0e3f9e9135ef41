"""Typing by keyboard, input method and pad."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tilecade.scenes.ui import hangul
from tilecade.scenes.ui.screen import Screen
from tilecade.scenes.ui.typed_line import TypedLine
from tilecade.scenes.ui.widgets import Field, Rect


class Form(Screen):
    name = ""

    def widgets(self, area):
        return [
            Field("name", self.name, lambda text: setattr(self, "name", text), Rect(9, 9, 200, 22))
        ]


@pytest.fixture
def form(driver):
    driver.app.screens.push(Form())
    driver.wait()
    return driver.top


def send(driver, letters):
    for letter in letters:
        driver.base.messenger.send("keystroke", [letter])
    driver.wait()


def compose(driver, letters):
    driver.base.messenger.send("candidate", [letters, 0, len(letters), len(letters)])
    driver.wait()


def pick(driver, letters):
    """Walk to each key with the cross, and press A."""
    keyboard = driver.app.canvas.text_input.keyboard
    for letter in letters:
        keys = {
            each.text: each.key
            for each in keyboard.widgets(driver.app.canvas.area)
            if hasattr(each, "key")
        }
        row = keys[letter].rpartition(" ")[0]
        for _ in range(30):
            if keyboard.focus != keys[letter]:
                driver.press("pad_right" if keyboard.focus.startswith(row) else "pad_down")
        driver.press("face_a")


@pytest.mark.parametrize(
    ("jamo", "text"),
    [
        ("ㄱㅣㅁㅁㅣㄴㅅㅜ", "김민수"),
        ("ㅎㅏㄴㅏ", "하나"),
        ("ㄷㅏㄹㄱ", "닭"),
        ("ㄷㅏㄹㄱㅑㄹ", "달걀"),
        ("ㄱㅗㅐㄴㅊㅏㄴㅎㅇㅏ", "괜찮아"),
        ("ㅇㅡㅣㅆㅏㅇ", "의쌍"),
        ("ㅇㅗㅃㅏ", "오빠"),
        ("ㅋㅋㅠ", "ㅋ큐"),
    ],
)
def test_letters_join_into_syllables(jamo, text):
    assert hangul.composed(jamo) == text


@given(st.text("ㄱㄴㄹㅂㅅㅎㄸㅏㅗㅜㅓㅡㅣ", max_size=12))
def test_typing_a_letter_at_a_time_gives_the_same_syllables(jamo):
    line = TypedLine("", 24)
    for letter in jamo:
        line.compose(letter)
    assert line.text == hangul.composed(jamo)


def test_a_full_field_still_finishes_its_last_syllable():
    line = TypedLine("김", 2)
    for letter in "ㅁㅣㄴㅅㅜ":
        line.compose(letter)
    assert line.text == "김민"


def test_the_caret_moves_and_letters_go_in_at_it(driver, form):
    driver.press("enter")
    send(driver, "Жна\b")
    driver.press("home", "delete")
    send(driver, "Ан")
    driver.press("end", "arrow_left", "backspace", "enter")
    assert form.name == "Ана"


def test_the_syllable_being_composed_is_drawn_and_kept(driver, form):
    driver.press("enter")
    send(driver, "김")
    before = driver.picture().copy()
    compose(driver, "미")
    assert (driver.picture() != before).any()
    driver.press("backspace")  # the input method's to handle
    compose(driver, "민")
    driver.press("enter")
    send(driver, "민")  # it commits the syllable after the key
    assert form.name == "김민"


def test_enter_picks_a_japanese_word_without_ending_the_line(driver, form):
    driver.press("enter")
    compose(driver, "さくら")
    driver.press("enter")
    send(driver, "桜")
    compose(driver, "")
    driver.press("enter")
    assert form.name == "桜"


def test_with_no_input_method_f2_types_hangul(driver, form):
    driver.press("enter", "f2")
    send(driver, "rlaalstnr")
    driver.press("backspace", "f2")
    send(driver, " K")
    driver.press("enter")
    assert form.name == "김민수 K"


@pytest.mark.parametrize(
    ("tabs", "keys", "name"),
    [(0, "Ann", "Ann"), (1, "ㄱㅣㅁㅅㅜ", "김수"), (2, "Ёжик", "Ёжик")],
)
def test_a_pad_spells_a_name(driver, form, tabs, keys, name):
    driver.press("face_a", *["rshoulder"] * tabs)
    pick(driver, keys + "1")
    driver.press("face_x", "start")
    assert (form.name, driver.app.canvas.text_input.key) == (name, "")


def test_a_field_can_be_typed_in_when_the_window_is_one_pixel(driver, form):
    driver.choose("name")
    send(driver, "a")
    driver.app.canvas.resize(1, 1)
    driver.app.canvas.show(form, [], form.widgets(driver.app.canvas.area), [])
    send(driver, "b")
    driver.press("enter")
    assert form.name == "ab"
