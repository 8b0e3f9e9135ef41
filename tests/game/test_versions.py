"""Release 1's recordings go on verifying, although states gain fields and rules are mended."""

import json
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest
from msgspec import Struct, defstruct, structs

from tests.cli import tilecade
from tilecade.game.catalog import GAMES
from tilecade.game.storage import format_1
from tilecade.game.storage.replays import read_replay
from tilecade.logic.core import codec
from tilecade.logic.core.playback import Playback, verify
from tilecade.logic.core.run import Run
from tilecade.logic.core.store import MemoryStore
from tilecade.logic.core.versions import SchemaEncoder, schema_of

FIXTURES = Path(__file__).parents[1] / "fixtures"
# What release 1 itself reported for each of its recordings.
OUTCOMES = json.loads((FIXTURES / "release-1-runs" / "outcomes.json").read_text("utf-8"))


def assert_holds(new, old):
    """A report may gain keys, but those that it had keep their values."""
    if isinstance(old, dict):
        for key in old:
            assert_holds(new[key], old[key])
    elif isinstance(old, list):
        for pair in zip(new, old, strict=True):
            assert_holds(*pair)
    else:
        assert new == old


def with_a_new_field(rules):
    """The same rules, with one more field in their state, which changes on every tick."""
    grown = defstruct("Grown", [("ticks_played", int, 0)], bases=(rules.state_type,))

    class GrownRules(rules):
        state_type = grown

        def start(self, setup, seed):
            return grown(**structs.asdict(super().start(setup, seed)))

        def step(self, state):
            state.ticks_played += 1
            return super().step(state)

    return GrownRules


@pytest.mark.parametrize("name", OUTCOMES)
def test_a_recording_has_its_outcome_although_the_state_has_gained_a_field(name, monkeypatch):
    game = read_replay(FIXTURES / name).summary.game
    grown = with_a_new_field(GAMES[game].rules_factory)
    monkeypatch.setitem(GAMES, game, replace(GAMES[game], rules_factory=grown))
    report, outcome = tilecade("replay", FIXTURES / name, "--verify").report, OUTCOMES[name]
    assert Counter(event["kind"] for event in report.pop("events")) == outcome["events"]
    assert_holds(report, {key: outcome[key] for key in ("tick", "over", "state")})


@pytest.mark.parametrize("game", ["runner", "towers", "climber", "dice"])
def test_an_old_save_that_is_continued_with_a_new_field_verifies_from_its_beginning(game):
    grown = with_a_new_field(GAMES[game].rules_factory)
    saved = read_replay(FIXTURES / "format-1" / game / "continue.save").recording
    run = Run.continuing(grown, saved, MemoryStore(saved.initial_store()))
    for _ in range(50):
        run.step()
    assert run.state.ticks_played == 50
    assert verify(grown, run.recording())[0].hash() == run.hash()


def test_a_run_that_a_mended_rule_changes_says_so_and_still_plays_from_its_snapshots(monkeypatch):
    class Mended(GAMES["towers"].rules_factory):
        version = 1000

        def step(self, state):
            state.gold += 1
            return super().step(state)

    monkeypatch.setitem(GAMES, "towers", replace(GAMES["towers"], rules_factory=Mended))
    name = "release-1-runs/towers-classic.replay"
    result = tilecade("replay", FIXTURES / name, "--verify")
    assert result.code == 1
    assert "recorded under earlier rules" in result.error
    playback = Playback(Mended, read_replay(FIXTURES / name).recording)
    while not playback.finished:
        playback.step()
    assert_holds(playback.run.report(), OUTCOMES[name]["state"])


@pytest.mark.parametrize("game", ["runner", "towers", "climber", "dice", "sandbox"])
def test_no_field_that_release_1_stored_has_gone_or_been_renamed(game):
    current = schema_of(GAMES[game].rules_factory.state_type)
    for path, names in format_1.rules_version(game).schema.items():
        assert set(names) <= set(current[path]), path


def test_new_fields_are_left_out_at_any_depth_and_in_any_position():
    def types(grown):
        new = [("extra", int, 7)] * grown
        row = defstruct("Row", [("a", int, 1), *new], array_like=True)
        cat = defstruct("Cat", [*new, ("lives", int, 9)], tag="cat", omit_defaults=True)
        dog = defstruct("Dog", [("rows", dict[str, row])], tag="dog")
        home = defstruct("Home", [("pets", list[cat | dog | None]), *new], bases=(Struct,))
        pets = [cat(), cat(lives=3, **{"extra": 1} if grown else {}), None, dog({"x": row()})]
        return home, home(pets)

    (old_type, old), (new_type, new) = types(False), types(True)
    assert codec.encode(new) != codec.encode(old)
    assert SchemaEncoder(new_type, schema_of(old_type)).encode(new) == codec.encode(old)
