"""Chooses the point lights that matter most, and hands them to the shader."""

from collections.abc import Sequence
from math import hypot
from struct import pack_into

import numpy as np
from panda3d.core import NodePath, PTA_LVecBase4f

from tilecade.scenes.core.lighting import Light
from tilecade.scenes.views.figures import Origin

MAX_LIGHTS = 32  # as in common.glsl
# A light fades in until it matters this much more than the best one left out.
FADE_MARGIN = 0.15

Point = tuple[float, float]


def chosen_lights(lights: Sequence[Light], middle: Point, size: Point) -> list[tuple[Light, float]]:
    """Those that reach a rectangle, each with its strength. Bright, wide and central ones win."""
    (x, y), (width, height) = middle, size
    seen = [
        light
        for light in lights
        if light.strength > 0 < light.radius
        and abs(light.x - x) < width / 2 + light.radius
        and abs(light.y - y) < height / 2 + light.radius
    ]
    if len(seen) <= MAX_LIGHTS:
        return [(light, light.strength) for light in seen]

    def importance(light: Light) -> float:
        return light.strength * light.radius / (height / 4 + hypot(light.x - x, light.y - y))

    seen.sort(key=importance, reverse=True)
    cut = importance(seen[MAX_LIGHTS])
    return [
        (light, light.strength * min(1, (importance(light) / cut - 1) / FADE_MARGIN))
        for light in seen[:MAX_LIGHTS]
    ]


class PointLights:
    def __init__(self, scene: NodePath) -> None:
        self._arrays = []
        for name in ("light_places", "light_colours", "light_beams"):
            array = PTA_LVecBase4f.empty_array(MAX_LIGHTS)
            scene.set_shader_input(name, array)
            self._arrays.append(np.asarray(array).data)

    def fill(self, lights: Sequence[tuple[Light, float]], origin: Origin) -> None:
        """Four numbers for each light in each array, as common.glsl describes."""
        places: list[float] = []
        colours: list[float] = []
        beams: list[float] = []
        for light, strength in lights:
            (red, green, blue, _), (x, y, z) = light.colour, light.beam or (0, 0, 0)
            places += light.x - origin[0], origin[1] - light.y, light.z, light.radius
            colours += red * strength, green * strength, blue * strength, light.haze
            beams += x, -y, z, light.flicker
        for array, numbers in zip(self._arrays, (places, colours, beams), strict=True):
            pack_into(f"{len(numbers)}f", array, 0, *numbers)
