"""The classic game's scene, which Party's builds on.

The rules settle a roll at once, but nobody should learn of it while the dice are in the air. So
the scene shows its copy of the state from before the roll, and delays the events until they land.
"""

from math import inf

from tilecade.logic.core.codec import clone
from tilecade.logic.core.events import CommonEvent, Event
from tilecade.logic.dice.classic_play import TUMBLE_TICKS
from tilecade.logic.dice.deluxe.game import Deluxe
from tilecade.logic.dice.events import DiceEvent
from tilecade.logic.dice.rules import DiceRules
from tilecade.logic.dice.state import State, TableGame
from tilecade.models.dice.sounds import SOUNDS
from tilecade.scenes.core.easing import damping
from tilecade.scenes.core.picture import Picture
from tilecade.scenes.core.scene import Music
from tilecade.scenes.dice.classic import figures, hud, reactions, teams
from tilecade.scenes.dice.classic.prompt import prompt
from tilecade.scenes.dice.classic.result import result_banner
from tilecade.scenes.dice.hud import FOOT, HudLayout, log
from tilecade.scenes.dice.scene import DiceScene
from tilecade.scenes.ui.widgets import Widget

GAUGE_RATE = 9  # per second
# However fast the bots go, people must have time to read why somebody died.
MAX_ROUND_END_SPEED = 2


def _game(state: State) -> TableGame:
    assert not isinstance(state.game, Deluxe)
    return state.game


class ClassicScene(DiceScene):
    near_edge, foot_height = 4, FOOT
    actions: tuple[str, ...] = ("roll", "special", "choose-1", "choose-2")
    song = "table"

    def reset(self, state: State) -> None:
        super().reset(state)
        self.shown = clone(state)
        self._delayed_events: list[Event] | None = None
        self._flight, self._reversed_at = 1.0, -inf
        table = _game(state).table
        self._count, self._limit = float(table.count), float(table.limit)

    def react(self, event: Event, state: State) -> None:
        if event.kind == CommonEvent.REFUSED:
            return
        if event.kind == DiceEvent.ROLL:
            self._delayed_events, self._flight = [], 0
        elif self._delayed_events is not None and event.kind != DiceEvent.LAND:
            self._delayed_events.append(event)
        else:
            events, self._delayed_events = [*(self._delayed_events or ()), event], None
            self.shown = clone(state)
            for each in events:
                self._play_sound(each)
                if each.kind == DiceEvent.REVERSE:
                    self._reversed_at = self.context.time
            if event.kind == DiceEvent.TURN and state.awaits_person:
                self.context.sound(reactions.turn_sound(_game(state).table))
            reactions.react(events, state, _game(state).table, self.effects)
        self.invalidate_hud()

    def _play_sound(self, event: Event) -> None:
        if event.kind in SOUNDS.effects:
            self.context.sound(event.kind)

    def sound_of(self, event: Event, state: State) -> str | None:
        return event.kind if event.kind in (DiceEvent.ROLL, CommonEvent.REFUSED) else None

    def advance(self, state: State, seconds: float) -> None:
        super().advance(state, seconds)
        seconds *= self.time_scale(state)
        # Smooth between ticks, and never more than one from where the rules have it.
        ticks, smooth = TUMBLE_TICKS - state.tumble.left, self._flight * TUMBLE_TICKS
        smooth += seconds * DiceRules.tick_rate
        self._flight = min(1, max(ticks, min(ticks + 1, smooth)) / TUMBLE_TICKS)
        table, ease = _game(self.shown).table, damping(GAUGE_RATE, seconds)
        self._count += (table.count - self._count) * ease
        self._limit += (table.limit - self._limit) * ease

    def time_scale(self, state: State) -> float:
        table = _game(state).table
        if state.players[table.turn if state.actor is None else state.actor].person:
            return 1
        if table.round_over and not state.tumble:
            return min(self.speed, MAX_ROUND_END_SPEED)
        return self.speed

    def music(self, state: State) -> Music | None:
        game = _game(self.shown)
        return Music(self.song, 0.3 if game.table.round_over and game.winner is None else 1)

    def add_play(self, picture: Picture, state: State) -> None:
        game, throw = _game(self.shown), _game(state).throw
        figures.add_table(picture, self.shown, game, round(self._count), self.context.time)
        picture.figures += figures.waiting_dice(game, throw)
        since_reversed = self.context.time - self._reversed_at
        picture.figures += figures.reversal(game.table.direction, since_reversed)
        if throw:
            picture.figures += figures.thrown_dice(game.table, throw, self._flight)

    @property
    def tumbling(self) -> bool:
        return self._delayed_events is not None

    def prompt(self, state: State, frame: HudLayout) -> list[Widget]:
        throw = _game(state).throw if self.tumbling else None
        label, special = self.context.bindings.label, bool(throw and throw.die)
        game = _game(self.shown)
        return prompt(self.shown, game, self.tumbling, special, self.sender, label, frame.actions)

    def panels(self, state: State, frame: HudLayout) -> list[Widget]:
        shown, game = self.shown, _game(self.shown)
        return [
            *self.prompt(state, frame),
            *log(shown, frame.log),
            *hud.scores(shown, game, frame),
            *teams.columns(shown, game, frame, self.speed_button()),
            *result_banner(shown, game, frame),
        ]

    def moving_widgets(self, state: State, frame: HudLayout) -> list[Widget]:
        table = _game(self.shown).table
        count, limit = round(self._count, 1), round(self._limit, 1)
        return hud.gauge(count, limit, table.gap, table.multiplier, frame)
