"""What the engine relies on in every game, as checks that need no test framework.

Each of `CONTRACT` takes an `AddOn`, and raises if it breaks a rule.
"""

from collections.abc import Callable
from typing import Any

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


CONTRACT: tuple[Check, ...] = (
    *map(_with_each_seed, rules.CHECKS),
    every_level_can_be_drawn_and_drawing_changes_no_state,
    the_actions_suit_a_pad_and_leave_the_common_keys_alone,
)
