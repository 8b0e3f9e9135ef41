"""What a miner builds to live with: lights, ladders, benches and doors."""

from tilecade.models.core.pixels import Pixels, fill_box, paste, stroke
from tilecade.models.sandbox import palettes as p
from tilecade.models.sandbox.shapes import Drawing, canvas, flame, orb, plate


def _torch(on: bool, frame: int) -> Pixels:
    pixels = canvas()
    plate(pixels, 6, 8, 4, 8, p.WOOD)
    plate(pixels, 5, 7, 6, 3, p.IRON)
    paste(pixels, flame(frame), 5 + frame % 2, 1)
    return pixels


def _ladder(on: bool, frame: int) -> Pixels:
    pixels = canvas()
    for y in (2, 10):
        plate(pixels, 3, y, 10, 4, p.WOOD)
    for x in (2, 12):
        fill_box(pixels, x, 0, 2, 16, p.WOOD.dark)
        fill_box(pixels, x, 0, 1, 16, p.WOOD.base)
    return pixels


def _post(on: bool, frame: int) -> Pixels:
    pixels = canvas()
    plate(pixels, 5, -2, 6, 20, p.WOOD)
    plate(pixels, 4, 6, 8, 4, p.IRON)
    return pixels


def _glass(on: bool, frame: int) -> Pixels:
    pixels = canvas()
    plate(pixels, 0, 0, 16, 16, p.GLASS)
    stroke(pixels, (4, 9), (9, 4), 1.5, p.GLASS.light)
    stroke(pixels, (7, 12), (12, 7), 1, p.GLASS.light)
    return pixels


def _grate(on: bool, frame: int) -> Pixels:
    pixels = canvas()
    for x in (0, 6, 12):
        plate(pixels, x, 0, 4, 16, p.IRON)
    for y in (0, 12):
        plate(pixels, 0, y, 16, 4, p.IRON)
    return pixels


def _workbench(on: bool, frame: int) -> Pixels:
    pixels = canvas(2)
    for x in (3, 25):
        plate(pixels, x, 8, 4, 8, p.BARK)
    plate(pixels, 6, 11, 20, 3, p.BARK)
    plate(pixels, 0, 4, 32, 5, p.WOOD)
    plate(pixels, 3, 0, 8, 5, p.IRON)
    fill_box(pixels, 17, 2, 9, 2, p.WOOD.dark)
    plate(pixels, 24, 0, 4, 5, p.RED)
    return pixels


def _furnace(on: bool, frame: int) -> Pixels:
    pixels = canvas(2, 2)
    for row, (left, count) in enumerate(((12, 1), (8, 2), (4, 3), (0, 4), (0, 4))):
        for brick in range(count):
            plate(pixels, left + 8 * brick, 6 * row + 1, 8, 7, p.STONE)
    stroke(pixels, (16, 21), (16, 28), 15, p.INK)
    stroke(pixels, (16, 24), (16, 29), 11, p.RED.deep if on else p.COAL.dark)
    for number, x in enumerate((10, 14, 18) if on else ()):
        paste(pixels, flame(frame + number), x, 23 - 2 * (number == 1))
    plate(pixels, 6, 28, 20, 4, p.IRON)
    return pixels


def _chest(on: bool, frame: int) -> Pixels:
    pixels = canvas()
    plate(pixels, 0, 8, 16, 8, p.WOOD)
    plate(pixels, 0, 2, 16, 7, p.WOOD)
    for x in (2, 12):
        fill_box(pixels, x, 3, 2, 12, p.IRON.dark)
    plate(pixels, 6, 6, 5, 6, p.GOLD)
    return pixels


def _bed(on: bool, frame: int) -> Pixels:
    pixels = canvas(2)
    plate(pixels, 2, 10, 28, 4, p.WOOD)
    plate(pixels, 3, 5, 9, 6, p.SNOW)
    plate(pixels, 10, 6, 20, 6, p.RED)
    plate(pixels, 0, 2, 4, 14, p.WOOD)
    plate(pixels, 28, 6, 4, 10, p.WOOD)
    return pixels


def _door(on: bool, frame: int) -> Pixels:
    pixels = canvas(1, 2)
    if on:
        plate(pixels, 0, 0, 16, 4, p.BARK)
        plate(pixels, 0, 0, 4, 32, p.WOOD)
        return pixels
    plate(pixels, 2, 0, 12, 32, p.WOOD)
    plate(pixels, 4, 4, 8, 8, p.GLASS)
    plate(pixels, 4, 20, 8, 9, p.BARK)
    orb(pixels, (11, 16), 2.2, p.GOLD)
    return pixels


def _platform(on: bool, frame: int) -> Pixels:
    pixels = canvas()
    for x in (2, 14):
        stroke(pixels, (x, 4), (8 + (x - 8) / 3, 7.5), 1.6, p.WOOD.dark)
    plate(pixels, -1, 0, 17, 5, p.WOOD)
    return pixels


def _rope(on: bool, frame: int) -> Pixels:
    pixels = canvas()
    fill_box(pixels, 6, 0, 4, 16, p.SAND.deep)
    for y in range(0, 16, 4):
        stroke(pixels, (7, y + 1), (9, y + 2.5), 2, p.SAND.base)
    return pixels


def _sign(on: bool, frame: int) -> Pixels:
    pixels = canvas()
    plate(pixels, 6, 8, 4, 8, p.BARK)
    plate(pixels, 0, 1, 16, 10, p.WOOD)
    for y, length in ((4, 10), (7, 7)):
        fill_box(pixels, 3, y, length, 1, p.WOOD.deep)
    return pixels


FURNITURE: dict[str, Drawing] = {
    "torch": _torch,
    "furnace": _furnace,
    "workbench": _workbench,
    "chest": _chest,
    "bed": _bed,
    "door": _door,
}

# These never change, and so are drawn as tiles.
STATIC_FURNITURE: dict[str, Drawing] = {
    "ladder": _ladder,
    "post": _post,
    "glass": _glass,
    "grate": _grate,
    "platform": _platform,
    "rope": _rope,
    "sign": _sign,
}
