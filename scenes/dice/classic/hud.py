"""The team game's HUD: the score, the teams, what is in play, and what can be done."""

from collections.abc import Callable
from functools import lru_cache

from logic.dice.classic.game import Classic, Throw, teams_standing
from logic.dice.classic.odds import risk
from logic.dice.players import CERTAIN, TEAMS, Team, team_of
from logic.dice.state import State
from models.core.colours import WHITE, blend, shaded
from models.dice.art import dice_art
from models.dice.palettes import COATS, DIE_COLOURS
from models.menu_icons import star
from scenes.dice import hud, wording
from scenes.dice.classic.pending import pending
from scenes.dice.hud import TEAM_COLOURS, Frame, Sender
from scenes.ui import layout, theme
from scenes.ui.widgets import Box, Button, Image, Rect, Text, Widget, heading, panel

CARD, CHIP = 30, 22
_MOST_STARS = 5
_USES = {"green": "once a round", "red": "once a match", "purple": "on every turn"}
_FATES = {"eliminated": "{} is out", "undead": "{} is undead", "shrug": "{} lives on"}


def panels(state: State, game: Classic, frame: Frame) -> list[Widget]:
    widgets = hud.log_panel(state, frame.log)
    for team, column, score in zip(TEAMS, (frame.left, frame.right), _top(frame)[::2], strict=True):
        widgets += _score(game, team, score)
        for seat in range(TEAMS.index(team), len(state.players), 2):
            card, column = column.cut_top(CARD, 2)
            widgets += _seat_card(state, game, seat, card)
    return (
        widgets
        + _in_play(state, game, _below_cards(state, frame.left))
        + _progress(state, game, frame)
    )


@lru_cache(maxsize=1)
def gauge(count: float, limit: float, gap: int, multiplier: int, frame: Frame) -> list[Widget]:
    number, rest = _top(frame)[1].inset(4, 0).cut_left(40, 4)
    goal, middle = rest.cut_right(40, 4)
    bar, note = middle.inset(0, 2).cut_top(16)
    if gap > 0:
        warning = f"{gap} to go: whoever reaches {limit:.0f} is out"
    else:
        warning = "The count has reached the limit"
    return [
        *hud.gauge(count, limit, 6 * multiplier, bar),
        heading(str(round(count)), number.cut_top(22)[0], size=16),
        heading(str(round(limit)), goal.cut_top(22)[0], theme.BAD, 16),
        Text(
            "count", note._replace(x=number.x, width=number.width), theme.QUIET, 9, align="centre"
        ),
        Text("limit", note._replace(x=goal.x, width=goal.width), theme.QUIET, 9, align="centre"),
        Text(warning, note, theme.QUIET, theme.SMALL_SIZE, align="centre"),
    ]


def speed_rect(state: State, frame: Frame) -> Rect:
    return _below_cards(state, frame.right).cut_top(44)[1].cut_top(theme.ROW)[0]


def actions(
    state: State,
    game: Classic,
    tumbling: Throw | None,
    send: Sender,
    label: Callable[[str], str],
    rect: Rect,
) -> list[Widget]:
    """The first button is where the focus comes to rest."""
    table, live = game.table, state.awaits_person and not tumbling
    prompt, row = rect.inset(5, 4).cut_top(20, 2)
    who, odds = prompt.cut_left(prompt.width * (0.52 if game.phase == "rolling" else 1))
    widgets: list[Widget] = [
        panel(rect, theme.GOLD) if live else Box(rect._replace(height=1), theme.EDGE),
        Text(_prompt(state, game, bool(tumbling)), who, TEAM_COLOURS[team_of(table.turn)], 12),
    ]
    if game.phase == "rolling":
        # Once a special die is in the air, the odds are those with it.
        chance = risk(table, special=bool(tumbling and tumbling.die))
        ink = theme.BAD if chance else theme.QUIET
        widgets.append(
            Text(f"{_percent(chance)} to go out on this roll", odds, ink, 10, align="right")
        )
    if not live:
        text = _meanwhile(state, game, label("speed"))
        return widgets + layout.row(
            [Button(text, send("roll"), key="roll", colour=theme.PANEL)], row
        )
    if game.phase == "choosing":
        buttons = [_choice(game, each, send, label) for each in table.roller.die.choices]
    else:
        buttons = _rolls(game, send, label)
    if len(buttons) == 1 or game.phase == "choosing":
        return widgets + layout.row(buttons, row)
    narrow, wide = row.cut_left(row.width * 0.3, theme.GAP)
    return widgets + layout.row(buttons[:1], narrow) + layout.row(buttons[1:], wide)


