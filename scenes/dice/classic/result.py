"""The banner that says why a round or a match has ended."""

from tilecade.logic.core.messages import N_, Message
from tilecade.logic.dice.classic.game import Classic, living_teams
from tilecade.logic.dice.events import DiceEvent
from tilecade.logic.dice.state import State
from tilecade.scenes.dice import log, wording
from tilecade.scenes.dice.hud import TEAM_COLOURS, HudLayout
from tilecade.scenes.i18n import _, translated
from tilecade.scenes.ui import theme
from tilecade.scenes.ui.hud import Banner
from tilecade.scenes.ui.widgets import Rect, Widget

_HEADLINES: dict[str, Message] = {
    DiceEvent.ELIMINATED: N_("{name} is out"),
    DiceEvent.UNDEAD: N_("{name} is undead"),
    DiceEvent.SHRUG: N_("{name} lives on"),
}
# Shown under a headline that has already said who is out.
_CAUSES = {
    "limit": N_("The count reached the limit"),
    "delay": N_("{by}'s Delay took the count to the limit"),
    "assassin": N_("The roll was one that {by}'s Assassin was waiting for"),
    "backfire": N_("{by} dodged, so the Assassin turned on its owner"),
    "bomb": N_("They rolled the number on {by}'s Bomb"),
    "revival": N_("The Revival failed"),
    "corruption": N_("Their roll made the corruption stack 5"),
    "pass": N_("The undead die when they roll pass"),
}


def result_banner(state: State, game: Classic, frame: HudLayout) -> list[Widget]:
    """It covers the log and the prompt, which are idle then, so that it hides no player."""
    if game.phase == "match-over":
        return _match_banner(game, frame.footer)
    return _round_banner(state, frame.footer) if game.table.round_over else []


def _match_banner(game: Classic, footer: Rect) -> list[Widget]:
    winner = next(iter(living_teams(game.table)), None)
    colour = TEAM_COLOURS[winner] if winner else theme.GOLD
    lines = [
        _(
            "Red {red} – {blue} Blue. The first to {wins} takes the game.",
            red=game.wins["red"],
            blue=game.wins["blue"],
            wins=game.wins_needed,
        )
    ]
    return Banner(wording.match_result(winner), lines, colour).filling(footer)


def _round_banner(state: State, footer: Rect) -> list[Widget]:
    starts = [
        index
        for index, event in enumerate(state.log)
        if event.kind in (DiceEvent.ROLL, DiceEvent.ROUND)
    ]
    events = state.log[max(starts, default=0) :]
    outcomes = [event for event in events if event.kind in _HEADLINES]
    if not outcomes:
        return []
    deaths = [event for event in outcomes if event.kind == DiceEvent.ELIMINATED]
    main = (deaths or outcomes)[-1]
    headline = translated(_HEADLINES[main.kind], name=wording.name_of(state, main["seat"]))
    if len(deaths) > 1:
        headline = _("Two are out")
    lines = []
    for event in events:
        if deaths == [event]:
            lines.append(translated(_CAUSES[event["cause"]], **log.parameters(event, state)))
        elif event.kind in (*_HEADLINES, DiceEvent.REVIVE) and (line := log.line_for(event, state)):
            lines.append(line[0])
    banner = Banner(headline, lines, theme.BAD if deaths else log.PURPLE)
    return banner.filling(footer.cut_bottom(max(footer.height, banner.height(footer.width)))[0])
