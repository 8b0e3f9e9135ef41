"""A person playing: buttons become commands, and time becomes ticks."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any, cast

from tilecade.game import memory
from tilecade.game.input.camera_controls import HeldCameraControls
from tilecade.game.input.held import HeldInput
from tilecade.game.loaded import LoadedGame
from tilecade.game.loop import FixedStep
from tilecade.game.screens.photo import PhotoMode
from tilecade.game.screens.results import Results
from tilecade.game.screens.run_screen import RunScreen, passive_context
from tilecade.game.screens.stage_play import StagePlay
from tilecade.game.session import Session
from tilecade.logic.core.commands import Command
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.events import CommonEvent, Event
from tilecade.logic.core.rules import Setup
from tilecade.scenes.core.controls import COMMON_ACTIONS, Action
from tilecade.scenes.core.pointer import PointerButton
from tilecade.scenes.core.services import PlayRequest
from tilecade.scenes.i18n import _, pgettext
from tilecade.scenes.menus.confirm import Confirm, save_then
from tilecade.scenes.menus.pause import Pause, PauseBar, pause_button, rewind_banner
from tilecade.scenes.ui.menu_buttons import MENU_BUTTONS
from tilecade.scenes.ui.widgets import Button, Rect, Widget

AUTOSAVE_SECONDS = 10
REWIND_SPEED = 2
TURNS_REWOUND_PER_SECOND = 2.5


class Play(RunScreen):
    def __init__(
        self,
        game: LoadedGame,
        session: Session[Any],
        request: PlayRequest,
        resumed: bool = False,
    ) -> None:
        memory.release_memory()
        self.session, self._request = session, request
        context = replace(
            passive_context(game, session.run),
            send=self._send,
            pause=self.pause,
            leave=self.leave,
            open_screen=lambda make: game.services.screens.push(make(game.services)),
            interactive=request.bot is None,
            seats=game.services.seats,
            resumed=resumed or request.retry,
        )
        game.audio.preload()
        super().__init__(game, session.run, context)
        self._stage = StagePlay(game, session, self.scene, request, self._retry, self.leave)
        self.controller.add_figures = self._stage.draw_ghost
        self.controller.renderer.load_both_views()
        self._bindings = game.services.bindings
        self.seats = context.seats
        self._held = HeldInput()
        self._camera = HeldCameraControls(
            self.controller.renderer.camera.orbit, game.display, self._bindings, self._middle_click
        )
        self._holds = any(action.held for action in self._bindings.own)
        self._down: dict[str, list[str]] = {}
        self._clock, self._rewind_clock = FixedStep(), FixedStep()
        # A new run is saved as soon as it has begun, so that no crash can lose all of it.
        self._unsaved_seconds = 0.0 if resumed else float(AUTOSAVE_SECONDS)
        self._ended = False

    def update(self, seconds: float, on_top: bool) -> None:
        self._camera.update(seconds, on_top)
        fraction = 1.0
        if on_top and self._rewinding:
            fraction = self._run_backwards(seconds)
        elif on_top:
            fraction = self._run_forwards(seconds)
        self.takes_menu_keys = self.scene.hud_has_keys(self.run.state)
        self._offer_seats()
        self.draw(seconds, fraction)
        self.context.pointer = None
        if on_top and self.scene.follows_pointer:
            display = self.game.display
            self.context.pointer = display.pointer_on(self.controller.renderer, hovering=True)
        self.play_music(paused=not on_top or self._rewinding)
        if on_top and not self._rewinding:
            self._end_if_over()

    def widgets(self, area: Rect) -> list[Widget]:
        self.context.focus = self.focus
        widgets = super().widgets(area)
        if self.game.display.cursor.visible and not self.scene.has_pause_button:
            widgets = [*widgets, pause_button(area, self.pause)]
        return widgets + rewind_banner(area) if self._rewinding else widgets

    def press(self, button: str, repeat: bool) -> bool:
        if self._camera.press(button, repeat):
            return True
        if button.startswith("mouse_"):
            return self._press_mouse(button)
        if self.takes_menu_keys and (
            button in MENU_BUTTONS or self.game.display.canvas.turns_page(button)
        ):
            return False
        actions = [
            action
            for action in self._bindings.actions_of(button)
            if action not in COMMON_ACTIONS or action.name in ("pause", "rewind")
        ]
        key = self._on_device(button.rpartition("+")[2] or button)
        self._down[key] = [action.name for action in actions]
        self._share_actions_down()
        for action in actions:
            if action.repeats or not repeat:
                self._act(action, key)
        return bool(actions)

    def release(self, button: str) -> None:
        self._camera.release(button)
        self._down.pop(self._on_device(button), None)
        self._share_actions_down()
        self._held.release(self._on_device(button))

    def back(self) -> bool:
        if not self.scene.on_action("pause", self.run.state):
            self.pause()
        return True

    def lose_focus(self) -> None:
        self.pause()

    def pause(self) -> None:
        self._held.release_all()
        self._down.clear()
        self._share_actions_down()
        self.session.autosave()
        self.services.audio.play("pause")
        buttons = [
            Button("resume", _("Resume"), self._resume),
            *(
                []
                if self.game.entry.has_worlds
                else [Button("restart", _("Restart"), self._ask_to_restart)]
            ),
            Button("photo", _("Photo mode"), lambda: self.services.screens.push(PhotoMode(self))),
            Button("options", _("Options"), self.services.menus.show_options),
            Button("how-to-play", _("How to play"), self.services.menus.show_help),
            Button(
                "quit",
                pgettext("a test of a level", "Stop")
                if self._request.trial
                else _("Save and quit"),
                self.leave,
            ),
        ]
        menu = PauseBar if self.scene.pause_shows_world else Pause
        self.services.screens.push(
            menu(self._stage.pause_buttons(buttons), self._resume, self._bindings)
        )

    def restart(self, setup: Setup | None = None) -> None:
        self.session.finish(self.services.settings.player_name)
        self.services.screens.pop_through(self)
        self.services.runs.play(replace(self._request, setup=setup or self.run.setup))

    def leave(self) -> None:
        screens = self.services.screens
        save_then(screens, self.save, lambda: screens.pop_through(self))

    def save(self) -> str:
        return self.session.keep(self.services.settings.player_name)

    def close(self) -> None:
        super().close()
        self.session.leave(self.services.settings.player_name)

    @property
    def _rewinding(self) -> bool:
        held = "rewind" in self.context.down
        return held and self.session.can_rewind and not self.scene.why_no_rewind(self.run.state)

    def _ask_to_restart(self) -> None:
        if self._request.trial or not self.session.begun:
            self.restart()
            return
        question = _("This ends the whole run and begins a new one. Its replay is kept.")
        screens = self.services.screens
        screens.push(Confirm(question, _("New run"), self.restart, screens.pop))

    def _retry(self) -> None:
        self._stage.discard_if_failed()
        self._request = replace(self._request, retry=True)
        self.restart()

    def _resume(self) -> None:
        self.services.screens.pop()
        self.services.audio.play("resume")

    def _offer_seats(self) -> None:
        state = self.run.state
        self.context.seats.offer(self.scene.seats(state), self.scene.seats_to_act(state))

    def _on_device(self, button: str) -> str:
        """Two pads may hold the same button."""
        return f"{self.context.device} {button}"

    def _share_actions_down(self) -> None:
        self.context.down = {action for actions in self._down.values() for action in actions}

    def _act(self, action: Action, key: str) -> None:
        if action.pauses:
            self.back()
        elif action.name == "rewind":
            self._begin_rewind()
        elif action.name == self._stage.retry_action:
            self._retry()
        elif self._request.bot or self.scene.on_action(action.name, self.run.state):
            return
        elif action.held:
            self._held.press(key, action.name, *action.also_holds)
        elif action.command:
            self._send(action.command)

    def _press_mouse(self, button: str) -> bool:
        if pointer := self.game.display.pointer_on(self.controller.renderer):
            self._down[self._on_device(button)] = [button]
            self._share_actions_down()
            which = cast(PointerButton, button.removeprefix("mouse_"))
            self.scene.on_pointer(which, pointer, self.run.state)
        return pointer is not None

    def _middle_click(self) -> None:
        self._press_mouse("mouse_middle")

    def _send(self, command: Command) -> list[Event]:
        events = [] if self._rewinding else self._handle_events(self.session.apply(command))
        # The turn may have passed, and another press may come before the next frame.
        self._offer_seats()
        return events

    def _handle_events(self, events: list[Event], ticks: int = 0) -> list[Event]:
        self.controller.handle_events(events, self.run.state, ticks)
        self._stage.notice(events)
        for event in events:
            if event.kind == CommonEvent.REFUSED and not self.scene.shows_refusals:
                self.services.toast(event["reason"])
            self._ended |= bool(self._request.until and self._request.until(event))
        return events

    def _run_forwards(self, seconds: float) -> float:
        run, speed = self.run, self.services.settings.speed_percent / 100
        self.controller.advance(run.state, seconds * speed)
        rate = 0 if run.over else run.tick_rate * self.scene.time_scale(run.state) * speed
        for _tick in range(self._clock.ticks_due(seconds, rate)):
            if run.over or self._ended or not self.scene.time_scale(run.state):
                break
            self.session.summary.assisted |= speed < 1 or self.scene.slowed(run.state)
            try:
                self._tick()
            except BadInput as error:
                # What the rules read as they go, such as the next level, could not be read.
                self.services.toast(error.message)
                self._ended = True
        self._unsaved_seconds += seconds
        if self._unsaved_seconds >= AUTOSAVE_SECONDS and self.session.begun:
            self._unsaved_seconds = 0
            self.session.autosave()
        return self._clock.fraction

    def _tick(self) -> None:
        self._stage.record_tick()
        for command in self._commands_for_tick():
            self._send(command)
        self._handle_events(self.session.step(), ticks=1)

    def _commands_for_tick(self) -> Sequence[Command]:
        state = self.run.state
        if self._request.bot:
            return self._request.bot(state)
        if (steering := self.scene.steering(state)) is not None:
            return steering
        hold = self._holds and self._held.command(self.scene.held_inputs(state))
        return [hold] if hold else []

    def _begin_rewind(self) -> None:
        if reason := self.scene.why_no_rewind(self.run.state):
            self.services.toast(reason)
            return
        if not self.session.can_rewind:
            self.services.toast(_("This game cannot be rewound"))
        self._rewind_clock = FixedStep()
        self._undo(1)

    def _run_backwards(self, seconds: float) -> float:
        by_turns = self.session.entry.turn_event
        rate = TURNS_REWOUND_PER_SECOND if by_turns else self.run.tick_rate * REWIND_SPEED
        due = self._rewind_clock.ticks_due(seconds, rate)
        at_the_beginning = self._undo(due) < due
        return 1 if by_turns or at_the_beginning else self._rewind_clock.fraction

    def _undo(self, count: int) -> int:
        if undone := self.session.rewind(count):
            self.controller.jump(self.run.state, 0 if self.session.entry.turn_event else undone)
            self._held.resend()
        return undone

    def _end_if_over(self) -> None:
        shown = self.run.over and self.scene.ending_shown(self.run.state)
        if shown and self._stage.retries_now:
            self._retry()
        elif self._ended or (shown and self._request.trial):
            self.leave()
        elif shown or self._stage.celebrated:
            self.session.finish(self.services.settings.player_name)
            results = self._results()
            self.services.screens.push(self._stage.end_screen() or results)

    def _results(self) -> Results:
        state, play_next = self.run.state, None
        won = self.game.entry.scoring.won(state)
        if won and (setup := self.game.frontend.next_setup(self.run.setup)):
            play_next = partial(self.restart, setup)
        outcome = self.scene.outcome(state)
        others = self.scene.rematch_buttons(state, self.run.setup, self.restart)
        return Results(
            self.game, self.session, outcome, self.restart, self.leave, play_next, others
        )
