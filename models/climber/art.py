"""Barrel Climb's looks under one sky."""

from dataclasses import replace
from functools import cache

from tilecade.models.climber.ape import APE
from tilecade.models.climber.bird import BIRD
from tilecade.models.climber.buildings import building_looks, crane_jib
from tilecade.models.climber.fittings import fitting_looks
from tilecade.models.climber.floor_parts import floor_part_looks, track_looks
from tilecade.models.climber.girders import girder_looks, loose_girder
from tilecade.models.climber.landmarks import landmark_looks
from tilecade.models.climber.painted_city import painted_city_looks
from tilecade.models.climber.palettes import SKIES, TILE_PIXELS
from tilecade.models.climber.people import captive_look, hero_look
from tilecade.models.climber.props import prop_looks
from tilecade.models.climber.scaffold import scaffold_looks
from tilecade.models.climber.sky import sky_looks
from tilecade.models.core.looks import Art
from tilecade.models.core.materials import UNLIT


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
        **floor_part_looks(),
        **fitting_looks(),
    }
    structure = girder_looks(sky) | scaffold_looks(sky) | track_looks()
    # The far city is painted in its own light.
    far = sky_looks(sky) | painted_city_looks(sky) | building_looks(sky)
    city = {name: replace(look, material=UNLIT) for name, look in far.items()} | landmark_looks(sky)
    return Art(TILE_PIXELS, structure | city, figures, atlas_pixels=2048 if sky.landmarks else 1024)
