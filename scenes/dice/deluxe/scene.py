"""Deluxe's scene: the shop for whoever is in it, then the duels."""

from tilecade.logic.core.commands import command
from tilecade.logic.core.events import Event
from tilecade.logic.dice.deluxe.game import Deluxe
from tilecade.logic.dice.deluxe_play import STEP_TICKS
from tilecade.logic.dice.events import DiceEvent
from tilecade.logic.dice.rules import DiceRules
from tilecade.logic.dice.state import State
from tilecade.models.core.colours import CLEAR
from tilecade.scenes.core.easing import damping
from tilecade.scenes.core.picture import Picture
from tilecade.scenes.core.pointer import Pointer, PointerButton
from tilecade.scenes.core.scene import Music
from tilecade.scenes.dice.deluxe import figures, hud, reactions, shop
from tilecade.scenes.dice.hud import HudLayout, log
from tilecade.scenes.dice.scene import DiceScene
from tilecade.scenes.ui import layout, theme
from tilecade.scenes.ui.widgets import Box, Widget

FLIGHT_SECONDS = 0.8 * STEP_TICKS / DiceRules.tick_rate
GAUGE_RATE = 12  # per second
_DIE_COMMANDS = {"left": "pick", "right": "sell"}


def _deluxe(state: State) -> Deluxe:
    assert isinstance(state.game, Deluxe)
    return state.game


class DeluxeScene(DiceScene):
    speed_key = "duel-speed"
    near_edge, foot_height = 3.3, shop.FOOT

    def reset(self, state: State) -> None:
        super().reset(state)
        self._flight = 1.0
        game = _deluxe(state)
        first, second = figures.counts_shown(game, 1) if game.duels else (0, 0)
        self._counts = float(first), float(second)

    def react(self, event: Event, state: State) -> None:
        self.invalidate_hud()
        if event.kind == DiceEvent.ROLL:
            self._flight = 0
        reactions.react(event, state, _deluxe(state), self.effects)

    def sound_of(self, event: Event, state: State) -> str | None:
        return reactions.sound_of(event, state, _deluxe(state))

    def on_pointer(self, button: PointerButton, pointer: Pointer, state: State) -> None:
        if isinstance(pointer.figure, int) and button in _DIE_COMMANDS:
            self.context.send(command(_DIE_COMMANDS[button], pointer.figure))

    def advance(self, state: State, seconds: float) -> None:
        super().advance(state, seconds)
        seconds *= self.time_scale(state)
        if self._flight < 1 <= self._flight + seconds / FLIGHT_SECONDS:
            self.invalidate_hud()
        self._flight = min(1, self._flight + seconds / FLIGHT_SECONDS)
        game, ease = _deluxe(state), damping(GAUGE_RATE, seconds)
        targets = figures.counts_shown(game, self._flight) if game.duels else (0, 0)
        first, second = (
            now + (target - now) * ease for now, target in zip(self._counts, targets, strict=True)
        )
        self._counts = first, second

    def time_scale(self, state: State) -> float:
        return 1 if state.awaits_person else self.speed

    def music(self, state: State) -> Music | None:
        return Music("deluxe", 0.7 if _deluxe(state).phase == "shopping" else 1)

    def add_play(self, picture: Picture, state: State) -> None:
        game = _deluxe(state)
        if game.duels:
            figures.add_duel(picture, state, game, self._flight, self.context.time)
        else:
            figures.add_shop(picture, state, game, _shopper(state), self.context.time)

    def panels(self, state: State, frame: HudLayout) -> list[Widget]:
        game, bindings = _deluxe(state), self.context.bindings
        if game.duels:
            return self._duel_panels(state, game, frame)
        player = game.contenders[_shopper(state)]
        return [
            *hud.shop_bar(state, game, player, frame.top),
            *shop.widgets(
                player,
                game.round,
                frame,
                self.sender,
                bindings.label,
                bindings.using_pad,
            ),
            *hud.standings(state, game, (player.seat,), frame.right),
        ]

    def moving_widgets(self, state: State, frame: HudLayout) -> list[Widget]:
        game, (first, second) = _deluxe(state), self._counts
        if not game.duels:
            return []
        return hud.duel_bar(
            state, game.duels[game.shown_duel], (round(first, 1), round(second, 1)), frame.top
        )

    def _duel_panels(self, state: State, game: Deluxe, frame: HudLayout) -> list[Widget]:
        speed, stakes = frame.actions.inset(5, 4).cut_bottom(theme.ROW, 2)
        return [
            *log(state, frame.log),
            Box(frame.actions, CLEAR, theme.EDGE),
            *hud.stakes(state, game, stakes),
            *layout.row([self.speed_button()], speed),
            *hud.pairings(state, game, frame.left),
            *hud.standings(state, game, game.duels[game.shown_duel].seats, frame.right),
            *(
                hud.result_banner(state, game, frame)
                if figures.is_decided(game, self._flight)
                else []
            ),
        ]


def _shopper(state: State) -> int:
    """Bots shop within a tick, so the screen stays with the person who is next, or was last."""
    game = _deluxe(state)
    seats = [*game.queue, *(each.seat for each in reversed(game.remaining))]
    return next((seat for seat in seats if state.players[seat].person), game.remaining[0].seat)
