"""Barrel Climb's looks under one sky."""

from functools import cache

from models.climber.ape import APE
from models.climber.bird import BIRD
from models.climber.downtown import crane_jib, downtown_looks
from models.climber.heavens import heaven_looks
from models.climber.palettes import SKIES, TILE_PIXELS
from models.climber.people import captive_look, hero_look
from models.climber.props import prop_looks
from models.climber.scaffold import scaffold_looks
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
        "crane-jib": crane_jib(sky),
        **prop_looks(),
    }
    site = steel_looks(sky) | scaffold_looks(sky)
    city = heaven_looks(sky) | skyline_looks(sky) | downtown_looks(sky)
    return Art(TILE_PIXELS, site | city, figures)
