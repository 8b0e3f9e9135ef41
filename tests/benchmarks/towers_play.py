"""Plays a stage of the campaign as fast as the rules go, and sums it up."""

from collections import Counter
from typing import NamedTuple

from tilecade.game.catalog.towers import ENTRY
from tilecade.levels.towers.shipped import shipped_stage, stage_store
from tilecade.logic.core.commands import Command
from tilecade.logic.core.rules import Setup
from tilecade.logic.core.script import Script
from tilecade.logic.towers.rules import TowersRules
from tilecade.logic.towers.state import State

MOST_TICKS = 30 * 60 * 30


class Outcome(NamedTuple):
    state: State
    script: Script
    # By kind of tower.
    spent: Counter
    forks: set
    refusals: int


def play(stage, difficulty, bot, until_wave=None):
    rules = TowersRules(stage_store(stage))
    state = rules.start(Setup(options={"difficulty": difficulty}), 0)
    lines, bought, refusals = [], [], 0
    while not state.over and state.tick < MOST_TICKS and state.cleared != until_wave:
        for command in bot(state):
            lines.append((state.tick, command))
            events = rules.apply(state, command)
            bought += [event for event in events if event.kind in ("build", "upgrade")]
            refusals += events[0].kind == "refused"
        rules.step(state)
    spent = Counter()
    for event in bought:
        spent[event["tower"]] += event["gold"]
    forks = {event["fork"] for event in bought if "fork" in event.data}
    return Outcome(state, Script(lines), spent, forks, refusals)


def minutes(outcome):
    return outcome.state.tick / TowersRules.tick_rate / 60


def replay_win(number, difficulty):
    return play(shipped_stage(number), difficulty, ENTRY.new_bot())


def start_only(state):
    return [Command("next-wave")] if state.before_first_wave else []
