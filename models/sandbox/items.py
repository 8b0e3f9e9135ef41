"""Icons for the things that are not blocks, and for the HUD."""

from collections.abc import Callable
from functools import partial

from tilecade.models.core.colours import Ramp
from tilecade.models.core.pixels import Pixels, disc, fill_box, paste, stroke
from tilecade.models.sandbox import palettes as p
from tilecade.models.sandbox.shapes import canvas, orb, plate, text_sprite, with_outline


def _lumps(material: Ramp, rock: Ramp | None = None) -> Pixels:
    pixels = canvas()
    if rock:
        orb(pixels, (8, 8.5), 6.5, rock)
    for centre in ((8, 5.5), (5, 10), (11, 10.5)):
        orb(pixels, centre, 2.9 if rock else 3.8, material)
    return with_outline(pixels)


def _bar(material: Ramp) -> Pixels:
    pixels = canvas()
    plate(pixels, 1, 8, 14, 6, material)
    plate(pixels, 3, 3, 10, 6, material)
    return pixels


def _pick(material: Ramp) -> Pixels:
    pixels = canvas()
    stroke(pixels, (2.5, 13.5), (11, 5), 2, p.WOOD.dark)
    for width, colour in ((3, material.dark), (1.6, material.light)):
        for tip in ((4, 2.5), (13.5, 12)):
            stroke(pixels, (11.5, 4.5), tip, width, colour)
    return with_outline(pixels)


def _sword(material: Ramp) -> Pixels:
    pixels = canvas()
    stroke(pixels, (2.5, 13.5), (6, 10), 2, p.WOOD.dark)
    stroke(pixels, (6, 10), (13, 3), 3.4, material.base)
    stroke(pixels, (6, 9.5), (13, 2.5), 1.2, material.light)
    stroke(pixels, (3.5, 8.5), (7.5, 12.5), 2, p.COPPER.base)
    return with_outline(pixels)


def _log() -> Pixels:
    pixels = canvas()
    stroke(pixels, (5, 10.5), (11, 5.5), 7.5, p.BARK.base)
    stroke(pixels, (6, 7.5), (11, 3.5), 1, p.BARK.light)
    disc(pixels, (5, 10.5), 3.5, p.WOOD.light)
    disc(pixels, (5, 10.5), 1.5, p.WOOD.base)
    return with_outline(pixels)


def _round(material: Ramp, garnish: str = ".") -> Pixels:
    pixels = canvas()
    orb(pixels, (8, 9), 5.6, material)
    paste(pixels, text_sprite(garnish), 6, 1)
    return with_outline(pixels)


def _crystal() -> Pixels:
    pixels = canvas()
    for tip, width in (((3.5, 7), 3), ((12.5, 6), 3), ((8, 3), 4.4)):
        stroke(pixels, (8, 12.5), tip, width, p.CRYSTAL.dark)
        stroke(pixels, (7.5, 12), tip, 1.4, p.CRYSTAL.light)
    return with_outline(pixels)


def _stew() -> Pixels:
    pixels = canvas()
    orb(pixels, (8, 8), 6.5, p.WOOD)
    pixels[:7] = 0
    fill_box(pixels, 2, 6, 12, 2, p.FIRE.dark)
    paste(pixels, text_sprite(".G..G.. G..G... .G..G.. ....... c..o..c"), 4, 1)
    return with_outline(pixels)


def heart(halves: int) -> Pixels:
    pixels = text_sprite(".oo.oo. opooooo ooooooo .oooon. ..oon.. ...n...")
    empty = pixels[:, (0, 4, 7)[halves] :]
    empty[..., :3] = (60, 44, 70)
    return pixels


def crack(stage: int) -> Pixels:
    pixels = canvas()
    lines = (
        (8, 8, 5, 5),
        (8, 8, 11, 9),
        (8, 8, 6, 12),
        (11, 9, 14, 5),
        (5, 5, 1, 6),
        (6, 12, 9, 15),
        (5, 5, 7, 1),
        (11, 9, 14, 13),
    )
    for x, y, to_x, to_y in lines[: 2 + 2 * stage]:
        stroke(pixels, (x, y), (to_x, to_y), 1.3, p.INK)
    return pixels


def bubble(rim: Ramp) -> Pixels:
    """Over a machine, round the thing that it lacks or has ready."""
    pixels = canvas()
    stroke(pixels, (8, 12), (8, 14), 2, rim.base)
    disc(pixels, (8, 7), 6.4, rim.base)
    disc(pixels, (8, 7), 5.4, p.SNOW.light)
    return with_outline(pixels)


def unknown() -> Pixels:
    """For a type that was given no look."""
    pixels = canvas()
    plate(pixels, 0, 0, 16, 16, p.WOOD)
    paste(pixels, text_sprite(".####. ##..## ....## ..###. ..##.. ...... ..##.."), 5, 4)
    return pixels


ITEMS: dict[str, Callable[[], Pixels]] = {
    "log": _log,
    "coal": partial(_lumps, p.COAL),
    "berries": partial(_lumps, p.RED),
    "copper-ore": partial(_lumps, p.COPPER, p.STONE),
    "iron-ore": partial(_lumps, p.IRON_ORE, p.STONE),
    "gold-ore": partial(_lumps, p.GOLD, p.SLATE),
    "copper-bar": partial(_bar, p.COPPER),
    "iron-bar": partial(_bar, p.IRON),
    "gold-bar": partial(_bar, p.GOLD),
    "crystal": _crystal,
    "ember": partial(_round, p.FIRE, "..r. .rs. rssr"),
    "apple": partial(_round, p.RED, "..fcd ..fc. ..f.."),
    "egg": partial(_round, p.SNOW, ".GG. GHGG GHGF"),
    "stew": _stew,
    "wooden-pick": partial(_pick, p.WOOD),
    "stone-pick": partial(_pick, p.STONE),
    "iron-pick": partial(_pick, p.IRON),
    "crystal-pick": partial(_pick, p.CRYSTAL),
    "stone-sword": partial(_sword, p.STONE),
    "iron-sword": partial(_sword, p.IRON),
    "steel-pick": partial(_pick, p.STEEL),
    "cobalt-pick": partial(_pick, p.COBALT),
    "steel-sword": partial(_sword, p.STEEL),
    "cobalt-sword": partial(_sword, p.COBALT),
    "steel-bar": partial(_bar, p.STEEL),
    "cobalt-bar": partial(_bar, p.COBALT),
    "cobalt-ore": partial(_lumps, p.COBALT, p.FROST),
    "brimstone": partial(_lumps, p.BRIMSTONE),
    "golden-sword": partial(_sword, p.GOLD),
}
