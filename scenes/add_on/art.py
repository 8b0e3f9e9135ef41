"""Turns an add-on's sprites, tilesets and sounds into looks and effects. Raises BadInput."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from tilecade.levels.media import read_png, read_sound
from tilecade.levels.text import error_in
from tilecade.levels.tiled.reader import (
    FLIP_ACROSS,
    FLIP_DIAGONAL,
    FLIP_DOWN,
    TiledFile,
    TileImage,
    look_name,
)
from tilecade.logic.core.messages import N_
from tilecade.logic.core.values import quoted
from tilecade.models.core.assets import Jingle, Sprite
from tilecade.models.core.looks import Art, FigureLook, TileLook
from tilecade.models.core.materials import Material
from tilecade.models.core.pixels import Pixels
from tilecade.models.core.sounds import Effect, SoundBank, SoundFile, fanfare
from tilecade.models.core.sprite_solids import DEPTHS, MATERIALS, sprite_solid
from tilecade.models.core.synth import jingle, pitch
from tilecade.scenes.media import decode_png, sound_seconds

MAX_FRAME_PIXELS = 512
MAX_EFFECT_SECONDS = 30
ATLAS_SIZES = (1024, 2048, 4096)
_FLIPS = range(8)

ENDINGS = {
    "win": fanfare("C5 E5 G5 C6- G5 C6---", "C3- E3- G3- C3---", 0.09),
    "lose": fanfare("G4- E4- C4- A3---", "C3--- F2- A2---", 0.1),
}


class _Solid(NamedTuple):
    shape: str
    depth: float
    material: Material


def load_art(
    folder: Path, sprites: Mapping[str, Sprite], maps: Iterable[TiledFile], tile_pixels: int
) -> Art:
    read = cache(lambda path: decode_png(read_png(path), path))
    pixel, area = 1 / tile_pixels, 0
    tiles, figures = {}, {}
    for name, sprite in sprites.items():
        path = folder / sprite.file
        frames = _frames(read(path), sprite, path)
        solid = _solid(path, sprite.shape, sprite.depth, sprite.material)
        figures[name] = _figure_look(frames, solid, pixel)
        tiles[name] = _tile_look(frames[sprite.poses[0]], solid, pixel)
        area += read(path)[..., 0].size
    for key, image in {key: each for file in maps for key, each in file.images.items()}.items():
        picture, given = _cut(read(image.file), image), image.properties
        shape, material = str(given.get("shape", "flat")), str(given.get("material", "matte"))
        solid = _solid(image.file, shape, given.get("depth"), material)
        for flips, turned in enumerate(_flipped(picture)):
            tiles[look_name(*key, flips)] = _tile_look([_placed(turned, tile_pixels)], solid, pixel)
        area += picture[..., 0].size
    # A solid may add a side texture, and packing leaves gaps.
    atlas = next((size for size in ATLAS_SIZES if size**2 >= 4 * area), ATLAS_SIZES[-1])
    return Art(tile_pixels, tiles, figures, atlas)


def load_sounds(
    folder: Path, sounds: Mapping[str, str | Jingle], songs: Mapping[str, str]
) -> SoundBank:
    effects = {name: _effect(folder, sound) for name, sound in sounds.items()}
    music = {name: _sound_file(folder / file)[0] for name, file in songs.items()}
    return SoundBank(ENDINGS | effects, music)


def _effect(folder: Path, sound: str | Jingle) -> Effect:
    if isinstance(sound, Jingle):
        try:
            max(pitch(note.rstrip("-")) for note in sound.notes.split())
        except (LookupError, ValueError) as error:
            cause = N_("{notes} is not a row of notes such as C5 F#5", notes=quoted(sound.notes))
            raise error_in(folder, cause) from error
        return Effect(partial(jingle, "pulse", sound.notes, sound.seconds, 0.2))
    file, seconds = _sound_file(folder / sound)
    if seconds > MAX_EFFECT_SECONDS:
        cause = N_("a sound effect is limited to {limit} seconds", limit=MAX_EFFECT_SECONDS)
        raise error_in(folder / sound, cause)
    return Effect(file.render)


def _sound_file(path: Path) -> tuple[SoundFile, float]:
    data = read_sound(path)
    return SoundFile(data), sound_seconds(data, path)


def _solid(path: Path, shape: str, depth: object, material: str) -> _Solid:
    for word, known in ((shape, DEPTHS), (material, MATERIALS)):
        if word not in known:
            cause = N_("{word} is not one of: {known}", word=quoted(word), known=", ".join(known))
            raise error_in(path, cause)
    if depth is None:
        return _Solid(shape, DEPTHS[shape], MATERIALS[material])
    if not isinstance(depth, int | float) or not 0 < depth <= 8:
        raise error_in(path, N_("a depth must be a number of tiles, above 0 and at most 8"))
    return _Solid(shape, depth, MATERIALS[material])


def _frames(sheet: Pixels, sprite: Sprite, path: Path) -> dict[str, list[Pixels]]:
    (height, width, _), rows, cols = sheet.shape, len(sprite.poses), sprite.frames
    if min(rows, cols) < 1 or height % rows or width % cols:
        cause = N_("{width}×{height} pixels do not divide into {cols}×{rows} equal frames")
        raise error_in(path, cause.with_params(width=width, height=height, cols=cols, rows=rows))
    _check_frame(width // cols, height // rows, path)
    strips = zip(sprite.poses, np.vsplit(sheet, rows), strict=True)
    return {pose: np.hsplit(strip, cols) for pose, strip in strips}


def _check_frame(width: int, height: int, path: Path) -> None:
    if max(width, height) > MAX_FRAME_PIXELS:
        cause = N_("a frame or a tile is limited to {side}×{side} pixels", side=MAX_FRAME_PIXELS)
        raise error_in(path, cause)


def _figure_look(frames: dict[str, list[Pixels]], solid: _Solid, pixel: float) -> FigureLook:
    # A figure that names no pose has the first.
    frames = {"": next(iter(frames.values())), **frames}
    return FigureLook(
        lambda pose, frame: frames[pose][frame],
        lambda pose, frame: sprite_solid(frames[pose][frame], pixel, solid.shape, solid.depth),
        {pose: len(row) for pose, row in frames.items()},
        solid.material,
    )


def _tile_look(variants: list[Pixels], solid: _Solid, pixel: float) -> TileLook:
    shape, depth, material = solid
    # Blocks of one depth that fill their cells join, and hide the sides between them.
    joins = shape == "block" and all(each[..., 3].all() for each in variants)
    return TileLook(
        lambda joins, n: variants[n],
        lambda joins, n: sprite_solid(variants[n], pixel, shape, depth, joins.open_sides),
        family=f"block-{depth}" if joins else "",
        variants=min(len(variants), 256),
        material=material,
    )


def _cut(sheet: Pixels, image: TileImage) -> Pixels:
    _check_frame(image.width, image.height, image.file)
    tile = sheet[image.top :, image.left :][: image.height, : image.width].copy()
    if tile.shape[:2] != (image.height, image.width):
        raise error_in(image.file, N_("the picture is smaller than its tileset says"))
    if image.clear:
        tile[(tile[..., :3] == image.clear).all(axis=-1)] = 0
    return tile


def _flipped(tile: Pixels) -> Iterator[Pixels]:
    for flips in _FLIPS:
        turned = tile.swapaxes(0, 1) if flips & FLIP_DIAGONAL else tile
        yield turned[:: -1 if flips & FLIP_DOWN else 1, :: -1 if flips & FLIP_ACROSS else 1]


def _placed(tile: Pixels, cell: int) -> Pixels:
    """Tiled puts a tile at its cell's bottom left, and a look is centred on it."""
    extra_height, extra_width = len(tile) - cell, tile.shape[1] - cell
    if not (extra_height or extra_width):
        return tile
    rows = max(0, -extra_height), max(0, extra_height)
    return np.pad(tile, (rows, (max(0, extra_width), max(0, -extra_width)), (0, 0)))
