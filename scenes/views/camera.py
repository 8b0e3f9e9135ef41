"""Frames a shot, anywhere between straight-on 2D and the tilted 2.5D view."""

from math import hypot
from typing import NamedTuple

from msgspec.structs import astuple
from panda3d.core import (
    Camera,
    Lens,
    LMatrix4,
    LPoint2,
    LPoint3,
    LRotation,
    NodePath,
    OrthographicLens,
    PerspectiveLens,
)

from tilecade.scenes.core.easing import clamped, damping
from tilecade.scenes.core.orbit import Orbit
from tilecade.scenes.core.picture import Shot
from tilecade.scenes.ui.widgets import Rect
from tilecade.scenes.views.figures import Origin

SIDE_TILT, OVERHEAD_TILT = 13, -38  # degrees; an overhead shot is seen from its near edge
LEAN = (5, 2.5)  # degrees, across and down
LEAN_RATE = 2.5  # per second
LEAN_PRECISION = 1e-3
DISTANCE = 1.5  # times the shot's longer side
BORDER = 0.03  # fraction of `room` kept free for the depth of solids in 2.5D
# The picture may shrink to this fraction of `room` to get a whole-number zoom.
WHOLE_PIXEL_FRACTION = 0.84
UNCROPPED_TURN = 10  # degrees
ORIGIN_STEP = 256  # tiles


class Ray(NamedTuple):
    """A line of sight: where it meets the play plane, and its drift for each tile of z."""

    x: float
    y: float
    across: float
    down: float


