"""Finds every order in which a stage's switches, keys and rivets can be taken, and its dead ends.

It plays short moves on the real rules, with nothing that can hurt, from each place where the hero
can stand. So a way to the top that it finds is a real one. Lifts, hooks, springs and fans are
ridden with random keys, and a position that has no way yet gets more tries.
"""

import random
from collections import defaultdict
from typing import NamedTuple

from msgspec import structs

from tilecade.logic.climber.blocks import DOOR, KEY, RIVET, SWITCH
from tilecade.logic.climber.parts.floors import FALL_TICKS, riveted_floors
from tilecade.logic.climber.parts.layout import layout_of
from tilecade.logic.climber.parts.registry import update_solids
from tilecade.logic.climber.route_bot.planner import play
from tilecade.logic.climber.rules import ClimberRules
from tilecade.logic.climber.stage import set_up_board
from tilecade.logic.climber.state import Motion, Phase, State
from tilecade.logic.core.entities import TILE

WON = "won"
# Each is the keys of a run-up, and the keys that follow it.
MOVES = [
    *(((key,), (key,)) for key in ("left", "right", "up", "down")),
    *((run, (side, "jump")) for side in ("left", "right") for run in ((), (side,))),
]
RIDING_KEYS = [(*side, *jump) for side in ((), ("left",), ("right",)) for jump in ((), ("jump",))]
HOLD_TICKS = 6, 15, 40, 160
RUN_UP_TICKS, MOVE_TICKS, RIDE_TICKS = 8, 45, 600
# A move is not changed by what has been taken further away than this, in columns and rows.
REACH = 7, 5
# As long as a step of one tile takes.
TIMER_STEP = 15


class Position(NamedTuple):
    cell: tuple[int, int]
    # The keys, doors and rivets that have been taken, opened or pulled.
    taken: frozenset = frozenset()
    has_key: bool = False
    switched: bool = False
    # The ticks left on a timed switch, rounded down.
    timer: int = 0


class Outcome(NamedTuple):
    position: Position
    ticks: int


