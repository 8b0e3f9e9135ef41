"""What the engine relies on, held against every game in the catalog."""

from dataclasses import replace

import pytest
from hypothesis import given, settings

from tests.inputs import mixed_play, seeds
from tilecade.game.catalog import GAMES
from tilecade.game.contract.rules import CHECKS
from tilecade.logic.core.commands import Command
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.rules import Setup

# A mode with rules of its own is tried as though it were the game's demo.
ENTRIES = GAMES | {
    f"dice-{mode}": replace(GAMES["dice"], demo=Setup("", {"mode": mode}))
    for mode in ("classic", "league")
}
ENTRIES["climber-skyline"] = replace(GAMES["climber"], demo=Setup("skyline/8"))
ENTRIES["towers-campaign"] = replace(
    GAMES["towers"], demo=Setup("campaign/15", {"wave": "13", "gold": "4000"})
)
ENTRIES["runner-exact"] = replace(GAMES["runner"], demo=Setup("heists/38"))
ENTRIES["sandbox-adventure"] = replace(GAMES["sandbox"], demo=Setup("", {"mode": "adventure"}))

every_game = pytest.mark.parametrize("entry", ENTRIES.values(), ids=list(ENTRIES))


@every_game
@pytest.mark.parametrize("check", CHECKS)
@settings(max_examples=3)
@given(seed=seeds)
def test_the_contract(entry, check, seed):
    check(entry, seed)


@every_game
def test_play_changes_the_hash(entry):
    assert mixed_play(entry, 0, 60)[0].hash() != entry.start(entry.demo, 0).hash()


@every_game
def test_an_unknown_command_is_refused(entry):
    [event] = entry.start(Setup()).apply(Command("levitate"))
    assert event.kind == "refused"
    assert "levitate" in event["reason"]


@every_game
def test_an_unknown_option_is_refused_by_name(entry):
    with pytest.raises(BadInput, match="colour"):
        entry.start(Setup(options={"colour": "red"}))


@every_game
def test_there_are_at_least_three_goals(entry):
    assert len({goal.name for goal in entry.goals}) == len(entry.goals) >= 3
