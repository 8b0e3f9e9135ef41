"""The iris wipe: a circle that closes on the runner after an attempt, and opens on the next."""

from tilecade.logic.runner.state import Phase, State
from tilecade.models.core.colours import BLACK
from tilecade.scenes.core.picture import Figure, Ring, Shot

CLOSING_TICKS = 14
OPENING_SECONDS = 0.45


class Iris:
    def __init__(self) -> None:
        #: From 0, shut, to 1.
        self.openness = 1.0

    def advance(self, state: State, seconds: float, more_follows: bool) -> None:
        """It closes by the game's clock but opens in real time, as a new level stands still."""
        ticks_left = state.phase_ends - state.board.tick
        between_attempts = state.phase in (Phase.DYING, Phase.LEVEL_COMPLETE)
        if between_attempts and more_follows and ticks_left < CLOSING_TICKS:
            self.openness = ticks_left / CLOSING_TICKS
        else:
            self.openness = min(1, self.openness + seconds / OPENING_SECONDS)

    def marks(self, hero: Figure, shot: Shot) -> list[Ring]:
        if self.openness == 1:
            return []
        size = max(shot.width, shot.height)
        hole, rim = 1.5 * size * self.openness**2, 3 * size
        return [Ring(hero.x, hero.y, rim, BLACK, rim - hole)]
