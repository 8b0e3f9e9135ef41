"""Deluxe's HUD outside the shop's own panels: the top bar, the standings and the duels."""

from tilecade.logic.core.messages import Nn_
from tilecade.logic.dice.deluxe import shop
from tilecade.logic.dice.deluxe.dice import SET_COLOURS, set_power
from tilecade.logic.dice.deluxe.duel import Duel, in_rolling_order
from tilecade.logic.dice.deluxe.game import Deluxe, base_damage
from tilecade.logic.dice.deluxe.shop import Contender
from tilecade.logic.dice.league.duel import LeagueDuel
from tilecade.logic.dice.league.game import League
from tilecade.logic.dice.league.items import ITEMS
from tilecade.logic.dice.league.shop import LeaguePlayer
from tilecade.logic.dice.players import TEAMS
from tilecade.logic.dice.state import State
from tilecade.models.dice.art import dice_art
from tilecade.scenes.dice import hud
from tilecade.scenes.dice.wording import COLOUR_NAMES, duellist_name, name_of, starred_title
from tilecade.scenes.i18n import _, ngettext, translated
from tilecade.scenes.ui import layout, theme
from tilecade.scenes.ui.hud import Banner
from tilecade.scenes.ui.widgets import Box, Button, Image, Rect, Text, Widget, heading, panel

_ROW = 26
_LOW_HEALTH = 10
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
    goal = _(
        "{name}, build a hand that gets near {limit} without reaching it",
        name=name_of(state, player.seat),
        limit=game.limit,
    )
    income = _(
        "You get {income} gold next round. Every {saved} you save earns 1 more, up to {most}.",
        income=player.income,
        saved=shop.GOLD_FOR_INTEREST,
        most=shop.MAX_INTEREST,
    )
    coin, amount = rect.cut_left(_side(rect))[0].middle(72, rect.height).cut_left(20, 4)
    return [
        Image(dice_art().icon("coin"), coin),
        heading(str(player.gold), amount, theme.GOLD, 16, "left"),
        *top_bar(game, goal, income, rect),
    ]


def top_bar(game: Deluxe, goal: str, note: str, rect: Rect) -> list[Widget]:
    rest = rect.cut_left(_side(rect))[1].cut_right(_PAUSE_BUTTON)[1]
    corner, middle = rest.cut_right(hud.SIDE - _PAUSE_BUTTON)
    upper, lower = middle.rows(2, 0)
    lines = [(_("ROUND {round}", round=game.round), theme.TEXT)]
    if isinstance(game, League):
        lines.append((_("LIMIT {limit}", limit=game.limit), theme.BAD))
    rows = zip(lines, corner.rows(len(lines), 0), strict=True)
    return [
        Text(goal, upper, size=12, align="centre"),
        Text(note, lower, theme.MUTED, theme.SMALL_SIZE, align="centre"),
        *(heading(text, row, colour) for (text, colour), row in rows),
    ]


def _side(bar: Rect) -> float:
    return min(hud.SIDE, bar.width / 5)


