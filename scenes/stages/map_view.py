"""The moving picture of a map: the camera, the walker, and roads as they open."""

from collections.abc import Mapping
from math import sin

from tilecade.models.core.colours import WHITE, Colour, faded, rgb
from tilecade.models.core.pixels import Pixels, Point
from tilecade.models.stage_map import markers
from tilecade.models.stage_map.land import paint_road
from tilecade.scenes.core.easing import damping
from tilecade.scenes.stages.world_map import MapStage, WorldMap
from tilecade.scenes.ui.widgets import Box, Image, Rect, Widget

WALK_SPEED = 70  # pixels of the map a second
LONGEST_WALK_SECONDS = 0.9
OPENING_SECONDS = 0.8
CAMERA_RATE = 7
# The camera stops this far inside the picture, so that it shows little open sea.
CAMERA_INSET = 30
CLOUD_SPACING, CLOUD_SPEED = 130, 2.5
CLOUD_SHADOW = rgb("#0A1030", 0.14)


class MapView:
    def __init__(self, world: WorldMap, at: MapStage, opened: set[MapStage]) -> None:
        self._world, self._at = world, at
        self._camera = world.places[at]
        self._route, self._walked, self._speed = [world.places[at]], 0.0, 0.0
        self._facing_left = False
        self.opened = opened
        self._opening: set[MapStage] = set()
        self._time = self._opening_began = 0.0
        self._picture = self._paint()
        self._zoom, self._origin = 1.0, (0.0, 0.0)

    def open(self, opened: set[MapStage]) -> None:
        self._opening, self._opening_began = opened - self.opened, self._time
        self.opened = self.opened & opened
        self._picture = self._paint()

    def walk_to(self, stage: MapStage) -> None:
        self._route = self._route[int(self._walked) :] + self._world.route(self._at, stage)
        self._at, self._walked = stage, 0
        self._speed = max(WALK_SPEED, len(self._route) / LONGEST_WALK_SECONDS)

    def advance(self, seconds: float, looking_at: MapStage) -> None:
        self._time += seconds
        if not self._opening:
            self._walked = min(len(self._route) - 1, self._walked + self._speed * seconds)
        elif self._time > self._opening_began + OPENING_SECONDS:
            self.opened, self._opening = self.opened | self._opening, set()
            self._picture = self._paint()
        (x, y), (to_x, to_y) = self._camera, self._world.places[looking_at]
        pull = damping(CAMERA_RATE, seconds)
        self._camera = x + (to_x - x) * pull, y + (to_y - y) * pull

    def land(self, window: Rect, area: Rect) -> list[Widget]:
        """The map, centred in `window` and spilling over `area`. Call it before the others."""
        self._zoom = zoom = 2 if window.width > window.height else 3
        height, width = self._picture.shape[:2]
        x = _within(self._camera[0], window.width / zoom, width, CAMERA_INSET)
        y = _within(self._camera[1] - 4, window.height / zoom, height, CAMERA_INSET + 8)
        self._origin = round(window.centre[0] - x * zoom), round(window.centre[1] - y * zoom)
        rect = Rect(*self._origin, width * zoom, height * zoom)
        sea: list[Widget] = [Box(area, self._world.sea.deep)]
        hidden = rect.overlap(window) >= window.width * window.height
        return [
            *([] if hidden else sea),
            Image(self._picture, rect, exact=True),
            *self._new_roads(),
        ]

    def rect_at(self, place: Point, width: float, height: float) -> Rect:
        """Centred on a place, with its size in pixels of the map."""
        x, y, zoom = place[0] - width // 2, place[1] - height // 2, self._zoom
        left, top = self._origin[0] + x * zoom, self._origin[1] + y * zoom
        return Rect(left, top, width * zoom, height * zoom)

    def stages(self, states: Mapping[MapStage, str]) -> list[Widget]:
        widgets: list[Widget] = []
        for stage, state in states.items():
            x, y = self._world.places[stage]
            widgets.append(self._sprite(markers.stage_disc(state), x, y))
            if state == "locked" and self._world.parents.get(stage) in self.opened:
                widgets.append(self._sprite(markers.padlock(), x, y - 3))
        return widgets

    def walker(self) -> Widget:
        frames, step = self._world.walker(), int(self._walked)
        x, y = self._route[step]
        walking = step < len(self._route) - 1 and not self._opening
        if walking and abs(ahead := self._route[step + 1][0] - x) > 0.3:
            self._facing_left = ahead < 0
        frame = frames[int(self._time * 12) % len(frames) if walking else 0]
        frame = frame[:, ::-1] if self._facing_left else frame
        return self._sprite(frame, x, y + 1 - len(frame) // 2)

    def pointer(self, stage: MapStage) -> Widget:
        x, y = self._world.places[stage]
        above = len(self._world.walker()[0]) + 4 if stage is self._at else 12
        return self._sprite(markers.pointer(), x, y - above + round(sin(self._time * 6)))

    def clouds(self, still: bool) -> list[Widget]:
        """They keep to the coasts, where they hide no stage."""
        height, width = self._picture.shape[:2]
        widgets: list[Widget] = []
        for number, start in enumerate(range(0, width, CLOUD_SPACING // 2)):
            x = (start + (0 if still else self._time * CLOUD_SPEED)) % width
            y = (height - 44 if number % 2 else 40) + 9 * sin(number * 2.3)
            cloud = markers.cloud(number % 3)
            widgets += [
                self._sprite(cloud, x + 5, y + 12, CLOUD_SHADOW),
                self._sprite(cloud, x, y, faded(WHITE, 0.85)),
            ]
        return widgets

    def _new_roads(self) -> list[Widget]:
        fraction = (self._time - self._opening_began) / OPENING_SECONDS
        widgets: list[Widget] = []
        for stage in self._opening & self._world.roads.keys():
            road, colour = self._world.roads[stage], self._world.region_of[stage].palette.road
            laid = road[: int(len(road) * fraction) : 2]
            widgets += [self._sprite(markers.road_piece(colour), *point) for point in laid]
        return widgets

    def _sprite(self, pixels: Pixels, x: float, y: float, tint: Colour = WHITE) -> Image:
        return Image(pixels, self.rect_at((x, y), pixels.shape[1], len(pixels)), tint, exact=True)

    def _paint(self) -> Pixels:
        picture = self._world.land.copy()
        for stage, road in self._world.roads.items():
            paint_road(picture, road, self._world.region_of[stage].palette, stage in self.opened)
        return picture


def _within(centre: float, seen: float, length: int, inset: int) -> float:
    """Keep the camera over the picture along one axis, or centre a picture that is too small."""
    nearest = seen / 2 + inset
    return length / 2 if 2 * nearest > length else max(nearest, min(length - nearest, centre))
