"""Barrel Climb in the editor."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from msgspec.structs import replace

from tilecade.levels.climber import drawing
from tilecade.levels.climber.drawing import ALPHABET
from tilecade.levels.climber.kind import KIND, fault_in
from tilecade.levels.climber.shipped import NUMBERS, shipped_stage, store_from
from tilecade.levels.editing.drawing import Rows, Transfer
from tilecade.logic.climber import blocks
from tilecade.logic.climber.events import ClimberEvent
from tilecade.logic.climber.state import Stage
from tilecade.logic.climber.units import TICK_RATE, seconds
from tilecade.logic.core.entities import Cell
from tilecade.logic.core.messages import N_
from tilecade.logic.core.rules import Setup
from tilecade.models.climber.music import NIGHT_SONG
from tilecade.models.core.pixels import Pixels
from tilecade.scenes.climber.city import VIEW_HEIGHT
from tilecade.scenes.climber.editor.brushes import BRUSHES
from tilecade.scenes.climber.editor.picture import MARGINS, draft_picture, thumbnail
from tilecade.scenes.core.picture import Picture
from tilecade.scenes.core.services import PlayRequest, Services
from tilecade.scenes.editor.adapter import Brush, EditorAdapter, Sounds, Stroke
from tilecade.scenes.editor.dialogs import number_choice
from tilecade.scenes.editor.marks import fault_marks
from tilecade.scenes.i18n import _, translated
from tilecade.scenes.ui import layout
from tilecade.scenes.ui.widgets import Button

# A tall stage scrolls when the cursor is this many rows from the middle, at these rows a second.
SCROLL_REACH, SCROLL_SPEED = 6, 24

_WAITS = (0, *(seconds(half / 2) for half in range(2, 20)), *map(seconds, range(10, 61, 2)))
_SKIES = {
    "sunset": N_("Sunset"),
    "harbour": N_("Harbour"),
    "midnight": N_("Midnight"),
    "storm": N_("Thunderstorm"),
    "dawn": N_("Dawn"),
    "docks": N_("Docks"),
    "foundry": N_("Foundry"),
    "neon": N_("Neon"),
    "spire": N_("Spire"),
}
_THROWS = {"both": N_("Both ways"), "left": N_("To the left"), "right": N_("To the right")}
_FIGHTS = {
    "none": N_("Reaching the goal"),
    "hammer": N_("Hammering the ape"),
    "loads": N_("Dropping loads"),
    "stomp": N_("Landing on the ape"),
    "rivets": N_("Pulling rivets"),
}
_MIRRORED_THROWS = {"left": "right", "right": "left", "both": "both"}

_fault_in = lru_cache(maxsize=2)(fault_in)


class ClimberEditorAdapter(EditorAdapter[Stage]):
    kind, brushes, song, margins = KIND, BRUSHES, NIGHT_SONG, MARGINS
    sounds = Sounds(ClimberEvent.LAND, ClimberEvent.STEP, ClimberEvent.CRUMBLE, ClimberEvent.TOOL)
    smallest, largest = (8, 6), (64, 256)
    can_flip = False  # most parts stand on a girder, or hang from one

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        # The row at the middle of the view, and when it was last moved.
        self._middle: float | None = None
        self._time = 0.0

    def rows(self, level: Stage) -> Rows:
        return level.rows

    def painted(self, level: Stage, stroke: Stroke) -> Stage:
        rows, letter, path = level.rows, stroke.brush.letter, stroke.path
        if letter == drawing.GIRDER and stroke.tool == "pen":
            rows = drawing.girder(rows, path[0], path[-1])
        elif letter == drawing.LADDER:
            rows = drawing.ladder(rows, stroke.cells(rows))
        elif letter in (blocks.LIFT, blocks.HOOK):
            rows = drawing.tracked(rows, path[0], path[-1], letter)
        elif letter in drawing.STANDING:
            rows = ALPHABET.painted(rows, [drawing.resting_place(rows, path[-1])], letter)
        else:
            rows = ALPHABET.painted(rows, stroke.cells(rows), letter)
        return replace(level, rows=rows)

    def transferred(self, level: Stage, source: Stage, transfer: Transfer) -> Stage:
        new = replace(level, rows=ALPHABET.transferred(level.rows, source.rows, transfer))
        carried = (source.rows[row][col] for col, row in transfer.box.cells)
        if transfer.mirrored and not transfer.is_copy and blocks.APE_LETTER in carried:
            return replace(new, throws=_MIRRORED_THROWS[level.throws])
        return new

    def resized(self, level: Stage, width: int, height: int) -> Stage:
        return replace(level, rows=ALPHABET.resized(level.rows, width, height))

    def picture(self, cursor: Cell, brush: Brush | None, time: float) -> Picture:
        stage = self.draft.level
        picture = draft_picture(stage, cursor, brush, time, self._scrolled(cursor[1], time))
        if brush and (fault := _fault_in(stage)) and fault[1]:
            picture.marks += fault_marks([fault[1]], time)
        return picture

    def thumbnail(self, level: Stage) -> Pixels:
        return thumbnail(level)

    def summary(self, level: Stage) -> str:
        return "{} × {}".format(*self.size(level))

    def problem(self) -> str:
        fault = _fault_in(self.draft.level)
        return _("It cannot be played yet: {reason}.", reason=fault[0]) if fault else ""

    def is_playable(self) -> bool:
        if problem := self.problem():
            self._refuse(problem)
        return not problem

    def settings(self) -> list[Button]:
        stage = self.draft.level
        return [
            self._words("sky", _("Sky"), _SKIES),
            layout.toggle(
                "retries",
                _("Free retries"),
                stage.free_retries,
                lambda free: self.set(free_retries=free),
                _("There are no lives and no time limit, and a tall stage scrolls."),
            ),
            self._words("fight", _("Won by"), _FIGHTS),
            self._wait("switch_ticks", _("Switches return after")),
            self._wait("barrel_ticks", _("A barrel every")),
            self._words("throws", _("The ape throws"), _THROWS),
            number_choice(
                "big",
                _("Big barrels"),
                range(0, 101, 10),
                stage.big_percent,
                lambda percent: self.set(big_percent=percent),
                "{}%".format,
            ),
            self._wait("head_start_ticks", _("The ape's head start")),
            self._wait("bird_ticks", _("A bird every")),
        ]

    def examples(self) -> list[Stage]:
        stages = (
            shipped_stage(n, series) for series in ("arcade", "skyline") for n in NUMBERS[series]
        )
        return [KIND.parse_draft(KIND.format(stage)) for stage in stages]

    def test(self, start: Cell | None = None) -> None:
        if not self.is_playable():
            return
        stage = self.draft.level
        if start:
            cell = drawing.resting_place(stage.rows, start)
            stage = replace(stage, rows=ALPHABET.painted(stage.rows, [cell], blocks.START_LETTER))
        if fault_in(stage):
            self._refuse(_("The hero cannot start there. Point at a free place over a girder."))
        else:
            self.services.runs.play(PlayRequest(Setup(), 0, store_from(stage), trial=True))

    def _refuse(self, reason: str) -> None:
        self.services.audio.play("refused")
        self.services.toast(reason)

    def _scrolled(self, row: int, time: float) -> float | None:
        height, half = len(self.draft.level.rows), (VIEW_HEIGHT + 1) / 2
        reach, self._time = SCROLL_SPEED * abs(time - self._time), time
        if height <= VIEW_HEIGHT:
            return None
        middle = row if self._middle is None else self._middle
        wanted = min(max(middle, row - SCROLL_REACH), row + SCROLL_REACH)
        middle += max(-reach, min(wanted - middle, reach))
        self._middle = min(max(middle, half - 1), height - half)
        return self._middle

    def _words(self, field: str, label: str, names: Mapping[str, str]) -> Button:
        options: Sequence[str] = list(names)
        return layout.choice(
            field,
            label,
            options,
            getattr(self.draft.level, field),
            lambda word: self.set(**{field: word}),
            lambda word: translated(names[word]),
        )

    def _wait(self, field: str, label: str) -> Button:
        return number_choice(
            field,
            label,
            _WAITS,
            getattr(self.draft.level, field),
            lambda ticks: self.set(**{field: ticks}),
            lambda ticks: (
                _("{seconds:g} s", seconds=round(ticks / TICK_RATE, 1)) if ticks else _("Off")
            ),
        )
