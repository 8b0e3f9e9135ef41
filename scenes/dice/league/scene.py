"""League's scene: Deluxe's, with shops side by side and a choice in each duel."""

from collections.abc import Callable, Sequence
from functools import partial

from tilecade.logic.core.commands import command
from tilecade.logic.dice.deluxe.game import base_damage
from tilecade.logic.dice.league.game import League
from tilecade.logic.dice.state import State
from tilecade.models.dice.palettes import BRASS
from tilecade.scenes.core.picture import Picture
from tilecade.scenes.core.pointer import Pointer, PointerButton
from tilecade.scenes.dice import figures as room_figures
from tilecade.scenes.dice.deluxe import figures, hud
from tilecade.scenes.dice.deluxe.scene import DeluxeScene
from tilecade.scenes.dice.hud import HudLayout, log
from tilecade.scenes.dice.league import columns, prompt
from tilecade.scenes.dice.league.shop import LeagueShop
from tilecade.scenes.i18n import _
from tilecade.scenes.ui.widgets import Rect, Widget

_DUEL_COMMANDS = {"roll": "push", "special": "stop"}


def _league(state: State) -> League:
    assert isinstance(state.game, League)
    return state.game


def _shoppers(state: State) -> list[int]:
    """The people whose shops are on screen together. It is empty outside the shop."""
    game, size = _league(state), columns.MAX_COLUMNS
    people = [seat for seat in state.people if not game.contenders[seat].rank]
    groups = (people[first : first + size] for first in range(0, len(people), size))
    return next((group for group in groups if any(seat in game.queue for seat in group)), [])


class LeagueScene(DeluxeScene):
    actions = (*DeluxeScene.actions, *_DUEL_COMMANDS)
    song = "league"

    def seats_to_act(self, state: State) -> Sequence[int]:
        """One who is ready stays listed, so that nobody's keys change hands in mid-shop."""
        return _shoppers(state) or super().seats_to_act(state)

    def on_action(self, action: str, state: State) -> bool:
        game, seat = _league(state), self.context.seat
        if action in ("reroll", "ready") and game.phase == "shopping":
            self.context.send(command(action, self.shopper(state) if seat is None else seat))
        elif action in _DUEL_COMMANDS and game.phase != "game-over":
            if game.duels and self.flight >= 1:
                self.context.send(command(_DUEL_COMMANDS[action]))
        else:
            return super().on_action(action, state)
        return True

    def on_pointer(self, button: PointerButton, pointer: Pointer, state: State) -> None:
        if len(_shoppers(state)) == 1:
            super().on_pointer(button, pointer, state)

    def add_play(self, picture: Picture, state: State) -> None:
        game, time = _league(state), self.context.time
        if len(_shoppers(state)) > 1:
            figures.add_spectators(picture, state, game, (), time)
            picture.figures += room_figures.numeral(game.limit, (0, 0), BRASS.base, 2)
        elif game.duels:
            super().add_play(picture, state)
        else:
            seat = self.shopper(state)
            figures.add_shop(picture, state, game, seat, time, game.rival_of(seat))
            for number, item in enumerate(game.contenders[seat].items):
                picture.figures.append(room_figures.token(item, (2.6 + 0.7 * number, 1), z=0.05))

    def shop_panels(self, state: State, frame: HudLayout) -> list[Widget]:
        game, seats = _league(state), _shoppers(state)
        if len(seats) < 2:
            return super().shop_panels(state, frame)
        top, foot = frame.header.bottom, frame.footer
        places = columns.places(len(seats), Rect(0, top, foot.width, foot.bottom - top).inset(2, 1))
        goal = _("Build a hand that gets near {limit} without reaching it", limit=game.limit)
        widgets = hud.top_bar(game, goal, _("The duels start when everyone is ready."), frame.top)
        if len(seats) == 2 and foot.width > foot.bottom:
            between = places[1].x - places[0].right
            widgets += log(state, Rect(places[0].right, foot.y, between, foot.height).inset(2))
        for seat, place in zip(seats, places, strict=True):
            shop = self._shop_of(game, seat, keys=False)
            widgets += columns.column(state, shop, self.context.seats.device_in(seat), place)
        return widgets

    def shop(self, state: State) -> LeagueShop:
        return self._shop_of(_league(state), self.shopper(state), keys=True)

    def duel_controls(self, state: State, frame: HudLayout) -> list[Widget]:
        game = _league(state)
        duel = game.duels[game.shown_duel]
        if state.awaits_person and self.flight >= 1:
            label = self.context.bindings.label
            return prompt.choice(state, duel, self.sender, label, frame.actions)
        return prompt.waiting(duel, base_damage(game.round), frame.actions)

    def _shop_of(self, game: League, seat: int, keys: bool) -> LeagueShop:
        def send(name: str, *args: int) -> Callable[[], object]:
            return partial(self.context.send, command(name, *args, seat))

        label = self.context.bindings.label if keys else lambda action: ""
        return LeagueShop(game, seat, send, label, send("ready"))
