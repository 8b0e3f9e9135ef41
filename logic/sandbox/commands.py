"""Deepworks' commands: how each is written, and which action it calls."""

from collections.abc import Callable

from tilecade.logic.core.commands import Grammar, Number, Syntax, Word, any_of
from tilecade.logic.core.directions import CLOCKWISE, RIGHT, Direction
from tilecade.logic.core.entities import Cell
from tilecade.logic.sandbox.generation.terrain import HOME_ROW
from tilecade.logic.sandbox.player import actions, creative, gear, inventory, layers, operating
from tilecade.logic.sandbox.player.movement import ENTER_HOLE, rescue
from tilecade.logic.sandbox.refusals import Refusal, Refused
from tilecade.logic.sandbox.world.editor import WorldEditor

MOST_SIGN_WORDS = 60

_CELL = (Number("COL", range(-6, 7)), Number("ROW", range(HOME_ROW - 5, HOME_ROW + 4)))
_ITEM = Word(("dirt", "planks", "wire", "generator", "door", "sand", "apple", "chest"), "ITEM")
_PART = Word(("wire", "pipe", "coal", "assembler", "rope", "bow", "war-horn", "air"), "ITEM")
_SLOT = Number("SLOT", range(12))

_ANYWHERE: Grammar = {
    "hold": any_of("left", "right", "up", "down", "jump", ENTER_HOLE),
    "dig": Syntax(_CELL),
    "place": Syntax((_ITEM, *_CELL), (Word(tuple(side.value for side in CLOCKWISE)),)),
    "use": Syntax(_CELL),
    "strike": Syntax(_CELL),
    "craft": Syntax((_ITEM,)),
    "eat": Syntax((_ITEM,)),
    "select": Syntax((_SLOT,)),
    "move": Syntax((_SLOT, _SLOT)),
    "split": Syntax((_SLOT,)),
    "stow": Syntax((_SLOT,)),
    "throw": Syntax((_SLOT,)),
    "close": Syntax(),
    "creative": Syntax(),
    "lay": Syntax((_PART, *_CELL)),
    "strip": Syntax(_CELL),
    "set": Syntax((*_CELL, Word(("cog", "coal", "none", "8"), "VALUE"))),
    "write": Syntax(_CELL, (Word(("Home", "sweet"), "WORD"),) * MOST_SIGN_WORDS),
    "feed": Syntax((_PART, *_CELL), (Number("COUNT"),)),
    "take": Syntax(_CELL),
    "shoot": Syntax(_CELL),
    "hook": Syntax(_CELL),
    "activate": Syntax((_PART,)),
    "rescue": Syntax(),
}
_CREATIVE_ONLY: Grammar = {
    "hover": Syntax(),
    "reach": Syntax((Number("TILES"),)),
    "undo": Syntax(),
    "copy": Syntax((*_CELL, *_CELL)),
    "paste": Syntax(_CELL),
    "fill": Syntax((_PART, *_CELL, *_CELL)),
    "clipboard": Syntax((Word(("gA==",), "CODE"),)),
    "pour": Syntax(_CELL),
    "dry": Syntax(_CELL),
    "time": Syntax((Word((*creative.TIMES, "stop", "go")),)),
}
GRAMMAR: Grammar = {**_ANYWHERE, **_CREATIVE_ONLY}

_AT_A_CELL: dict[str, Callable[[WorldEditor, Cell], None]] = {
    "use": actions.use,
    "strike": actions.strike,
    "take": operating.take,
    "shoot": gear.shoot,
    "hook": gear.hook,
    "paste": creative.paste,
    "pour": creative.pour,
    "dry": creative.dry,
}
_WITH_A_WORD: dict[str, Callable[[WorldEditor, str], None]] = {
    "craft": inventory.craft,
    "eat": inventory.eat,
    "activate": gear.activate,
    "time": creative.set_time,
    "clipboard": creative.load_clipboard,
}
_WITH_NUMBERS: dict[str, Callable[..., None]] = {
    "select": inventory.select,
    "move": inventory.move,
    "split": inventory.split,
    "stow": inventory.stow,
    "throw": inventory.throw,
    "reach": creative.set_reach,
    "hover": creative.hover,
    "undo": creative.undo,
}


def execute(world: WorldEditor, name: str, args: tuple[str, ...]) -> None:
    """Carry out a command that fits the grammar, or raise Refused."""
    state = world.state
    if name in _CREATIVE_ONLY and not state.creative:
        raise Refused(Refusal.CREATIVE_ONLY)
    match name:
        case "hold":
            state.player.held = args
        case "dig" if not state.creative:
            actions.dig(world, _cell(args))
        case _ if name in _AT_A_CELL:
            _AT_A_CELL[name](world, _cell(args))
        case _ if name in _WITH_A_WORD:
            _WITH_A_WORD[name](world, args[0])
        case _ if name in _WITH_NUMBERS:
            _WITH_NUMBERS[name](world, *map(int, args))
        case "dig" | "strip":
            with creative.undoable(world, [_cell(args)]):
                (actions.dig if name == "dig" else layers.strip)(world, _cell(args))
        case "place":
            _place(world, args[0], _cell(args, 1), Direction(args[3]) if args[3:] else RIGHT)
        case "lay":
            with creative.undoable(world, [_cell(args, 1)]):
                layers.lay(world, args[0], _cell(args, 1))
        case "feed":
            operating.feed(world, args[0], _cell(args, 1), int(args[3]) if args[3:] else None)
        case "set":
            operating.configure(world, _cell(args), args[2])
        case "write":
            operating.write(world, _cell(args), " ".join(args[2:]))
        case "copy":
            creative.copy(world, _cell(args), _cell(args, 2))
        case "fill":
            creative.fill(world, args[0], _cell(args, 1), _cell(args, 3))
        case "close":
            state.player.chest = None
        case "rescue":
            rescue(world)
        case "creative":
            state.creative = True


def _place(world: WorldEditor, item: str, cell: Cell, facing: Direction) -> None:
    cells = actions.cells_placed(world, item, cell) if world.state.creative else []
    with creative.undoable(world, cells):
        actions.place(world, item, cell, facing)


def _cell(args: tuple[str, ...], first: int = 0) -> Cell:
    return int(args[first]), int(args[first + 1])
