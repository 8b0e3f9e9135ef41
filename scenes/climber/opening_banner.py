"""When a stage's opening banner shows, and how long play waits for it to be read."""

from tilecade.logic.climber.state import Phase, State
from tilecade.logic.climber.units import seconds, tiles
from tilecade.scenes.climber.hud import FADE_TICKS

# Some stages bring a barrel to the start within three seconds, so the clock waits for a reader.
READING_SECONDS = 3
# Once play is on, the banner goes before it can hide anything.
HIDE_AFTER_TICKS, HIDE_AFTER_DISTANCE = seconds(2), tiles(6)


class OpeningBanner:
    def __init__(self) -> None:
        # Stage numbers: the last whose banner was read, and the last on which a life was lost.
        self._last_read = self._last_retried = 0
        self._seconds_shown = 0.0

    def showing(self, state: State) -> bool:
        board = state.board
        just_started = board.tick < HIDE_AFTER_TICKS and board.hero.travelled < HIDE_AFTER_DISTANCE
        return (
            just_started
            and state.phase is Phase.PLAYING
            and state.stage.number > self._last_retried
        )

    def delays_play(self, state: State) -> bool:
        faded_in = state.board.tick >= FADE_TICKS
        return faded_in and state.stage.number > self._last_read and self.showing(state)

    def advance(self, state: State, seconds: float) -> None:
        self._seconds_shown = self._seconds_shown + seconds if self.showing(state) else 0
        if self._seconds_shown > READING_SECONDS:
            self.start_play(state)

    def start_play(self, state: State) -> None:
        self._last_read = state.stage.number

    def note_death(self, state: State) -> None:
        """The banner is not shown again on a retry."""
        self._last_retried = state.stage.number
