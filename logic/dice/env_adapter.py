"""Dice 31 for a learning agent, which plays the people's seats. See docs/gymnasium.md."""

from collections.abc import Iterator, Sequence

import numpy as np
from msgspec import structs
from numpy.typing import NDArray

from tilecade.logic.core.commands import Command, command
from tilecade.logic.core.env_adapter import ActionMask, EnvAdapter, Observation, table, vector
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.events import Event
from tilecade.logic.core.run import Run
from tilecade.logic.dice import classic_play, party_play
from tilecade.logic.dice.classic.deal import DICE
from tilecade.logic.dice.classic.die import Die
from tilecade.logic.dice.deluxe import shop
from tilecade.logic.dice.deluxe.dice import KINDS
from tilecade.logic.dice.deluxe.game import Deluxe
from tilecade.logic.dice.league import shop as league_shop
from tilecade.logic.dice.league.game import League
from tilecade.logic.dice.league.items import ITEMS
from tilecade.logic.dice.league_play import DUEL_COMMANDS
from tilecade.logic.dice.party.draft import MOST_OFFERS
from tilecade.logic.dice.party.game import Party
from tilecade.logic.dice.state import State, TableGame


def _each(name: str, count: int) -> list[str]:
    return [f"{name} {number}" for number in range(count)]


_CLASSIC = ["roll", "roll special", "choose 1", "choose 2"]
_THROWS = ["throw 2", "throw 2 special", "throw 3", "throw 3 special"]
_DELUXE = ["ready", "reroll", *_each("buy", shop.OFFERS)]
_DELUXE += _each("sell", shop.MAX_DICE) + _each("pick", shop.MAX_DICE)
ACTIONS = {
    mode: [command(*line.split()) for line in lines]
    for mode, lines in {
        "classic": _CLASSIC,
        "party": [*_CLASSIC, *_THROWS, "nudge up", "nudge down", *_each("draft", MOST_OFFERS)],
        "deluxe": _DELUXE,
        "league": [*_DELUXE, "level", "item", "lock", *DUEL_COMMANDS],
    }.items()
}

# 0 stands for none in each of these.
_SPECIAL_DICE = {name: number for number, name in enumerate(("", *DICE))}
_SHOP_DICE = {name: number for number, name in enumerate(("", *KINDS))}
_ITEMS = {name: number for number, name in enumerate(("", *ITEMS))}
_LIVES = {"dead": 0, "living": 1, "undead": 2}
_PHASES = {"rolling": 1, "choosing": 2, "drafting": 3, "haunting": 4, "shopping": 5, "duelling": 6}
_DIE_FIELDS = 2


class DiceEnvAdapter(EnvAdapter[State]):
    def __init__(self, run: Run[State]) -> None:
        super().__init__(run)
        if not run.state.people:
            raise BadInput("the agent needs a seat: set one to person, as in seat0=person")
        self._actions, self._first_seat = ACTIONS[run.state.mode], run.state.people[0]
        self.action_count = len(self._actions)

    def commands(self, action: int) -> Sequence[Command]:
        return [self._actions[action]]

    def advance(self) -> Iterator[list[Event]]:
        rules, state = self.run.rules, self.run.state
        while state.tumble or not (state.awaits_person or rules.over(state)):
            yield rules.step(state)

    begin = advance

    def action_mask(self) -> ActionMask:
        game, seat = self.run.state.game, self.run.state.actor
        if seat is None:
            return np.zeros(self.action_count, np.int8)
        if isinstance(game, Deluxe):
            allowed = [_may_in_shop_game(game, seat, each) for each in self._actions]
        elif isinstance(game, Party):
            allowed = [not party_play.why_not(game, each) for each in self._actions]
        else:
            allowed = [not classic_play.why_not(game, each) for each in self._actions]
        return np.array(allowed, np.int8)

    def observe(self) -> Observation:
        """As the seat that is to act sees it: its own row comes first."""
        state = self.run.state
        seat, count = self._first_seat if state.actor is None else state.actor, len(state.players)
        seats, game = [(seat + step) % count for step in range(count)], state.game
        return _shop_game(game, seats) if isinstance(game, Deluxe) else _table_game(game, seats)

    def score(self) -> float:
        if not self.run.over:
            return 0
        return 1 if self.run.state.has_won(self._first_seat) else -1