def duel_bar(state: State, duel: Duel, counts: tuple[float, float], rect: Rect) -> list[Widget]:
    widgets: list[Widget] = []
    halves = rect.inset(_PAUSE_BUTTON, 1).columns(2, 24)
    for side, (half, team) in enumerate(zip(halves, TEAMS, strict=True)):
        title, bar = half.cut_top(13)
        widgets += [
            Text(_side_name(state, duel, side), title, hud.TEAM_COLOURS[team]),
            heading(f"{counts[side]:.0f}/{duel.limit}", title, align="right"),
            *hud.gauge(counts[side], duel.limit, 1, bar._replace(height=12)),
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
        owned = each.items if isinstance(each, LeaguePlayer) else []
        items = (_("{item}: {text}", item=ITEMS[n].title, text=ITEMS[n].text) for n in owned)
        tooltip = "\n".join([status, hand, *items])
        text_colour = theme.DISABLED if each.rank else theme.TEXT
        widgets += [
            Button(
                f"seat {each.seat}", "", None, row, tooltip=tooltip, selected=each.seat in marked
            ),
            Image(hud.face(state, each.seat, "dead" if each.rank else "idle"), icon),
            Text(hud.name_in_list(state, each.seat), name, text_colour, 10),
            Text(
                _("out") if each.rank else str(each.health), number, text_colour, 10, align="right"
            ),
            Box(
                bar._replace(width=bar.width * each.health / shop.HEALTH),
                theme.GOOD if each.health > _LOW_HEALTH else theme.BAD,
            ),
        ]
    return hud.with_panel(widgets)


def pairings(state: State, game: Deluxe, speed: Button, rect: Rect) -> list[Widget]:
    title, rect = rect.cut_top(14)
    widgets: list[Widget] = [hud.caption(_("Round {round}", round=game.round), title)]
    for number, duel in enumerate(game.duels):
        card, rect = rect.cut_top(42, 3)
        widgets.append(panel(card, theme.TEXT if number == game.shown_duel else theme.EDGE))
        for side, row in enumerate(card.inset(3, 2).rows(2, 0)):
            widgets += _paired(state, duel, side, game.phase != "duelling", row)
    return hud.with_panel(widgets + layout.column([speed], rect))


def _paired(state: State, duel: Duel, side: int, settled: bool, row: Rect) -> list[Widget]:
    won, count = settled and duel.winning_side == side, duel.counts[side]
    text_colour = theme.GOLD if won else theme.MUTED if settled else theme.TEXT
    result = _("bust") if count >= duel.limit else str(count)
    icon, rest = row.cut_left(18, 3)
    score, name = rest.cut_right(34 if settled else 0)
    return [
        Image(hud.face(state, duel.seats[side], "cheering" if won else "idle"), icon),
        Text(_side_name(state, duel, side), name, text_colour, 10),
        Text(result if settled else "", score, text_colour, 9, align="right"),
    ]


def stakes(state: State, game: Deluxe, rect: Rect) -> list[Widget]:
    duel = game.duels[game.shown_duel]
    lines = [
        ngettext(
            "Whoever is nearer to {limit} wins. Losing costs {n} health.",
            "Whoever is nearer to {limit} wins. Losing costs {n} health.",
            base_damage(game.round),
            limit=game.limit,
        )
    ]
    for side, hand in enumerate(duel.hands):
        name = _side_name(state, duel, side)
        sets = ", ".join(
            translated(COLOUR_NAMES[colour]) for colour in SET_COLOURS if set_power(hand, colour)
        )
        lines.append(
            _("{name}'s set bonuses: {sets}", name=name, sets=sets)
            if sets
            else _("{name} has no set bonus", name=name)
        )
    return [
        Text(line, row, theme.MUTED, 10) for line, row in zip(lines, rect.rows(3, 0), strict=True)
    ]


def result_banner(state: State, game: Deluxe, rect: Rect) -> list[Widget]:
    duel = game.duels[game.shown_duel]
    winner = duel.winning_side
    if winner is None:
        title = _("Both bust") if duel.counts[0] >= duel.limit else _("A tie")
    else:
        title = _("{name} wins", name=_side_name(state, duel, winner))
    lines = []
    if winner is not None and duel.counts[0] == duel.counts[1]:
        lines.append(_tie_break(duel, winner))
    for side in duel.sides:
        if lost := game.damage(duel, side):
            out = bool(game.contenders[duel.seats[side]].rank)
            sentence = _LOSSES[duel.counts[side] >= duel.limit, out]
            lines.append(translated(sentence, name=_side_name(state, duel, side), n=lost))
    return Banner(title, lines, theme.GOLD).filling(rect)


def _tie_break(duel: Duel, winner: int) -> str:
    if isinstance(duel, LeagueDuel) and duel.last_to_stop != winner:
        return _("The Crown wins a tie")
    return _("The last to stop wins a tie")


def _side_name(state: State, duel: Duel, side: int) -> str:
    return duellist_name(state, duel.seats[side], side not in duel.sides)
