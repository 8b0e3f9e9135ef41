"""What is shown between the last life and the results. It runs on real time."""

from logic.towers.achievements import board_name
from logic.towers.state import State
from models.core.colours import faded
from scenes.core.scene import Context
from scenes.ui import theme
from scenes.ui.widgets import Box, Rect, Text, Widget, heading

# When each part begins, in seconds.
TITLE_AT, COUNT_AT, BEST_AT, PROMPT_AT, RESULTS_AT = 0.5, 1.0, 2.0, 2.4, 6


class Ending:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._began: float | None = None

    @property
    def finished(self) -> bool:
        return self._age >= RESULTS_AT

    def begin(self) -> None:
        if self._began is None:
            self._began = self._context.time

    def skip(self) -> None:
        """Not at once, or a click that was meant for the battle would do it."""
        if self._age > TITLE_AT:
            self._began = self._context.time - RESULTS_AT - 1

    def widgets(self, state: State, area: Rect) -> list[Widget]:
        context, age = self._context, self._age
        if context.interactive and self.finished:
            return []
        title, rest = area.middle(340, 150).cut_top(50)
        score, wave, best, prompt = rest.rows(4)
        widgets: list[Widget] = [Box(area, faded(theme.VEIL, min(1, age / TITLE_AT)))]
        if age > TITLE_AT:
            size = 4 * round(8 * min(1, 0.25 + (age - TITLE_AT) * 3))
            widgets.append(heading("GAME OVER", title, theme.BAD, size))
        if age > COUNT_AT:
            counted = round(state.score * min(1, (age - COUNT_AT) / (BEST_AT - COUNT_AT)))
            widgets += [
                heading(f"SCORE {counted:,}", score, size=16),
                Text(f"The gate fell in wave {state.wave}", wave, align="centre"),
            ]
        if age > BEST_AT:
            widgets.append(heading(self._standing(state), best, theme.GOLD))
        lit = context.cabinet.settings.calm or (age - PROMPT_AT) % 0.9 < 0.6
        if age > PROMPT_AT and context.interactive and lit:
            words = f"Click or press {context.cabinet.label('next-wave')} to go on"
            widgets.append(Text(words, prompt, theme.QUIET, align="centre"))
        return widgets

    @property
    def _age(self) -> float:
        return 0 if self._began is None else self._context.time - self._began

    def _standing(self, state: State) -> str:
        if not state.ranked:
            return "UNRANKED"
        best = self._context.cabinet.best_score(board_name(state.map, state.mode)) or 0
        if state.score > best:
            return "NEW BEST!"
        return f"BEST {best:,}" if best else ""