def _may_in_shop_game(game: Deluxe, seat: int, move: Command) -> bool:
    if game.phase != "shopping" or move.name in DUEL_COMMANDS:
        return game.phase != "shopping" and move.name in DUEL_COMMANDS
    player, index = game.contenders[seat], int(move.args[0]) if move.args else 0
    match move.name:
        case "buy":
            return not shop.why_not_buy(player, index)
        case "sell":
            return index < len(player.dice)
        case "pick":
            has_room = len(player.hand) < game.hand_size(seat)
            return index < len(player.dice) and (has_room or player.dice[index].in_hand)
        case "reroll":
            return player.gold >= shop.REROLL_PRICE
        case "level" if isinstance(game, League):
            return not league_shop.why_no_level(game.contenders[seat])
        case "item" if isinstance(game, League):
            return not league_shop.why_no_item(game.contenders[seat])
    return True


def _table_game(game: TableGame, seats: list[int]) -> Observation:
    board, rows = game.table, []
    for seat in seats:
        die, side = board.seats[seat].die, board.side_of(seat)
        if isinstance(game, Party):
            wins, stars = game.side_wins[side], game.table.stars[seat]
        else:
            wins, stars = list(game.wins.values())[side], 0
        standing = board.are_rivals(seats[0], seat), _LIVES[board.seats[seat].life], wins
        kind = _SPECIAL_DICE[die.name] if game.has_die(seat) else 0
        rows.append((*standing, stars, board.has_shield(seat), kind, die.spent, *_effect(die)))
    offers = game.offers if isinstance(game, Party) and game.phase == "drafting" else []
    phase = _PHASES.get(game.phase, 0)
    return {
        "status": vector(phase, seats[0], board.count, board.limit, board.direction, board.round),
        "seats": np.array(rows, np.float32),
        "offers": _padded([_SPECIAL_DICE[name] for name in offers], MOST_OFFERS),
    }


def _effect(die: Die) -> list[int]:
    """The face that it last showed, and the fields that its kind adds. −1 stands for none."""
    added = structs.astuple(die)[len(Die.__struct_fields__) :]
    values = [-1 if each is None else each for each in added] + [-1] * _DIE_FIELDS
    return [die.faces.index(die.face) if die.face else -1, *values[:_DIE_FIELDS]]


def _shop_game(game: Deluxe, seats: list[int]) -> Observation:
    own, players = game.contenders[seats[0]], [game.contenders[seat] for seat in seats]
    rival, item, counts, cups = None, "", (0, 0, 0), {}
    if isinstance(game, League) and game.actor is not None:
        rival, item = game.rival_of(own.seat).seat, game.contenders[own.seat].item_offer
        if game.phase == "duelling":
            duel = game.duels[game.shown_duel]
            side, other = duel.turn, 1 - duel.turn
            counts = duel.counts[side], duel.counts[other], duel.stopped[other]
            cups = {
                duel.seats[each]: [duel.hands[each][at] for at in duel.cup(each)] for each in (0, 1)
            }
    rows, dice = [], []
    for each in players:
        items = each.items if isinstance(each, league_shop.LeaguePlayer) else []
        standing = each.seat == rival, each.health, each.gold, game.hand_size(each.seat)
        rows.append((*standing, *(name in items for name in ITEMS)))
        # In a duel, the duellists' rows hold the dice that they have yet to roll.
        owned = cups.get(each.seat, each.dice)
        listed = [(_SHOP_DICE[die.name], die.stars, die.in_hand) for die in owned]
        dice.append(table(listed, shop.MAX_DICE, 3))
    phase = _PHASES.get(game.phase, 0)
    return {
        "status": vector(phase, own.seat, counts[0], game.limit, *counts[1:], game.round),
        "seats": np.array(rows, np.float32),
        "dice": np.array(dice),
        "offers": _padded(
            [*(_SHOP_DICE[name] for name in own.offers), _ITEMS[item]], shop.OFFERS + 1
        ),
    }


def _padded(numbers: list[int], length: int) -> NDArray[np.uint8]:
    return np.array(numbers + [0] * (length - len(numbers)), np.uint8)
