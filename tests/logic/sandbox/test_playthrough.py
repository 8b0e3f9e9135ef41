from pathlib import Path

import pytest

from tilecade.game.catalog.sandbox import ENTRY
from tilecade.levels.sandbox.packs import builtin_registry
from tilecade.levels.scripts import read_script
from tilecade.logic.core.rules import Setup
from tilecade.logic.sandbox.achievements import goal_chain
from tilecade.logic.sandbox.state import TICK_RATE

SCRIPT = Path(__file__).parents[2] / "fixtures" / "sandbox" / "adventure.script"


@pytest.mark.slow
def test_a_script_plays_a_new_adventure_to_its_ending_with_no_creative_mode():
    """After a change to the adventure: python -m tests.logic.sandbox.playthrough"""
    run = ENTRY.start(Setup(options={"mode": "adventure"}), keep_history=False)
    script, rules, state, events = read_script(SCRIPT, run.rules.grammar), run.rules, run.state, []
    # Straight through the rules, since recording each tick would double the time.
    while not state.won and state.tick < script.last_tick + 60 * TICK_RATE:
        for command in script.at(state.tick):
            events += rules.apply(state, command)
        events += rules.step(state)
    assert [event for event in events if event.kind == "refused"] == []
    assert (events[-1].kind, state.creative) == ("victory", False)
    done = [event["text"] for event in events if event.kind == "goal"]
    assert done == [goal.text for goal in goal_chain(builtin_registry())]
