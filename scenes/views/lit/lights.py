"""Chooses the point lights that matter most, and hands them to the shader."""

from collections.abc import Sequence
from math import hypot, sin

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
            self._arrays.append(np.asarray(array))

    def fill(self, lights: Sequence[tuple[Light, float]], origin: Origin, seconds: float) -> None:
        rows: list[float] = []
        for light, strength in lights:
            strength *= 1 + light.flicker * _waver(seconds + 0.37 * light.x + 0.61 * light.y)
            red, green, blue, _ = light.colour
            rows += light.x - origin[0], origin[1] - light.y, light.z, light.radius
            rows += red * strength, green * strength, blue * strength, light.haze
            x, y, z = light.beam or (0, 0, 0)
            length = hypot(x, y, z)
            rows += (x / length, -y / length, z / length, 1) if length else (0, 0, 0, 0)
        columns = np.array(rows, np.float32).reshape(-1, 3, 4)
        for index, array in enumerate(self._arrays):
            array[: len(lights)] = columns[:, index]


def _waver(seconds: float) -> float:
    """From −1 to 1, with no beat that the eye can follow."""
    return 0.5 * sin(5.3 * seconds) + 0.3 * sin(11.9 * seconds) + 0.2 * sin(19.1 * seconds)
