"""Sentences about items, goals, and where and when the miner is."""

from collections.abc import Callable
from functools import lru_cache
from math import ceil

import numpy as np

from tilecade.levels.sandbox.packs import builtin_registry
from tilecade.logic.core.directions import DOWN, LEFT, RIGHT, UP, Direction
from tilecade.logic.core.entities import TILE, Cell, sign
from tilecade.logic.core.messages import N_, Message, Nn_
from tilecade.logic.sandbox.achievements import ChainGoal
from tilecade.logic.sandbox.content.names import TypeName, noun, title
from tilecade.logic.sandbox.content.registry import Registry
from tilecade.logic.sandbox.generation.terrain import ground_rows
from tilecade.logic.sandbox.machines.signals import setting_of
from tilecade.logic.sandbox.refusals import Refusal
from tilecade.logic.sandbox.state import CHUNK, DAY_TICKS, NIGHTFALL, SEA_LEVEL, TICK_RATE, State
from tilecade.logic.sandbox.world.bag import room_for
from tilecade.logic.sandbox.world.bodies import distance
from tilecade.logic.sandbox.world.view import WorldView
from tilecade.scenes.core.bindings import Bindings
from tilecade.scenes.i18n import _, ngettext, translated, translated_if
from tilecade.scenes.ui import theme
from tilecade.scenes.ui.formatting import dotted, format_time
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
# By the signs of the way across and down.
_WAYS = {
    (-1, -1): N_("It is {across} tiles left and {down} up."),
    (-1, 1): N_("It is {across} tiles left and {down} down."),
    (1, -1): N_("It is {across} tiles right and {down} up."),
    (1, 1): N_("It is {across} tiles right and {down} down."),
    (-1, 0): N_("It is {across} tiles left."),
    (1, 0): N_("It is {across} tiles right."),
    (0, -1): N_("It is {down} tiles up."),
    (0, 1): N_("It is {down} tiles down."),
}
_NOTE_NAMES = "C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"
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
    own = builtin_registry()
    return type_id in own.blocks.names or type_id in own.items or type_id in own.mobs


def about(registry: Registry, item: str) -> str:
    if (kind := registry.items.get(item)) is None:
        return ""
    sentences = [translated_if(_is_builtin(item), kind.about)]
    if kind.heals:
        hearts = f"{kind.heals / 2:g}"
        # Half a heart more takes the plural of the next whole number.
        n = ceil(kind.heals / 2)
        sentences.append(
            ngettext("Heals {hearts} heart.", "Heals {hearts} hearts.", n, hearts=hearts)
        )
    if kind.damage:
        sentences.append(_("Deals {damage} damage.", damage=kind.damage))
    if kind.fuel:
        sentences.append(_("Burns for {time}.", time=format_time(kind.fuel)))
    return " ".join(filter(None, sentences))


def no_room(registry: Registry, state: State) -> list[tuple[str, str]]:
    """For a drop at the miner's feet that does not fit in the bag: its item, and why it stays."""
    player = state.player
    for drop in state.drops if all(player.bag) else ():
        near = not drop.pickup_delay and distance(drop, player) < 2 * TILE
        if near and not room_for(registry, player.bag, drop.stack.item):
            return [(drop.stack.item, translated(Refusal.BAG_FULL.value))]
    return []


def item_facing(item: str, facing: Direction) -> str:
    return translated(_FACING[facing], item=name_of(item))


def shortcut(bindings: Bindings, action: str) -> str:
    """Empty if the device in hand has none: beside a pad's buttons, the key Y would mislead."""
    return next(iter(bindings.labels(action)), "")


def use_prompt(key: str, block: str, rotates: bool) -> str:
    name = with_names_marked(noun(block))
    if rotates:
        return _("{key} or right-click: turn the {block}", key=key, block=name)
    return _("{key} or right-click: use the {block}", key=key, block=name)


def boss_advice(registry: Registry, boss: str) -> str:
    words = registry.mobs[boss].about
    return translated_if(boss in builtin_registry().mobs, words)


def region_title(registry: Registry, region: str) -> str:
    words = registry.regions[region].title
    return translated_if(region in builtin_registry().regions, words)


def setting(world: WorldView, part: Cell, brief: bool = False) -> str:
    """What a delay, a counter, a body sensor or a note block is set to."""
    number = setting_of(world, part)
    match world.behaviour(part):
        case "delay":
            return (
                _("{seconds:.2g} s", seconds=number / TICK_RATE)
                if brief
                else _("It waits {seconds:.2f} s", seconds=number / TICK_RATE)
            )
        case "counter" if brief:
            return f"{world.machine(part).count} / {number}"
        case "counter":
            return _("It counts to {number}", number=number)
        case "note":
            note = f"{_NOTE_NAMES[number % 12]}{4 + number // 12}"
            return note if brief else _("It plays {note}", note=note)
    return (
        str(number)
        if brief
        else ngettext("It detects within {n} tile", "It detects within {n} tiles", number)
    )


def way_to(state: State, place: Cell) -> str:
    """Empty once it is near."""
    across, down = place[0] - state.player.col, place[1] - state.player.row
    if abs(across) <= _LAKE_IN_SIGHT and abs(down) <= _LAKE_IN_SIGHT // 2:
        return ""
    # A single tile is not worth telling.
    way = sign(across) * (abs(across) > 1), sign(down) * (abs(down) > 1)
    return translated(_WAYS[way], across=abs(across), down=abs(down))


def goal_heading(state: State, step: ChainGoal) -> str:
    number = state.goal + 1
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


def goal_hint(state: State, step: ChainGoal, key_name: KeyName) -> str:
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
    keys = (
        _("{keys} to move", keys=bindings.direction_keys()),
        _("{key} to jump", key=bindings.label("jump")),
        _("{key} for 2D / 2.5D", key=bindings.label("view")),
    )
    lines = [dotted(*keys[:2]), keys[2]]
    if state.adventure:
        story = _("The old makers' Great Engine lies dead, far below.")
        return Banner(_("Adventure"), [story, *lines], theme.GOLD)
    return Banner(_("Showcase") if state.showcase else _("A new world"), lines, theme.GOLD)
