"""Building, upgrading, selling, aiming and fusing towers."""

from tilecade.logic.core.events import Event, event, refused
from tilecade.logic.towers.arsenal import (
    BUILDABLE,
    DESIGNS,
    FUSION_PRICE,
    TOP_LEVEL,
    fusion_of,
    sale_price,
    upgrade_price,
)
from tilecade.logic.towers.maps import Ground, carve
from tilecade.logic.towers.state import State, Targeting, Tower

OFF_THE_MAP = "That is off the map"
NO_TOWER = "There is no tower there"


def why_not_build(state: State, kind: str, col: int, row: int) -> str | None:
    if kind not in BUILDABLE:
        return f"There is no such tower to build; choose from {', '.join(BUILDABLE)}"
    ground = carve(state.map).get((col, row))
    if ground is None:
        return OFF_THE_MAP
    if ground is not Ground.GRASS:
        return f"You cannot build on {'a pond' if ground is Ground.POND else 'the road'}"
    if state.tower_at(col, row):
        return "There is already a tower there"
    return why_not_pay(state, DESIGNS[kind].price)


def build(state: State, kind: str, col: int, row: int) -> list[Event]:
    if reason := why_not_build(state, kind, col, row):
        return refused(reason)
    tower = Tower(state.new_id(), kind, col, row, invested=0)
    state.towers.append(tower)
    return _invest(state, tower, DESIGNS[kind].price, "build")


def upgrade(state: State, tower: Tower) -> list[Event]:
    if tower.level == TOP_LEVEL:
        return refused("This tower is at its top level")
    price = upgrade_price(tower.kind, tower.level)
    if reason := why_not_pay(state, price):
        return refused(reason)
    tower.level += 1
    return _invest(state, tower, price, "upgrade")


def sell(state: State, tower: Tower) -> list[Event]:
    state.towers.remove(tower)
    state.gold += sale_price(tower.invested)
    return [_tower_event("sell", tower, sale_price(tower.invested))]


def aim(state: State, tower: Tower, targeting: Targeting, whole_kind: bool) -> list[Event]:
    aimed = [each for each in state.towers if each.kind == tower.kind] if whole_kind else [tower]
    for each in aimed:
        each.targeting = targeting
    return [event("target", tower=tower.kind, targeting=targeting.value, towers=len(aimed))]


def why_not_fuse(state: State, tower: Tower, other: Tower) -> str | None:
    """Gold aside."""
    if not state.siege:
        return "Towers fuse only in a siege"
    if abs(tower.col - other.col) + abs(tower.row - other.row) != 1:
        return "Only towers that stand side by side can fuse"
    if min(tower.level, other.level) < TOP_LEVEL:
        return f"Both towers must be at level {TOP_LEVEL}"
    if fusion_of(tower.kind, other.kind) is None:
        return f"{tower.kind.capitalize()} and {other.kind} do not fuse"
    return None


def partners(state: State, tower: Tower) -> list[Tower]:
    return [other for other in state.towers if not why_not_fuse(state, tower, other)]


def fuse(state: State, tower: Tower, other: Tower) -> list[Event]:
    """The new tower stands where the first did."""
    if reason := why_not_fuse(state, tower, other) or why_not_pay(state, FUSION_PRICE):
        return refused(reason)
    state.towers.remove(other)
    tower.kind = fusion_of(tower.kind, other.kind) or tower.kind
    tower.invested += other.invested
    tower.damage_dealt += other.damage_dealt
    return _invest(state, tower, FUSION_PRICE, "fuse")


def why_not_pay(state: State, price: int) -> str | None:
    return f"Not enough gold: {price - state.gold} more needed" if state.gold < price else None


def _invest(state: State, tower: Tower, price: int, deed: str) -> list[Event]:
    state.gold -= price
    tower.invested += price
    return [_tower_event(deed, tower, price)]


def _tower_event(deed: str, tower: Tower, gold: int) -> Event:
    return event(deed, tower=tower.kind, level=tower.level, gold=gold, x=tower.col, y=tower.row)
