"""The banner that says why a round or a match has ended."""

from tilecade.logic.dice.classic.game import Classic, teams_standing
from tilecade.logic.dice.state import State
from tilecade.scenes.dice import wording
from tilecade.scenes.dice.hud import TEAM_COLOURS, Frame
from tilecade.scenes.ui import theme
from tilecade.scenes.ui.hud import Banner
from tilecade.scenes.ui.widgets import Rect, Widget

_FATES = {"eliminated": "{} is out", "undead": "{} is undead", "shrug": "{} lives on"}


def verdict(state: State, game: Classic, frame: Frame) -> list[Widget]:
    """It lies over the log and the prompt, which have nothing to add, and so hides nobody."""
    if game.phase == "match-over":
        return _match_verdict(game, frame.footer)
    return _round_verdict(state, frame.footer) if game.table.round_over else []


def _match_verdict(game: Classic, footer: Rect) -> list[Widget]:
    winner = next(iter(teams_standing(game.table)), None)
    colour = TEAM_COLOURS[winner] if winner else theme.GOLD
    lines = [f"{wording.score(game)}. The first to {game.wins_needed} takes the game."]
    return Banner(wording.match_result(winner), lines, colour).filling(footer)


def _round_verdict(state: State, footer: Rect) -> list[Widget]:
    starts = [index for index, event in enumerate(state.log) if event.kind in ("roll", "round")]
    news = state.log[max(starts, default=0) :]
    fates = [event for event in news if event.kind in _FATES]
    if not fates:
        return []
    deaths = [event for event in fates if event.kind == "eliminated"]
    gravest = (deaths or fates)[-1]
    headline = _FATES[gravest.kind].format(state.players[gravest["seat"]].name)
    if len(deaths) > 1:
        headline = "Two are out"
    told = [wording.line_for(event, state) for event in news if event.kind in (*_FATES, "revive")]
    lines = [_without(headline, text) for text, _ in filter(None, told)]
    banner = Banner(headline, lines, theme.BAD if deaths else wording.PURPLE)
    return banner.filling(footer.cut_bottom(max(footer.height, banner.height(footer.width)))[0])


def _without(headline: str, text: str) -> str:
    rest = text.removeprefix(f"{headline}: ")
    return rest if rest == text else rest[0].upper() + rest[1:]
