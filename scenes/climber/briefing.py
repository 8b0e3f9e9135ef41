"""When a stage's opening banner shows, and how long play waits for it to be read."""

from tilecade.logic.climber.state import Phase, State
from tilecade.logic.climber.units import seconds, tiles
from tilecade.scenes.climber.hud import BLINK_TICKS

# Some stages bring a barrel to the start within three seconds, so the clock waits for a reader.
READING_SECONDS = 3
# Once play is on, the banner goes before it can hide anything.
LINGER_TICKS, LINGER_DISTANCE = seconds(2), tiles(6)


class Briefing:
    def __init__(self) -> None:
        # Stage numbers: the last whose banner was read, and the last on which a life was lost.
        self._read = self._retried = 0
        self._seconds_shown = 0.0

    def showing(self, state: State) -> bool:
        board = state.board
        fresh = board.tick < LINGER_TICKS and board.hero.travelled < LINGER_DISTANCE
        return fresh and state.phase is Phase.PLAYING and state.stage.number > self._retried

    def holds_clock(self, state: State) -> bool:
        faded_in = state.board.tick >= BLINK_TICKS
        return faded_in and state.stage.number > self._read and self.showing(state)

    def advance(self, state: State, seconds: float) -> None:
        self._seconds_shown = self._seconds_shown + seconds if self.showing(state) else 0
        if self._seconds_shown > READING_SECONDS:
            self.release_clock(state)

    def release_clock(self, state: State) -> None:
        self._read = state.stage.number

    def note_death(self, state: State) -> None:
        """A second try needs no introduction."""
        self._retried = state.stage.number
