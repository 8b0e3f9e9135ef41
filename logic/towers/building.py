"""Building, upgrading, selling, retargeting and fusing towers."""

from tilecade.logic.core.events import Event, refused
from tilecade.logic.core.messages import Message
from tilecade.logic.towers import fighters
from tilecade.logic.towers.campaign_towers import FORK_LEVEL, FORKS
from tilecade.logic.towers.events import TowersEvent
from tilecade.logic.towers.maps import Ground, ground_of
from tilecade.logic.towers.names import TOWER_NAMES, TOWER_NOUNS
from tilecade.logic.towers.refusals import Refusal
from tilecade.logic.towers.state import State, Targeting, Tower
from tilecade.logic.towers.towers import FUSION_PRICE, TOP_LEVEL, fusion_of, sale_price


def why_not_build(state: State, kind: str, col: int, row: int) -> Message | None:
    if kind not in state.buildable:
        return Refusal.UNKNOWN_TOWER(kinds=", ".join(state.buildable))
    ground = ground_of(state.map).get((col, row))
    if ground is None:
        return Refusal.OFF_THE_MAP()
    if ground is not Ground.GRASS:
        return Refusal.ON_POND() if ground is Ground.POND else Refusal.ON_ROAD()
    if state.tower_at(col, row):
        return Refusal.OCCUPIED()
    return why_not_pay(state, state.stats(kind, 1).type.price)


def build(state: State, kind: str, col: int, row: int) -> list[Event]:
    if reason := why_not_build(state, kind, col, row):
        return refused(reason)
    tower = Tower(state.new_id(), kind, col, row, invested=0)
    state.towers.append(tower)
    return _invest(state, tower, state.stats(kind, 1).type.price, TowersEvent.BUILD)


def forks_of(state: State, tower: Tower) -> tuple[str, ...]:
    """What its next upgrade chooses between, if anything."""
    return FORKS[tower.kind] if state.campaign and tower.level + 1 == FORK_LEVEL else ()


def upgrade(state: State, tower: Tower, fork: int = 1) -> list[Event]:
    if tower.level == TOP_LEVEL:
        return refused(Refusal.TOP_LEVEL)
    forks = forks_of(state, tower)
    if fork > 1 and not forks:
        return refused(Refusal.NO_FORK(level=FORK_LEVEL))
    price = state.upgrade_price(tower.kind, tower.level)
    if reason := why_not_pay(state, price):
        return refused(reason)
    tower.level += 1
    if forks:
        tower.fork = forks[fork - 1]
    return _invest(state, tower, price, TowersEvent.UPGRADE)


def sell(state: State, tower: Tower) -> list[Event]:
    state.towers.remove(tower)
    state.sold_damage[tower.name] = state.sold_damage.get(tower.name, 0) + tower.damage_dealt
    if campaign := state.campaign:
        campaign.fighters = [each for each in campaign.fighters if each.tower != tower.id]
    state.gold += sale_price(tower.invested)
    return [_tower_event(TowersEvent.SELL, tower, sale_price(tower.invested))]


def set_targeting(
    state: State, tower: Tower, targeting: Targeting, all_of_kind: bool
) -> list[Event]:
    changed = [each for each in state.towers if each.kind == tower.kind] if all_of_kind else [tower]
    for each in changed:
        each.targeting = targeting
    return [TowersEvent.TARGET(tower=tower.kind, targeting=targeting.value, towers=len(changed))]


def why_not_fuse(state: State, tower: Tower, other: Tower) -> Message | None:
    """Every reason but the price."""
    if state.classic:
        return Refusal.FUSION_NEEDS_SIEGE()
    if abs(tower.col - other.col) + abs(tower.row - other.row) != 1:
        return Refusal.NOT_ADJACENT()
    if min(tower.level, other.level) < TOP_LEVEL:
        return Refusal.LEVEL_TOO_LOW(level=TOP_LEVEL)
    if fusion_of(tower.kind, other.kind) is None:
        return Refusal.NO_RECIPE(first=TOWER_NAMES[tower.kind], second=TOWER_NOUNS[other.kind])
    return None


def fusion_partners(state: State, tower: Tower) -> list[Tower]:
    return [other for other in state.towers if not why_not_fuse(state, tower, other)]


def fuse(state: State, tower: Tower, other: Tower) -> list[Event]:
    """The new tower stands where the first did."""
    if reason := why_not_fuse(state, tower, other) or why_not_pay(state, FUSION_PRICE):
        return refused(reason)
    state.towers.remove(other)
    tower.kind, tower.fork = fusion_of(tower.kind, other.kind) or tower.kind, ""
    tower.invested += other.invested
    tower.damage_dealt += other.damage_dealt
    return _invest(state, tower, FUSION_PRICE, TowersEvent.FUSE)


def why_not_pay(state: State, price: int) -> Message | None:
    return Refusal.NOT_ENOUGH_GOLD(gold=price - state.gold) if state.gold < price else None


def _invest(state: State, tower: Tower, price: int, event_kind: TowersEvent) -> list[Event]:
    state.gold -= price
    tower.invested += price
    if state.campaign and tower.kind == "barracks":
        fighters.deploy_soldiers(state, state.campaign, tower)
    return [_tower_event(event_kind, tower, price)]


def _tower_event(event_kind: TowersEvent, tower: Tower, gold: int) -> Event:
    fork = {"fork": tower.fork} if tower.fork else {}
    return event_kind(
        tower=tower.kind, level=tower.level, gold=gold, x=tower.col, y=tower.row, **fork
    )
