"""The banner that says why a round or a match has ended."""

from tilecade.logic.core.messages import N_, Message
from tilecade.logic.dice.events import DiceEvent
from tilecade.logic.dice.state import State, TableGame
from tilecade.scenes.dice import log, wording
from tilecade.scenes.dice.hud import TEAM_COLOURS, HudLayout
from tilecade.scenes.i18n import _, ngettext, translated
from tilecade.scenes.ui import theme
from tilecade.scenes.ui.hud import Banner
from tilecade.scenes.ui.widgets import Rect, Widget

_HEADLINES: dict[str, Message] = {
    DiceEvent.ELIMINATED: N_("{name} is out"),
    DiceEvent.UNDEAD: N_("{name} is undead"),
    DiceEvent.SHRUG: N_("{name} stays in"),
    DiceEvent.SHIELD_BREAK: N_("{name} is saved"),
}
# Shown under a headline that has already said who is out.
_CAUSES = {
    "limit": N_("The count reached the limit"),
    "delay": N_("{by}'s Delay took the count to the limit"),
    "assassin": N_("{by}'s Assassin hit"),
    "backfire": N_("Their Assassin missed {by}"),
    "bomb": N_("They set off {by}'s Bomb"),
    "revival": N_("Their Revival failed"),
    "corruption": N_("They took corruption to 5"),
    "pass": N_("They rolled pass while undead"),
    "snake-eyes": N_("They rolled two 1s"),
}


def result_banner(state: State, game: TableGame, frame: HudLayout) -> list[Widget]:
    """It covers the log and the prompt, which are idle then, so that it hides no player."""
    if game.phase == "match-over":
        return _match_banner(state, game, frame.footer)
    return _round_banner(state, frame.footer) if game.table.round_over else []


def _match_banner(state: State, game: TableGame, footer: Rect) -> list[Widget]:
    winner = next(each for each in state.log[::-1] if each.kind == DiceEvent.MATCH_END)["winner"]
    goal = ngettext(
        "The first to {n} win takes the game.",
        "The first to {n} wins takes the game.",
        game.wins_needed,
    )
    lines = [wording.score(game), goal] if state.has_teams else [goal]
    colour = TEAM_COLOURS.get(winner, theme.GOLD)
    return Banner(wording.match_result(state, winner), lines, colour).filling(footer)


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
        headline = _("Two players are out")
    lines = []
    for event in events:
        if deaths == [event] or event.kind == DiceEvent.SHIELD_BREAK:
            lines.append(translated(_CAUSES[event["cause"]], **log.parameters(event, state)))
        told = event.kind in (*_HEADLINES, DiceEvent.REVIVE) and deaths != [event]
        if told and (line := log.line_for(event, state)):
            lines.append(line[0])
    banner = Banner(headline, lines, theme.BAD if deaths else theme.GOOD)
    return banner.filling(footer.cut_bottom(max(footer.height, banner.height(footer.width)))[0])
