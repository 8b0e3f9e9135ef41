"""What is shown between the last life and the results."""

from tilecade.logic.towers.achievements import board_id
from tilecade.logic.towers.state import State
from tilecade.models.core.colours import faded
from tilecade.scenes.core.timeline import Timeline
from tilecade.scenes.i18n import _
from tilecade.scenes.ui import theme
from tilecade.scenes.ui.widgets import Box, Rect, Text, Widget, heading

# When each part begins, in seconds.
TITLE_AT, COUNT_AT, BEST_AT, PROMPT_AT, RESULTS_AT = 0.5, 1.0, 2.0, 2.4, 6


class Ending(Timeline):
    seconds = RESULTS_AT
    # Someone who is still tapping to call waves gets to see the score first.
    unskippable_seconds = PROMPT_AT

    def widgets(self, state: State, area: Rect) -> list[Widget]:
        context, age = self.context, self.time
        if context.interactive and self.over:
            return []
        title, rest = area.middle(340, 150).cut_top(50)
        score, wave, best, prompt = rest.rows(4)
        widgets: list[Widget] = [Box(area, faded(theme.SCRIM, self.progress(0, TITLE_AT)))]
        if age > TITLE_AT:
            size = 4 * round(8 * min(1, 0.25 + (age - TITLE_AT) * 3))
            widgets.append(heading(_("GAME OVER"), title, theme.BAD, size))
        if age > COUNT_AT:
            counted = round(state.score * self.progress(COUNT_AT, BEST_AT - COUNT_AT))
            widgets += [
                heading(_("SCORE {score:,}", score=counted), score, size=16),
                Text(_("The gate fell in wave {wave}", wave=state.wave), wave, align="centre"),
            ]
        if age > BEST_AT:
            widgets.append(heading(self._best_text(state), best, theme.GOLD))
        lit = context.settings.reduced_motion or (age - PROMPT_AT) % 0.9 < 0.6
        if age > PROMPT_AT and context.interactive and lit:
            words = _("Click or press {key} to go on", key=context.bindings.label("next-wave"))
            widgets.append(Text(words, prompt, theme.MUTED, align="centre"))
        return widgets

    def _best_text(self, state: State) -> str:
        if not state.ranked:
            return _("UNRANKED")
        # Only the results screen knows if the run was assisted, so it announces a new best.
        best = self.context.progress.best_score(board_id(state.map, state.mode))
        return _("BEST SO FAR {score:,}", score=best) if best else ""
