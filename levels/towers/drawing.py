"""Changes to a stage in the editor. Each leaves one that can be played, or else changes nothing."""

from collections.abc import Collection, Iterable, Sequence
from itertools import pairwise, takewhile
from math import dist

from msgspec.structs import replace

from tilecade.levels.editing.drawing import CellBox, Transfer
from tilecade.levels.towers import road_shapes as shapes
from tilecade.levels.towers.native import format_stage, parse_stage
from tilecade.logic.core.entities import Cell
from tilecade.logic.core.errors import BadInput
from tilecade.logic.towers.maps import Map, Waypoints, cells_along
from tilecade.logic.towers.stages import Group, Stage, Wave

# In cells, with the one outside the map. A road no longer than this has only been begun.
STUB_LENGTH = 4
SHORTEST_ROAD = 3


def lead_road(stage: Stage, path: Sequence[Cell]) -> Stage:
    """Leads a road on through `path`. If that begins on the road, the rest is first cut off."""
    game_map = stage.map
    number = road_to_lead(game_map, path[0])
    start, *rest = cells_along(game_map.roads[number])
    cells = [start, *(cell for cell in rest if game_map.contains(*cell))]
    if path[0] in cells:
        cells = cells[: max(2, cells.index(path[0]) + 1)]
    return _with_road(stage, number, shapes.walked(cells, path))


def road_to_lead(game_map: Map, cell: Cell) -> int:
    """The newest road until it leaves the map. Then the one under `cell`, or the nearest end."""
    roads = game_map.roads
    if game_map.contains(*roads[-1][-1]):
        return len(roads) - 1
    return min(
        range(len(roads)),
        key=lambda n: (cell not in cells_along(roads[n]), dist(roads[n][-1], cell), -n),
    )


def start_road(stage: Stage, path: Sequence[Cell]) -> Stage:
    """It takes the place of a road that has only been begun."""
    game_map, roads = stage.map, stage.map.roads
    cells = shapes.walked(path[:1], path)
    if len(cells) < STUB_LENGTH - 1:
        cells = shapes.stub(game_map, path[0], STUB_LENGTH - 1)
    is_stub = len(cells_along(roads[-1])) <= STUB_LENGTH
    return _with_road(stage, len(roads) - is_stub, shapes.with_entrance(game_map, cells))


def add_pond(stage: Stage, cells: Iterable[Cell]) -> Stage:
    return _checked(stage, _with_pond(stage, pond_cells(stage.map) | set(cells)))


def place_hero(stage: Stage, cell: Cell) -> Stage:
    return _checked(stage, replace(stage, hero=cell))


def bend_flight(stage: Stage, cell: Cell) -> Stage:
    """Adds a corner to the flight that it lengthens least."""
    flights = list(stage.map.flights)
    detours = [
        (dist(start, cell) + dist(cell, end) - dist(start, end), number, leg)
        for number, flight in enumerate(flights)
        for leg, (start, end) in enumerate(pairwise(flight), 1)
    ]
    if detours:
        _, number, leg = min(detours)
        flights[number] = (*flights[number][:leg], cell, *flights[number][leg:])
    return _checked(stage, replace(stage, map=replace(stage.map, flights=tuple(flights))))


def erase(stage: Stage, cells: Collection[Cell]) -> Stage:
    """A road ends before its first erased cell. One with nothing left goes, if others remain."""
    cells, game_map = set(cells), stage.map
    flights = tuple(
        (start, *(bend for bend in bends if bend not in cells), end)
        for start, *bends, end in game_map.flights
    )
    new = replace(stage, map=replace(game_map, flights=flights))
    new = _with_pond(new, pond_cells(game_map) - cells)
    new = replace(new, hero=None if stage.hero in cells else stage.hero)
    for number, road in reversed(list(enumerate(map(cells_along, game_map.roads)))):
        kept = list(takewhile(lambda cell: cell not in cells, road))
        if len(kept) < SHORTEST_ROAD and len(new.map.roads) > 1:
            new = _without_road(new, number)
        elif kept != road:
            new = _replacing_road(new, number, road[: max(SHORTEST_ROAD, len(kept))])
    return _checked(stage, new)


def transfer_cells(stage: Stage, source: Stage, transfer: Transfer) -> Stage:
    """A moved stretch of road stays joined to the rest. A copied one is a new road."""
    game_map, box = stage.map, transfer.box

    def moved(cell: Cell) -> Cell:
        return transfer.place(cell) if box.contains(cell) else cell

    carried = {cell for cell in pond_cells(source.map) if box.contains(cell)}
    stays = pond_cells(game_map) - (set() if transfer.is_copy else carried)
    pond = stays | {cell for cell in map(moved, carried) if game_map.contains(*cell)}
    if transfer.is_copy:
        new = _with_pond(stage, pond)
        for road in source.map.roads:
            if len(piece := shapes.first_stretch_in(box, cells_along(road))) >= SHORTEST_ROAD:
                cells = shapes.with_gates(game_map, [moved(cell) for cell in piece])
                new = _replacing_road(new, len(new.map.roads), cells)
        return _checked(stage, new)
    flights = tuple((start, *map(moved, bends), end) for start, *bends, end in game_map.flights)
    new = replace(stage, map=replace(game_map, flights=flights))
    new = _with_pond(replace(new, hero=stage.hero and moved(stage.hero)), pond)
    for number, cells in enumerate(map(cells_along, game_map.roads)):
        if any(moved(cell) != cell for cell in cells):
            new = _replacing_road(new, number, shapes.bent(game_map, cells, moved))
    return _checked(stage, new)


