"""The creative tools that work on the world: copying, pasting, filling, erasing and water."""

from functools import lru_cache

from tilecade.logic.core import codec
from tilecade.logic.core.commands import command
from tilecade.logic.core.entities import Cell
from tilecade.logic.core.events import CommonEvent
from tilecade.logic.core.messages import N_
from tilecade.logic.sandbox.player.blueprints import Blueprint
from tilecade.logic.sandbox.state import State
from tilecade.logic.sandbox.world.view import WorldView
from tilecade.models.core.colours import WHITE, faded
from tilecade.models.sandbox import palettes as p
from tilecade.models.sandbox.art import icon_name
from tilecade.models.sandbox.ground import FRONT
from tilecade.scenes.core.picture import Figure, Label, Patch, Picture
from tilecade.scenes.core.scene import Context
from tilecade.scenes.i18n import _, translated
from tilecade.scenes.sandbox.controls.cursor import Cursor, outline

TOOLS = {
    "copy": N_("Copy"),
    "paste": N_("Paste"),
    "fill": N_("Fill"),
    "erase": N_("Erase"),
    "pour": N_("Pour water"),
    "dry": N_("Dry up"),
}
# The most blocks that the preview of a paste shows.
PREVIEW_BLOCKS = 250

_AREA_COLOURS = {"copy": p.GOLD.base, "fill": p.GRASS.light, "erase": p.RED.base}
_COLOURS = _AREA_COLOURS | {"paste": p.GOLD.base}
_ADVICE = {
    "copy": N_("Mark two corners to copy."),
    "paste": N_("Choose where to paste."),
    "fill": N_("Mark two corners to fill with what you hold."),
    "erase": N_("Mark two corners to erase."),
    "pour": N_("Hold the button to pour water."),
    "dry": N_("Hold the button to dry water up."),
}
_BUTTONS = {"mouse_left", "dig", "place"}


class Toolbox:
    def __init__(self, context: Context, world: WorldView, state: State, cursor: Cursor) -> None:
        self._context, self._world, self._state, self._cursor = context, world, state, cursor
        #: One of TOOLS, or empty for ordinary digging and building.
        self.tool = ""
        self._first: Cell | None = None
        self._dragging = False

    def choose(self, tool: str) -> None:
        """Choosing the tool that is in hand puts it down."""
        if tool == "paste" and not self._state.clipboard:
            self._context.toast(_("Copy something first, or load a blueprint."))
        else:
            self.tool, self._first, self._dragging = "" if tool == self.tool else tool, None, False

    def press(self, by_mouse: bool) -> None:
        if self.tool == "paste":
            self._context.send(command("paste", *self._paste_corner()))
        elif self._first:
            self._finish(self._first)
        elif self.tool in _AREA_COLOURS:
            self._first, self._dragging = self._cell(), by_mouse
        else:
            self._paint()

    def advance(self) -> None:
        if self.tool in ("pour", "dry") and self._context.down & _BUTTONS:
            self._paint()
        if self._dragging and "mouse_left" not in self._context.down:
            self._dragging = False
            if self._first and self._first != self._cell():
                self._finish(self._first)

    def caption(self) -> str:
        key = self._context.bindings.label("pause")
        return _(
            "{advice} {key} puts the tool down.", advice=translated(_ADVICE[self.tool]), key=key
        )

    def add_to(self, picture: Picture) -> None:
        cell, z = self._cell(), FRONT * self._context.swing
        (left, right), (top, bottom) = map(sorted, zip(cell, self._first or cell, strict=True))
        width, height = right - left + 1, bottom - top + 1
        if self.tool == "paste":
            (left, top), blueprint = self._paste_corner(), _decoded(self._state.clipboard)
            width, height = blueprint.size
            picture.figures += self._preview(left, top)
        colour, middle = _COLOURS.get(self.tool, p.WATER.dark), left + (width - 1) / 2
        picture.marks += [
            Patch(middle, top + (height - 1) / 2, width, height, faded(colour, 0.18), z),
            outline((left, top), (width, height), colour, z),
        ]
        if width * height > 1:
            picture.labels.append(Label(f"{width} × {height}", middle, top - 1.1, board=p.INK))

    def _cell(self) -> Cell:
        return self._cursor.aimed_cell()

    def _paste_corner(self) -> Cell:
        """It goes by its bottom left cell, as a large block does."""
        col, row = self._cell()
        return col, row - _decoded(self._state.clipboard).size[1] + 1

    def _paint(self) -> None:
        cell = self._cell()
        if self._world.holds_water(cell) and (self.tool == "pour" or self._world.water(cell)):
            self._context.send(command(self.tool, *cell))

    def _finish(self, first: Cell) -> None:
        self._first, corners = None, (*first, *self._cell())
        if self.tool != "copy":
            block = "air" if self.tool == "erase" else self._cursor.item or "air"
            self._context.send(command("fill", block, *corners))
        elif all(
            each.kind != CommonEvent.REFUSED
            for each in self._context.send(command("copy", *corners))
        ):
            self.tool = "paste"

    def _preview(self, left: int, top: int) -> list[Figure]:
        blocks, figures = self._world.registry.blocks, []
        for x, y, name in _pictured(self._state.clipboard, blocks.names):
            width, height = blocks[blocks.number(name)].size
            place = left + x + (width - 1) / 2, top + y + (height - 1) / 2, 0.3
            figures.append(
                Figure(icon_name(name), *place, scale=max(width, height), tint=faded(WHITE, 0.6))
            )
        return figures


@lru_cache(maxsize=1)
def _decoded(clipboard: bytes) -> Blueprint:
    return codec.decode(clipboard, Blueprint)


@lru_cache(maxsize=1)
def _pictured(clipboard: bytes, blocks: tuple[str, ...]) -> list[tuple[int, int, str]]:
    """For each cell that holds anything, its place and its block, or else its line or wall."""
    blueprint = _decoded(clipboard)
    names = {
        letter: [word for word in words.split() if word in blocks[1:]]
        for letter, words in blueprint.legend.items()
    }
    cells = ((x, y, letter) for y, row in enumerate(blueprint.rows) for x, letter in enumerate(row))
    return [(x, y, names[letter][0]) for x, y, letter in cells if names.get(letter)][
        :PREVIEW_BLOCKS
    ]
