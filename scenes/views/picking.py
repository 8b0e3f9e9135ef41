"""Finds the figure and the tile that are drawn at a pixel, by their own quads and sprites."""

from collections.abc import Hashable, Iterator
from math import ceil, floor, hypot
from typing import TypeVar

import numpy as np
from msgspec.structs import replace
from panda3d.core import LColor

from tilecade.logic.core.entities import Cell
from tilecade.models.core.mesh import POSITION, UV, VERTEX_FLOATS, Floats
from tilecade.scenes.core.picture import Layer, Picture, View
from tilecade.scenes.core.pointer import Pointer
from tilecade.scenes.views.camera import CameraRig, Ray
from tilecade.scenes.views.figures import figure_vertices
from tilecade.scenes.views.mesh_cache import MeshCache, mesh_cache_of
from tilecade.scenes.views.tiles import tile_codes, tile_shape

# In tiles: how far a figure of scale 1 may reach from its position, and a tile from its layer.
FIGURE_REACH = 2
TILE_DEPTHS = (-0.5, 1.5)
# Anything fainter is seen through, as shadows and halos are.
LEAST_ALPHA = 0.25

_TRIANGLES = np.array([[0, 1, 2], [0, 2, 3]])
T = TypeVar("T")


def pick(picture: Picture, view: View, camera: CameraRig, x: float, y: float) -> Pointer:
    """What `view` draws of a picture at a window pixel."""
    meshes, ray, solid = mesh_cache_of(picture.art), camera.ray(x, y), view is View.MESHES
    tiles = [
        each
        for layer in picture.layers
        if layer.pickable and layer.only_in in (None, view)
        for each in _tiles_near(ray, layer, meshes, solid)
    ]
    tile, to_tile = _nearest(tiles, ray, meshes, solid)
    figure, to_figure = _nearest(_figures_near(ray, picture, view), ray, meshes, solid)
    return Pointer(ray.x, ray.y, None if solid and to_tile < to_figure else figure, tile)


def _figures_near(ray: Ray, picture: Picture, view: View) -> list[tuple[Hashable, Floats]]:
    """Their ids, and their vertices about the place where the ray meets the play plane."""
    near = [
        each
        for each in picture.figures
        if each.id is not None
        and hypot(ray.x + ray.across * each.z - each.x, ray.y + ray.down * each.z - each.y)
        < FIGURE_REACH * each.scale * max(each.stretch)
        and each.only_in in (None, view)
        and not (each.glow or each.name == "glow" or each.tint[3] < LEAST_ALPHA)
    ]
    near.sort(key=lambda each: each.z)
    meshes, solid = mesh_cache_of(picture.art), view is View.MESHES
    vertices = figure_vertices([[each] for each in near], meshes, ray[:2], solid)
    return list(zip([each.id for each in near], vertices, strict=True))


def _tiles_near(
    ray: Ray, layer: Layer, meshes: MeshCache, solid: bool
) -> Iterator[tuple[Cell, Floats]]:
    """Their cells, and their vertices about the place where the ray meets the play plane."""
    x, y = ray.x - layer.x - layer.shift[0], ray.y - layer.y - layer.shift[1]
    height, width = layer.tiles.shape
    cols = _span([x + ray.across * (layer.z + z) for z in TILE_DEPTHS], width, layer.margin)
    rows = _span([y + ray.down * (layer.z + z) for z in TILE_DEPTHS], height, layer.margin)
    if not (cols and rows):
        return
    # With a tile more all round, so that each is joined to its neighbours as it is when drawn.
    left, top = max(0, cols.start - 1), max(0, rows.start - 1)
    tiles = layer.tiles[top : rows.stop + 1, left : cols.stop + 1]
    if not any(layer.names[each] in meshes.art.tiles for each in set(tiles.ravel().tolist())):
        return
    part = replace(layer, tiles=tiles, x=layer.x + left, y=layer.y + top, margin=False)
    downs, acrosses, codes = tile_codes(part, meshes.art)
    for row, col, code in zip(
        (downs + top).tolist(), (acrosses + left).tolist(), codes, strict=True
    ):
        if row in rows and col in cols:
            vertices = tile_shape(layer, code, meshes, solid).copy()
            vertices[:, POSITION] += col - x, y - row, layer.z
            yield (layer.x + col, layer.y + row), vertices


def _span(places: list[float], length: int, margin: bool) -> range:
    return range(max(margin, floor(min(places))), min(length - margin, ceil(max(places)) + 1))


def _nearest(
    things: list[tuple[T, Floats]], ray: Ray, meshes: MeshCache, solid: bool
) -> tuple[T | None, float]:
    """The first thing that the ray meets, and how far behind the play plane it meets it."""
    if not things:
        return None, np.inf
    quads = np.concatenate([vertices for _, vertices in things]).reshape(-1, 4, VERTEX_FLOATS)
    owners = np.repeat(np.arange(len(things)), [len(vertices) // 4 for _, vertices in things])
    # Sheared so that the ray is the z axis, each quad either surrounds the origin or does not.
    xs, ys = quads[..., 0] - ray.across * quads[..., 2], quads[..., 1] + ray.down * quads[..., 2]
    x, y = xs[:, _TRIANGLES], ys[:, _TRIANGLES]
    weights = x[..., [1, 2, 0]] * y[..., [2, 0, 1]] - x[..., [2, 0, 1]] * y[..., [1, 2, 0]]
    # A face turned away, which is not drawn, has negative weights.
    inside = (weights >= 0).all(axis=2) & weights.any(axis=2)
    hits = []
    for quad, half in zip(*np.nonzero(inside), strict=True):
        point = weights[quad, half] @ quads[quad, _TRIANGLES[half]] / weights[quad, half].sum()
        if _alpha(meshes, point[UV]) >= LEAST_ALPHA:
            hits.append((float(point[2]) if solid else 0, int(owners[quad])))
    if not hits:
        return None, np.inf
    # Of cards, which are all at one depth, the last to be drawn is on top.
    z, owner = max(hits)
    return things[owner][0], -z


def _alpha(meshes: MeshCache, uv: Floats) -> float:
    colour = LColor()
    meshes.atlas.texture.peek().lookup(colour, *uv.tolist())
    return colour[3]
