"""A picture of a Tiled map."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache

import numpy as np

from tilecade.levels.tiled.maps import Properties, TiledMap
from tilecade.models.core.colours import Colour, rgb
from tilecade.models.core.looks import Art
from tilecade.models.core.pixels import Pixels, blank
from tilecade.scenes.core.lighting import Light
from tilecade.scenes.core.picture import Figure, Layer, Picture, Shot, View

BACKGROUND = "#1E1B30"
# Tiles between layers. Cards need the larger step, to be drawn in order.
LAYER_STEPS = {View.CARDS: 0.05, View.MESHES: 0.004}
# Degrees that the 2.5D camera stands to the right, so that blocks show their sides.
PAN = 6
LIGHT_HEIGHT = 1.4
GROUND_PIXELS = 32


def map_picture(art: Art, level: TiledMap, figures: Iterable[Figure], from_above: bool) -> Picture:
    width, height = level.width, level.height
    shot = Shot((width - 1) / 2, (height - 1) / 2, width + 1, height + 1, from_above)
    shot.angle = PAN, 0
    picture = Picture(art, shot, [*_layers(level)], [*figures], lights=[*_lights(level)])
    picture.sky = rgb(level.background or BACKGROUND)
    return picture


@lru_cache(maxsize=4)
def ground_texture(colour: Colour) -> Pixels:
    """The colour with a little grain, for the lit view to cast shadows on."""
    pixels = blank(GROUND_PIXELS, GROUND_PIXELS, colour)
    grain = np.random.default_rng(0).choice((0.92, 1, 1, 1, 1, 1.1), (*pixels.shape[:2], 1))
    pixels[..., :3] = (pixels[..., :3] * grain).clip(0, 255)
    return pixels


def _layers(level: TiledMap) -> Iterator[Layer]:
    names = [tile.look for tile in level.tiles]
    shown = [layer for layer in level.layers if layer.visible]
    for number, layer in enumerate(shown):
        # A view notices a change by comparing with the array that it was last given.
        cells = layer.cells.copy()
        for view, step in LAYER_STEPS.items():
            z = (number + 1 - len(shown)) * step
            yield Layer(number, cells, names, z=z, only_in=view, pickable=True)


def _lights(level: TiledMap) -> Iterator[Light]:
    for each in level.objects:
        yield from _light(each.properties, each.x, each.y)
    for number, tile in enumerate(level.tiles):
        for layer in level.layers if "light" in tile.properties else ():
            for row, col in np.argwhere(layer.cells == number).tolist():
                yield from _light(tile.properties, col, row)


def _light(properties: Properties, x: float, y: float) -> Iterator[Light]:
    """None unless the property `light` is a colour."""
    with suppress(KeyError, ValueError):
        colour, radius = rgb(str(properties["light"])), float(properties.get("radius", 4))
        yield Light(x, y, LIGHT_HEIGHT, colour, radius, flicker=0.08)
