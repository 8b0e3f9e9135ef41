"""What a player of League sees and does."""

from tilecade.logic.dice.deluxe.dice import OwnedDie


def test_the_shop_shows_the_rival_s_hand_and_sells_a_level_and_a_lock(driver):
    play = driver.play("dice", mode="league")
    driver.wait(0.1)
    state = play.run.state
    player, rival = state.game.contenders[0], state.game.rival_of(0)
    on_felt = [each.name for each in play.scene.picture(state).figures if each.id is None]
    assert all(f"{die.name}-{die.stars}" in on_felt for die in rival.hand)
    driver.click("level")
    driver.choose("lock")
    assert (player.level, player.gold, player.locked) == (2, 1, True)


def test_a_duel_waits_for_push_or_stop_and_shows_the_risk(driver):
    play = driver.play("dice", mode="league", seats="2")
    driver.wait(0.1)
    game = play.run.state.game
    game.contenders[0].dice = [OwnedDie("own", 1, True) for _ in range(4)]
    game.contenders[1].dice = [OwnedDie("own", 2, True) for _ in range(2)]
    driver.press("g")
    driver.wait_for("Fox, push or stop?")
    assert {"100% to bust", "Stop on 8", "You would lose"} <= {*driver.texts().split("\n")}
    driver.press("r")
    assert "Fox busts" not in driver.texts()
    driver.wait_for("Fox busts and loses 3 health")


def test_a_pad_and_two_halves_of_the_keyboard_shop_at_once(driver):
    play = driver.play("dice", mode="league", seat1="person", seat2="person")
    players, pad = play.run.state.game.contenders[:3], driver.plug_in_pad()
    for player in players:
        player.offers = ["plus", "bomb", "greed", "echo", "own"]
    pad.press("face_a", "dpad_down")
    driver.press("s", "s")
    pad.press("face_a")
    driver.press("enter", "e")
    assert [player.dice[-1].name for player in players] == ["bomb", "greed", "plus"]
    driver.press("g")
    assert play.run.state.game.queue == [0, 1]
