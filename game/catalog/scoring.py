"""How a game's runs are ranked."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic

from tilecade.logic.core.achievements import BoardId, BoardScore
from tilecade.logic.core.rules import S, Setup
from tilecade.logic.core.run import Run


@dataclass(frozen=True)
class Scoring(Generic[S]):
    # None for a run that is not ranked.
    board_score: Callable[[S], BoardScore | None]
    # None for an id that is not one of this game's.
    board_title: Callable[[BoardId], str | None]
    # The start of a run's board id, for a game whose state does not say which level it is on.
    board_of: Callable[[Setup], BoardId] = lambda setup: ()
    lowest_wins: bool = False
    # Whether a run that is over was won. It is kept for the board, and opens the next level.
    won: Callable[[S], bool] = lambda state: False
    # Whom a score is kept under. With None it is the player's own name, which they can change.
    name: Callable[[S], str | None] = lambda state: None
    # How far a run got, such as its wave, and the words for that on a board. 0 shows nothing.
    reached: Callable[[S], int] = lambda state: 0
    reached_title: Callable[[int], str] = str

    def score_of(self, run: Run[S]) -> BoardScore | None:
        score = self.board_score(run.state)
        return score and score._replace(board=self.board_of(run.setup) + score.board)
