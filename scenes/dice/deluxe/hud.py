"""Deluxe's HUD outside the shop's own panels: the top bar, the standings and the duels."""

from tilecade.logic.dice.deluxe import shop
from tilecade.logic.dice.deluxe.dice import SET_COLOURS, set_power
from tilecade.logic.dice.deluxe.duel import LIMIT, Duel, in_rolling_order
from tilecade.logic.dice.deluxe.game import Deluxe, damage, stake
from tilecade.logic.dice.deluxe.shop import Contender
from tilecade.logic.dice.players import TEAMS
from tilecade.logic.dice.state import State
from tilecade.models.dice.art import dice_art
from tilecade.scenes.dice import hud
from tilecade.scenes.dice.hud import Frame
from tilecade.scenes.dice.wording import starred_title
from tilecade.scenes.ui import theme
from tilecade.scenes.ui.hud import Banner
from tilecade.scenes.ui.widgets import Box, Button, Image, Rect, Text, Widget, heading, panel

_ROW = 26
_PAUSE_BUTTON = 26  # kept clear at the right, and so at the left


def shop_bar(state: State, game: Deluxe, player: Contender, rect: Rect) -> list[Widget]:
    side = min(hud.SIDE, rect.width / 5)
    gold, rest = rect.cut_left(side)
    number, middle = rest.cut_right(_PAUSE_BUTTON)[1].cut_right(side - _PAUSE_BUTTON)
    upper, lower = middle.rows(2, 0)
    name, rule = state.players[player.seat].name, f"1 for every {shop.GOLD_FOR_INTEREST} saved"
    income = (
        f"Next round: {shop.INCOME} gold, and {player.interest} interest ({rule}). Three alike "
        "merge."
    )
    coin, amount = gold.middle(72, gold.height).cut_left(20, 4)
    return [
        Image(dice_art().icon("coin"), coin),
        heading(str(player.gold), amount, theme.GOLD, 16, "left"),
        Text(
            f"{name}, build a hand that gets near {LIMIT} without reaching it",
            upper,
            size=12,
            align="centre",
        ),
        Text(income, lower, theme.MUTED, theme.SMALL_SIZE, align="centre"),
        heading(f"ROUND {game.round}", number),
    ]


def duel_bar(state: State, duel: Duel, counts: tuple[float, float], rect: Rect) -> list[Widget]:
    widgets: list[Widget] = []
    halves = rect.inset(_PAUSE_BUTTON, 1).columns(2, 24)
    for side, (half, team) in enumerate(zip(halves, TEAMS, strict=True)):
        title, bar = half.cut_top(13)
        widgets += [
            Text(_side_name(state, duel, side), title, hud.TEAM_COLOURS[team]),
            heading(f"{counts[side]:.0f}/{LIMIT}", title, align="right"),
            *hud.gauge(counts[side], LIMIT, 1, bar._replace(height=12)),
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
        hand = ", ".join(map(starred_title, in_rolling_order(each.hand)))
        tooltip = f"{state.players[each.seat].name}: {each.health} health, {each.gold} gold\n{hand}"
        ink = theme.DISABLED if each.place else theme.TEXT
        widgets += [
            Button(
                f"seat {each.seat}", "", None, row, tooltip=tooltip, selected=each.seat in marked
            ),
            Image(hud.face(each.seat, "dead" if each.place else "idle"), icon),
            Text(hud.name_in_list(state, each.seat), name, ink, 10),
            Text("out" if each.place else str(each.health), number, ink, 10, align="right"),
            Box(
                bar._replace(width=bar.width * each.health / shop.HEALTH),
                theme.GOOD if each.health > 10 else theme.BAD,
            ),
        ]
    return hud.backed(widgets)


def pairings(state: State, game: Deluxe, rect: Rect) -> list[Widget]:
    title, rect = rect.cut_top(14)
    widgets: list[Widget] = [hud.caption(f"Round {game.round}", title)]
    for number, duel in enumerate(game.duels):
        card, rect = rect.cut_top(42, 3)
        widgets.append(panel(card, theme.TEXT if number == game.showing else theme.EDGE))
        for side, row in enumerate(card.inset(3, 2).rows(2, 0)):
            widgets += _paired(state, duel, side, game.phase != "duelling", row)
    return hud.backed(widgets)


def _paired(state: State, duel: Duel, side: int, settled: bool, row: Rect) -> list[Widget]:
    won, count = settled and duel.winning_side == side, duel.counts[side]
    ink = theme.GOLD if won else theme.MUTED if settled else theme.TEXT
    result = "" if not settled else "bust" if count >= LIMIT else f"{count} won" if won else count
    icon, rest = row.cut_left(18, 3)
    score, name = rest.cut_right(34 if settled else 0)
    return [
        Image(hud.face(duel.seats[side], "cheering" if won else "idle"), icon),
        Text(_side_name(state, duel, side), name, ink, 10),
        Text(str(result), score, ink, 9, align="right"),
    ]


def stakes(state: State, game: Deluxe, rect: Rect) -> list[Widget]:
    duel = game.duels[game.showing]
    lines = [f"Nearer to {LIMIT} wins. The loser loses {stake(game.round)} health."]
    for side, hand in enumerate(duel.hands):
        sets = ", ".join(colour for colour in SET_COLOURS if set_power(hand, colour))
        lines.append(f"{_side_name(state, duel, side)}'s sets: {sets or 'none'}")
    return [
        Text(line, row, theme.MUTED, 10) for line, row in zip(lines, rect.rows(3, 0), strict=True)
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
            bust = " busts and" if duel.counts[side] >= LIMIT else ""
            fate = ", and is out" if game.contenders[duel.seats[side]].place else ""
            lines.append(f"{_side_name(state, duel, side)}{bust} loses {lost} health{fate}")
    return Banner(title, lines, theme.GOLD).fitted(frame.table.inset(2), down=1)


def _side_name(state: State, duel: Duel, side: int) -> str:
    return state.players[duel.seats[side]].name + ("" if side in duel.sides else "'s copy")
