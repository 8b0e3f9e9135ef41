"""The cursor, and what a click would do: a tower's range, a spell's circle, a fusion's partners."""

from functools import lru_cache
from itertools import product
from math import hypot
from operator import attrgetter

from tilecade.logic.core.entities import Cell
from tilecade.logic.towers import building, fighters
from tilecade.logic.towers.battle import Battle
from tilecade.logic.towers.maps import Ground, Map, ground_of
from tilecade.logic.towers.spells import SPELLS
from tilecade.logic.towers.state import State, Tower
from tilecade.logic.towers.towers import TOP_LEVEL
from tilecade.logic.towers.units import TILE
from tilecade.models.core.colours import WHITE, Colour, faded
from tilecade.models.towers.palettes import FIRE, FROST, GOLD, INK, RED
from tilecade.scenes.core.picture import Figure, Picture, Ring
from tilecade.scenes.towers.player_input import HERO, RALLY, PlayerInput


def add_cursor(picture: Picture, state: State, player_input: PlayerInput, focus: str) -> None:
    """`focus` is the key of the HUD's focused button."""
    cursor, selected = player_input.cursor(state), player_input.selected(state)
    aiming, offers = player_input.aiming, player_input.offers
    if selected and offers:
        offer = next((each for each in offers if each.key == focus), offers[0])
        reach = state.stats(offer.name, offer.level).attack_range
        picture.marks += _circle(selected.cell, reach, GOLD.light)
        towers = filter(None, (selected, offer.partner))
        picture.figures += [_brackets(tower.cell, GOLD.base) for tower in towers]
        return
    if selected:
        _add_selection(picture, state, selected)
    if player_input.inspected:
        for row in (state.enemies.id == player_input.inspected.id).nonzero()[0]:
            x, y = Battle(state).tile_point(row).values()
            picture.figures.append(Figure("brackets", x, y, 0.04, "inspected", tint=RED.light))
    if aiming == HERO and state.campaign:
        hero = state.campaign.hero
        picture.marks.append(
            Ring(hero.x / TILE, hero.y / TILE, 0.5, FROST.light, 0.08, on_ground=True)
        )
    if cursor is None:
        return
    picture.figures.append(_brackets(cursor, WHITE))
    if aiming in SPELLS:
        colour = FIRE.base if aiming == "meteor" else FROST.base
        picture.marks += _circle(cursor, SPELLS[aiming].radius, colour)
    elif aiming:
        refused = fighters.why_not_stand(state, cursor)
        if aiming == RALLY and selected:
            refused = fighters.why_not_rally(state, selected, cursor)
        picture.marks += _circle(cursor, fighters.GUARD_RANGE, RED.base if refused else FROST.base)
        picture.figures.append(Figure("refusal" if refused else "rally-flag", *cursor, 0.3))
    elif selected is None and player_input.inspected is None:
        _add_build_preview(picture, state, player_input.kind, cursor)


def _add_selection(picture: Picture, state: State, tower: Tower) -> None:
    name, level, cell = tower.name, tower.level, tower.cell
    picture.marks += _circle(cell, state.stats(name, level).attack_range, GOLD.light)
    if level < TOP_LEVEL and not building.forks_of(state, tower):
        wider = state.stats(name, level + 1).attack_range / TILE
        picture.marks.append(Ring(*cell, wider, faded(GOLD.light, 0.4), 0.03, on_ground=True))
    picture.figures.append(_brackets(cell, GOLD.base))
    for soldier in state.campaign.soldiers_of(tower)[:1] if state.campaign else ():
        picture.figures.append(Figure("rally-flag", *soldier.post, 0.6, frame=state.tick // 5))


def _add_build_preview(picture: Picture, state: State, kind: str, cell: Cell) -> None:
    if tower := state.tower_at(*cell):
        picture.marks += _circle(cell, state.stats(tower.name, tower.level).attack_range, WHITE)
    if tower or not kind:
        return
    taken = tuple(map(attrgetter("col", "row"), state.towers))
    picture.figures += _free_cell_markers(state.map, cell, taken)
    refused = building.why_not_build(state, kind, *cell)
    on_grass = ground_of(state.map)[cell] is Ground.GRASS
    if on_grass:
        picture.marks += _circle(
            cell, state.stats(kind, 1).attack_range, RED.base if refused else WHITE
        )
        picture.figures.append(Figure(f"{kind}-preview", *cell, 0.01, tint=faded(WHITE, 0.7)))
    if refused:
        # Over the preview of the tower, if one is shown.
        picture.figures.append(Figure("refusal", *cell, 0.8 if on_grass else 0.05))


@lru_cache(maxsize=1)
def _free_cell_markers(game_map: Map, cursor: Cell, taken: tuple[Cell, ...]) -> list[Figure]:
    """A peg in each free cell near by, since the grass shows no grid."""
    ground = ground_of(game_map)
    return [
        Figure("cell-marker", *cell, -0.02, tint=faded(WHITE, 0.95 - 0.22 * hypot(across, down)))
        for across, down in product(range(-2, 3), repeat=2)
        if (cell := (cursor[0] + across, cursor[1] + down)) not in (cursor, *taken)
        and ground.get(cell) is Ground.GRASS
    ]


@lru_cache(maxsize=4)
def _circle(cell: Cell, attack_range: int, colour: Colour) -> list[Ring]:
    """Its dark rim shows it on snow and sand. Filling it would cost a tenth of a frame."""
    radius = attack_range / TILE
    return [
        Ring(*cell, radius, faded(colour, 0.9), 0.06, on_ground=True),
        Ring(*cell, radius - 0.06, faded(colour, 0.2), 0.2, on_ground=True),
        Ring(*cell, radius + 0.04, faded(INK, 0.5), 0.04, on_ground=True),
    ]


def _brackets(cell: Cell, colour: Colour) -> Figure:
    return Figure("brackets", *cell, 0.04, scale=1.08, tint=colour)
