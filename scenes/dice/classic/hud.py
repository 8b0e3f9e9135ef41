"""The top of the table's HUD: the score, and the count filling toward the limit."""

from functools import lru_cache

from tilecade.logic.dice.players import Team
from tilecade.logic.dice.state import State, TableGame
from tilecade.models.core.colours import WHITE, shaded
from tilecade.models.dice.art import dice_art
from tilecade.scenes.dice import hud
from tilecade.scenes.dice.hud import TEAM_COLOURS, HudLayout
from tilecade.scenes.dice.wording import TEAM_NAMES
from tilecade.scenes.i18n import _, ngettext, translated
from tilecade.scenes.ui import theme
from tilecade.scenes.ui.widgets import Image, Rect, Text, Widget, heading

_MAX_TROPHIES = 5
_NOT_WON = shaded(WHITE, 0.3)


def scores(state: State, game: TableGame, frame: HudLayout) -> list[Widget]:
    red, _, blue = _top(frame)
    if not state.has_teams:
        goal = ngettext("First to {n} win", "First to {n} wins", game.wins_needed)
        return [hud.caption(goal, red)]
    return _score(game, "red", red) + _score(game, "blue", blue)


def gauge(count: float, limit: float, gap: int, multiplier: int, frame: HudLayout) -> list[Widget]:
    if gap > 0:
        warning = ngettext(
            "{n} to go: whoever reaches {limit:.0f} is out",
            "{n} to go: whoever reaches {limit:.0f} is out",
            gap,
            limit=limit,
        )
    else:
        warning = _("The count has reached the limit")
    return _gauge(count, limit, multiplier, warning, frame)


@lru_cache(maxsize=1)
def _gauge(
    count: float, limit: float, multiplier: int, warning: str, frame: HudLayout
) -> list[Widget]:
    number, rest = _top(frame)[1].cut_left(50, 2)
    goal, middle = rest.cut_right(50, 2)
    bar, note = middle.inset(0, 1).cut_top(14)
    return [
        *hud.gauge(count, limit, 6 * multiplier, bar),
        heading(str(round(count)), number, size=16),
        heading(str(round(limit)), goal, theme.BAD, 16),
        Text(warning, note, theme.MUTED, 10, align="centre"),
    ]


def _top(frame: HudLayout) -> tuple[Rect, Rect, Rect]:
    width = hud.SIDE if frame.top.width > 4 * hud.SIDE else hud.SIDE / 2
    red, rest = frame.top.cut_left(width)
    blue, middle = rest.cut_right(width)
    return red, middle, blue


def _score(game: TableGame, team: Team, rect: Rect) -> list[Widget]:
    name, wins = rect.inset(2, 0).rows(2, 0)
    title = heading(translated(TEAM_NAMES[team]).upper(), name, TEAM_COLOURS[team])
    most = max(game.wins_needed, *game.wins.values())
    if most > _MAX_TROPHIES:
        text = ngettext(
            "{won} of {n} win", "{won} of {n} wins", game.wins_needed, won=game.wins[team]
        )
        return [title, Text(text, wins, align="centre")]
    places = wins.middle(14 * most, 14).columns(most, 0)
    trophy, won = dice_art().icon("trophy"), game.wins[team]
    return [
        title,
        *(Image(trophy, at, WHITE if n < won else _NOT_WON) for n, at in enumerate(places)),
    ]