def resize(stage: Stage, width: int, height: int) -> Stage:
    """The top left corner stays, and roads still reach the edges that they reached."""
    old = stage.map

    def fitted(cell: Cell) -> Cell:
        col, row = cell
        return (
            width if col == old.width else min(col, width - 1),
            height if row == old.height else min(row, height - 1),
        )

    roads = tuple(
        shapes.corners(shapes.walked([fitted(road[0])], map(fitted, road))) for road in old.roads
    )
    flights = tuple(tuple(map(fitted, flight)) for flight in old.flights)
    game_map = replace(old, width=width, height=height, roads=roads, flights=flights)
    new = replace(stage, map=game_map, hero=stage.hero and fitted(stage.hero))
    pond = {cell for cell in pond_cells(old) if game_map.contains(*cell)}
    return _checked(stage, _with_pond(new, pond))


def set_waves(stage: Stage, waves: Iterable[Wave]) -> Stage:
    new = replace(stage, waves=tuple(waves))
    return _checked(stage, new if new.waves else replace(new, map=replace(new.map, flights=())))


def pond_cells(game_map: Map) -> set[Cell]:
    return {cell for corners in game_map.ponds for cell in CellBox.between(*corners).cells}


def pond_boxes(cells: Collection[Cell]) -> tuple[tuple[Cell, Cell], ...]:
    """Covers the cells with rectangles, each as wide and then as deep as it can be."""
    left, boxes = set(cells), []
    for col, row in sorted(cells, key=lambda cell: cell[::-1]):
        if (col, row) in left:
            right, bottom = col, row
            while (right + 1, row) in left:
                right += 1
            while left.issuperset(CellBox(col, bottom + 1, right, bottom + 1).cells):
                bottom += 1
            left -= set(CellBox(col, row, right, bottom).cells)
            boxes.append(((col, row), (right, bottom)))
    return tuple(boxes)


def _with_pond(stage: Stage, cells: set[Cell]) -> Stage:
    if cells == pond_cells(stage.map):
        return stage
    hero = None if stage.hero in cells else stage.hero
    return replace(stage, map=replace(stage.map, ponds=pond_boxes(cells)), hero=hero)


def _with_road(stage: Stage, number: int, cells: list[Cell]) -> Stage:
    """A road that ends on another goes on along it, and one that ends at an edge leaves there."""
    others = (cells_along(road) for n, road in enumerate(stage.map.roads) if n != number)
    if joined := next((other for other in others if cells[-1] in other), None):
        cells = cells + joined[joined.index(cells[-1]) + 1 :]
    else:
        cells = shapes.with_exit(stage.map, cells)
    return _checked(stage, _replacing_road(stage, number, cells))


def _replacing_road(stage: Stage, number: int, cells: Sequence[Cell]) -> Stage:
    """With the next number it adds one, which takes its share of groups that used every road."""
    roads, flights, road = list(stage.map.roads), list(stage.map.flights), shapes.corners(cells)
    waves = stage.waves
    if number == len(roads):
        every = tuple(range(number))
        waves = tuple(
            tuple(
                replace(each, roads=(*every, number)) if each.roads == every else each
                for each in wave
            )
            for wave in waves
        )
    roads[number : number + 1] = [road]
    if number < len(flights):
        flights[number] = _flight_over(road, flights[number][1:-1])
    game_map = replace(stage.map, roads=tuple(roads), flights=tuple(flights))
    return replace(stage, map=game_map, waves=waves)


def _flight_over(road: Waypoints, bends: Waypoints) -> Waypoints:
    inner = [bend for bend in bends if bend not in (road[0], road[-1])]
    return (road[0], *inner, road[-1]) if inner or road[0] != road[-1] else road


def _without_road(stage: Stage, number: int) -> Stage:
    def rerouted(group: Group) -> Group:
        roads = tuple(road - (road > number) for road in group.roads if road != number)
        return replace(group, roads=roads or (0,))

    roads, flights = (
        each[:number] + each[number + 1 :] for each in (stage.map.roads, stage.map.flights)
    )
    waves = tuple(tuple(map(rerouted, wave)) for wave in stage.waves)
    return replace(stage, map=replace(stage.map, roads=roads, flights=flights), waves=waves)


def _checked(old: Stage, new: Stage) -> Stage:
    """The reader is the one judge of what a stage may be, and it adds any missing flights."""
    try:
        return parse_stage(format_stage(new), "")
    except BadInput:
        return old
