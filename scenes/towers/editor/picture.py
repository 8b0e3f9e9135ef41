"""A draft as a picture, as letters and as a thumbnail."""

from functools import lru_cache

from tilecade.levels.editing.drawing import EMPTY, Rows
from tilecade.levels.towers.kind import HERO, POND, ROAD, START
from tilecade.logic.core.entities import Cell
from tilecade.logic.towers.enemies import CAMPAIGN_ENEMIES
from tilecade.logic.towers.maps import Ground, Map, cells_along, ground_of
from tilecade.logic.towers.stages import Stage
from tilecade.models.core.colours import BLACK, WHITE, faded
from tilecade.models.core.pixels import Pixels, enlarged, from_text
from tilecade.models.towers.art import towers_art
from tilecade.models.towers.palettes import FROST, THEMES
from tilecade.scenes.core.picture import Figure, Line, Margins, Mark, Patch, Picture, Ring, View
from tilecade.scenes.editor.marks import grid_marks
from tilecade.scenes.towers.camera import shot_of
from tilecade.scenes.towers.lights import DAY, sea_of
from tilecade.scenes.towers.scenery import scenery_of
from tilecade.scenes.ui import theme

MARGINS = Margins(left=40, top=24, right=40, bottom=28)

# The editor does not know its viewport's shape, so the scenery allows for a wide one.
_ASPECT = 2.4
_LETTERS = {Ground.GRASS: EMPTY, Ground.ENTRANCE: START, Ground.POND: POND}
_THUMBNAIL_CELL = 6


def draft_picture(stage: Stage, view: View, time: float, show_flights: bool) -> Picture:
    """Flights show anyway once a wave has flyers."""
    game_map, colours = stage.map, THEMES[stage.map.theme]
    scenery = scenery_of(game_map, _ASPECT)
    picture = Picture(
        towers_art(game_map.theme),
        shot_of(game_map, _ASPECT, MARGINS),
        list(scenery.layers(time)),
        scenery.gates(time),
        marks=list(grid_marks(game_map.width, game_map.height, faded(BLACK, 0.14))),
        sky=colours.sea if view is View.MESHES else colours.grass.base,
        lighting=DAY,
        surface=sea_of(game_map),
    )
    if stage.waves:
        hero = Figure("hero-fighter", *stage.hero_cell, pose="walk-left", frame=1, shadow=0.22)
        picture.figures.append(hero)
    if show_flights or any(CAMPAIGN_ENEMIES[g.kind].flies for wave in stage.waves for g in wave):
        for flight in game_map.flights:
            picture.marks.append(Line(flight, faded(FROST.base, 0.8), 0.08))
            picture.marks += [Ring(*bend, 0.2, FROST.base, 0.1) for bend in flight[1:-1]]
    if len(game_map.roads) > 1:
        for number, road in enumerate(game_map.roads, 1):
            picture.marks += _pips(number, cells_along(road)[2])
    return picture


def road_preview(before: Map, after: Map) -> list[Mark]:
    """The cells that a click would pave, and those that it would take up."""
    old, new = (
        {cell for road in each.roads for cell in cells_along(road) if each.contains(*cell)}
        for each in (before, after)
    )
    return [
        *(Patch(*cell, 0.8, 0.8, faded(WHITE, 0.45)) for cell in new - old),
        *(Patch(*cell, 0.3, 0.3, faded(theme.BAD, 0.8)) for cell in old - new),
    ]


@lru_cache(maxsize=4)
def letter_rows(stage: Stage) -> Rows:
    letters = {cell: _LETTERS.get(ground, ROAD) for cell, ground in ground_of(stage.map).items()}
    if stage.hero:
        letters[stage.hero] = HERO
    cols, rows = range(stage.map.width), range(stage.map.height)
    return tuple("".join(letters[col, row] for col in cols) for row in rows)


@lru_cache(maxsize=8)
def thumbnail(stage: Stage) -> Pixels:
    colours = THEMES[stage.map.theme]
    inks = {",": colours.grass.base, "=": colours.road.base, POND: colours.pond.base}
    inks |= {START: theme.BAD, HERO: WHITE}
    text = " ".join(letter_rows(stage)).replace(EMPTY, ",").replace(ROAD, "=")
    return enlarged(from_text(text, inks), _THUMBNAIL_CELL)


def _pips(number: int, cell: Cell) -> list[Mark]:
    """A road's number, in dots."""
    across = (cell[0] + 0.36 * (pip - (number - 1) / 2) for pip in range(number))
    return [Ring(x, cell[1], 0.15, BLACK, 0.06, WHITE) for x in across]
