"""Colours are red, green, blue and alpha, each from 0 to 1."""

from typing import NamedTuple

Colour = tuple[float, float, float, float]

WHITE: Colour = (1.0, 1.0, 1.0, 1.0)
BLACK: Colour = (0.0, 0.0, 0.0, 1.0)
CLEAR: Colour = (0.0, 0.0, 0.0, 0.0)


def rgb(code: str, alpha: float = 1.0) -> Colour:
    red, green, blue = bytes.fromhex(code.removeprefix("#"))
    return red / 255, green / 255, blue / 255, alpha


def faded(colour: Colour, opacity: float) -> Colour:
    return colour[0], colour[1], colour[2], colour[3] * opacity


def multiplied(colour: Colour, tint: Colour) -> Colour:
    return colour[0] * tint[0], colour[1] * tint[1], colour[2] * tint[2], colour[3]


def shaded(colour: Colour, light: float) -> Colour:
    return colour[0] * light, colour[1] * light, colour[2] * light, colour[3]


def blend(first: Colour, second: Colour, amount: float) -> Colour:
    red, green, blue, alpha = (a + (b - a) * amount for a, b in zip(first, second, strict=True))
    return red, green, blue, alpha


class Ramp(NamedTuple):
    """One material, from shadow to highlight."""

    deep: Colour
    dark: Colour
    base: Colour
    light: Colour


def ramp(codes: str) -> Ramp:
    return Ramp(*map(rgb, codes.split()))
