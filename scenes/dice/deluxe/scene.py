"""Deluxe's scene, which League's builds on: the shop for whoever is in it, then the duels."""

from functools import partial

from tilecade.logic.core.commands import command
from tilecade.logic.core.events import CommonEvent, Event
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
from tilecade.scenes.dice.deluxe import figures, hud, reactions
from tilecade.scenes.dice.deluxe.shop import FOOT, Shop
from tilecade.scenes.dice.hud import HudLayout, log
from tilecade.scenes.dice.scene import DiceScene
from tilecade.scenes.i18n import _
from tilecade.scenes.ui import theme
from tilecade.scenes.ui.widgets import Box, Text, Widget

FLIGHT_SECONDS = 0.8 * STEP_TICKS / DiceRules.tick_rate
GAUGE_RATE = 12  # per second
_DIE_COMMANDS = {"left": "pick", "right": "sell"}


def _deluxe(state: State) -> Deluxe:
    assert isinstance(state.game, Deluxe)
    return state.game


def _all_out(state: State) -> bool:
    """Whether people were playing, and only bots are left."""
    ranks = [_deluxe(state).contenders[seat].rank for seat in state.people]
    return bool(ranks) and all(ranks)


class DeluxeScene(DiceScene):
    speed_key = "duel-speed"
    near_edge, foot_height = 3.3, FOOT
    actions: tuple[str, ...] = ("reroll", "ready")
    song = "deluxe"

    def reset(self, state: State) -> None:
        super().reset(state)
        self.flight, self._warned = 1.0, False
        game = _deluxe(state)
        first, second = figures.counts_shown(game, 1) if game.duels else (0, 0)
        self._counts = float(first), float(second)

    def react(self, event: Event, state: State) -> None:
        self.invalidate_hud()
        self._warned &= event.kind == CommonEvent.REFUSED
        if event.kind == DiceEvent.ROLL:
            self.flight = 0
        elif event.kind in (DiceEvent.PERK, DiceEvent.STAY, DiceEvent.STOP, DiceEvent.DUEL):
            self.flight = 1
        reactions.react(event, state, _deluxe(state), self.effects)

    def sound_of(self, event: Event, state: State) -> str | None:
        return reactions.sound_of(event, state, _deluxe(state))

    def on_action(self, action: str, state: State) -> bool:
        if action == "ready" and state.awaits_person:
            self._fight(state)
            return True
        return super().on_action(action, state)

    def on_pointer(self, button: PointerButton, pointer: Pointer, state: State) -> None:
        if isinstance(pointer.figure, int) and button in _DIE_COMMANDS:
            self.context.send(command(_DIE_COMMANDS[button], pointer.figure))

    def advance(self, state: State, seconds: float) -> None:
        super().advance(state, seconds)
        seconds *= self.time_scale(state)
        if self.flight < 1 <= self.flight + seconds / FLIGHT_SECONDS:
            self.invalidate_hud()
            if _deluxe(state).duels and reactions.busts(_deluxe(state), self.effects):
                self.context.sound("bust")
            elif state.awaits_person:
                self.context.sound("danger")
        self.flight = min(1, self.flight + seconds / FLIGHT_SECONDS)
        game, ease = _deluxe(state), damping(GAUGE_RATE, seconds)
        targets = figures.counts_shown(game, self.flight) if game.duels else (0, 0)
        first, second = (
            now + (target - now) * ease for now, target in zip(self._counts, targets, strict=True)
        )
        self._counts = first, second

    def time_scale(self, state: State) -> float:
        return 1 if state.awaits_person else self.speed

    def music(self, state: State) -> Music | None:
        return Music(self.song, 0.7 if _deluxe(state).phase == "shopping" else 1)

    def add_play(self, picture: Picture, state: State) -> None:
        game = _deluxe(state)
        if game.duels:
            figures.add_duel(picture, state, game, self.flight, self.context.time)
        else:
            figures.add_shop(picture, state, game, self.shopper(state), self.context.time)

    def panels(self, state: State, frame: HudLayout) -> list[Widget]:
        game = _deluxe(state)
        if not game.duels:
            return self.shop_panels(state, frame)
        decided = figures.is_decided(game, self.flight)
        return [
            *(self._out_notice(frame) if _all_out(state) else self.duel_controls(state, frame)),
            *hud.pairings(state, game, self.speed_button(), frame.left),
            *hud.standings(state, game, game.duels[game.shown_duel].seats, frame.right),
            # The result takes the log's place, where it hides no dice and no set bonus.
            *(
                hud.result_banner(state, game, frame.log)
                if decided
                else log(state, frame.log, self.flight < 1)
            ),
        ]

    def shop_panels(self, state: State, frame: HudLayout) -> list[Widget]:
        game, seat = _deluxe(state), self.shopper(state)
        return [
            *hud.shop_bar(state, game, game.contenders[seat], frame.top),
            *self.shop(state).widgets(frame, self.context.bindings.using_pad),
            *hud.standings(state, game, (seat,), frame.right),
        ]

    def shop(self, state: State) -> Shop:
        label, fight = self.context.bindings.label, partial(self._fight, state)
        return Shop(_deluxe(state), self.shopper(state), self.sender, label, fight)

    def duel_controls(self, state: State, frame: HudLayout) -> list[Widget]:
        stakes = hud.stakes(state, _deluxe(state), frame.actions.inset(6, 4))
        return [Box(frame.actions, CLEAR, theme.EDGE), *stakes]

    def moving_widgets(self, state: State, frame: HudLayout) -> list[Widget]:
        game, (first, second) = _deluxe(state), self._counts
        if not game.duels:
            return []
        counts = round(first, 1), round(second, 1)
        return hud.duel_bar(state, game.duels[game.shown_duel], counts, frame.top)

    def shopper(self, state: State) -> int:
        """Bots shop within a tick, so the screen stays with the person who is next, or was last."""
        game = _deluxe(state)
        seats = [*game.queue, *(each.seat for each in reversed(game.remaining))]
        return next((seat for seat in seats if state.players[seat].person), game.remaining[0].seat)

    def _out_notice(self, frame: HudLayout) -> list[Widget]:
        key = self.context.bindings.label("speed")
        text = _("You are out of this game. {key} speeds up the bots.", key=key)
        return [Box(frame.actions, CLEAR, theme.EDGE), Text(text, frame.actions, align="centre")]

    def _fight(self, state: State) -> None:
        if self.shop(state).warning() and not self._warned:
            self._warned = True
            self.context.sound("refused")
            self.context.toast(_("Your hand has an empty slot. Press Fight again to fight anyway."))
        else:
            self.context.send(command("ready"))
