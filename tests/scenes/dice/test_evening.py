"""Seats, rewind, and what is remembered from game to game."""

import pytest

from tests.logic.dice.scripted import start
from tests.scenes.dice.table import seated
from tilecade.scenes.core.choices import Choices
from tilecade.scenes.core.settings import Settings
from tilecade.scenes.dice import evening

NAMED = {"seat2": "person", "seat1": "person", "name0": "Ada", "name1": "Bo", "name2": "Cy"}


def finish(driver, play):
    """Red wins at once, and the ending is turned to its last page."""
    state = play.run.state
    state.game.table.seats[1].life = state.game.table.seats[3].life = "dead"
    state.game.table.round_over, state.game.phase = True, "turn-over"
    state.players[2].tally.eliminations = 2
    driver.wait_for("RED WINS")
    for _ in range(2):
        driver.wait(0.8, frame=0.4)
        driver.press("enter")


def to_results(driver):
    driver.wait(0.8, frame=0.4)
    driver.press("enter")
    driver.wait(0.5, frame=0.25)


def test_an_evening_has_awards_a_tally_named_scores_and_new_teams(driver):
    driver.app.settings.player_name = "Zed"
    play, pad = seated(driver, wins="1", **NAMED), driver.plug_in_pad()
    pad.press("face_a")
    finish(driver, play)
    assert "Cy knocked out 2 players" in driver.texts()
    assert "Wins tonight, after 1 game" in driver.texts()
    to_results(driver)
    [score] = driver.app.game("dice").saves.records.board(("classic", "4"), False)
    assert score.name == "Ada, Cy"
    driver.choose("shuffle")
    state = driver.top.run.state
    seats = {player.name: seat for seat, player in enumerate(state.players)}
    assert seats.keys() == {"Ada", "Bo", "Cy", "Frog"}
    assert (seats["Ada"] - seats["Cy"]) % 2 == 1
    assert driver.top.context.seats.seat_of(pad.number) == seats["Ada"]
    assert state.character(seats["Frog"]) == 3
    finish(driver, driver.top)
    assert "Wins tonight, after 2 games" in driver.texts()
    assert {"2 of 2", "1 of 2", "0 of 2"} <= {*driver.texts().split("\n")}


def test_a_game_counts_once_and_a_long_break_starts_a_new_evening():
    choices, games = Choices(Settings(), "dice"), [start(seed) for seed in range(3)]
    for state, hour, count in ((0, 100, 1), (0, 100, 1), (1, 105, 2), (2, 112, 1)):
        games[state].game.winner = "red"
        evening.add_game(choices, games[state], hour * 3600)
        assert evening.load(choices).players["Fox"] == evening.Record(count, count)


@pytest.mark.parametrize(("switch", "options"), [("off", {}), ("on", {"seat2": "person"})])
def test_rewind_is_off_by_the_switch_or_when_several_people_play(driver, switch, options):
    play = seated(driver, **options)
    play.context.choices.set("rewind", switch)
    driver.press("r")
    driver.hold("backspace", 0.5)
    assert play.run.state.players[0].tally.rolls == 1
    assert "Rewind is off" in driver.texts()
