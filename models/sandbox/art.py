"""Binds looks to names: the game's own, and any that packs bring."""

from collections.abc import Callable, Collection, Mapping
from functools import cache, partial

from tilecade.models.core.looks import Art, FigureLook, Joins, TileLook
from tilecade.models.core.materials import GLOSSY, GLOWING, METAL
from tilecade.models.core.pixels import Pixels, outlined, resized, soft_disc
from tilecade.models.core.solids import card, cut_out
from tilecade.models.sandbox import items, lines
from tilecade.models.sandbox import palettes as p
from tilecade.models.sandbox.caves import backing, cave_looks
from tilecade.models.sandbox.creatures import MOBS, boss_look, miner, mob_look
from tilecade.models.sandbox.deep import deep_looks
from tilecade.models.sandbox.electrics import ELECTRICS, NOTE
from tilecade.models.sandbox.factory import FACTORY
from tilecade.models.sandbox.furniture import FURNITURE, STATIC_FURNITURE
from tilecade.models.sandbox.gear import ARMOURS, GEAR
from tilecade.models.sandbox.ground import block_solid, ground_looks
from tilecade.models.sandbox.groves import grove_looks
from tilecade.models.sandbox.mechanisms import MECHANISMS
from tilecade.models.sandbox.monsters import BOSSES, MONSTERS, SHOTS
from tilecade.models.sandbox.murals import mural_looks
from tilecade.models.sandbox.palettes import FLAMES, PIXEL, TILE_PIXELS
from tilecade.models.sandbox.plants import plant_looks
from tilecade.models.sandbox.plumbing import PLUMBING
from tilecade.models.sandbox.relics import RELICS
from tilecade.models.sandbox.ridges import ridge_looks
from tilecade.models.sandbox.shapes import FRAMES, Drawing, text_sprite
from tilecade.models.sandbox.sky import sky_looks
from tilecade.models.sandbox.slabs import slab
from tilecade.models.sandbox.water import fall_sprite, water_looks

MACHINES = FURNITURE | ELECTRICS | PLUMBING | MECHANISMS | FACTORY | RELICS

# The glow that is painted round a light, where there is no real light.
HALO = "fx/halo"

# With more pictures from packs than this, the atlas is made larger.
ROOM_FOR_PICTURES = 12

# In 2.5D, what stands in the player's way is deep. The rest hangs behind, and some of it is thin.
_DEEP = (
    "sorter",
    "spikes",
    "platform",
    "door",
    "pump",
    "conveyor",
    "piston",
    "ram",
    "drill",
    "glass",
    "grate",
    "pressure-plate",
)
_THIN = ("water-wheel", "gear", "collar", "switch", "torch")

_MACHINE_MATERIALS = {
    "lamp": GLOWING._replace(only=(*p.GOLD[1:], p.SNOW.light)),
    "gear": METAL,
    "collar": METAL,
    "tank": GLOSSY,
    "old-lamp": p.LUMINOUS,
    "queen-nest": p.LUMINOUS,
}

_POINTER = """
    ............
    ......H.....
    ......HH....
    ......HHH...
    .HHHHHHHHH..
    .HHHHHHHHHH.
    .HHHHHHHHH..
    ......HHH...
    ......HH....
    ......H.....
    ............
"""
_ARROW = "####... #HHH#.. .#HHH#. ..#HHH# ..#HHH# .#HHH#. #HHH#.. ####..."
_CROSS = "##..## #H##H# .#HH#. .#HH#. #H##H# ##..##"


def icon_name(name: str) -> str:
    return f"icon/{name}"


def figure_name(art: Art, name: str) -> str:
    """A pack's figures have names apart, or one called `glow` would replace the game's."""
    return f"pack/{name}" if f"pack/{name}" in art.figures else name


def _machine(name: str, draw: Drawing) -> FigureLook:
    depth, z = (1.3, -0.35) if name in _DEEP else (0.9, lines.BEHIND - 0.2)
    if name in _THIN:
        depth, z = 0.25, lines.BEHIND + 0.15
    return FigureLook(
        lambda pose, frame: draw(pose == "on", frame),
        lambda pose, frame: slab(draw(pose == "on", frame), depth).moved(z=z),
        {"off": FRAMES, "on": FRAMES},
        _MACHINE_MATERIALS.get(name, FLAMES),
    )


def _static_look(name: str, draw: Drawing) -> TileLook:
    depth, z = (1.7, -0.55) if name in _DEEP else (0.3, lines.BEHIND)
    return TileLook(lambda *_: draw(False, 0), lambda *_: slab(draw(False, 0), depth).moved(z=z))


