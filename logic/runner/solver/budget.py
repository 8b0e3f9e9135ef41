"""The caller decides how long the solver may run, because the rules have no clock."""

from collections.abc import Callable


class OutOfTime(Exception):
    pass


class TimeBudget:
    def __init__(self, keep_going: Callable[[], bool]) -> None:
        self._keep_going = keep_going

    def check(self) -> None:
        if not self._keep_going():
            raise OutOfTime