class DeadEndSearch:
    def __init__(self, stage, win=None):
        """`win` is a script that wins at seed 0. It saves finding the hard jumps by luck."""
        self.stage = structs.replace(stage, barrel_ticks=0, bird_ticks=0, head_start_ticks=0)
        self.layout, self.luck = layout_of(stage.rows), random.Random(0)
        self.start = Position(set_up_board(self.stage, 0).hero.cell)
        self.outcomes, self.tried = defaultdict(set), set()
        self.groups = [(*each.rivets, *each.cells) for each in riveted_floors(self.layout)]
        self.groups += [(cell,) for letter in KEY + DOOR for cell in self.layout.cells(letter)]
        if win:
            self.learn_from(stage, win)

    def run(self, rounds=30):
        """All the positions that can be reached, and those of them that lead to no win."""
        for _ in range(rounds):
            ways = self.explore()
            if not (stuck := ways.keys() - leading_to(WON, ways)):
                break
            for position in sorted(set(map(self.nearby, stuck)), key=in_order):
                self.try_moves(position)
        return set(ways), stuck

    def explore(self):
        ways, frontier = {}, [self.start]
        while frontier:
            if (position := frontier.pop()) == WON or position in ways:
                continue
            if (nearby := self.nearby(position)) not in self.tried:
                self.try_moves(nearby)
            ways[position] = {self.after(position, each) for each in self.outcomes[nearby]}
            frontier += sorted(ways[position] - {WON}, key=in_order)
        return ways

    def nearby(self, position):
        """Without what is too far off to matter, so that many positions share their moves."""
        col, row = position.cell
        near = {
            cell
            for group in self.groups
            if any(abs(x - col) <= REACH[0] and abs(y - row) <= REACH[1] for x, y in group)
            for cell in group
        }
        return position._replace(taken=position.taken & near, timer=0)

    def after(self, before, outcome):
        if outcome == WON:
            return WON
        position = outcome.position._replace(taken=before.taken | outcome.position.taken)
        if self.stage.fight == "rivets" and position.taken >= set(self.layout.cells(RIVET)):
            return WON
        if not self.stage.switch_ticks:
            return position
        left = max(0, position.timer or before.timer - outcome.ticks) // TIMER_STEP * TIMER_STEP
        return position._replace(switched=position.switched and left > 0, timer=left)

    def try_moves(self, position):
        self.tried.add(position)
        for move in MOVES:
            self.outcomes[position].update(self.play_move(position, *move))

    def play_move(self, position, run_up, keys):
        state = self.state_at(position)
        board, began, change_at = state.board, state.board.tick, MOVE_TICKS
        for tick in range(RIDE_TICKS):
            if tick >= change_at and board.hero.motion is not Motion.LADDER:
                keys, change_at = self.luck.choice(RIDING_KEYS), tick + self.luck.choice(HOLD_TICKS)
            play(state, run_up if tick < RUN_UP_TICKS else keys)
            if state.phase is not Phase.PLAYING:
                return [WON] * state.cleared
            if (cell := self.resting_cell(board)) and (cell != position.cell or tick >= MOVE_TICKS):
                return [self.outcome(board, began)]
            if cell and tick == RUN_UP_TICKS and keys in (("up",), ("down",)):
                break
        return []

    def state_at(self, position):
        board = set_up_board(self.stage, 0)
        # The hero may wait, so lifts, hooks and the wind can be at any point of their round.
        board.tick = self.luck.randrange(1000, 9000)
        board.shield.start(RIDE_TICKS + 1)
        board.hero.x, board.hero.y = self.layout.terrain.standing_position(position.cell)
        board.used = dict.fromkeys(position.taken, board.tick - FALL_TICKS - 1)
        if self.layout.at(position.cell) == SWITCH:
            board.used[position.cell] = board.tick - 1
        board.key = self.layout.cells(KEY)[0] if position.has_key else None
        board.switched, board.switch_tick = position.switched, board.tick - 1
        update_solids(self.layout, board)
        return State(0, 1, self.stage, board, lives=1)

    def resting_cell(self, board):
        """The hero's cell, if they stand near its middle on a girder."""
        hero = board.hero
        if hero.motion is not Motion.GROUND or abs(hero.x - hero.col * TILE) > TILE // 4:
            return None
        for row in (hero.row, hero.row - 1):
            on_girder = self.layout.terrain.standing_position((hero.col, row))[1] == hero.y
            if on_girder and self.layout.terrain.span_at(hero.col, row + 1):
                return None if (hero.col, row + 1) in board.gone else (hero.col, row)
        return None

    def outcome(self, board, began):
        taken = frozenset(cell for cell in board.used if self.layout.at(cell) in KEY + DOOR + RIVET)
        wound = self.stage.switch_ticks and board.switched and board.switch_tick >= began
        timer = board.switch_tick + self.stage.switch_ticks - board.tick if wound else 0
        position = Position(self.resting_cell(board), taken, bool(board.key), board.switched, timer)
        return Outcome(position, board.tick - began)

    def learn_from(self, stage, script):
        state, rules = State(0, 1, stage, set_up_board(stage, 0), lives=1), ClimberRules(None)
        board, last, began = state.board, self.start, 0
        while state.phase is Phase.PLAYING:
            for command in script.at(board.tick):
                rules.apply(state, command)
            rules.step(state)
            if self.resting_cell(board):
                outcome = self.outcome(board, began)
                new = outcome.position._replace(taken=outcome.position.taken - last.taken)
                self.outcomes[self.nearby(last)].add(outcome._replace(position=new))
                last, began = outcome.position, board.tick


def in_order(position):
    return position._replace(taken=sorted(position.taken))


def leading_to(goal, ways):
    earlier = defaultdict(list)
    for position, following in ways.items():
        for each in following:
            earlier[each].append(position)
    found, frontier = set(), [goal]
    while frontier:
        new = set(earlier[frontier.pop()]) - found
        found |= new
        frontier += new
    return found
