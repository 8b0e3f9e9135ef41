"""A potted fern."""

import numpy as np

from tilecade.models.core.looks import TileLook
from tilecade.models.core.mesh import Mesh, joined, quads
from tilecade.models.core.pixels import Pixels, from_text, outlined
from tilecade.models.core.solids import lathe
from tilecade.models.dice.palettes import BRASS, FLOOR, INK, LEAF, PROP_COLOURS, WALNUT

_PLANT = """
    ......ll........ ..ll..lbl..lll.. .lbbl.lbl.lbbbl. lbddblbbdlbbddbl ld..dbbdbbbd..dl
    d..llbbdbblll..d ..lbbdbdbdbbbl.. .lbd.dbdbd..dbl. .ld..dbdbd...dl. .d....ddd.....d.
    ....WWWWWWWW.... ....wwwwwwww.... .....vvvvvv..... .....wwwwwv..... .....wwwwwv.....
    ......wwvv......
"""


def _sprite() -> Pixels:
    return outlined(from_text(_PLANT, PROP_COLOURS), INK)


def _frond(reach: float, rise: float) -> Mesh:
    """It arches out along x from the top of the pot."""
    spine = np.array([(0, 0, 0), (0.35, 0, 0.8), (0.7, 0, 1), (1, 0, 0.72)]) * (reach, 0, rise)
    aside = np.outer((0.02, 0.12, 0.13, 0), (0, 1, -0.4))
    left, right = spine + aside, spine + aside * (1, -1, 1)
    halves = ((spine, left, LEAF.light), (right, spine, LEAF.base))
    return joined(
        quads(np.stack([near[:-1], near[1:], far[1:], far[:-1]], axis=1), colour)
        for near, far, colour in halves
    )


def _solid() -> Mesh:
    pot = lathe([(0.22, 0), (0.34, 0.42)], WALNUT.light)
    rim = lathe([(0.38, 0.42), (0.38, 0.52), (0.3, 0.52)], BRASS.dark)
    soil = lathe([(0.3, 0.5), (0, 0.5)], WALNUT.deep)
    low, high = _frond(0.75, 0.35), _frond(0.45, 0.75)
    fronds = [low.turned(z=72 * n + 18) for n in range(5)]
    fronds += [high.turned(z=90 * n + 40) for n in range(4)]
    return joined([pot, rim, soil, joined(fronds).moved(z=0.5)]).moved(z=FLOOR)


PLANT = TileLook(lambda *_: _sprite(), lambda *_: _solid())
