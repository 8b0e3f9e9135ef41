"""A whole game of Party on two pads. Xvfb has no pads, so the application runs offscreen."""

from tilecade.scenes.menus.pause import Pause


def moves(play):
    return [each.tally.rolls for each in play.run.state.players], list(play.run.state.game.queue)


def test_two_pads_play_only_their_own_seats_and_one_is_unplugged(driver):
    driver.choose("dice")
    driver.choose("set-up-a-game")
    for key, presses in (("seats", 4), ("wins", 2), ("seat1", 1)):
        driver.top.focus = key
        driver.press(*["arrow_left"] * presses)
    pads = [driver.plug_in_pad(), driver.plug_in_pad()]
    for pad in pads:
        pad.press("face_a")
    assert driver.control("seat1").value == "Pad 2"
    driver.choose("start")
    play, turns = driver.top, 0
    state = play.run.state
    while not play.run.over:
        driver.wait(0.5, frame=0.25)
        if not state.awaits_person or state.tumble:
            continue
        seat, before, turns = state.actor, moves(play), turns + 1
        pads[1 - seat].press("face_a")
        driver.press("enter")
        assert moves(play) == before
        if seat == 1 and turns in (3, 4):
            pads[1].unplug()
            assert isinstance(driver.top, Pause)
            driver.choose("resume")
            pads[0].press("face_a")
            assert moves(play) == before
            driver.press("enter")
            pads[1].plug_in()
            pads[1].press("face_a")
        else:
            pads[seat].press("face_a")
        assert moves(play) != before or state.game.phase == "turn-over"
    assert turns > 4
    assert state.game.winner in ("red", "blue")
