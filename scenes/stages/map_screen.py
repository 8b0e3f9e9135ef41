"""The screen for choosing a stage on a map."""

from collections.abc import Callable, Sequence
from functools import partial
from math import dist

from msgspec import structs

from tilecade.logic.core.directions import Direction
from tilecade.logic.core.stages import StageRecord, stage_key
from tilecade.models.core.sequencer import Song
from tilecade.models.menu_music import MENU_SONG
from tilecade.scenes.core.services import Services
from tilecade.scenes.i18n import _, ngettext, translated
from tilecade.scenes.stages.awards import award_row, totals_line
from tilecade.scenes.stages.map_view import MapView
from tilecade.scenes.stages.stage_card import stage_card
from tilecade.scenes.stages.world_map import MapStage, WorldMap
from tilecade.scenes.ui import layout, theme
from tilecade.scenes.ui.menu_buttons import MENU_BUTTONS
from tilecade.scenes.ui.screen import Screen
from tilecade.scenes.ui.widgets import Box, Button, Control, Rect, Widget, heading, panel

HEADER_HEIGHT, CARD_HEIGHT, CONTROLS_WIDTH = 26, 74, 190
# Cosines. Up and Down take only steep roads, so that Down usually reaches the buttons.
LEAST_ALIGNMENT, STEEP_ALIGNMENT = 0.5, 0.8


