"""The translations that come with the game."""

import pytest

from tests.pseudo import source_catalog
from tilecade.game.catalog import GAMES
from tilecade.game.translating.check import problems
from tilecade.scenes.i18n.languages import CATALOGS, use_language

PROMISED = {"ko", "ru"}


@pytest.mark.parametrize("language", sorted(PROMISED | {po.stem for po in CATALOGS.glob("*.po")}))
def test_a_catalog_is_whole_and_up_to_date(language):
    path = CATALOGS / f"{language}.po"
    assert path.is_file(), f"the catalog {path.name} is missing"
    found = problems(path, source_catalog())
    assert not found, "\n".join([*found, "See docs/translating.md."])


@pytest.fixture(autouse=True)
def _english_afterwards():
    yield
    use_language("en")


def reopen_in(driver, language):
    driver.close()
    use_language(language)
    driver.open()


@pytest.mark.parametrize("game", GAMES)
def test_a_save_made_in_korean_continues_in_english(driver, game):
    reopen_in(driver, "ko")
    play = driver.play(game)
    for _ in range(30):
        play.session.step()
    left = play.run.snapshot()
    play.leave()
    (korean,) = driver.app.game(game).services.runs.waiting()

    reopen_in(driver, "en")
    runs = driver.app.game(game).services.runs
    (english,) = runs.waiting()
    assert english.title.isascii()
    assert english.slot == korean.slot
    runs.resume()
    assert next(each for each in driver.app.screens if hasattr(each, "run")).run.snapshot() == left


@pytest.mark.parametrize(
    ("made_in", "read_in", "board"), [("ko", "en", "Meadow, classic"), ("en", "ko", "초원, 클래식")]
)
def test_a_score_is_on_the_same_board_in_another_language(driver, made_in, read_in, board):
    reopen_in(driver, made_in)
    play = driver.play("towers", "meadow")
    bot = GAMES["towers"].new_bot()
    while not play.run.state.score:
        for command in bot(play.run.state):
            play.session.apply(command)
        play.session.step()
    play.session.finish("김민수")
    points = play.run.state.score

    reopen_in(driver, read_in)
    driver.choose("towers")
    driver.choose("scores")
    assert "1.  김민수" in driver.texts()
    assert driver.control(play.session.summary.run).value == f"{points:,}"
    assert driver.control("board").value == board
