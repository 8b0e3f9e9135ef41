"""Tower Defense in the editor."""

from functools import partial

from msgspec.structs import replace

from tilecade.levels.editing.drawing import Rows, Transfer
from tilecade.levels.editing.level_file import one_line
from tilecade.levels.editing.packs import players_level
from tilecade.levels.towers import drawing
from tilecade.levels.towers.kind import HERO, KIND, POND, ROAD, START
from tilecade.levels.towers.native import (
    LARGEST_SIDE,
    MAX_HINT_CHARACTERS,
    MAX_TITLE_CHARACTERS,
    SMALLEST_SIDE,
    THEMES,
)
from tilecade.levels.towers.shipped import (
    MAPS,
    STAGES,
    shipped_map,
    shipped_stage,
    stage_store,
    stored_win,
)
from tilecade.logic.core.entities import Cell
from tilecade.logic.core.messages import N_
from tilecade.logic.core.rules import Setup
from tilecade.logic.towers.campaign_bot import any_mode_bot
from tilecade.logic.towers.enemies import CAMPAIGN_ENEMIES
from tilecade.logic.towers.events import TowersEvent
from tilecade.logic.towers.maps import UNTITLED
from tilecade.logic.towers.stages import Stage
from tilecade.models.core.pixels import Pixels, trimmed
from tilecade.models.editor_icons import tool_icon
from tilecade.models.towers.art import towers_art
from tilecade.models.towers.enemies import enemy_portrait
from tilecade.models.towers.fighters import hero_portrait
from tilecade.models.towers.music import REALM_SONG
from tilecade.scenes.core.picture import Picture
from tilecade.scenes.core.services import PlayRequest
from tilecade.scenes.editor.adapter import ERASER, Brush, EditorAdapter, Sounds, Stroke, command
from tilecade.scenes.editor.dialogs import number_choice
from tilecade.scenes.i18n import _, ngettext, translated
from tilecade.scenes.towers.editor.picture import (
    MARGINS,
    draft_picture,
    letter_rows,
    road_preview,
    thumbnail,
)
from tilecade.scenes.towers.editor.waves import WavesDialog
from tilecade.scenes.towers.editor.ways_to_play import WaysToPlay
from tilecade.scenes.ui import layout
from tilecade.scenes.ui.widgets import Button

_THEME_NAMES = {
    "meadow": N_("Meadow"),
    "autumn": N_("Autumn"),
    "desert": N_("Desert"),
    "snow": N_("Snow"),
    "marsh": N_("Marsh"),
    "ember": N_("Volcano"),
}

LEAD = Brush(
    "1",
    ROAD,
    N_("Road"),
    partial(tool_icon, "road"),
    N_("Click or drag to lead the road to an edge. Start on the road to redraw it from there."),
    pen_only=True,
)
NEW_ROAD = Brush(
    "2",
    START,
    N_("New road"),
    lambda: trimmed(towers_art("meadow").icon("signboard", "camp")),
    N_("Click where enemies should come from. Lead a road onto another to join them."),
    pen_only=True,
)
WATER = Brush(
    "3",
    POND,
    N_("Pond"),
    partial(tool_icon, "pond"),
    N_("Nothing can be built on a pond."),
)
PLACE_HERO = Brush(
    "4", HERO, N_("Hero"), hero_portrait, N_("Click where the hero begins."), pen_only=True
)
BEND_FLIGHT = Brush(
    "5",
    "",
    N_("Flight path"),
    partial(enemy_portrait, "bat"),
    N_("Flying enemies follow the blue line. Click to give it a corner."),
    pen_only=True,
)


