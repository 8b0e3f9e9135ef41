"""A misspelt event or sound fails here, and does not just fall silent."""

import ast

import pytest

from tests.inputs import follow, mixed_play
from tests.sources import calls, literals, source_trees
from tilecade.game.catalog import GAMES
from tilecade.logic.core.events import CommonEvent, EventKind, RefusalReason
from tilecade.models.core.sounds import COMMON_EFFECTS

every_game = pytest.mark.parametrize("game", GAMES)


def test_an_event_must_have_the_fields_that_are_declared():
    class Kinds(EventKind):
        DIG = "dig", "x y depth?"

    assert Kinds.DIG(x=1, y=2).kind == "dig"
    assert Kinds.DIG(x=1, y=2, depth=3)["depth"] == 3
    for wrong in ({"x": 1}, {"x": 1, "y": 2, "dept": 3}):
        with pytest.raises(AssertionError):
            Kinds.DIG(**wrong)


@every_game
def test_play_gives_only_declared_events_and_refusals(game):
    entry = GAMES[game]
    script = mixed_play(entry, 0, 600)[1]
    events = follow(entry.start(entry.demo), script)
    assert events
    assert {each.kind for each in events} <= {*entry.rules_factory.events, *CommonEvent}
    reasons = [each["reason"] for each in events if each.kind == CommonEvent.REFUSED]
    assert all(isinstance(reason.id, RefusalReason) for reason in reasons)


def test_events_are_compared_with_their_declarations_and_never_with_strings():
    for path, tree in source_trees():
        for node in ast.walk(tree):
            if isinstance(node, ast.Compare) and ast.unparse(node.left) == "event.kind":
                assert not any(map(literals, node.comparators)), f"{path}:{node.lineno}"
            if isinstance(node, ast.Match) and ast.unparse(node.subject) == "event.kind":
                assert not any(literals(case.pattern) for case in node.cases), (
                    f"{path}:{node.lineno}"
                )


@every_game
def test_every_sound_that_is_played_by_name_exists(game):
    bank = GAMES[game].frontend().sounds
    for path, tree in source_trees(f"scenes/{game}", "scenes/ui", "scenes/menus", "game"):
        for call in calls(tree, "sound", "_sound", "cue_sound", "play"):
            for name in call.args[-1:]:
                if isinstance(name, ast.Constant):
                    assert bank.effect(name.value), f"{path}:{call.lineno}"


@every_game
def test_every_effect_is_named_for_an_event_or_played_by_the_scene(game):
    entry = GAMES[game]
    used = {name for _, tree in source_trees(f"scenes/{game}") for name in literals(tree)}
    # A scene may choose among a family, such as `dig-stone` and `dig-wood`.
    families = tuple(name for name in used if len(name) > 1 and name.endswith("-"))
    unused = entry.frontend().sounds.effects.keys() - used - set(entry.rules_factory.events)
    assert {
        name for name in unused - COMMON_EFFECTS.keys() if not name.startswith(families)
    } == set()
