"""Seats a game through the driver, and waits for what it says."""

from tests.logic.dice.scripted import ScriptedStream
from tilecade.logic.dice.classic.deal import DICE
from tilecade.logic.dice.classic.table import Seat


def seated(driver, die="plus", count=0, faces=(), **options):
    play = driver.play("dice", seats="4", **options)
    state = play.run.state
    state.game.table.seats = [Seat(DICE[name]()) for name in (die, "minus", "extend", "bomb")]
    state.game.table.count, state.stream = count, ScriptedStream(0)
    state.stream.faces = list(faces)
    state.game.phase, state.game.table.turn = "rolling", 0
    if state.mode == "party":
        state.game.queue = []
    play.controller.jump(state)
    driver.wait()
    return play
