"""Every screen of Dice 31 shows only marked text, and the log has whole sentences."""

import pytest

from tests.logic.dice.scripted import ScriptedGame
from tests.pseudo import unmarked
from tests.scenes.dice.table import seated
from tilecade.game.catalog import GAMES
from tilecade.logic.dice.classic.deal import DICE
from tilecade.scenes.dice.log import log_lines


def show(driver, play):
    play.controller.jump(play.run.state)
    driver.wait(0)
    assert unmarked(driver) == set()


def test_the_title_and_the_set_up_screen(pseudo_language, driver):
    driver.choose("dice")
    assert unmarked(driver) == set()
    driver.choose("set-up-a-game")
    for key in ("bomb", "seat1", "teams", "mode", "mode", "draws", "mode"):
        driver.choose(key)
        assert unmarked(driver) == set()


@pytest.mark.parametrize("die", DICE)
def test_a_turn_with_each_die(pseudo_language, driver, die):
    play = seated(driver, die, count=24, faces=[3, DICE[die].faces[-1]])
    assert unmarked(driver) == set()
    driver.press("s")
    assert unmarked(driver) == set()
    show(driver, play)


@pytest.mark.parametrize(
    ("mode", "options"),
    [
        ("classic", {}),
        ("deluxe", {}),
        ("party", {"seat1": "person"}),
        ("party", {"teams": "off"}),
        ("league", {}),
        ("league", {"seat1": "person"}),
    ],
)
def test_a_whole_game_and_its_ending(pseudo_language, driver, mode, options):
    play = driver.play("dice", mode=mode, seats="4", wins="1", **options)
    bot, state, seen = GAMES["dice"].new_bot(), play.run.state, set()
    while state.game.phase != "game-over":
        state.idle_ticks = 1000
        moves, rules = bot(state), play.run.rules
        events = rules.apply(state, moves[0]) if moves else rules.step(state)
        if kinds := {(each.kind, state.game.phase, state.awaits_person) for each in events} - seen:
            seen |= kinds
            show(driver, play)
    for _ in range(2):
        driver.wait(0.8, frame=0.4)
        driver.choose("continue")
        assert unmarked(driver) == set()


def test_only_a_default_name_is_translated(pseudo_language, driver):
    play = driver.play("dice", name1="Cat")
    assert unmarked(driver, users_text=["Cat"]) == set()
    assert "Cat" in driver.texts()
    assert play.run.state.players[0].name == "Fox"


def test_a_doubled_roll_is_one_sentence_with_its_die_and_the_count():
    game = ScriptedGame("assassin corrupted")
    game.table.dice[1].stack = 4
    assert [text for text, _ in log_lines(game.throw(3, "gun").state)][1:] == [
        "Fox rolls 3 with Assassin (gun), doubled: the count is 6",
        "Fox draws a gun: it hits if the next roll is 1, 2, 4 or 5",
    ]


def test_the_hud_changes_language_in_mid_turn(driver, request):
    seated(driver, mode="party")
    assert "How many dice?" in driver.texts()
    request.getfixturevalue("pseudo_language")
    driver.wait(0)
    assert unmarked(driver) == set()
