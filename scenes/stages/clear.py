"""The end of a single stage: the time against the best and the par, and the medals arriving."""

from collections.abc import Callable, Sequence
from math import cos, sin, tau
from typing import NamedTuple

from tilecade.logic.core.stages import MOST_MEDALS, StageRecord, StageResult, medal_times
from tilecade.models.core.colours import WHITE, faded
from tilecade.models.menu_icons import sparkle
from tilecade.scenes.core.services import Services
from tilecade.scenes.core.stages import SingleStage
from tilecade.scenes.i18n import _, translated
from tilecade.scenes.stages.awards import PLACES, award_icon, collectable
from tilecade.scenes.ui import layout, theme
from tilecade.scenes.ui.formatting import format_lap
from tilecade.scenes.ui.menu_buttons import MENU_BUTTONS
from tilecade.scenes.ui.screen import Screen
from tilecade.scenes.ui.widgets import Box, Button, Image, Rect, Text, Widget, heading

WIDTH = 290
TITLE_HEIGHT, MEDALS_HEIGHT, THINGS_HEIGHT, TIMES_HEIGHT, NOTE_HEIGHT = 18, 80, 28, 38, 22
GUARD_SECONDS = 0.4
MEDAL_SECONDS = 0.45
DROP_SECONDS, SPARKLE_SECONDS = 0.18, 0.5
SPARKLES = 8


class StageOutcome(NamedTuple):
    heading: str
    # None if the stage was lost.
    result: StageResult | None
    # The record as the attempt began.
    before: StageRecord
    assisted: bool


class StageClear(Screen):
    overlay = True

    def __init__(
        self,
        services: Services,
        stage: SingleStage,
        outcome: StageOutcome,
        buttons: Sequence[Button],
        retry: Callable[[], None],
        leave: Callable[[], None],
    ) -> None:
        self._services, self._stage, self._outcome = services, stage, outcome
        self._buttons, self._retry, self._leave = buttons, retry, leave
        self._par = services.progress.par(stage.key)
        self._age = 0.0
        self._arrived = 0

    def update(self, seconds: float, on_top: bool) -> None:
        self._age += seconds
        result = self._outcome.result
        if result and self._arrived < min(result.medals, int(self._age / MEDAL_SECONDS)):
            self._arrived += 1
            self._services.audio.play(f"medal-{self._arrived}")

    def press(self, button: str, repeat: bool) -> bool:
        actions = self._services.bindings.actions_of(button)
        if not repeat and any(each.name == self._stage.retry_action for each in actions):
            self._retry()
            return True
        # Someone still mashing the game's keys must not dismiss it unseen.
        return self._age < GUARD_SECONDS and button in MENU_BUTTONS

    def back(self) -> bool:
        self._leave()
        return True

    def widgets(self, area: Rect) -> list[Widget]:
        result, things = self._outcome.result, THINGS_HEIGHT * bool(self._stage.collectables)
        body = MEDALS_HEIGHT + things + TIMES_HEIGHT + NOTE_HEIGHT if result else theme.GAP
        height, accent = TITLE_HEIGHT + body + theme.ROW, theme.GOLD if result else theme.BAD
        widgets, inside = layout.dialog(self._outcome.heading, area, WIDTH, height, accent)
        title, inside = inside.cut_top(TITLE_HEIGHT - 4, 4)
        buttons, inside = inside.cut_bottom(theme.ROW)
        widgets.append(Text(translated(self._stage.title), title, align="centre"))
        if result:
            medals, inside = inside.cut_top(MEDALS_HEIGHT)
            collected, inside = inside.cut_top(things)
            times, note = inside.cut_top(TIMES_HEIGHT)
            widgets += [*self._times(result, times), self._note(result, note)]
            widgets += self._things(result, collected)
            cells = medals.middle(210, MEDALS_HEIGHT).columns(MOST_MEDALS)
            for place, cell in zip(PLACES, cells, strict=True):
                widgets += self._medal(place, result, cell)
        return widgets + layout.fitted_row(self._buttons, buttons)

    def _medal(self, place: int, result: StageResult, rect: Rect) -> list[Widget]:
        info, arrived = self._services.info, place <= self._arrived
        socket, caption = rect.cut_top(62)
        since = self._age - place * MEDAL_SECONDS
        widgets: list[Widget] = [Image(award_icon(info, place, arrived, large=True), socket)]
        if self._par is not None:
            limit = medal_times(self._par).get(place)
            words = _("Any time") if limit is None else self._lap(limit)
            colour = theme.TEXT if arrived else theme.MUTED
            widgets.append(Text(words, caption.cut_top(12)[0], colour, 9, align="centre"))
        if place > result.medals or self._services.settings.reduced_motion:
            return widgets
        if not arrived and since > -DROP_SECONDS:
            height = min(1, -since / DROP_SECONDS)
            falling, tint = socket._replace(y=socket.y - 30 * height), faded(WHITE, 1 - height)
            widgets.append(Image(award_icon(info, place, True, large=True), falling, tint))
        elif arrived and since < SPARKLE_SECONDS:
            widgets += _sparkles(socket, since / SPARKLE_SECONDS)
        return widgets

    def _things(self, result: StageResult, rect: Rect) -> list[Widget]:
        things = self._stage.collectables
        if not things:
            return []
        found = self._outcome.before.collected.union(result.collected)
        cells = rect.middle(30 * len(things), rect.height - 4).columns(len(things))
        return [
            collectable(picture, name in found, cell)
            for (name, picture), cell in zip(things.items(), cells, strict=True)
        ]

    def _times(self, result: StageResult, rect: Rect) -> list[Widget]:
        counted = round(result.ticks * min(1, self._age / MEDAL_SECONDS))
        times = [(_("Time"), counted), (_("Previous best"), self._outcome.before.ticks)]
        times += [] if self._par is None else [(_("Par"), self._par)]
        widgets: list[Widget] = []
        for number, cell in enumerate(rect.columns(len(times))):
            name, ticks = times[number]
            label, value = cell.inset(2, 3).cut_top(12)
            lap = "-" if ticks is None else self._lap(ticks)
            widgets += [
                Box(cell, theme.BACKGROUND, theme.EDGE),
                Text(name, label, theme.MUTED, theme.SMALL_SIZE, align="centre"),
                heading(lap, value, theme.TEXT if number else theme.GOLD),
            ]
        return widgets

    def _note(self, result: StageResult, rect: Rect) -> Text:
        best, colour = self._outcome.before.ticks, theme.MUTED
        gap = self._services.progress.seconds(abs(result.ticks - (best or 0)), self._stage.key)
        if self._outcome.assisted:
            words = _("An assisted run counts, but sets no time.")
        elif best is None:
            words, colour = _("This is your first recorded time."), theme.GOOD
        elif result.ticks < best:
            words, colour = _("A new best, by {seconds:.2f} s!", seconds=gap), theme.GOOD
        elif result.ticks == best:
            words = _("That equals your best.")
        else:
            words = _("That is {seconds:.2f} s behind your best.", seconds=gap)
        return Text(words, rect, colour, 10, align="centre")

    def _lap(self, ticks: int) -> str:
        return format_lap(self._services.progress.seconds(ticks, self._stage.key))


def _sparkles(around: Rect, fraction: float) -> list[Widget]:
    (x, y), radius = around.centre, 18 + 20 * fraction**0.5
    angles = (tau * (number + 0.5) / SPARKLES for number in range(SPARKLES))
    places = (Rect(x - 4 + radius * cos(a), y + 2 + radius * sin(a), 7, 7) for a in angles)
    return [Image(sparkle(), place, faded(WHITE, 1 - fraction**2)) for place in places]