def banner(state: State, game: Classic, room: Rect, low: Callable[[int], bool]) -> list[Widget]:
    """Says why the round or the match has ended."""
    if game.phase == "match-over":
        winner = next(iter(teams_standing(game.table)), None)
        title = wording.match_result(winner), TEAM_COLOURS.get(winner or "", theme.GOLD)
        score = (
            f"Red {game.wins['red']} – {game.wins['blue']} Blue. The first to {game.wins_needed} "
            "takes the game."
        )
        return hud.banner(title, [(score, theme.TEXT)], room.middle(room.width, 50), False)
    starts = [index for index, event in enumerate(state.log) if event.kind in ("roll", "round")]
    news = state.log[starts[-1] if starts else 0 :]
    fates = [event for event in news if event.kind in _FATES]
    if not game.table.round_over or not fates:
        return []
    told = [event for event in news if event.kind in (*_FATES, "revive")]
    lines = [line for event in told if (line := wording.line_for(event, state))]
    last = max(reversed(fates), key=lambda event: event.kind == "eliminated")
    both = sum(event.kind == "eliminated" for event in fates) > 1
    headline = "Two are out" if both else _FATES[last.kind].format(state.players[last["seat"]].name)
    lines = [(_without(headline, text), ink) for text, ink in lines]
    colour = theme.BAD if last.kind == "eliminated" else wording.PURPLE
    return hud.banner((headline, colour), lines, room, low(last["seat"]))


def _prompt(state: State, game: Classic, tumbling: bool) -> str:
    player = state.players[game.table.turn]
    if tumbling:
        return f"{player.name} rolls…"
    if game.phase == "rolling":
        return f"Your turn, {player.name}!" if player.person else f"{player.name}'s turn"
    if game.phase == "choosing":
        return f"{player.name} chooses how much more to add"
    if game.phase == "match-over":
        return "The match is over"
    return "The round is over" if game.table.round_over else f"{player.name} has rolled"


def _meanwhile(state: State, game: Classic, speed_key: str) -> str:
    people = [
        seat for seat, player in zip(game.table.seats, state.players, strict=True) if player.person
    ]
    if any(seat.alive for seat in people):
        return (
            "Wait for the next turn"
            if state.players[game.table.turn].person
            else "Wait for your turn"
        )
    return f"{'You are out of this match. ' * bool(people)}{speed_key} hurries the bots."


def _without(headline: str, text: str) -> str:
    rest = text.removeprefix(f"{headline}: ")
    return rest if rest == text else rest[0].upper() + rest[1:]


def _top(frame: Frame) -> tuple[Rect, Rect, Rect]:
    width = hud.SIDE if frame.top.width > 4 * hud.SIDE else hud.SIDE / 2
    red, rest = frame.top.cut_left(width)
    blue, middle = rest.cut_right(width)
    return red, middle, blue


