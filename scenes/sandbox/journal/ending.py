"""The end of an adventure: the sunstone rises from the Great Engine, and the tale is told."""

from math import cos, sin, tau

from tilecade.logic.core.entities import Cell
from tilecade.logic.sandbox.state import TICK_RATE, State
from tilecade.models.core.colours import WHITE, faded
from tilecade.models.core.looks import Art
from tilecade.models.sandbox import palettes as p
from tilecade.models.sandbox.art import icon_name
from tilecade.scenes.core.easing import clamped
from tilecade.scenes.core.effects import Effects, ParticleBurst
from tilecade.scenes.core.lighting import Light
from tilecade.scenes.core.picture import Figure, Line, Picture, glow
from tilecade.scenes.i18n import _, grouped
from tilecade.scenes.sandbox.journal.statistics import figure_rows
from tilecade.scenes.ui import layout, theme
from tilecade.scenes.ui.formatting import format_time
from tilecade.scenes.ui.widgets import Button, Image, Rect, Text, Widget

SECONDS = 7
RAYS = 14

_FIREWORKS_A_SECOND = 4
_FIREWORK = ParticleBurst(
    (*p.FIRE[1:], p.SPORE.base, p.COLD_LIGHT.base), 36, 7, 1.3, 0.2, gravity=3, drag=2, glow=True
)


class Sunrise:
    def __init__(self, engine: Cell) -> None:
        """`engine` is the top left cell of the machine that made the stone."""
        self._x, self._y = engine[0] + 2.5, engine[1] + 1.5
        self.age, self.middle = 0.0, (self._x, self._y - 2)

    def advance(self, effects: Effects, seconds: float) -> None:
        if not self.age:
            effects.shockwave(self._x, self._y, 20, WHITE, 1.4)
            effects.shake(0.4, 2)
        self.age += seconds
        for _number in range(effects.random.poisson(_FIREWORKS_A_SECOND * seconds)):
            across, down = effects.random.uniform((-12, -8), (12, 0))
            effects.burst(_FIREWORK, self._x + across, self._y + down, 0.5)

    def add_to(self, picture: Picture) -> None:
        risen = 1 - (1 - clamped(self.age / 3)) ** 2
        x, y = self._x, self._y - 4.5 * risen
        picture.figures += [
            Figure(icon_name("sunstone"), x, y, 1, turn=20 * self.age, scale=1 + 2 * risen),
            glow(x, y, 0.8, 20 * risen, faded(p.FIRE.dark, 0.4)),
        ]
        picture.lights.append(Light(x, y, 2, p.FIRE.light, 24, 1.1 * risen))
        for ray in range(RAYS):
            angle, reach = tau * ray / RAYS + self.age / 4, (7, 12)[ray % 2] * risen
            ends = [(x + each * cos(angle), y + each * sin(angle)) for each in (2 * risen, reach)]
            picture.marks.append(Line(ends, faded(p.FIRE.light, 0.28), 0.3, 0.5))


def epilogue(state: State, art: Art, area: Rect, buttons: list[Button]) -> list[Widget]:
    count = state.statistics.get
    figures = {
        _("Time played"): format_time(state.tick / TICK_RATE),
        _("Things made by machines"): grouped(count("make", 0)),
        _("Raids beaten"): str(state.raids_won),
        _("Times knocked out"): str(count("die", 0)),
    }
    widgets, inside = layout.dialog(_("The sunstone"), area, 380, 200)
    top, rest = inside.cut_top(84, 6)
    picture, tale = top.cut_left(64, 12)
    foot, rest = rest.cut_bottom(theme.ROW, 8)
    story = _(
        "The Great Engine turns for the first time in an age, and gives what the old makers "
        "never lived to see: a small sun, deep under the hills. The world is still yours to "
        "build in, and the stone is waiting in the engine."
    )
    widgets += [Image(art.icon(icon_name("sunstone")), picture), Text(story, tale)]
    return widgets + figure_rows(figures, rest) + layout.row(buttons, foot)
