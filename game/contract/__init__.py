"""What the engine relies on in every game, as checks that need no test framework.

Each of `CONTRACT` takes an `AddOn`, and raises if it breaks a rule.
"""

from collections.abc import Callable
from typing import Any

from msgspec import json

from tilecade.game.catalog.entry import GameEntry
from tilecade.game.contract import rules
from tilecade.scenes.add_on.description import AddOn

Check = Callable[[AddOn[Any]], None]

_SEEDS = range(3)


def _entry(game: AddOn[Any]) -> GameEntry[Any]:
    from tilecade.game.catalog.add_on import add_on_entry

    return add_on_entry("game", game)


def _with_each_seed(check: Callable[[GameEntry[Any], int], None]) -> Check:
    def check_game(game: AddOn[Any]) -> None:
        entry = _entry(game)
        for seed in _SEEDS:
            check(entry, seed)

    check_game.__name__ = check.__name__
    return check_game


def every_level_can_be_drawn_and_drawing_changes_no_state(game: AddOn[Any]) -> None:
    from tilecade.game.contract import scene

    scene.check_scene(game, _entry(game))


def the_actions_suit_a_pad_and_leave_the_common_keys_alone(game: AddOn[Any]) -> None:
    from tilecade.game.contract import scene

    scene.check_actions(_entry(game))


def the_sounds_name_events(game: AddOn[Any]) -> None:
    from tilecade.game.contract import scene

    scene.check_sounds(game)


def the_state_holds_no_set(game: AddOn[Any]) -> None:
    """The order of a set depends on its history, so equal states would be saved differently."""
    from tilecade.game.catalog.add_on import struct_schemas

    assert b'"uniqueItems":true' not in json.encode(struct_schemas(game.rules.state_type)), (
        "use a list"
    )


CONTRACT: tuple[Check, ...] = (
    *map(_with_each_seed, rules.CHECKS),
    the_state_holds_no_set,
    every_level_can_be_drawn_and_drawing_changes_no_state,
    the_sounds_name_events,
    the_actions_suit_a_pad_and_leave_the_common_keys_alone,
)