def _below_cards(state: State, column: Rect) -> Rect:
    return column.cut_top(len(state.players) // 2 * (CARD + 2), 2)[1]


def _percent(chance: int) -> str:
    return f"{chance / CERTAIN:.0%}"


def _score(game: Classic, team: Team, rect: Rect) -> list[Widget]:
    name, wins = rect.inset(2).rows(2, 0)
    title = heading(team.upper(), name, TEAM_COLOURS[team])
    most = max(game.wins_needed, *game.wins.values())
    if most > _MOST_STARS:
        return [title, Text(f"{game.wins[team]} of {game.wins_needed} wins", wins, align="centre")]
    places = wins.middle(14 * most, 14).columns(most, 0)
    return [title, *(Image(star(n < game.wins[team]), place) for n, place in enumerate(places))]


def _seat_card(state: State, game: Classic, number: int, rect: Rect) -> list[Widget]:
    table, player, team = game.table, state.players[number], team_of(number)
    seat = table.seats[number]
    die, locked = seat.die, seat.die.why_locked(table, number)
    status = {"dead": "Out", "undead": "Undead"}.get(seat.life, die.title)
    if seat.life == "living" and locked:
        status += ", spent" if die.spent else ", locked"
    who = "person" if player.person else f"{player.strength} bot"
    tooltip = (
        f"{player.name}: {who}, {team.capitalize()}\n{die.title}, {_USES[die.colour]}. {die.text}"
    )
    if seat.life == "undead":
        tooltip += "\nUndead: dies only by rolling pass or making the stack 5."
    elif locked:
        tooltip += f"\n{locked}."
    active = number == table.turn and seat.alive
    colour = blend(COATS[team].deep, COATS[team].dark, 0.7 * active) if seat.alive else theme.NIGHT
    icon, rest = rect.inset(2, 1).cut_left(18, 2)
    die_icon, middle = rest.cut_right(18)
    upper, lower = middle.inset(0, 1).rows(2, 0)
    name = player.name + " (you)" * hud.is_the_only_person(state, number)
    usable = seat.alive and not locked
    return [
        Button("", None, rect, f"seat {number}", tooltip=tooltip, selected=active, colour=colour),
        Image(hud.face(number, "idle" if seat.life == "living" else seat.life), icon),
        Text(name, upper, theme.TEXT if seat.alive else theme.DISABLED, 10),
        Text(status, lower, DIE_COLOURS[die.colour].light if usable else theme.QUIET, 9),
        Image(dice_art().icon(die.name), die_icon, WHITE if usable else shaded(WHITE, 0.4)),
    ]


def _in_play(state: State, game: Classic, rect: Rect) -> list[Widget]:
    effects = list(pending(game.table, state.players))
    if not effects:
        return []
    title, rect = rect.cut_top(14)
    widgets: list[Widget] = [Text("In play", title, theme.QUIET, theme.SMALL_SIZE, align="centre")]
    rows = rect._replace(height=min(rect.height, len(effects) * (CHIP + 4))).rows(len(effects), 1)
    for effect, chip in zip(effects, rows, strict=True):
        icon, text = chip.inset(2, 1).cut_left(18, 3)
        widgets += [
            Button(
                "", None, chip, f"pending {effect.die}", tooltip=effect.detail, colour=theme.PANEL
            ),
            Image(dice_art().icon(effect.die, effect.face), icon),
            Text(effect.brief, text, theme.GOLD, 10),
        ]
    return widgets


def _progress(state: State, game: Classic, frame: Frame) -> list[Widget]:
    table = game.table
    lines = [
        f"Match {game.match}, round {table.round}",
        "Clockwise" if table.direction > 0 else "Anticlockwise",
    ]
    if game.phase == "rolling":
        lines.append(f"Next: {state.players[table.next_living(table.turn)].name}")
    rows = _below_cards(state, frame.right).cut_top(40)[0].rows(3, 0)
    return [
        Text(line, row, theme.QUIET, 10, align="centre")
        for line, row in zip(lines, rows, strict=False)
    ]


def _rolls(game: Classic, send: Sender, label: Callable[[str], str]) -> list[Button]:
    table, art = game.table, dice_art()
    die = table.roller.die
    if die.forced:
        text = f"Roll, with {die.title} as you must"
        return [
            Button(
                text,
                send("roll"),
                key="roll",
                icon=art.icon(die.name),
                value=label("roll"),
                colour=hud.GO,
            )
        ]
    locked = die.why_locked(table, table.turn)
    return [
        Button(
            "Roll",
            send("roll"),
            key="roll",
            icon=art.icon("normal"),
            value=label("roll"),
            colour=hud.GO,
        ),
        Button(
            f"+ {die.title}" + ("" if locked else f": {_percent(risk(table, True))} out"),
            send("roll", "special"),
            key="special",
            icon=art.icon(die.name),
            value=label("special"),
            tooltip=locked or f"Roll both dice. {die.text}",
            enabled=not locked,
        ),
    ]


def _choice(game: Classic, amount: int, send: Sender, label: Callable[[str], str]) -> Button:
    table = game.table
    count = table.count + amount * table.multiplier
    text = f"+{amount}: count {count}" + ", out!" * (count >= table.limit)
    return Button(
        text,
        send("choose", amount),
        key=f"choose {amount}",
        value=label(f"choose-{amount}"),
        colour=hud.GO,
    )