def _icon_look(draw: Callable[[], Pixels], size: int = TILE_PIXELS) -> FigureLook:
    """Scaled to one tile, whatever its own size."""

    def sprite() -> Pixels:
        pixels = draw()
        height, width = (max(1, side * size // max(pixels.shape[:2])) for side in pixels.shape[:2])
        return resized(pixels, width, height)

    scale = TILE_PIXELS / size
    return FigureLook(
        lambda *_: sprite(),
        lambda *_: slab(sprite(), 0.3, coarse=max(1, size // 4)).scaled(scale, scale, 1),
        sprite_scale=scale,
    )


def _decal(draw: Callable[[int], Pixels], frames: int) -> FigureLook:
    return FigureLook(lambda _, n: draw(n), lambda _, n: cut_out(draw(n), PIXEL), {"": frames})


def _built_walls() -> dict[str, TileLook]:
    return {name: look for name, look in cave_looks().items() if name.endswith("-wall")}


@cache
def _pictures() -> dict[str, Callable[[], Pixels]]:
    """One picture of every type that is built in."""
    pictures: dict[str, Callable[[], Pixels]] = items.ITEMS | GEAR
    for name, tile in (ground_looks() | plant_looks() | deep_looks() | _built_walls()).items():
        pictures[name] = partial(tile.sprite, Joins(), 0)
    for name, draw in (MACHINES | STATIC_FURNITURE).items():
        pictures[name] = partial(
            draw, name in ("lamp", "generator", "furnace", "spikes", "great-engine"), 0
        )
    pictures |= {name: partial(draw, lines.HORIZONTAL, True) for name, draw in lines.LINES.items()}
    pictures |= {name: partial(draw, 0) for name, draw in (MOBS | MONSTERS).items()}
    pictures |= {name: partial(draw, False, 0) for name, draw in BOSSES.items()}
    return pictures | {"shaft": partial(lines.gear, 0)}


def picture_of(name: str) -> Pixels:
    return _pictures().get(name, items.unknown)()


@cache
def sandbox_art() -> Art:
    tiles = ground_looks() | cave_looks() | water_looks() | plant_looks() | lines.line_looks()
    tiles |= sky_looks() | ridge_looks() | grove_looks() | deep_looks() | mural_looks()
    tiles |= {name: _static_look(name, draw) for name, draw in STATIC_FURNITURE.items()}
    figures = {name: _machine(name, draw) for name, draw in MACHINES.items()}
    figures |= {name: mob_look(draw) for name, draw in (MOBS | MONSTERS).items()}
    figures |= {name: boss_look(draw) for name, draw in BOSSES.items()}
    figures |= {f"shot/{name}": mob_look(draw) for name, draw in SHOTS.items()}
    figures |= {f"miner/{name}": miner(metal, p.STEEL) for name, metal in ARMOURS.items()}
    figures |= {icon_name(name): _icon_look(draw) for name, draw in _pictures().items()}
    figures |= {
        "miner": miner(),
        "shaft/gear": _machine("gear", lambda on, frame: lines.gear(frame)),
        "shaft/collar": _machine("collar", lambda on, frame: lines.collar(frame)),
        HALO: FigureLook(
            lambda *_: soft_disc(TILE_PIXELS), lambda *_: card(soft_disc(64)), stand_in=True
        ),
        "fx/crack": _decal(items.crack, 4),
        "fx/fall": _decal(fall_sprite, 4),
        "fx/arrow": _decal(lambda _: text_sprite(_ARROW), 1),
        "fx/pointer": _decal(lambda _: outlined(text_sprite(_POINTER), p.INK), 1),
        "fx/lacking": _decal(lambda _: items.bubble(p.RED), 1),
        "fx/ready": _decal(lambda _: items.bubble(p.GRASS), 1),
        "fx/note": _decal(lambda _: text_sprite(NOTE), 1),
        "fx/cross": _decal(lambda _: text_sprite(_CROSS), 1),
    }
    return Art(TILE_PIXELS, tiles, figures)


def extended_art(
    pictures: Mapping[str, Pixels],
    sizes: Mapping[str, tuple[int, int]],
    solid: set[str],
    walls: Collection[str] = (),
) -> Art:
    """With more types. A picture keeps all its pixels, and fills its block or else one tile."""
    base = sandbox_art()
    tiles, figures = dict(base.tiles), dict(base.figures)
    for name, picture in pictures.items():
        width, height = sizes.get(name, (1, 1))
        per_tile = max(-(-picture.shape[1] // width), -(-len(picture) // height))
        sprite = resized(picture, width * per_tile, height * per_tile)
        scale = TILE_PIXELS / per_tile
        tiles.pop(name, None)
        figures[icon_name(name)] = _icon_look(sprite.copy, max(sprite.shape[:2]))
        if name in walls:
            tiles[name] = _wall_tile(sprite, scale)
        elif name in solid and (width, height) == (1, 1) and name not in MACHINES:
            tiles[name] = _plain_tile(sprite, scale)
        else:
            figures[f"pack/{name}"] = _plain(sprite, scale, 1.1 if name in solid else 0.4)
    return Art(
        TILE_PIXELS, tiles, figures, base.atlas_pixels * (1 + (len(pictures) > ROOM_FOR_PICTURES))
    )


def _plain(sprite: Pixels, scale: float, depth: float) -> FigureLook:
    return FigureLook(
        lambda *_: sprite,
        lambda *_: slab(sprite, depth).scaled(scale, scale, 1).moved(z=-0.2),
        dict.fromkeys(("", "off", "on"), 1),
        sprite_scale=scale,
    )


def _plain_tile(sprite: Pixels, scale: float) -> TileLook:
    return TileLook(
        lambda *_: sprite,
        lambda joins, _: block_solid(sprite, sprite, joins),
        "ground" if sprite[..., 3].all() else "",
        sprite_scale=scale,
    )


def _wall_tile(sprite: Pixels, scale: float) -> TileLook:
    return TileLook(lambda *_: sprite, lambda *_: backing(sprite), sprite_scale=scale)
