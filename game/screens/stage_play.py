"""What play adds for stages: the ghost and, in a run of one stage, Retry, Show me and Next."""

from collections.abc import Callable, Iterable
from typing import Any

from tilecade.game.ghost_race import GhostRace
from tilecade.game.loaded import LoadedGame
from tilecade.game.screens.show_me import ShowMe
from tilecade.game.session import Session
from tilecade.logic.core.events import Event
from tilecade.logic.core.rules import Setup
from tilecade.logic.core.stages import StageRecord, StageResult
from tilecade.scenes.core.picture import Picture
from tilecade.scenes.core.scene import Scene
from tilecade.scenes.core.services import PlayRequest
from tilecade.scenes.core.stages import Attempt, SingleStage
from tilecade.scenes.i18n import _, translated
from tilecade.scenes.stages.clear import StageClear, StageOutcome
from tilecade.scenes.ui.screen import Screen
from tilecade.scenes.ui.widgets import Button


class StagePlay:
    def __init__(
        self,
        game: LoadedGame,
        session: Session[Any],
        scene: Scene[Any],
        request: PlayRequest,
        retry: Callable[[], None],
        leave: Callable[[], None],
    ) -> None:
        self._game, self._services, self._session, self._scene = game, game.services, session, scene
        self._run, self._retry, self._leave = session.run, retry, leave
        self._counts = not request.trial and request.bot is None
        self._race = GhostRace(game.saves.ghosts)
        self._on_clear = request.on_clear
        # A trial of a single stage has its retries, and nothing else.
        self._retried = None if request.bot else scene.single_stage(session.run.state)
        self._single = self._retried if self._counts else None
        progress = self._services.progress
        self._before = progress.stage(self._single.key) if self._single else StageRecord()
        # The result, and the tick that it came on.
        self._won: tuple[StageResult, int] | None = None
        self.record_tick()

    @property
    def retry_action(self) -> str | None:
        return self._retried.retry_action if self._retried else None

    @property
    def retries_now(self) -> bool:
        lost = self._run.over and self._won is None
        return lost and self._retried is not None and self._retried.retries_at_once

    @property
    def celebrated(self) -> bool:
        """Whether a single stage is done with, though its rules would go on to another."""
        if self._single is None or self._won is None or self._run.over:
            return False
        seconds = (self._run.tick - self._won[1]) / self._run.tick_rate
        return seconds >= self._single.celebration_seconds

    def discard_if_failed(self) -> None:
        """Where retries are this cheap, their replays would bury the wins."""
        if self._won is None and self._retried and self._retried.retries_at_once:
            self._session.discard()

    def record_tick(self) -> None:
        self._race.record(self._attempt())

    def notice(self, events: Iterable[Event]) -> None:
        if self._won and self._run.tick < self._won[1]:
            self._won = None  # it was rewound
        for event in events:
            if result := self._game.entry.result_of(event, self._run.state):
                self._won = result, self._run.tick
                if self._on_clear:
                    self._on_clear(self._run.recording())
                if not self._session.summary.assisted:
                    self._race.finish(self._attempt(), result)

    def draw_ghost(self, picture: Picture) -> None:
        if self._services.settings.ghosts:
            self._race.draw(self._attempt(), picture)

    def pause_buttons(self, buttons: list[Button]) -> list[Button]:
        """The pause menu's buttons, with a single stage's in place of Restart."""
        if self._single is None:
            return buttons
        own = [self._retry_button(), *self._show_me(self._single)]
        if self._before.cleared:
            own += self._next(self._single)
        if self._single.retries_at_once:
            # No loss leads back to the map, and an attempt is not always worth a save.
            own.append(Button("map", translated(self._single.leave_label), self._give_up))
        return [new for old in buttons for new in (own if old.key == "restart" else [old])]

    def end_screen(self) -> Screen | None:
        """None for a run that ends on the score screen."""
        if (stage := self._single) is None:
            return None
        result = self._won[0] if self._won else None
        retry = self._retry_button()
        leave = Button("map", translated(stage.leave_label), self._leave)
        # The first has the focus, so Enter after a win never begins the same stage again.
        if not result:
            buttons = [retry, *self._show_me(stage), leave]
        elif onward := self._next(stage):
            buttons = [*onward, retry, leave]
        else:
            buttons = [leave, retry]
        heading = _("Stage clear!") if result else self._scene.outcome(self._run.state)
        outcome = StageOutcome(heading, result, self._before, self._session.summary.assisted)
        return StageClear(self._services, stage, outcome, buttons, self._retry, self._leave)

    def _attempt(self) -> Attempt | None:
        return self._scene.attempt(self._run.state) if self._counts else None

    def _retry_button(self) -> Button:
        return Button("retry", _("Retry"), self._retry)

    def _show_me(self, stage: SingleStage) -> list[Button]:
        if (solution := stage.solution) is None:
            return []
        setup, push = stage.solution_setup or self._run.setup, self._services.screens.push
        return [Button("show-me", _("Show me"), lambda: push(ShowMe(self._game, setup, solution)))]

    def _next(self, stage: SingleStage) -> list[Button]:
        if (setup := stage.next) is None:
            return []
        return [Button("next", translated(stage.next_label), lambda: self._go_on(setup))]

    def _give_up(self) -> None:
        self._session.finish(self._services.settings.player_name)
        self._leave()

    def _go_on(self, setup: Setup) -> None:
        self._give_up()
        self._services.runs.play(PlayRequest(setup, self._run.seed))
