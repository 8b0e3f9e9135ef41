"""The order of drawing. Cards have no depth buffer, so this alone decides what covers what."""

from tilecade.scenes.core.picture import Layer

SOLID_FIGURES = -2000
SURFACE = 0
GROUND_MARKS = 1
SHADOWS = 2
FIGURES = 3
SWARMS = 4
TRANSLUCENT_SOLIDS = 1000
GLOWS = 2000
MARKS = 2001


def layer_order(layer: Layer, solid: bool) -> int:
    depth = max(-900, min(900, round(layer.z * 20)))
    if not solid:
        return depth + SWARMS + 1 if layer.z > 0 else depth
    # Nearest first, so that the depth test spares the work of shading what is hidden.
    return TRANSLUCENT_SOLIDS + 1 if layer.translucent else -1000 - depth
