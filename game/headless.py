"""Running a game as fast as it will go, and reporting on it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from tilecade.logic.core.events import Event
from tilecade.logic.core.playback import TimedEvent
from tilecade.logic.core.rules import Bot
from tilecade.logic.core.run import Run
from tilecade.logic.core.script import Script

# Some games never end, so a run that is given no number of ticks still has a limit.
IDLE_SECONDS = 10 * 60  # after the last line of its script
LONG_RUN_SECONDS = 4 * 60 * 60  # with a bot, or waiting for an event


@dataclass(frozen=True)
class RunPlan:
    """The input for a run, and when to stop."""

    script: Script
    bot: Bot[Any] | None = None
    ticks: int | None = None
    until: str | None = None

    def max_ticks(self, tick_rate: int) -> int:
        if self.ticks is not None:
            return self.ticks
        seconds = LONG_RUN_SECONDS if self.bot or self.until else IDLE_SECONDS
        return self.script.last_tick + seconds * tick_rate


def run_plan(run: Run[Any], plan: RunPlan) -> Iterator[list[TimedEvent]]:
    """Yields the events of each tick."""
    last = plan.max_ticks(run.tick_rate)
    while run.tick < last and not run.over:
        tick = run.tick
        events = run.advance(plan.bot(run.state) if plan.bot else plan.script.at(tick))
        yield [(tick, event) for event in events]
        if any(event.kind == plan.until for event in events):
            return


def event_data(event: Event) -> dict[str, Any]:
    # A reason is a `Message`, and leaves the engine as a plain string.
    data = {key: str(each) if isinstance(each, str) else each for key, each in event.data.items()}
    return {**data, "kind": event.kind}


def event_json(tick: int, event: Event) -> dict[str, Any]:
    return {**event_data(event), "tick": tick}


def report(game: str, run: Run[Any], events: Iterable[TimedEvent]) -> dict[str, Any]:
    return {
        "game": game,
        "tick": run.tick,
        "over": run.over,
        "hash": run.hash(),
        "events": [event_json(tick, event) for tick, event in events],
        "state": run.report(),
    }
