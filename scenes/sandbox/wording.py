"""Sentences about items, goals, and where and when the miner is."""

from collections.abc import Callable
from functools import lru_cache

import numpy as np

from tilecade.logic.sandbox.achievements import CHAIN
from tilecade.logic.sandbox.kinds import Kinds
from tilecade.logic.sandbox.state import CHUNK, DAY_TICKS, NIGHTFALL, SEA, State
from tilecade.logic.sandbox.terrain import ground_rows
from tilecade.scenes.core.services import Services
from tilecade.scenes.ui import theme
from tilecade.scenes.ui.formatting import dotted
from tilecade.scenes.ui.hud import Banner

# Gives the button that the player has for an action.
KeyName = Callable[[str], str]

_DAYTIME = ("morning", "morning", "noon", "noon", "evening")
_LAKE_SEARCH = 12 * CHUNK  # columns to each side
_LAKE_IN_SIGHT = 12


def about(kinds: Kinds, item: str) -> str:
    kind = kinds.items[item]
    facts = [
        kind.about,
        f"Heals {kind.heals / 2:g} hearts." if kind.heals else "",
        f"Hits for {kind.damage}." if kind.damage else "",
    ]
    return " ".join(filter(None, facts))


def goal_heading(state: State) -> str:
    step = CHAIN[state.goal]
    done = min(step.times, state.tally.get(step.tally, 0))
    return f"{state.goal + 1}. {step.text}" + (f"  ({done} of {step.times})" * (step.times > 1))


def goal_hint(state: State, key_name: KeyName) -> str:
    step = CHAIN[state.goal]
    keys = {action: key_name(action) for action in ("dig", "place", "bag", "overlay")}
    lake = way_to_a_lake(state.seed, state.player.col) if "{lake}" in step.hint else ""
    return step.hint.format(lake=lake, **keys).strip()


@lru_cache(maxsize=1)
def way_to_a_lake(seed: int, col: int) -> str:
    """Nothing, if there is one in sight or none for a long way."""
    lakes = np.flatnonzero(ground_rows(seed, col - _LAKE_SEARCH, 2 * _LAKE_SEARCH) > SEA)
    away = min((lakes - _LAKE_SEARCH).tolist(), key=abs, default=0)
    if abs(away) <= _LAKE_IN_SIGHT:
        return ""
    return f"There is one {abs(away)} tiles to the {'right' if away > 0 else 'left'}."


def whereabouts(state: State) -> list[str]:
    """Depth is from sea level, as the ores' and the score's are."""
    depth, time = state.player.row - SEA, state.clock % DAY_TICKS
    hour = "night" if state.night else _DAYTIME[time * len(_DAYTIME) // NIGHTFALL]
    return [f"Day {state.day}, {hour}"] + [f"{depth} below sea level"] * (depth > 0)


def introduction(state: State, services: Services) -> Banner:
    label = services.bindings.label
    moves, jumps = f"{services.bindings.steering()} to move", f"{label('jump')} to jump"
    keys = dotted(moves, jumps, f"{label('view')} for 2D / 2.5D")
    return Banner("Showcase" if state.showcase else "A new world", [keys], theme.GOLD)
