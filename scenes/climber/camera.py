"""How far up a tall stage the view has scrolled."""

from tilecade.logic.climber.state import Stage, State
from tilecade.logic.core.entities import TILE
from tilecade.scenes.climber.city import VIEW_HEIGHT
from tilecade.scenes.core.easing import damping

# In tiles. The view leads upward, where barrels come from, and a jump does not move it.
LEAD, SLACK = 1.5, 1.5
RISE_ON_WINNING = 5
FOLLOW_RATE = 6  # per second
# Further than this is a retry or a seek, and the view cuts to it.
CUT_DISTANCE = 7


def scrolls(stage: Stage) -> bool:
    return stage.free_retries and len(stage.rows) > VIEW_HEIGHT


def _wanted_row(state: State) -> float:
    """A fight is won far below the captive, and the view then rises toward her."""
    board = state.board
    rise = min((board.hero.y - board.captive.y) / TILE, RISE_ON_WINNING) if state.cleared else 0
    return board.hero.y / TILE - LEAD - rise


class Scroll:
    def __init__(self, state: State) -> None:
        self._aim = self._y = _wanted_row(state)

    def follow(self, state: State, seconds: float) -> None:
        wanted = _wanted_row(state)
        self._aim = min(max(self._aim, wanted), wanted + SLACK)
        self._y += (self._aim - self._y) * damping(FOLLOW_RATE, seconds)
        if abs(wanted - self._y) > CUT_DISTANCE:
            self._aim = self._y = wanted

    def middle(self, stage: Stage) -> float | None:
        """The row at the middle of the view. None for a stage that is shown whole."""
        if not scrolls(stage):
            return None
        half = (VIEW_HEIGHT + 1) / 2
        return min(max(self._y, half - 1), len(stage.rows) - half)
