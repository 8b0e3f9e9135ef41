"""The sun and the sky under each kind of weather, and the work lamps."""

from tilecade.models.climber.palettes import LAMPLIGHT
from tilecade.models.core.colours import rgb
from tilecade.scenes.core.lighting import Light, Lighting
from tilecade.scenes.core.picture import Figure

_FILL = 1.05


def _lighting(sun: str, sky: str, angle: float, height: float) -> Lighting:
    return Lighting(rgb(sun), rgb(sky), angle, height, _FILL)


# Where a low sun is in the picture, its light comes from behind, and the lamps light the fronts.
LIGHTING = {
    "sunset": _lighting("#FF9C88", "#8074AC", -112, 24),
    "harbour": _lighting("#C0B498", "#7484A4", -58, 36),
    "midnight": _lighting("#5468A8", "#585C94", -60, 44),
    "storm": _lighting("#687880", "#6C7C8C", 35, 58),
    "dawn": _lighting("#FFB498", "#74709C", 108, 22),
    "docks": _lighting("#D0C0A0", "#7888A8", 55, 38),
    "foundry": _lighting("#F0907C", "#706488", -108, 26),
    "neon": _lighting("#8C80B8", "#606890", 62, 40),
    "spire": _lighting("#A8BCE8", "#68709C", -62, 30),
}


def work_lamp(x: float, y: float) -> list[Light]:
    """A beam down on to the girder below, and a spill in front that reaches faces and trusses."""
    return [
        Light(x, y + 0.2, -0.3, LAMPLIGHT, 5.5, 1.5, beam=(0, 1, 0.1), haze=0.05),
        Light(x, y + 1.3, 1.6, LAMPLIGHT, 5.5, 0.8),
    ]


def hero_light(hero: Figure) -> Light:
    return Light(hero.x, hero.y - 0.3, 1.5, LAMPLIGHT, 3.5, 0.4, id="hero")