class CameraRig:
    """The play plane is Panda3D's z = 0, with the camera above it looking down."""

    def __init__(self, parent: NodePath) -> None:
        self._parent = parent
        self._camera = Camera("camera")
        self._pivot = parent.attach_new_node("pivot")
        self.path = self._pivot.attach_new_node(self._camera)
        self.path.set_p(-90)
        self._orthographic, self._perspective = OrthographicLens(), PerspectiveLens()
        self._lean = (0.0, 0.0)
        self._viewport = Rect(0, 0, 1, 1)
        self._framed: object = None
        self.orbit = Orbit()
        self.origin: Origin = (0, 0)
        #: Screen pixels per tile, at the middle of the shot.
        self.zoom = 1.0
        #: How far from the camera the shot's furthest corner is.
        self.furthest = 1.0

    def follow(self, shot: Shot, seconds: float) -> None:
        self.orbit.advance(shot, seconds)
        ease = damping(LEAN_RATE, seconds)
        x, y = self._lean
        across, down = shot.lean[0] - x, shot.lean[1] - y
        arrived = hypot(across, down) < LEAN_PRECISION
        self._lean = shot.lean if arrived else (x + across * ease, y + down * ease)

    def frame(
        self,
        shot: Shot,
        viewport: Rect,
        room: Rect,
        tile_pixels: int,
        swing: float,
        shake: tuple[float, float],
    ) -> None:
        """Fit the shot into `room`, a part of the viewport. Both are in pixels, and not empty."""
        pose = self.orbit.shown
        camera = self._lean, *vars(pose).values(), self.orbit.aim(pose.zoom), swing, shake
        if self._framed == (framed := (astuple(shot), viewport, room, tile_pixels, camera)):
            return
        self._framed, self._viewport = framed, viewport
        self.origin = (
            round(shot.x / ORIGIN_STEP) * ORIGIN_STEP,
            round(shot.y / ORIGIN_STEP) * ORIGIN_STEP,
        )
        self.zoom = _orthographic_zoom(shot, room, tile_pixels)
        self._pivot.set_pos(self._point(shot.x, shot.y, 0))
        size = max(shot.width, shot.height)
        lens: Lens
        if swing:
            # From far enough away, perspective looks flat. So the swing is a dolly zoom.
            lens, distance = self._perspective, DISTANCE * size / max(swing, 0.03)
            centre = self._tilt(shot, room, distance, swing)
        else:
            lens, distance, centre = self._orthographic, 4 * size, (0, 0)
            self._pivot.set_hpr(0, 0, 0)
            self.path.set_z(distance)
        self._move_in(shot, swing)
        # Where the middle of the shot falls on the screen. In 2D, tile edges land on whole pixels.
        x = room.centre[0] + (shake[0] - centre[0]) * self.zoom
        y = room.centre[1] + (shake[1] + centre[1]) * self.zoom
        if not (swing or pose.freedom):
            x, y = _snapped(x, shot.x, self.zoom), _snapped(y, shot.y, self.zoom)
        lens.set_film_size(viewport.width / self.zoom, viewport.height / self.zoom)
        lens.set_film_offset(
            (viewport.centre[0] - x) / self.zoom, (y - viewport.centre[1]) / self.zoom
        )
        lens.set_near_far(max(distance - size * 1.2, distance / 8), distance + 3 * size + 40)
        if swing:
            lens.focal_length = distance
        self._camera.set_lens(lens)

    def _tilt(self, shot: Shot, room: Rect, distance: float, swing: float) -> tuple[float, float]:
        """Aim the camera, zoom so that all four corners show, and return their middle."""
        usual = OVERHEAD_TILT if shot.from_above else SIDE_TILT
        pose = self.orbit.shown
        tilt = usual + shot.angle[1] + pose.tilt - LEAN[1] * self._lean[1]
        pan, lean = shot.angle[0] + pose.pan, LEAN[0] * self._lean[0]
        # From the side, this keeps floors level on the screen, and lets walls lean a little.
        # Photo mode turns too far for that, and so goes round the world's upright axis.
        photo_pan = 0 if shot.from_above else pose.pan * pose.freedom
        heading, roll = (pan, lean) if shot.from_above else (0, pan + lean - photo_pan)
        self._pivot.set_hpr(heading * swing, -tilt * swing, roll * swing)
        if photo_pan:
            upright = LRotation(0, 0, photo_pan * swing)
            self._pivot.set_quat(self._pivot.get_quat() * upright)
        self.path.set_z(distance)
        to_camera = self._parent.get_mat(self.path)
        corners = [
            to_camera.xform_point(
                self._point(shot.x + across * shot.width, shot.y + down * shot.height, 0)
            )
            for across in (-0.5, 0.5)
            for down in (-0.5, 0.5)
        ]
        self.furthest = max(corner.y for corner in corners)
        if shot.scrolls:
            filled = max(room.height / shot.height, room.width / shot.width)
            self.zoom += (filled * shot.zoom - self.zoom) * swing
            return 0, 0
        xs = [corner.x * distance / corner.y for corner in corners]
        ys = [corner.z * distance / corner.y for corner in corners]
        fit = min(room.width / (max(xs) - min(xs)), room.height / (max(ys) - min(ys)))
        # A scene knows what may be cropped from its own angle, but not from the player's.
        turned = clamped(hypot(pose.pan, pose.tilt) / UNCROPPED_TURN)
        closer = shot.zoom + (min(1, shot.zoom) - shot.zoom) * turned
        self.zoom += (fit * (1 - BORDER) * closer - self.zoom) * swing
        return (max(xs) + min(xs)) / 2, (max(ys) + min(ys)) / 2

    def _move_in(self, shot: Shot, swing: float) -> None:
        """Apply the player's zoom and slide, which in 2D only photo mode has."""
        pose = self.orbit.shown
        zoom = 1 + (pose.zoom - 1) * max(swing, pose.freedom)
        across, down = (each / 2 for each in self.orbit.aim(zoom))
        x, y = shot.x + across * shot.width, shot.y + down * shot.height
        self._pivot.set_pos(self._point(x, y, 0))
        self.furthest += abs(across) * shot.width + abs(down) * shot.height
        self.zoom *= zoom

    def to_screen(self, x: float, y: float, z: float = 0) -> tuple[float, float]:
        film, viewport = LPoint2(), self._viewport
        seen = self.path.get_relative_point(self._parent, self._point(x, y, z))
        self._camera.get_lens().project(seen, film)
        return viewport.x + (film.x + 1) / 2 * viewport.width, viewport.y + (
            1 - film.y
        ) / 2 * viewport.height

    def to_world(self, x: float, y: float) -> tuple[float, float]:
        """The position on the play plane under a window pixel."""
        return self.ray(x, y)[:2]

    def ray(self, x: float, y: float) -> Ray:
        """The line of sight through a window pixel."""
        viewport, near, far = self._viewport, LPoint3(), LPoint3()
        film = LPoint2(
            (x - viewport.x) / viewport.width * 2 - 1, 1 - (y - viewport.y) / viewport.height * 2
        )
        self._camera.get_lens().extrude(film, near, far)
        to_world = self.path.get_mat(self._parent)
        start, end = to_world.xform_point(near), to_world.xform_point(far)
        # A line that passes over the horizon is taken to meet the plane far away.
        slope = (start - end) / max(start.z - end.z, 1)
        hit = start - slope * start.z
        return Ray(hit.x + self.origin[0], self.origin[1] - hit.y, slope.x, -slope.y)

    def world_to_film(self) -> LMatrix4:
        """From Panda3D's coordinates to the lens's cube, which runs from −1 to 1."""
        return self._parent.get_mat(self.path) * self._camera.get_lens().get_projection_mat()

    def _point(self, x: float, y: float, z: float) -> LPoint3:
        return LPoint3(x - self.origin[0], self.origin[1] - y, z)


def _orthographic_zoom(shot: Shot, room: Rect, tile_pixels: int) -> float:
    fit = room.height / shot.height
    if shot.scrolls:
        # Never wider than the shot, which is all that the scene has described.
        least = room.width / shot.width
        whole: float = round(max(fit, least) / tile_pixels) * tile_pixels
        return whole if whole >= max(least, fit * WHOLE_PIXEL_FRACTION) else max(fit, least)
    fit = min(fit, room.width / shot.width)
    whole = (fit + 1e-6) // tile_pixels * tile_pixels
    return whole if whole >= fit * WHOLE_PIXEL_FRACTION else int(fit) or fit


def _snapped(pixel: float, tiles: float, zoom: float) -> float:
    edge = pixel - (tiles % 1 + 0.5) * zoom
    return pixel + round(edge) - edge
