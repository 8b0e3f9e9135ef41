"""Any name is drawn, and stays in its box."""

import unicodedata

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tilecade.scenes.ui import fonts
from tilecade.scenes.ui.fitting import fitted
from tilecade.scenes.ui.fonts import missing_letters, plain, typeface
from tilecade.scenes.ui.widgets import Rect, Text

NAMES = "김민수 さくら カタカナ 王小明 张伟 Ёжик Μαρία Ώρα Nguyễn Şükrü Łódź"


def rows_of(words, width=120, height=30):
    return fitted(Text(words, Rect()), 22, width, height)[0]


@pytest.mark.parametrize("face", ["body", "pixel"])
@pytest.mark.parametrize("pixels", [8, 32])
def test_each_letter_has_a_picture_of_its_own(face, pixels):
    letters, font = set(NAMES) - {" "}, typeface(face, pixels)
    box = font["ก"].alpha
    assert all(font[each].alpha.any() for each in letters)
    assert not any(np.array_equal(font[each].alpha, box) for each in letters)


def test_a_letter_that_no_font_has_is_a_box():
    assert missing_letters(NAMES + "ก😀") == {"ก", "😀"}
    alpha = typeface("body", 24)["😀"].alpha
    assert alpha[[0, -1]].all()
    assert alpha[:, [0, -1]].all()
    assert not alpha[3:-3, 3:-3].any()


def test_hangul_in_a_heading_is_made_of_square_dots():
    alpha = typeface("pixel", 48)["한"].alpha
    assert set(np.unique(alpha)) == {0, 255}
    assert np.array_equal(alpha, alpha[::4, ::4].repeat(4, 0).repeat(4, 1))


@pytest.mark.parametrize(("letter", "capital"), ["ЙИ", "ЁЕ"])
@pytest.mark.parametrize("pixels", range(5, 50, 3))
def test_an_accent_stands_above_a_whole_capital_in_a_heading(letter, capital, pixels):
    accented, plain_one = (typeface("pixel", pixels)[each] for each in (letter, capital))
    rows = len(plain_one.alpha) - 1
    assert accented.bottom == plain_one.bottom
    assert np.array_equal(accented.alpha[-rows:], plain_one.alpha[-rows:])
    assert accented.alpha[:-rows].any()


def test_a_space_in_a_korean_heading_is_half_as_wide_as_in_an_english_one():
    width = typeface("pixel", 16).width
    assert width("A B") - width("AB") == 16
    assert width("타워 디펜스") - width("타워디펜스") == 8


def test_decomposed_hangul_is_drawn_composed():
    assert plain(unicodedata.normalize("NFD", "김민수")) == "김민수"


def test_english_does_not_load_the_fallback(driver, monkeypatch):
    asked, real = set(), fonts._font
    monkeypatch.setattr(fonts, "_font", lambda name, size: asked.add(name) or real(name, size))
    typeface.cache_clear()
    driver.reopen()
    driver.choose("Options")
    assert asked == {"body", "pixel"}


def test_japanese_wraps_between_letters_but_not_before_a_full_stop():
    assert rows_of("あいうえお。かき", height=60) == ["あいうえ", "お。かき"]


def test_korean_wraps_at_spaces():
    assert rows_of("금을 모두 모으세요", height=60) == ["금을 모두", "모으세요"]


def test_what_cannot_fit_ends_in_an_ellipsis():
    (row,) = rows_of("가" * 50, height=16)
    assert row.startswith("가가가")
    assert row.endswith("…")


@given(st.text("aW 한あ。\n\x01😀\ud800\u200d\u0301"), st.integers(1, 300))
def test_any_text_stays_in_its_box(words, repeats):
    rows, font = fitted(Text(words * repeats, Rect()), 22, 120, 30)
    assert max(map(font.width, rows)) <= 120.01
    assert len(rows) * font.pixels * 1.2 <= 36
    assert "\x01" not in "".join(rows)
