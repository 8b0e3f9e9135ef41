"""Sentences about items, goals, and where and when the miner is."""

from collections.abc import Callable
from functools import lru_cache
from math import ceil

import numpy as np

from tilecade.levels.sandbox.packs import builtin
from tilecade.logic.core.directions import DOWN, LEFT, RIGHT, UP, Direction
from tilecade.logic.core.messages import N_, Message, Nn_
from tilecade.logic.sandbox.achievements import GOAL_CHAIN
from tilecade.logic.sandbox.names import TypeName, noun, title
from tilecade.logic.sandbox.registry import Registry
from tilecade.logic.sandbox.state import CHUNK, DAY_TICKS, NIGHTFALL, SEA_LEVEL, State
from tilecade.logic.sandbox.terrain import ground_rows
from tilecade.scenes.core.bindings import Bindings
from tilecade.scenes.i18n import _, ngettext, translated
from tilecade.scenes.ui import theme
from tilecade.scenes.ui.formatting import dotted
from tilecade.scenes.ui.hud import Banner

# Gives the button that the player has for an action.
KeyName = Callable[[str], str]

_MORNING, _NOON = N_("Day {day}, morning"), N_("Day {day}, noon")
_DAYTIME = (_MORNING, _MORNING, _NOON, _NOON, N_("Day {day}, evening"))
_NIGHT = N_("Day {day}, night")
_FACING = {
    RIGHT: N_("{item}, facing right"),
    DOWN: N_("{item}, facing down"),
    LEFT: N_("{item}, facing left"),
    UP: N_("{item}, facing up"),
}
_LAKE_SEARCH = 12 * CHUNK  # columns to each side
_LAKE_IN_SIGHT = 12


def name_of(type_id: str) -> str:
    return translated(with_names_marked(title(type_id)))


def with_names_marked(text: str) -> str:
    """Mark the names of the game's own types for translation. A pack's are shown as they are."""
    if isinstance(text, TypeName) and _is_builtin(text.id):
        return N_(text)
    if isinstance(text, Message):
        return text.with_params(
            **{key: with_names_marked(each) for key, each in text.params.items()}
        )
    return text


def _is_builtin(type_id: str) -> bool:
    return type_id in builtin().blocks or type_id in builtin().items


def about(registry: Registry, item: str) -> str:
    kind = registry.items[item]
    sentences = [translated(N_(kind.about)) if _is_builtin(item) else kind.about]
    if kind.heals:
        hearts = f"{kind.heals / 2:g}"
        # Half a heart more takes the plural of the next whole number.
        n = ceil(kind.heals / 2)
        sentences.append(
            ngettext("Heals {hearts} heart.", "Heals {hearts} hearts.", n, hearts=hearts)
        )
    if kind.damage:
        sentences.append(_("Hits for {damage}.", damage=kind.damage))
    return " ".join(filter(None, sentences))


def item_facing(item: str, facing: Direction) -> str:
    return translated(_FACING[facing], item=name_of(item))


def use_prompt(key: str, block: str, rotates: bool) -> str:
    name = with_names_marked(noun(block))
    if rotates:
        return _("{key} or right-click: turn the {block}", key=key, block=name)
    return _("{key} or right-click: use the {block}", key=key, block=name)


def goal_heading(state: State) -> str:
    step, number = GOAL_CHAIN[state.goal], state.goal + 1
    if step.times == 1:
        return _("{number}. {goal}", number=number, goal=step.text)
    done = min(step.times, state.statistics.get(step.statistic, 0))
    return _(
        "{number}. {goal}  ({done} of {total})",
        number=number,
        goal=step.text,
        done=done,
        total=step.times,
    )


def goal_hint(state: State, key_name: KeyName) -> str:
    step = GOAL_CHAIN[state.goal]
    keys = {action: key_name(action) for action in ("dig", "place", "bag", "overlay")}
    lake = directions_to_lake(state.seed, state.player.col) if "{lake}" in step.hint else ""
    return translated(step.hint, lake=lake, **keys).strip()


@lru_cache(maxsize=1)
def directions_to_lake(seed: int, col: int) -> str:
    """Empty if there is a lake in sight, or none for a long way."""
    lakes = np.flatnonzero(ground_rows(seed, col - _LAKE_SEARCH, 2 * _LAKE_SEARCH) > SEA_LEVEL)
    away = min((lakes - _LAKE_SEARCH).tolist(), key=abs, default=0)
    if abs(away) <= _LAKE_IN_SIGHT:
        return ""
    if away > 0:
        return Nn_(
            "There is one {n} tile to the right.", "There is one {n} tiles to the right.", n=away
        )
    return Nn_("There is one {n} tile to the left.", "There is one {n} tiles to the left.", n=-away)


def time_and_depth(state: State) -> list[str]:
    """Depth is from sea level, as the ores' and the score's are."""
    depth, time = state.player.row - SEA_LEVEL, state.clock % DAY_TICKS
    day = _NIGHT if state.night else _DAYTIME[time * len(_DAYTIME) // NIGHTFALL]
    lines = [translated(day, day=state.day)]
    return [*lines, _("{depth} below sea level", depth=depth)] if depth > 0 else lines


def introduction(state: State, bindings: Bindings) -> Banner:
    keys = dotted(
        _("{keys} to move", keys=bindings.direction_keys()),
        _("{key} to jump", key=bindings.label("jump")),
        _("{key} for 2D / 2.5D", key=bindings.label("view")),
    )
    return Banner(_("Showcase") if state.showcase else _("A new world"), [keys], theme.GOLD)