class TowersEditorAdapter(EditorAdapter[Stage]):
    kind, song, margins = KIND, REALM_SONG, MARGINS
    brushes = (LEAD, NEW_ROAD, WATER, PLACE_HERO, BEND_FLIGHT, ERASER)
    sounds = Sounds(TowersEvent.BUILD, "click", TowersEvent.SELL, TowersEvent.WAVE_CLEAR)
    smallest, largest = (SMALLEST_SIDE, SMALLEST_SIDE), (LARGEST_SIDE, LARGEST_SIDE)
    note_lengths = {"title": MAX_TITLE_CHARACTERS, "hint": MAX_HINT_CHARACTERS}  # noqa: RUF012

    def rows(self, level: Stage) -> Rows:
        return letter_rows(level)

    def painted(self, level: Stage, stroke: Stroke) -> Stage:
        brush, path = stroke.brush, stroke.path
        if brush is LEAD:
            return drawing.lead_road(level, path)
        if brush is NEW_ROAD:
            return drawing.start_road(level, path)
        if brush is PLACE_HERO:
            return drawing.place_hero(level, path[-1])
        if brush is BEND_FLIGHT:
            return drawing.bend_flight(level, path[-1])
        change = drawing.add_pond if brush is WATER else drawing.erase
        return change(level, stroke.cells(self.rows(level)))

    def brush_after(self, brush: Brush) -> Brush:
        return LEAD if brush is NEW_ROAD else brush

    def transferred(self, level: Stage, source: Stage, transfer: Transfer) -> Stage:
        return drawing.transfer_cells(level, source, transfer)

    def resized(self, level: Stage, width: int, height: int) -> Stage:
        return drawing.resize(level, width, height)

    def picture(self, cursor: Cell, brush: Brush | None, time: float) -> Picture:
        stage = self.draft.level
        picture = draft_picture(stage, self.services.settings.view, time, brush is BEND_FLIGHT)
        if brush is LEAD or brush is NEW_ROAD:
            after = self.painted(stage, Stroke(brush, "pen", (cursor,)))
            picture.marks += road_preview(stage.map, after.map)
        return picture

    def thumbnail(self, level: Stage) -> Pixels:
        return thumbnail(level)

    def summary(self, level: Stage) -> str:
        if not level.waves:
            return _("Endless waves")
        return ngettext("{n} wave", "{n} waves", len(level.waves))

    def note(self, level: Stage, key: str) -> str:
        if key == "hint":
            return level.hint
        return "" if level.map.title == UNTITLED else level.map.title

    def write_note(self, key: str, text: str) -> None:
        if key == "hint":
            self.set(hint=text)
        else:
            self._set_on_map(title=one_line(text) or UNTITLED)

    def settings(self) -> list[Button]:
        stage = self.draft.level
        return [
            layout.choice(
                "theme",
                _("Landscape"),
                THEMES,
                stage.map.theme,
                lambda theme: self._set_on_map(theme=theme),
                lambda theme: translated(_THEME_NAMES[theme]),
            ),
            number_choice(
                "gold",
                _("Starting gold"),
                (*range(0, 1000, 25), *range(1000, 10_001, 250)),
                stage.gold,
                lambda gold: self.set(gold=gold),
            ),
            number_choice(
                "health",
                _("Enemy health"),
                (*range(10, 300, 10), *range(300, 1001, 50)),
                stage.health,
                lambda health: self.set(health=health),
                "{}%".format,
            ),
            number_choice(
                "growth",
                _("Added each wave"),
                range(101),
                stage.growth,
                lambda growth: self.set(growth=growth),
                "{}%".format,
                _("Each wave's enemies have this much more health than the last's."),
            ),
        ]

    def commands(self) -> list[Button]:
        return [
            command("waves", _("Waves"), self._edit_waves, "W", _("Choose who comes, and when")),
            command("bot", _("Bot"), self._watch_bot, "P", _("Watch the computer try the level")),
        ]

    def examples(self) -> list[Stage]:
        stages = [*map(shipped_stage, STAGES.values()), *(Stage(shipped_map(n)) for n in MAPS)]
        return [KIND.parse(KIND.format(stage), "") for stage in stages]

    def test(self, start: Cell | None = None) -> None:
        """From a cell means with the hero there."""
        stage = self.draft.level
        store = stage_store(drawing.place_hero(stage, start) if start else stage)
        self.services.runs.play(PlayRequest(Setup(), 0, store, trial=True))

    def play(self, name: str) -> None:
        stage = players_level(KIND, name, self.services.folder)
        self.services.screens.push(WaysToPlay(self.services, name, bool(stage and stage.waves)))

    def _test_from_wave(self, index: int) -> None:
        """With the gold that killing every earlier enemy would have brought."""
        stage = self.draft.level
        earlier = (group for wave in stage.waves[:index] for group in wave)
        gold = stage.gold + sum(each.count * CAMPAIGN_ENEMIES[each.kind].gold for each in earlier)
        setup = Setup("", {"wave": str(index + 1), "gold": str(gold)})
        self.services.runs.play(PlayRequest(setup, 0, stage_store(stage), trial=True))

    def _watch_bot(self) -> None:
        store, bot = stage_store(self.draft.level), any_mode_bot(stored_win)
        self.services.runs.play(PlayRequest(Setup(), 0, store, bot, trial=True))

    def _edit_waves(self) -> None:
        screens = self.services.screens
        screens.push(WavesDialog(self.draft, self._test_from_wave, screens.pop))

    def _set_on_map(self, **fields: str) -> None:
        self.set(map=replace(self.draft.level.map, **fields))
