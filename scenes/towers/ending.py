"""What is shown between the end of a run and its results."""

from tilecade.logic.towers.achievements import board_of
from tilecade.logic.towers.state import State
from tilecade.models.core.colours import faded
from tilecade.scenes.core.timeline import Timeline
from tilecade.scenes.i18n import _, ngettext
from tilecade.scenes.towers import summary
from tilecade.scenes.ui import theme
from tilecade.scenes.ui.widgets import Box, Rect, Text, Widget, heading

# When each part begins, in seconds.
TITLE_AT, COUNT_AT, BEST_AT, PROMPT_AT, RESULTS_AT = 0.5, 1.0, 2.0, 2.4, 60


class Ending(Timeline):
    seconds = RESULTS_AT
    # Someone who is still tapping to call waves gets to see the score first.
    unskippable_seconds = PROMPT_AT

    def widgets(self, state: State, area: Rect) -> list[Widget]:
        context, age = self.context, self.time
        if context.interactive and self.over:
            return []
        title, rest = area.inset(6).middle(450, 134 + summary.HEIGHT).cut_top(44)
        words, rest = rest.cut_top(60, 6)
        prompt, tables = rest.cut_bottom(18, 6)
        score, wave, best = words.rows(3, 0)
        widgets: list[Widget] = [Box(area, faded(theme.SCRIM, self.progress(0, TITLE_AT)))]
        if age > TITLE_AT:
            size = 4 * round(8 * min(1, 0.25 + (age - TITLE_AT) * 3))
            text, ink = (_("VICTORY"), theme.GOLD) if state.won else (_("GAME OVER"), theme.BAD)
            widgets.append(heading(text, title, ink, size))
        if age > COUNT_AT:
            counted = self.progress(COUNT_AT, BEST_AT - COUNT_AT)
            widgets += [
                heading(_("SCORE {score:,}", score=round(state.score * counted)), score, size=16),
                Text(_how_it_ended(state), wave, align="centre"),
                *summary.summary(state, tables, counted),
            ]
        if age > BEST_AT:
            widgets.append(heading(self._best_text(state), best, theme.GOLD))
        lit = context.settings.reduced_motion or (age - PROMPT_AT) % 0.9 < 0.6
        if age > PROMPT_AT and context.interactive and lit:
            text = _("Click or press {key} to continue", key=context.bindings.label("next-wave"))
            widgets.append(Text(text, prompt, theme.TEXT, align="centre", shadow=True))
        return widgets

    def _best_text(self, state: State) -> str:
        if not state.ranked:
            return _("UNRANKED")
        # Only the results screen knows if the run was assisted, so it announces a new best.
        best = self.context.progress.best_score(board_of(state))
        return _("BEST SO FAR {score:,}", score=best) if best else ""


def _how_it_ended(state: State) -> str:
    if state.won:
        return ngettext(
            "The gate held, with {n} life", "The gate held, with {n} lives", state.lives
        )
    return _("The gate fell in wave {wave}", wave=state.wave)
