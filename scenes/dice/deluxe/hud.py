"""Deluxe's HUD outside the shop's own panels: the top bar, the standings and the duels."""

from tilecade.logic.core.messages import Nn_
from tilecade.logic.dice.deluxe import shop
from tilecade.logic.dice.deluxe.dice import SET_COLOURS, set_power
from tilecade.logic.dice.deluxe.duel import LIMIT, Duel, in_rolling_order
from tilecade.logic.dice.deluxe.game import Deluxe, base_damage, damage
from tilecade.logic.dice.deluxe.shop import Contender
from tilecade.logic.dice.players import TEAMS
from tilecade.logic.dice.state import State
from tilecade.models.dice.art import dice_art
from tilecade.scenes.dice import hud
from tilecade.scenes.dice.hud import HudLayout
from tilecade.scenes.dice.wording import COLOUR_NAMES, duellist_name, name_of, starred_title
from tilecade.scenes.i18n import _, ngettext, translated
from tilecade.scenes.ui import theme
from tilecade.scenes.ui.hud import Banner
from tilecade.scenes.ui.widgets import Box, Button, Image, Rect, Text, Widget, heading, panel

_ROW = 26
_PAUSE_BUTTON = 26  # kept clear at the right, and so at the left
# By whether the player bust, and whether they are now out.
_LOSSES = {
    (False, False): Nn_("{name} loses {n} health", "{name} loses {n} health"),
    (False, True): Nn_(
        "{name} loses {n} health, and is out", "{name} loses {n} health, and is out"
    ),
    (True, False): Nn_("{name} busts and loses {n} health", "{name} busts and loses {n} health"),
    (True, True): Nn_(
        "{name} busts and loses {n} health, and is out",
        "{name} busts and loses {n} health, and is out",
    ),
}


def shop_bar(state: State, game: Deluxe, player: Contender, rect: Rect) -> list[Widget]:
    side = min(hud.SIDE, rect.width / 5)
    gold, rest = rect.cut_left(side)
    number, middle = rest.cut_right(_PAUSE_BUTTON)[1].cut_right(side - _PAUSE_BUTTON)
    upper, lower = middle.rows(2, 0)
    goal = _(
        "{name}, build a hand that gets near {limit} without reaching it",
        name=name_of(state, player.seat),
        limit=LIMIT,
    )
    income = _(
        "Next round: {income} gold, and {interest} interest (1 for every {saved} saved). "
        "Three alike merge.",
        income=shop.INCOME,
        interest=player.interest,
        saved=shop.GOLD_FOR_INTEREST,
    )
    coin, amount = gold.middle(72, gold.height).cut_left(20, 4)
    return [
        Image(dice_art().icon("coin"), coin),
        heading(str(player.gold), amount, theme.GOLD, 16, "left"),
        Text(goal, upper, size=12, align="centre"),
        Text(income, lower, theme.MUTED, theme.SMALL_SIZE, align="centre"),
        heading(_("ROUND {round}", round=game.round), number),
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
    ranked = sorted(game.contenders, key=lambda each: (each.rank, -each.health))
    rows = rect._replace(height=min(rect.height, _ROW * len(ranked))).rows(len(ranked), 2)
    widgets: list[Widget] = []
    for each, row in zip(ranked, rows, strict=True):
        icon, rest = row.inset(2, 1).cut_left(18, 2)
        bar, rest = rest.inset(1, 2).cut_bottom(3)
        number, name = rest.cut_right(20)
        hand = ", ".join(starred_title(die.name, die.stars) for die in in_rolling_order(each.hand))
        status = _(
            "{name}: {health} health, {gold} gold",
            name=name_of(state, each.seat),
            health=each.health,
            gold=each.gold,
        )
        tooltip = f"{status}\n{hand}"
        text_colour = theme.DISABLED if each.rank else theme.TEXT
        widgets += [
            Button(
                f"seat {each.seat}", "", None, row, tooltip=tooltip, selected=each.seat in marked
            ),
            Image(hud.face(each.seat, "dead" if each.rank else "idle"), icon),
            Text(hud.name_in_list(state, each.seat), name, text_colour, 10),
            Text(
                _("out") if each.rank else str(each.health), number, text_colour, 10, align="right"
            ),
            Box(
                bar._replace(width=bar.width * each.health / shop.HEALTH),
                theme.GOOD if each.health > 10 else theme.BAD,
            ),
        ]
    return hud.with_panel(widgets)


def pairings(state: State, game: Deluxe, rect: Rect) -> list[Widget]:
    title, rect = rect.cut_top(14)
    widgets: list[Widget] = [hud.caption(_("Round {round}", round=game.round), title)]
    for number, duel in enumerate(game.duels):
        card, rect = rect.cut_top(42, 3)
        widgets.append(panel(card, theme.TEXT if number == game.shown_duel else theme.EDGE))
        for side, row in enumerate(card.inset(3, 2).rows(2, 0)):
            widgets += _paired(state, duel, side, game.phase != "duelling", row)
    return hud.with_panel(widgets)


def _paired(state: State, duel: Duel, side: int, settled: bool, row: Rect) -> list[Widget]:
    won, count = settled and duel.winning_side == side, duel.counts[side]
    text_colour = theme.GOLD if won else theme.MUTED if settled else theme.TEXT
    result = _("bust") if count >= LIMIT else _("{count} won", count=count) if won else str(count)
    icon, rest = row.cut_left(18, 3)
    score, name = rest.cut_right(34 if settled else 0)
    return [
        Image(hud.face(duel.seats[side], "cheering" if won else "idle"), icon),
        Text(_side_name(state, duel, side), name, text_colour, 10),
        Text(result if settled else "", score, text_colour, 9, align="right"),
    ]


def stakes(state: State, game: Deluxe, rect: Rect) -> list[Widget]:
    duel = game.duels[game.shown_duel]
    lines = [
        ngettext(
            "Nearer to {limit} wins. The loser loses {n} health.",
            "Nearer to {limit} wins. The loser loses {n} health.",
            base_damage(game.round),
            limit=LIMIT,
        )
    ]
    for side, hand in enumerate(duel.hands):
        name = _side_name(state, duel, side)
        sets = ", ".join(
            translated(COLOUR_NAMES[colour]) for colour in SET_COLOURS if set_power(hand, colour)
        )
        lines.append(
            _("{name}'s sets: {sets}", name=name, sets=sets)
            if sets
            else _("{name}'s sets: none", name=name)
        )
    return [
        Text(line, row, theme.MUTED, 10) for line, row in zip(lines, rect.rows(3, 0), strict=True)
    ]


def result_banner(state: State, game: Deluxe, frame: HudLayout) -> list[Widget]:
    duel = game.duels[game.shown_duel]
    winner = duel.winning_side
    if winner is None:
        title = _("Both bust") if duel.counts[0] >= LIMIT else _("A tie")
    else:
        title = _("{name} wins", name=_side_name(state, duel, winner))
    lines = []
    for side in duel.sides:
        if lost := damage(duel, side, game.round):
            busts, out = duel.counts[side] >= LIMIT, bool(game.contenders[duel.seats[side]].rank)
            lines.append(
                translated(_LOSSES[busts, out], name=_side_name(state, duel, side), n=lost)
            )
    return Banner(title, lines, theme.GOLD).fitted(frame.table.inset(2), down=1)


def _side_name(state: State, duel: Duel, side: int) -> str:
    return duellist_name(state, duel.seats[side], side not in duel.sides)
