"""The set-up screen."""


def test_the_set_up_screen_refuses_an_impossible_pool_and_remembers_choices(driver):
    driver.choose("Dice 31")
    driver.choose("Set up a game")
    driver.choose("mode")
    driver.choose("mode")
    driver.click("bomb", across=0.5)
    assert "only 3 are allowed" in driver.texts()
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
