"""Is Skyline fair to a person? A model of one plays each stage. docs/balance.md gives the method.

python -m tests.benchmarks.climber_people [PLAYERS [STAGE...]]
"""

import random
import sys
from collections import deque

from tests.benchmarks.measure import Targets
from tilecade.levels.climber.routes import route_of
from tilecade.levels.climber.shipped import NUMBERS, PAR_TICKS, shipped_stage, solution
from tilecade.logic.climber.route_bot.planner import (
    STUCK_TICKS,
    copy_of,
    decide,
    next_waypoint,
    play,
)
from tilecade.logic.climber.route_bot.route import has_fallen, place_to_rejoin
from tilecade.logic.climber.rules import begin_attempt
from tilecade.logic.climber.stage import set_up_board
from tilecade.logic.climber.state import Phase, State
from tilecade.logic.core.random_stream import RandomStream
from tilecade.scenes.climber.ape_figures import LIFT_TICKS

PLAYERS = 2
REACTION_TICKS = 15
DECISION_TICKS = 15
# Each press and release is early or late by up to this many ticks.
SLIP = 3
MOST_TRIES, MOST_TRIES_AT_FIRST = 20, 5
LONGEST_TRY_TICKS = 4 * 60 * 60


class Person:
    """One try. The person knows what they meant to press, but not when it really went down."""

    def __init__(self, state, route, index, luck):
        self.state, self.route, self.index, self.luck = state, route, index, luck
        self.began = state.board.tick
        self.meant, self.due, self.down = [()] * SLIP, deque(), ()
        self.sights = deque([(copy_of(state), index)])
        self.checkpoint_index = index

    def play(self):
        """Until the stage is cleared, the hero is lost, or the way on cannot be found."""
        state, furthest, progress_at = self.state, self.index, 0
        for tick in range(LONGEST_TRY_TICKS):
            if (tick + REACTION_TICKS) % DECISION_TICKS == 0:
                self.sights.append((copy_of(state), self.index))
            if tick % DECISION_TICKS == 0:
                self.think(tick)
            if self.due and self.due[0][0] <= tick:
                self.down = self.due.popleft()[1]
            checkpoint = state.checkpoint
            play(state, self.down)
            self.index = self.find_place(self.index, state)
            if state.checkpoint is not checkpoint:
                self.checkpoint_index = self.index
            if self.index != furthest:
                furthest, progress_at = self.index, tick
            if state.phase is not Phase.PLAYING or tick - progress_at > STUCK_TICKS:
                return

    def find_place(self, index, state):
        index = next_waypoint(self.route, index, state)
        if has_fallen(self.route, index, state):
            earlier = place_to_rejoin(self.route, index, state)
            return index if earlier is None else earlier
        return index

    def think(self, tick):
        while len(self.sights) > 1 and self.age_of(self.sights[1], tick) >= REACTION_TICKS:
            self.sights.popleft()
        imagined, index = copy_of(self.sights[0][0]), self.sights[0][1]
        self.forget_the_luck(imagined)
        for keys in self.meant[imagined.board.tick - self.began :]:
            if imagined.phase is Phase.PLAYING:
                play(imagined, keys)
                index = self.find_place(index, imagined)
        imagined.phase = Phase.PLAYING
        plan = decide(imagined, self.route, index, margin=SLIP)
        for keys in (plan + plan[-1:] * DECISION_TICKS)[:DECISION_TICKS]:
            if keys != self.meant[-1]:
                self.due.append((len(self.meant) + self.luck.randint(-SLIP, SLIP), keys))
            self.meant.append(keys)

    def age_of(self, sight, tick):
        return tick - (sight[0].board.tick - self.began)

    def forget_the_luck(self, state):
        """Which ladders the barrels will take, and any throw that has not been wound up."""
        state.board.random = RandomStream(self.luck.getrandbits(64))
        if (ape := state.board.ape) and ape.throw_timer.left > LIFT_TICKS:
            ape.throw_timer.start(self.luck.randint(LIFT_TICKS, state.stage.barrel_ticks))
            ape.big = self.luck.randrange(100) < state.stage.big_percent


def tries_to_clear(number, seed, log=None):
    """More than MOST_TRIES means that the person gave up."""
    stage, route = shipped_stage(number, "skyline"), route_of(number, detours=False)
    state, index = State(seed, number, stage, set_up_board(stage, seed), lives=1), 0
    luck = random.Random(seed)
    for tries in range(1, MOST_TRIES + 1):
        person = Person(state, route, index, luck)
        person.play()
        if state.phase is Phase.STAGE_CLEAR:
            return tries
        if log is not None:
            log.append((state.death_cause or "stuck", state.board.hero.cell))
        index = person.checkpoint_index
        begin_attempt(state)
    return MOST_TRIES + 1


def main(players, numbers):
    targets, total = Targets(), 0
    print("| Stage | Stored win, s | Gold, s | Tries | Where tries ended |")
    for number in numbers:
        stage, log = shipped_stage(number, "skyline"), []
        perfect = solution(stage).last_tick / 60
        tries = [tries_to_clear(number, seed, log) for seed in range(1, players + 1)]
        gold, total = PAR_TICKS[f"skyline/{number}"] // 60, total + perfect
        ends = ", ".join(f"{cause} at {col},{row}" for cause, (col, row) in log[:8])
        row = f"{number} {stage.title}", f"{perfect:.0f}", gold, str(tries)[1:-1], ends
        print("|", " | ".join(map(str, row)), "|", flush=True)
        targets.missed |= max(tries) > (MOST_TRIES_AT_FIRST if number <= 5 else MOST_TRIES)
    if len(numbers) == len(NUMBERS["skyline"]):
        targets.check("minutes of perfect play", total / 60, at_least=10)
    targets.exit()


if __name__ == "__main__":
    arguments = [int(word) for word in sys.argv[1:]]
    main(arguments[0] if arguments else PLAYERS, arguments[1:] or NUMBERS["skyline"])
