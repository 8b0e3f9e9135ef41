"""Records the attempt being played, and draws the best one in step with it."""

from tilecade.game.storage.ghosts import MAX_TICKS, UNITS_PER_TILE, Ghost, GhostFrame, GhostStore
from tilecade.logic.core.stages import StageResult
from tilecade.models.core.colours import faded, rgb
from tilecade.scenes.core.picture import Figure, Picture, glow
from tilecade.scenes.core.stages import Attempt

TINT = rgb("#A8E4FF", 0.55)
HALO = rgb("#58B8FF", 0.3)
HALO_TILES = 1.9
FADE_TICKS = 20
# Tiles. The ghost is drawn behind the player, and fades out nearby so as not to blur them.
BEHIND, CLEAR_DISTANCE = 0.02, 0.8


class GhostRace:
    def __init__(self, store: GhostStore) -> None:
        self._store = store
        self._key = ""
        self._frames: list[GhostFrame] = []
        self._rival: Ghost | None = None

    def record(self, attempt: Attempt | None) -> None:
        """Call it for every tick. An earlier tick, after a retry or a rewind, drops the rest."""
        if attempt is None:
            return
        if attempt.key != self._key:
            self._frames = []
        if attempt.key != self._key or attempt.tick == 0:
            self._key, self._rival = attempt.key, self._store.load(attempt.key)
        del self._frames[attempt.tick :]
        if len(self._frames) == attempt.tick < MAX_TICKS:
            self._frames.append(_frame_of(attempt.player))

    def finish(self, attempt: Attempt | None, result: StageResult) -> None:
        """Only a whole attempt is kept: not one continued from a save, nor one too long."""
        self.record(attempt)
        if attempt and len(self._frames) == attempt.tick + 1:
            self._store.keep_if_best(attempt.key, result.ticks, list(self._frames))

    def draw(self, attempt: Attempt | None, picture: Picture) -> None:
        if attempt is None or attempt.key != self._key or self._rival is None:
            return
        last = len(self._rival.frames) - 1
        figure = _figure_of(self._rival.frames[min(attempt.tick, last)])
        look = picture.art.figures.get(figure.name)
        distance = abs(figure.x - attempt.player.x) + abs(figure.y - attempt.player.y)
        opacity = min(1, distance / CLEAR_DISTANCE, 1 - (attempt.tick - last) / FADE_TICKS)
        # The art may have changed since the ghost was stored.
        if opacity > 0 and look and figure.pose in look.poses:
            figure.tint = faded(TINT, opacity)
            halo = glow(figure.x, figure.y, figure.z, HALO_TILES, faded(HALO, opacity))
            halo.id = "ghost-halo"
            picture.figures[:0] = halo, figure


def _frame_of(figure: Figure) -> GhostFrame:
    x, y, z = (round(each * UNITS_PER_TILE) for each in (figure.x, figure.y, figure.z))
    return GhostFrame(x, y, z, figure.name, figure.pose, int(figure.frame), bool(figure.flip))


def _figure_of(frame: GhostFrame) -> Figure:
    x, y, z = (each / UNITS_PER_TILE for each in (frame.x, frame.y, frame.z))
    return Figure(frame.name, x, y, z - BEHIND, "ghost", frame.pose, frame.frame, frame.flip)
