"""Barrel Climb's looks under one sky."""

from functools import cache

from models.climber.ape import APE
from models.climber.bird import BIRD
from models.climber.palettes import SKIES, TILE_PIXELS
from models.climber.people import captive_look, hero_look
from models.climber.props import prop_looks
from models.climber.skyline import skyline_looks
from models.climber.steelwork import loose_girder, steel_looks
from models.core.looks import Art


@cache
def climber_art(sky_name: str = "sunset") -> Art:
    sky = SKIES[sky_name]
    figures = {
        "hero": hero_look(),
        "captive": captive_look(),
        "ape": APE,
        "bird": BIRD,
        "loose-girder": loose_girder(sky),
        **prop_looks(),
    }
    return Art(TILE_PIXELS, steel_looks(sky) | skyline_looks(sky), figures)
