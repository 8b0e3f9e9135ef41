"""When a stage's opening banner shows, and when the clock waits for the player."""

from tilecade.logic.climber.state import Phase, State
from tilecade.logic.climber.units import seconds, tiles
from tilecade.scenes.climber.hud import FADE_TICKS

# Some stages bring a barrel to the start within three seconds, so the clock waits for a reader.
READING_SECONDS = 3
# Once play is on, the banner goes before it can hide anything.
HIDE_AFTER_TICKS, HIDE_AFTER_DISTANCE = seconds(2), tiles(6)


class OpeningBanner:
    def __init__(self, state: State, resumed: bool) -> None:
        # Stage numbers: the last whose banner was read, and the last on which a life was lost.
        self._last_read = self._last_retried = (
            state.stage.number if resumed and state.stage.free_retries else 0
        )
        self._seconds_shown = 0.0
        # After a mishap, and whenever a run against the clock begins, only a key starts play.
        self._needs_key = state.stage.free_retries

    def showing(self, state: State) -> bool:
        board = state.board
        just_started = board.tick < HIDE_AFTER_TICKS and board.hero.travelled < HIDE_AFTER_DISTANCE
        return (
            just_started
            and state.phase is Phase.PLAYING
            and state.stage.number > self._last_retried
        )

    def waits_for_key(self, state: State) -> bool:
        return self._needs_key and state.phase is Phase.PLAYING and _has_faded_in(state)

    def delays_play(self, state: State) -> bool:
        reading = state.stage.number > self._last_read and self.showing(state)
        return self.waits_for_key(state) or (reading and _has_faded_in(state))

    def advance(self, state: State, seconds: float) -> None:
        self._seconds_shown = self._seconds_shown + seconds if self.showing(state) else 0
        if self._seconds_shown > READING_SECONDS:
            self._last_read = state.stage.number
        if state.phase is Phase.DYING:
            # The banner is not shown again on a retry.
            self._last_retried, self._needs_key = state.stage.number, True

    def start_play(self, state: State) -> None:
        self._last_read = state.stage.number
        if state.phase is Phase.PLAYING:
            self._needs_key = False


def _has_faded_in(state: State) -> bool:
    return state.stage.free_retries or state.board.tick >= FADE_TICKS