class MapScreen(Screen):
    """`rows` are the game's own controls, and `variant` is the chosen difficulty or the like."""

    needs_backdrop = False

    def __init__(
        self,
        services: Services,
        world: WorldMap,
        play: Callable[[MapStage], None],
        rows: Callable[[], Sequence[Control]] = tuple,
        variant: Callable[[], str] = str,
        song: Song = MENU_SONG,
    ) -> None:
        self._services, self._world, self._play = services, world, play
        self._rows, self._variant, self._song = rows, variant, song
        self._read_progress()
        self.chosen = self._next_to_play(self._open)
        self.focus = _key(self.chosen)
        self._view = MapView(world, self.chosen, self._open)
        self._hidden = False

    def update(self, seconds: float, on_top: bool) -> None:
        if self._hidden:
            self._come_back()
        if self._variant() != self._variant_read:
            self._read_progress()
        self._view.advance(seconds, self.chosen)
        self._services.audio.want_music(self._song)

    def hide(self) -> None:
        self._hidden = True

    def press(self, button: str, repeat: bool) -> bool:
        """Directions follow the roads. Down leaves the map for the buttons, and Up returns."""
        direction, first = MENU_BUTTONS.get(button), self._controls()[0].key
        if not isinstance(direction, Direction):
            return False
        if any(self.focus == _key(stage) for stage in self._world.stages):
            if stage := self._toward(direction):
                self._choose(stage)
                self._services.audio.play("focus")
            elif direction is Direction.DOWN:
                self.focus = first
            return True
        if direction is Direction.UP and self.focus == first:
            self.focus = _key(self.chosen)
            return True
        return False

    def widgets(self, area: Rect) -> list[Widget]:
        controls, wide = self._controls(), area.width > area.height
        needed = layout.column_height(len(controls))
        height = max(CARD_HEIGHT, needed) if wide else CARD_HEIGHT + needed + theme.GAP
        header, rest = area.cut_top(HEADER_HEIGHT if wide else 2 * HEADER_HEIGHT)
        footer, window = rest.cut_bottom(height + 10)
        inside = footer.middle(760, footer.height).inset(5)
        cut, size = (inside.cut_right, CONTROLS_WIDTH) if wide else (inside.cut_bottom, needed)
        buttons, card = cut(size, theme.GAP)
        stage, record = self.chosen, self._records[self.chosen]
        key = stage_key(stage.key, self._variant())
        number = self._world.stages.index(stage) + 1
        return [
            *self._map(window, area),
            Box(footer, theme.BACKGROUND),
            Box(footer.cut_top(1)[0], theme.EDGE),
            *stage_card(self._services, stage, number, key, record, self._why_locked(), card),
            *layout.column(controls, buttons),
            *self._header(header, wide),
        ]

    def _map(self, window: Rect, area: Rect) -> list[Widget]:
        view, places = self._view, self._world.places
        widgets = view.land(window, area)
        spots = {stage: view.rect_at(place, 20, 20) for stage, place in places.items()}
        seen = [stage for stage, spot in spots.items() if spot.overlap(window)]
        widgets += view.stages({stage: self._state(stage) for stage in seen})
        for stage in seen:
            if stage in self._cleared:
                x, y = view.rect_at(places[stage], 0, 0).centre
                plate = Rect(x - 20, y + spots[stage].height / 4, 40, 14)
                medals = award_row(
                    self._services.info, self._records[stage].medals, plate.inset(2, 1)
                )
                widgets += [panel(plate), *medals]
        widgets.append(view.walker())
        widgets += [view.pointer(stage) for stage in seen if _key(stage) == self.focus]
        widgets += view.clouds(still=self._services.settings.reduced_motion)
        # The chosen stage keeps its button while the camera catches up, so as to keep the focus.
        return widgets + [
            Button(_key(stage), "", partial(self._click, stage), spot, invisible=True)
            for stage, spot in spots.items()
            if window.contains(*spot.centre) or stage is self.chosen
        ]

    def _header(self, rect: Rect, wide: bool) -> list[Widget]:
        top, rest = rect.cut_top(HEADER_HEIGHT)
        back, title = top.inset(5, 3).cut_left(56, 8)
        totals, title = (
            title.cut_right(170) if wide else (rest.inset(5, 3).cut_right(170)[0], title)
        )
        region, title = (
            title.cut_right(170, 4) if wide else (rest.inset(5, 3).cut_left(176)[0], title)
        )
        name = translated(self._world.region_of[self.chosen].title)
        info = self._services.info
        return [
            Box(rect, theme.BACKGROUND),
            Box(rect.cut_bottom(1)[0], theme.EDGE),
            Button("back", _("Back"), self._services.screens.pop, back),
            heading(translated(self._world.title), title, info.accent, align="left"),
            Button(layout.PAGE, "", rect=region, value=name, on_adjust=self._turn_region),
            *totals_line(info, self._totals, totals),
        ]

    def _controls(self) -> list[Control]:
        reason, start = self._why_locked(), partial(self._play, self.chosen)
        play = Button("play", _("Play"), start, colour=theme.GO_BUTTON)
        play = structs.replace(play, enabled=not reason, tooltip=reason)
        return [play, *self._rows()]

    def _read_progress(self) -> None:
        progress, stages = self._services.progress, self._world.stages
        self._variant_read = variant = self._variant()
        self._records: dict[MapStage, StageRecord] = {
            stage: progress.stage(stage_key(stage.key, variant)) for stage in stages
        }
        self._totals = progress.totals([stage.key for stage in stages])
        self._cleared = {stage for stage in stages if progress.stage(stage.key).cleared}
        self._open = self._world.open_stages(self._cleared, self._totals.medals)

    def _come_back(self) -> None:
        self._hidden, before, cleared = False, self._open, self._cleared
        self._read_progress()
        self._view.open(self._open)
        if opened := self._open - before:
            self._services.audio.play("path-opens")
            self._choose(self._next_to_play(opened))
        elif self._world.all_open and (won := self._cleared - cleared):
            stages = self._world.stages
            self._choose(self._next_to_play(set(stages[max(map(stages.index, won)) :])))

    def _next_to_play(self, among: set[MapStage]) -> MapStage:
        stages = [stage for stage in self._world.stages if stage in among] or self._world.stages[:1]
        return next((stage for stage in stages if stage not in self._cleared), stages[-1])

    def _state(self, stage: MapStage) -> str:
        if stage in self._cleared:
            return "cleared"
        return "open" if stage in self._view.opened else "locked"

    def _why_locked(self) -> str:
        stage, parent = self.chosen, self._world.parents.get(self.chosen)
        if stage in self._open:
            return ""
        if parent and parent not in self._cleared:
            return _("Clear {stage} to open this stage.", stage=translated(parent.title))
        short = stage.needs_medals - self._totals.medals
        if self._services.info.awards_stars:
            return ngettext(
                "Win {n} more star to open it.", "Win {n} more stars to open it.", short
            )
        return ngettext("Win {n} more medal to open it.", "Win {n} more medals to open it.", short)

    def _toward(self, direction: Direction) -> MapStage | None:
        """The stage along the road that way. Failing that, Left and Right go by the list."""
        world, here = self._world, self.chosen
        (x, y), (dx, dy) = world.places[here], direction.step

        def alignment(stage: MapStage) -> float:
            there = world.places[stage]
            return ((there[0] - x) * dx + (there[1] - y) * dy) / dist((x, y), there)

        joined = [stage for stage, parent in world.parents.items() if parent is here]
        joined += [world.parents[here]] if here in world.parents else []
        best = max(joined, key=alignment, default=None)
        if best and alignment(best) > (LEAST_ALIGNMENT if dx else STEEP_ALIGNMENT):
            return best
        index = world.stages.index(here) + dx
        return world.stages[index] if dx and 0 <= index < len(world.stages) else None

    def _choose(self, stage: MapStage) -> None:
        self.chosen, self.focus = stage, _key(stage)
        if stage in self._open:
            self._view.walk_to(stage)

    def _click(self, stage: MapStage) -> None:
        if stage is not self.chosen:
            self._choose(stage)
        elif reason := self._why_locked():
            self._services.audio.play("refused")
            self._services.toast(reason)
        else:
            self._play(stage)

    def _turn_region(self, step: int) -> None:
        regions, focus = list(self._world.regions), self.focus
        index = regions.index(self._world.region_of[self.chosen]) + step
        self._choose(regions[index % len(regions)].stages[0])
        if focus == layout.PAGE:
            self.focus = focus


def _key(stage: MapStage) -> str:
    return f"stage:{stage.key}"
