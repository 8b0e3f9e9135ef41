"""The description of one frame, which a scene builds and either view draws.

Positions are in tiles: x to the right, y down, z toward the viewer. Whole numbers are cell centres.
"""

from collections.abc import Hashable, Sequence
from enum import StrEnum
from typing import Any, NamedTuple

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from tilecade.models.core.colours import BLACK, WHITE, Colour
from tilecade.models.core.looks import Art
from tilecade.models.core.mesh import Floats, Vector
from tilecade.scenes.core.lighting import DAY, Light, Lighting, SkyGlow, Surface


class View(StrEnum):
    CARDS = "2d"
    MESHES = "2.5d"

    @property
    def other(self) -> "View":
        return View.MESHES if self is View.CARDS else View.CARDS


class Layer(Struct):
    """A grid of tiles. A view rebuilds it only when its tiles or its light change."""

    key: Hashable
    # Indexed by [row, col]. Each number indexes `names`. A name with no look is not drawn.
    tiles: NDArray[np.integer[Any]]
    names: Sequence[str]
    x: int = 0
    y: int = 0
    z: float = 0
    # Red, green and blue for each tile, blended smoothly between them. It dims the sun and the sky,
    # and leaves point lights to brighten what is dark.
    light: Floats | None = None
    # The outermost tiles belong to neighbouring chunks: they are joined to but not drawn.
    margin: bool = False
    translucent: bool = False
    tint: Colour = WHITE
    only_in: View | None = None
    # Tiles across and down, on top of `x` and `y`, as for parallax. Changing it rebuilds nothing.
    shift: tuple[float, float] = (0, 0)
    # Flat ground and far scenery need not, which saves a draw call.
    casts_shadow: bool = True
    # Pointing at any part of one of its tiles, such as the top or a side, means that tile's cell.
    pickable: bool = False
    # From 0 to 1, how patchy the lit view makes it, as grass and earth are.
    grain: float = 0


class Figure(Struct, gc=False):
    name: str
    x: float
    y: float
    z: float = 0
    # A figure with a stable id is moved smoothly between ticks.
    id: Hashable | None = None
    pose: str = ""
    frame: int = 0
    flip: bool = False
    # Degrees anticlockwise on the screen, in both views.
    turn: float = 0
    # Degrees about x, y and z, in the 2.5D view only.
    tumble: Vector = (0, 0, 0)
    scale: float = 1
    # Width and height, on top of `scale`.
    stretch: tuple[float, float] = (1, 1)
    tint: Colour = WHITE
    # Drawn with additive blending.
    glow: bool = False
    # The radius of the solid's shadow. From the side it falls `floor` tiles below the centre.
    shadow: float = 0
    floor: float = 0.5
    only_in: View | None = None


def glow(x: float, y: float, z: float, width: float, colour: Colour) -> Figure:
    """A soft round light."""
    return Figure("glow", x, y, z, scale=width, tint=colour, glow=True)


class Swarm(Struct):
    """Many instances of one look, as arrays with one row per instance."""

    name: str
    places: Floats
    scales: Floats
    tints: Floats
    pose: str = ""
    frame: int = 0
    glow: bool = False


class Line(Struct):
    points: Sequence[tuple[float, float]]
    colour: Colour
    width: float = 0.06
    z: float = 0
    # A mark on the ground lies under the figures. Any other lies over everything.
    on_ground: bool = False


class Ring(Struct):
    x: float
    y: float
    radius: float
    colour: Colour
    width: float = 0.06
    fill: Colour | None = None
    z: float = 0
    on_ground: bool = False


class Patch(Struct):
    """A flat rectangle, by its centre."""

    x: float
    y: float
    width: float
    height: float
    colour: Colour
    z: float = 0
    on_ground: bool = False


Mark = Line | Ring | Patch


class Label(Struct):
    """Text at a position in the world, always upright and of one size."""

    text: str
    x: float
    y: float
    z: float = 0
    colour: Colour = WHITE
    size: float = 8
    # Draws plain text on a box of this colour, which stays readable over a pale background.
    board: Colour | None = None


class Margins(NamedTuple):
    left: float = 0
    top: float = 0
    right: float = 0
    bottom: float = 0


class OrbitLimits(NamedTuple):
    """How many degrees the player may move the 2.5D camera each way, and how far magnify."""

    left: float = 25
    right: float = 12
    down: float = 12
    up: float = 12
    zoom: float = 2


class Shot(Struct):
    """What the camera must show: a rectangle of tiles, by its centre."""

    x: float
    y: float
    width: float
    height: float
    from_above: bool = False
    # A scrolling shot fills the window, showing about `height` tiles.
    scrolls: bool = False
    # Where the action is, from −1 to 1 across and down. The 2.5D camera leans toward it.
    lean: tuple[float, float] = (0, 0)
    # Degrees that the 2.5D camera stands to the right of its usual position, and above it.
    angle: tuple[float, float] = (0, 0)
    # Magnifies the shot in 2.5D.
    zoom: float = 1
    # Canvas units kept clear for the HUD.
    margins: Margins = Margins()
    # How much of the margins the HUD covers from edge to edge. Nothing is drawn under it.
    covered: Margins = Margins()
    # As far as nothing in play is hidden.
    orbit: OrbitLimits = OrbitLimits()
    # As far as the scenery holds up, with no edge or missing face in sight.
    photo_orbit: OrbitLimits = OrbitLimits(left=40, right=30, down=24, up=16, zoom=8)
    # The position that stays in view when the player zooms in. By default it is the centre.
    focus: tuple[float, float] | None = None


class Picture(Struct):
    art: Art
    shot: Shot
    layers: list[Layer] = []
    figures: list[Figure] = []
    swarms: list[Swarm] = []
    marks: list[Mark] = []
    labels: list[Label] = []
    # The background. It is the clear colour, so unlike a layer it costs nothing to draw.
    sky: Colour = BLACK
    # Fades what is far behind the shot into the sky. It adds 20% to a software frame.
    fog: bool = False
    lighting: Lighting = DAY
    lights: list[Light] = []
    surface: Surface | None = None
    sky_glow: SkyGlow = SkyGlow()
