"""What a player of Party sees and does."""

from tests.scenes.dice.table import seated


def test_a_die_is_drafted_by_keys_with_its_description_on_screen(driver):
    play = driver.play("dice", mode="party", seats="2", seat1="person")
    game = play.run.state.game
    picker, second = game.actor, game.offers[1]
    assert "pick a special die" in driver.texts()
    assert driver.control("offer 1").tooltip_rect
    driver.press("arrow_right", "enter")
    assert game.table.seats[picker].die.name == second


def test_each_throw_shows_its_risk_and_prize_and_the_special_die_changes_them(driver):
    seated(driver, "minus", count=24, mode="party")
    # Two dice reach 7 in 21 ways of 36, and two 1s are one more.
    assert {"Safe", "61% to go out", "Wins 1 star", "Wins 2 stars"} <= {*driver.texts().split("\n")}
    driver.press("s")
    # They reach 8, 9 or 10 in 15, 10 and 6 ways.
    assert "31% to go out" in driver.texts()


def test_a_number_key_throws_that_many_with_the_special_die_if_it_was_added(driver):
    play = seated(driver, faces=[2, 3, 4, "+1"], mode="party")
    driver.press("s", "3")
    assert "Fox rolls 2+3+4" not in driver.texts()
    driver.wait_for("Fox rolls 2+3+4 with Plus (+1): the count is 9")
    assert play.run.state.game.table.count == 10


def test_a_death_is_shown_on_the_table_and_its_ghost_gets_a_move(driver):
    play = seated(driver, faces=[1, 1], mode="party")
    state = play.run.state
    driver.press("2")
    driver.wait_for("They rolled two 1s")
    assert "OUT" in driver.texts().split("\n")
    assert {"sign skull", "ghost"} <= {each.name for each in play.scene.picture(state).figures}
    driver.wait_for("Round 2")
    state.game.table.count, state.stream.faces = 20, [2]
    driver.wait_for("Fox, you are a ghost")
    driver.choose("Down to 20")
    assert "Fox's ghost moves the count to 20" in driver.texts()
