"""Deluxe's HUD outside the shop's own panels: the top bar, the standings and the duels."""

from logic.dice.deluxe import shop
from logic.dice.deluxe.dice import SET_COLOURS, set_power
from logic.dice.deluxe.duel import LIMIT, Duel, in_rolling_order
from logic.dice.deluxe.game import LEAST_DAMAGE, Deluxe, damage
from logic.dice.deluxe.shop import Contender
from logic.dice.state import State
from scenes.dice import hud
from scenes.dice.hud import Frame
from scenes.ui import theme
from scenes.ui.widgets import Box, Button, Image, Rect, Text, Widget, heading, panel

_ROW = 26


def shop_bar(state: State, game: Deluxe, player: Contender, rect: Rect) -> list[Widget]:
    side = min(hud.SIDE, rect.width / 5)
    gold, rest = rect.cut_left(side)
    number, middle = rest.cut_right(side)
    upper, lower = middle.rows(2, 0)
    name, rule = state.players[player.seat].name, f"1 for every {shop.GOLD_FOR_INTEREST} saved"
    income = (
        f"Next round: {shop.INCOME} gold, and {player.interest} interest ({rule}). Three alike "
        "merge."
    )
    return [
        heading(f"{player.gold}g", gold, theme.GOLD, 16),
        Text(
            f"{name}, build a hand that gets near {LIMIT} without reaching it",
            upper,
            size=12,
            align="centre",
        ),
        Text(income, lower, theme.QUIET, theme.SMALL_SIZE, align="centre"),
        heading(f"ROUND {game.round}", number),
    ]


def duel_bar(state: State, duel: Duel, counts: tuple[float, float], rect: Rect) -> list[Widget]:
    widgets: list[Widget] = []
    for side, (half, team) in enumerate(
        zip(rect.inset(4, 1).columns(2, 24), hud.TEAM_COLOURS, strict=True)
    ):
        title, bar = half.cut_top(16)
        widgets += [
            Text(_side_name(state, duel, side), title, hud.TEAM_COLOURS[team]),
            heading(f"{counts[side]:.0f}/{LIMIT}", title, align="right"),
            *hud.gauge(counts[side], LIMIT, 1, bar._replace(height=13)),
        ]
    return widgets


def standings(state: State, game: Deluxe, marked: tuple[int, ...], rect: Rect) -> list[Widget]:
    ranked = sorted(game.contenders, key=lambda each: (each.place, -each.health))
    rows = rect._replace(height=min(rect.height, _ROW * len(ranked))).rows(len(ranked), 2)
    widgets: list[Widget] = []
    for each, row in zip(ranked, rows, strict=True):
        icon, rest = row.inset(2, 1).cut_left(18, 2)
        bar, rest = rest.inset(1, 2).cut_bottom(3)
        number, name = rest.cut_right(20)
        you = " (you)" * hud.is_the_only_person(state, each.seat)
        hand = ", ".join(
            die.kind.title + "*" * die.stars * (die.stars > 1)
            for die in in_rolling_order(each.hand)
        )
        tooltip = f"{state.players[each.seat].name}: {each.health} health, {each.gold} gold\n{hand}"
        ink = theme.DISABLED if each.place else theme.TEXT
        widgets += [
            Button(
                "", None, row, f"seat {each.seat}", tooltip=tooltip, selected=each.seat in marked
            ),
            Image(hud.face(each.seat, "dead" if each.place else "idle"), icon),
            Text(state.players[each.seat].name + you, name, ink, 10),
            Text("out" if each.place else str(each.health), number, ink, 10, align="right"),
            Box(
                bar._replace(width=bar.width * each.health / shop.HEALTH),
                theme.GOOD if each.health > 10 else theme.BAD,
            ),
        ]
    return widgets


def pairings(state: State, game: Deluxe, rect: Rect) -> list[Widget]:
    title, rect = rect.cut_top(14)
    widgets: list[Widget] = [Text(f"Round {game.round}", title, theme.QUIET, 10, align="centre")]
    for number, duel in enumerate(game.duels):
        card, rect = rect.cut_top(30, 3)
        widgets.append(panel(card, theme.TEXT if number == game.showing else theme.EDGE))
        for side, row in enumerate(card.inset(5, 2).rows(2, 0)):
            count, name = row.cut_right(34)
            settled = game.phase != "duelling"
            ink = theme.GOLD if settled and duel.winning_side == side else theme.TEXT
            widgets.append(Text(_side_name(state, duel, side), name, ink, 10))
            if settled:
                result = f"{duel.counts[side]}" + " won" * (duel.winning_side == side)
                widgets.append(
                    Text(
                        result if duel.counts[side] < LIMIT else "bust",
                        count,
                        ink,
                        9,
                        align="right",
                    )
                )
    return widgets


def stakes(state: State, game: Deluxe, rect: Rect) -> list[Widget]:
    duel = game.duels[game.showing]
    lines = [f"Nearer to {LIMIT} wins. The loser loses {LEAST_DAMAGE + game.round // 2} health."]
    for side, hand in enumerate(duel.hands):
        sets = ", ".join(colour for colour in SET_COLOURS if set_power(hand, colour))
        lines.append(f"{_side_name(state, duel, side)}'s sets: {sets or 'none'}")
    return [
        Text(line, row, theme.QUIET, 9) for line, row in zip(lines, rect.rows(3, 0), strict=True)
    ]


def verdict(state: State, game: Deluxe, frame: Frame) -> list[Widget]:
    duel = game.duels[game.showing]
    winner = duel.winning_side
    if winner is None:
        title = "Both bust" if duel.counts[0] >= LIMIT else "A tie"
    else:
        title = f"{_side_name(state, duel, winner)} wins"
    lines = []
    for side in duel.sides:
        if lost := damage(duel, side, game.round):
            fate = " and is out" * bool(game.contenders[duel.seats[side]].place)
            bust = " bust," * (duel.counts[side] >= LIMIT)
            lines.append(
                (f"{_side_name(state, duel, side)}{bust} loses {lost} health{fate}", theme.TEXT)
            )
    return hud.banner((title, theme.GOLD), lines, frame.table, low=True)


def _side_name(state: State, duel: Duel, side: int) -> str:
    return state.players[duel.seats[side]].name + "'s copy" * (side not in duel.sides)
